//! What a marble could do agrees with the moves that are listed.

use jackaroo_rules::{Action, GameState, Phase, Position, Rank, SeededRandom};

use crate::common::{player, position, rules};

#[test]
fn a_held_card_is_in_a_reach_exactly_if_its_move_is_legal() {
    let mut random = SeededRandom::new(5);
    for table in ["4n", "4c+lap+pass-own", "3c+pass-one+low-ace+red-jack", "2c+shut-gate+kill-own"]
    {
        let mut position = Position::new(rules(table));
        while position.outcome().is_none() {
            let Some(mv) = position.random_move(&mut random) else {
                position.deal(&mut random).unwrap();
                continue;
            };
            if let Phase::Play(mover) = position.phase() {
                let view = position.view(mover.into());
                for reach in position.reaches(view.side().unwrap()) {
                    assert_eq!(reach.is_protected, position.is_protected(reach.cell));
                    for card in position.hand(mover) {
                        let (moves, from) = (view.moves_with(card), reach.cell);
                        let lists = |action| moves.iter().any(|mv| mv.action() == action);
                        let goes_back = lists(Action::Backward { from, steps: 4 });
                        assert_eq!(reach.backward.contains(card), goes_back, "{position}");
                        for steps in if card.rank() == Rank::Seven { 7..=13 } else { 0..=14 } {
                            let goes = reach.forward(steps..=steps).contains(card);
                            assert_eq!(goes, lists(Action::Forward { from, steps }), "{position}");
                        }
                    }
                }
            }
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn a_part_of_a_seven_needs_a_second_marble() {
    let position = position("2n 10/48,60 -/- * 1 -");
    let by_two = |seat| position.reaches(player(seat)).next().map(|it| it.forward(2..=2).len());
    assert_eq!([0, 1, 2, 255].map(by_two), [Some(4), Some(8), None, None]);
}
