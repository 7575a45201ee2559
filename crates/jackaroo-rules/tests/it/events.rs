//! What moves and deals are reported to do.

use jackaroo_rules::{CardSet, Event, Game, SeededRandom, Viewer};

use crate::common::{advance, mv, player, position, rules};

#[test]
fn each_kind_of_move_tells_its_effects_in_order() {
    for (start, text, effects) in [
        (
            "2n -/0 AS/2S - 1 0",
            "AS out",
            "player 0's marble enters on 0; player 1's marble on 0 is killed",
        ),
        ("2n 5/9 JS/2S - 1 0", "JS 5~9", "the marbles on 5 and 9 change places"),
        ("2c -/- TS/2S - 1 0", "TS burn", "player 1 must burn a card"),
        (
            "2n 5,20/7 7S/2S - 1 0",
            "7S 5+2,20+5",
            "player 0's marble goes from 5 to 7; player 1's marble on 7 is killed; \
             player 0's marble goes from 20 to 25",
        ),
        (
            "2c+lap 70/2,72 KS/2S - 1 0",
            "KS 70+13",
            "player 0's marble goes from 70 to 7; player 1's marble on 72 is killed; \
             player 1's marble on 2 is killed",
        ),
        (
            "2n 74,s2,s3,s4/- AS/2S - 1 0",
            "AS 74+1",
            "player 0's marble goes from 74 to s1; team 0 wins: all of team 0's marbles are safe",
        ),
    ] {
        let found = position(start).effects(mv(text)).unwrap().to_string();
        assert_eq!(found, format!("player 0 plays {text}; {effects}"));
    }
    for (start, text, effects) in [
        ("2n -/- 9S/2S - 1 0", "9S discard", "player 0 plays 9S discard"),
        ("2c -/- -/2S ASAHADAC3S3H3D3C4S4H4D4C 1 1b", "2S discard", "player 1 burns 2S"),
        (
            "2c -/- -/2S - 1 1b",
            "2S discard",
            "player 1 burns 2S; the cards are shuffled for player 0 to deal",
        ),
        ("2n+fold -/- 8S9S/2S3S - 1 0", "fold", "player 0 folds 8S 9S"),
    ] {
        assert_eq!(position(start).effects(mv(text)).unwrap().to_string(), effects);
    }
}

#[test]
fn the_longest_sweep_fits() {
    let table = "4c+blockade=off+king-kills-own 1,2,3,4/5,6,7,8/9,10,11,12/13,14";
    let effects = position(&format!("{table} KS/2S/3S/4S - 3 0")).effects(mv("KS 1+13")).unwrap();
    assert_eq!(effects.len(), 2 + 13);
    assert!(format!("{effects:?}").contains("[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]"));
}

#[test]
fn a_game_tells_each_viewer_its_own_cards_and_everyones_moves() {
    let start = position("3n -/-/- -/-/KS ASAHADAC2S2H2D2C3S3H3D3C4S4H4D4C 2 2");
    let mut game = Game::from_position(start);
    game.play(mv("KS out")).unwrap();
    game.deal_from_deck(&CardSet::ALL.iter().collect::<Vec<_>>()).unwrap();
    game.resign(player(0)).unwrap();
    let told = |viewer, from_ply| -> Vec<String> {
        game.events(viewer, from_ply).iter().map(|at| format!("{}: {}", at.ply, at.event)).collect()
    };
    let mut expected = [
        "0: player 2 plays KS out",
        "0: player 2's marble enters on 38",
        "1: player 2 deals 5 cards each; you get AH 2S 2C 3D 4H; 4C is left over",
        "1: no result: player 0 resigned",
    ];
    assert_eq!(told(player(1).into(), 0), expected);
    expected[2] = "1: player 2 deals 5 cards each; 4C is left over";
    assert_eq!(told(Viewer::Spectator, 1), expected[2..]);
    assert_eq!(told(player(3).into(), 0), expected);
    assert!(told(Viewer::Spectator, 2).is_empty());
}

#[test]
fn a_client_can_follow_the_dealer_and_the_fire_pile() {
    for table in ["2c", "3n", "4c+fold"] {
        let (mut game, mut random) = (Game::new(rules(table)), SeededRandom::new(1));
        let (mut dealer, mut fire_pile) = (game.position().dealer(), CardSet::EMPTY);
        while game.ending().is_none() {
            let cursor = game.cursor();
            advance(&mut game, &mut random);
            for logged in game.events_since(Viewer::Spectator, cursor).unwrap() {
                match logged.event {
                    Event::Dealt { spare: Some(card), .. } | Event::Burned { card, .. } => {
                        fire_pile.insert(card);
                    }
                    Event::Played { mv, .. } => fire_pile.insert(mv.card().unwrap()),
                    Event::Folded { cards, .. } => fire_pile |= cards,
                    Event::Reshuffled { dealer: next } => {
                        (dealer, fire_pile) = (next, CardSet::EMPTY);
                    }
                    _ => {}
                }
            }
            let view = game.view(Viewer::Spectator);
            assert_eq!((dealer, fire_pile), (view.dealer(), view.fire_pile()));
        }
    }
}

#[test]
fn events_from_any_ply_are_the_rest_of_the_whole() {
    let (mut game, mut random) = (Game::new(rules("3c+fold")), SeededRandom::new(1));
    while game.ply() < 70 {
        advance(&mut game, &mut random);
    }
    let whole = game.events(player(1).into(), 0);
    assert!(whole.is_sorted_by_key(|at| at.ply) && whole.last().unwrap().ply == 69);
    for from_ply in (0..73).chain([usize::MAX]) {
        let rest = whole.iter().copied().filter(|at| at.ply >= from_ply);
        assert_eq!(game.events(player(1).into(), from_ply), rest.collect::<Vec<_>>());
    }
}
