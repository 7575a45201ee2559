//! Moves made tap by tap, held against the reference at every kind of table.

use std::collections::BTreeSet;

use jackaroo_rules::{
    Action, CardSet, Event, Game, Geometry, Move, Phase, Position, SeededRandom, Selection, Stage,
    Tap, TapError, Viewer,
};
use proptest::prelude::*;

use crate::against_reference::cases;
use crate::common::{advance, cards, holding, player, position, random_rules};
use crate::compare::plain_twin;
use crate::crowded::crowded;

fn everything_on_screen(position: &Position) -> Vec<Tap> {
    let places = Geometry::new(position.rules()).places().map(Tap::Place);
    let buttons = [Tap::Burn, Tap::Discard, Tap::Fold];
    CardSet::ALL.iter().map(Tap::Card).chain(places).chain(buttons).collect()
}

/// Whether `reason` is true of `tap`, as far as that can be told without the rules.
fn fits(reason: TapError, selection: &Selection, tap: Tap) -> bool {
    use jackaroo_rules::Place::{Safe, Track};
    let stage = selection.stage();
    match reason {
        TapError::NoSuchPlace => false,
        TapError::OutOfTurn => stage == Stage::Waiting,
        TapError::MoveReady => matches!(stage, Stage::Ready(_)),
        TapError::CardDue => stage == Stage::Card && !matches!(tap, Tap::Card(_) | Tap::Fold),
        TapError::MarbleDue => {
            matches!(stage, Stage::OtherMarble | Stage::RestOfSeven(_))
                && !matches!(tap, Tap::Place(Track(_) | Safe { .. }))
        }
        TapError::DestinationDue | TapError::OutOfReach | TapError::NoRest(_) => {
            stage == Stage::Destination
        }
        _ => true,
    }
}

/// Tries all of `screen` at every step, and gathers the moves that it leads to.
fn explore(position: &Position, selection: &Selection, screen: &[Tap], reached: &mut Vec<Move>) {
    let context = || format!("{position} after {:?}", selection.taps());
    match selection.stage() {
        Stage::Ready(mv) => {
            assert_eq!(selection.choices(), [], "{}", context());
            assert_eq!(Ok(selection.effects()), position.effects(mv), "{}", context());
            reached.push(mv);
        }
        stage => assert_eq!(selection.choices().is_empty(), stage == Stage::Waiting),
    }
    let mut next = selection.clone();
    for &tap in if screen.is_empty() { selection.choices() } else { screen } {
        if let Err(reason) = next.tap(tap) {
            assert!(!selection.choices().contains(&tap), "{}: {tap:?}", context());
            assert!(fits(reason, selection, tap), "{}: {tap:?} gave {reason:?}", context());
            continue;
        }
        assert!(selection.choices().contains(&tap), "{}: {tap:?}", context());
        assert_eq!(selection.preview(tap), Ok(next.effects()));
        let first_reached = reached.len();
        explore(position, &next, screen, reached);
        if let Stage::RestOfSeven(_) = next.stage() {
            assert_first_part_is_previewed(position, &next, &reached[first_reached..]);
        }
        assert_eq!((next.back(), &next), (Some(tap), selection));
    }
    assert_eq!(&next, selection);
}

fn assert_first_part_is_previewed(position: &Position, selection: &Selection, moves: &[Move]) {
    for &mv in moves {
        let whole = position.effects(mv).unwrap();
        let second_part = whole.iter().rposition(|event| matches!(event, Event::Moved { .. }));
        assert_eq!(*selection.effects(), whole[1..second_part.unwrap()], "{position} {mv}");
    }
}

/// With an empty `screen`, only the choices are tapped.
fn assert_taps_reach_the_legal_moves(position: &Position, screen: &[Tap]) {
    let view = position.view(position.turn().player().map_or(Viewer::Spectator, Viewer::from));
    let mut reached = Vec::new();
    explore(position, &view.selection(), screen, &mut reached);
    reached.sort();
    let spellings = plain_twin(position).spellings();
    let legal: BTreeSet<Move> = spellings.iter().map(|mv| mv.text.parse().unwrap()).collect();
    assert_eq!(reached, Vec::from_iter(legal), "{position}");

    let plays = reached.iter().filter(|mv| mv.action() != Action::Discard);
    assert_eq!(view.playable_cards(), plays.filter_map(|mv| mv.card()).collect(), "{position}");
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn the_choices_reach_each_legal_move_once_and_no_other(position in crowded()) {
        assert_taps_reach_the_legal_moves(&position, &[]);
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn every_other_tap_is_refused_with_a_fitting_reason(position in crowded()) {
        assert_taps_reach_the_legal_moves(&position, &everything_on_screen(&position));
    }
}

#[test]
fn whole_games_can_be_tapped() {
    let mut random = SeededRandom::new(1);
    for _ in 0..8 {
        let mut game = Game::new(random_rules(&mut random));
        while advance(&mut game, &mut random) && game.ply() < 600 {
            assert_taps_reach_the_legal_moves(game.position(), &[]);
        }
    }
}

#[test]
fn a_waiting_player_sees_the_cards_that_would_be_playable() {
    let playable = |text: &str, seat| position(text).view(player(seat).into()).playable_cards();
    assert_eq!(playable("2n -/50 2S3S9S/4HJHKH - 0 1", 0), cards("-"));
    assert_eq!(playable("2n -/50 2S3S9S/4HJHKH - 1 0", 1), cards("4HKH"));
    // Player 0 holds a card now, but will have none to burn by then.
    assert_eq!(playable("2c -/- 2S/TH - 1 0", 1), cards("-"));
    assert_eq!(playable("2c -/- 2S3S/2HTH - 1 0", 1), cards("TH"));
    assert_eq!(playable("2c -/- 2S/ASKS - 1 1b", 1), cards("-"));
    assert_eq!(playable("2c 5/- 2S/ASKS - 1 1b", 0), cards("2S"));
    assert_eq!(holding("2n", "-/-", "AS").view(Viewer::Spectator).playable_cards(), cards("-"));
}

#[test]
fn the_forecast_comes_true_when_no_marble_moves() {
    let (mut random, mut compared) = (SeededRandom::new(2), 0);
    for _ in 0..20 {
        let mut game = Game::new(random_rules(&mut random));
        for _ in 0..150 {
            let before = *game.position();
            advance(&mut game, &mut random);
            if let (Phase::Play(_) | Phase::Burn(_), Phase::Play(next)) =
                (before.phase(), game.position().phase())
                && game.last_move().is_some_and(|mv| mv.action() == Action::Discard)
                && before.hand(next) == game.position().hand(next)
            {
                let forecast = before.view(next.into()).playable_cards();
                assert_eq!(forecast, game.view(next.into()).playable_cards(), "{before}");
                compared += usize::from(!forecast.is_empty());
            }
        }
    }
    assert!(compared > 100, "{compared}");
}
