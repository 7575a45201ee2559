//! A wrong move played unchecked may spoil the position, but nothing panics or hangs.

use std::hint::black_box;

use jackaroo_rules::{Action, Cell, Game, GameState, Move, Observe, Random, SeededRandom, Setup};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::common::{pick, player};
use crate::crowded::crowded;

fn any_move(game: &Game, random: &mut SeededRandom) -> Move {
    let marbles = game.rules().players().flat_map(|owner| game.position().marbles(owner));
    let anywhere = Cell::track(random.below(100) as u8);
    let cells: Vec<Cell> =
        marbles.chain(anywhere).chain([pick(&Cell::SAFE_ZONE, random)]).collect();
    let (from, second, steps) =
        (pick(&cells, random), pick(&cells, random), 1 + random.below(13) as u8);
    let actions = [
        Action::Forward { from, steps },
        Action::Backward { from, steps },
        Action::Split { first: from, steps: 1 + steps % 6, second },
        Action::Swap { own: from, other: second },
        pick(&[Action::Field, Action::Field, Action::Burn, Action::Discard, Action::Fold], random),
    ];
    let card = jackaroo_rules::CardSet::ALL.iter().nth(random.below(52)).unwrap();
    Move::new(card, pick(&actions, random)).unwrap()
}

#[test]
fn every_call_returns_after_wrong_moves() {
    let (mut random, mut runner) = (SeededRandom::new(1), TestRunner::deterministic());
    for _ in 0..200 {
        let mut game = Game::from_position(crowded().new_tree(&mut runner).unwrap().current());
        for _ in 0..40 {
            let wrong = any_move(&game, &mut random);
            let listed = game.random_move(&mut random).filter(|_| random.below(4) == 0);
            game.play_unchecked(listed.unwrap_or(wrong));
            _ = game.deal(&mut random);

            let (position, view) = (game.position(), game.view(player(0).into()));
            position.for_each_successor(|next| _ = black_box(next.turn()));
            for mv in position.legal_moves().into_iter().take(4).chain([wrong]) {
                _ = black_box((position.effects(mv), position.listed_move(mv)));
            }
            black_box((position.count_moves(), Game::determinize(&view, &mut random)));
            _ = black_box(Setup::from(*position).build());
        }
        let view = game.view(player(1).into());
        black_box(format!("{game:?} {view:?} {} {}", game.diagram(), view.diagram()));
        black_box(game.events(player(0).into(), 0));
        assert_eq!(std::iter::from_fn(|| game.undo()).count(), 40);
    }
}
