//! What a viewer is shown.

use jackaroo_rules::{Action, Card, CardSet, Game, GameState, Move, Observe, Phase, Position};
use jackaroo_rules::{SeededRandom, Setup, Turn, Viewer};

use crate::common::{cell, mv, player, position, rules};

const MID_GAME: &str = "2c 0,12,s4/40 7SKH/2D3D9C ASAHADAC4S4H4D4C5S5H5D5C 1 1";

#[test]
fn a_view_holds_all_that_is_public_and_the_viewers_hand() {
    let position = position(MID_GAME);
    let (view, first) = (position.view(player(0).into()), player(0));
    assert_eq!((view.viewer(), view.rules()), (first.into(), position.rules()));
    assert_eq!((view.hand(), view.fire_pile()), (Some(position.hand(first)), position.fire_pile()));
    assert_eq!((view.hand_size(player(1)), view.draw_pile_size()), (3, 12));
    assert_eq!((view.dealer(), view.phase()), (player(1), position.phase()));
    assert_eq!((view.turn(), view.ending()), (Turn::Player(player(1)), None));
    assert!(view.marbles(first).eq(position.marbles(first)));
    assert_eq!([first, player(1)].map(|owner| view.marbles_at_home(owner)), [1, 3]);
    assert_eq!(view.marble_at(cell("40")).map(|marble| marble.owner), Some(player(1)));
    assert_eq!(view.marble_at(cell("s4")), None);
    assert!(view.is_protected(cell("0")) && !view.is_protected(cell("12")));
    assert!(format!("{view:?}").contains("[[0, 12, s4], [40]], hand: Some({7S, KH})"), "{view:?}");
}

#[test]
fn only_the_mover_is_told_moves_and_effects() {
    let (position, play) = (position(MID_GAME), mv("2D 40+2"));
    let mover = position.view(player(1).into());
    assert_eq!(mover.legal_moves(), position.legal_moves());
    assert_eq!(mover.effects(play), Some(position.effects(play)));
    for view in [player(0).into(), Viewer::Spectator].map(|viewer| position.view(viewer)) {
        assert_eq!((view.legal_moves().len(), view.effects(play)), (0, None));
    }
    assert_eq!(position.view(player(2).into()), position.view(Viewer::Spectator));
    assert_eq!(position.view(Viewer::Spectator).hand(), None);
}

#[test]
fn a_view_knows_of_a_resignation() {
    let mut game = Game::from_position(position(MID_GAME));
    game.resign(player(0)).unwrap();
    let view = game.view(player(1).into());
    assert_eq!((view.turn(), view.ending()), (game.turn(), game.ending()));
    assert!(view.legal_moves().is_empty());
    assert_eq!(Game::determinize(&view, &mut SeededRandom::new(1)).ending(), game.ending());
}

#[test]
fn a_discard_rules_out_what_had_a_play_and_a_forced_burn_nothing() {
    let mut game = Game::from_position(position("2c -/38 8S9STS/THQHKH - 1 0"));
    let mut after = |text| {
        game.play_text(text).unwrap();
        let view = game.view(Viewer::Spectator);
        assert_eq!((view.last_move(), view.top_card()), (Some(mv(text)), mv(text).card()));
        [0, 1, 9].map(|seat| view.ruled_out(player(seat)).to_string())
    };
    assert_eq!(after("TS burn"), ["-"; 3]);
    assert_eq!(after("KH discard"), ["-"; 3]);
    // A 5 cannot push a marble off its own base, and a 10 could have burned.
    assert_eq!(after("9S discard"), ["ASAHADACTSTHTDTCKSKHKDKC", "-", "-"]);
    assert_eq!(after("QH 38+12"), ["ASAHADACTSTHTDTCKSKHKDKC", "-", "-"]);
    assert_eq!(after("8S discard"), ["-"; 3]);
}

/// Whether the mover would have a play with `card` in place of a card that it holds.
fn has_a_play(position: &Position, card: Card) -> bool {
    let mover = position.turn().player().unwrap();
    let held = position.hand(mover).iter().next().unwrap();
    let exchange = |cards: CardSet| -> CardSet {
        let other = |it| {
            if it == held {
                card
            } else if it == card {
                held
            } else {
                it
            }
        };
        cards.iter().map(other).collect()
    };
    let mut setup = Setup::from(*position);
    for seat in position.rules().players() {
        setup.set_hand(seat, exchange(position.hand(seat)));
    }
    let twin = setup.set_draw_pile(exchange(position.draw_pile())).build().unwrap();
    twin.legal_moves().iter().any(|mv| mv.action() != Action::Discard && *mv != Move::FOLD)
}

#[test]
fn exactly_the_cards_with_a_play_are_ruled_out_and_no_guess_holds_one() {
    let mut random = SeededRandom::new(3);
    for table in ["4n", "3c+lap", "2c+red-jack+red-queen-burns+deal=6", "4c+fold+jack=any"] {
        let (mut game, mut expected) = (Game::new(rules(table)), [CardSet::EMPTY; 4]);
        while game.ply() < 150 && game.outcome().is_none() {
            let (Some(mover), before) = (game.turn().player(), *game.position()) else {
                game.deal(&mut random).unwrap();
                continue;
            };
            let mv = game.random_move(&mut random).unwrap();
            game.play(mv).unwrap();
            if game.position().hand(mover).is_empty() {
                expected[mover.index()] = CardSet::EMPTY;
            } else if mv.action() == Action::Discard && before.phase() == Phase::Play(mover) {
                let playable = CardSet::ALL.iter().filter(|&card| has_a_play(&before, card));
                expected[mover.index()].extend(playable);
            }
            let view = game.view(Viewer::Spectator);
            let guess = Position::determinize(&view, &mut random);
            for seat in game.rules().players() {
                assert_eq!(view.ruled_out(seat), expected[seat.index()], "{before} {mv}");
                let held = guess.hand(seat) | game.position().hand(seat);
                assert!((held & view.ruled_out(seat)).is_empty(), "{before} {mv}");
            }
        }
    }
}
