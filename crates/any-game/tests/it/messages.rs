use std::collections::BTreeSet;
use std::fmt::Display;

use any_game::game_trait::LiveGame;
use any_game::messages::{LANGUAGES, Messages};
use any_game::{Game, Kind, Player, Refusal, Rules, Stop, Viewer};
use any_game::{checkers_rules, draughts_rules, jackaroo_rules};
use game_support::messages::{Messages as Own, Wording, Words};
use serde::Serialize;
use serde_json::json;

use crate::{TABLES, games_after};

/// Compares the words for typed errors with those for the same errors after a trip through JSON.
struct Wire<'a, G: Wording> {
    any: &'a Messages,
    own: &'a Own<G>,
    codes: &'a mut BTreeSet<String>,
}

impl<G: Wording> Wire<'_, G> {
    #[track_caller]
    fn check<T>(&mut self, result: Result<T, impl Display + Serialize + Words<G>>) {
        let Err(error) = result else { return };
        let loaded: Refusal = serde_json::from_value(json!(Refusal::new(&error))).unwrap();
        assert_eq!(self.any.refusal(&loaded), self.own.text(&error), "{loaded:?}");
        self.codes.insert(loaded.code().into());
    }

    fn check_game<L>(&mut self, game: &L, texts: &[String])
    where
        L: LiveGame<TextError: Serialize + Words<G>>,
    {
        for text in
            texts.iter().map(String::as_str).chain(["", "?", "1", "99-98", "AS 999+1", "AS x"])
        {
            self.check(game.parse_move(text));
        }
        for seat in [0, 1, 7].map(Player::new) {
            self.check(game.clone().play_text_as(seat, &texts[game.ply() % texts.len()]));
            self.check(game.clone().stop(Stop::Resignation(seat)));
        }
    }
}

/// The moves of other positions, and the starts and the two ends of this one's.
fn likely_mistakes(game: &Game) -> Vec<String> {
    let mut earlier = game.clone();
    let mut texts = Vec::new();
    for _ in 0..4 {
        texts.extend(earlier.legal_moves().iter().map(ToString::to_string));
        earlier.undo();
    }
    for text in texts.clone() {
        let squares: Vec<_> = text.split(['x', ':', '-']).collect();
        let (first, last) = (squares[0], squares[squares.len() - 1]);
        texts.extend([format!("{first}-{last}"), format!("{last}-{first}")]);
        texts.push(squares[..squares.len() - 1].join("x"));
    }
    texts
}

#[test]
fn a_refusal_from_the_wire_reads_as_the_typed_one() {
    let arabic = Kind::ALL.map(|kind| Messages::new(kind, "ar", None).unwrap());
    let ambiguous = [
        (Kind::Checkers, "casual", "B:W6,7,14,15:B2"),
        (Kind::Draughts, "czech", "W:Wc1:Bb2,d2,b4,d4"),
    ];
    let ambiguous =
        ambiguous.map(|(kind, rules, fen)| Game::new(kind, Some(rules), Some(fen)).unwrap());
    let mut codes = Kind::ALL.map(|_| BTreeSet::new());
    for game in (1..60).step_by(2).chain([2000]).flat_map(games_after).chain(ambiguous) {
        let (texts, kind) = (likely_mistakes(&game), game.kind() as usize);
        let any = &arabic[kind].clone().with_name(Player::new(1), "Sara");
        let (any, codes) = (&any.clone().with_rules(game.rules()).unwrap(), &mut codes[kind]);
        let viewer = Player::new(0).into();
        match (&game, any) {
            (Game::Checkers(game), Messages::Checkers(own)) => {
                let mut wire = Wire { any, own, codes };
                wire.check_game(game, &texts);
                for square in checkers_rules::Square::ALL {
                    wire.check(game.view(viewer).selection().tap(square));
                }
            }
            (Game::Draughts(game), Messages::Draughts(own)) => {
                let mut wire = Wire { any, own, codes };
                wire.check_game(game, &texts);
                for square in game.position().board().squares() {
                    wire.check(game.view(viewer).selection().tap(square));
                }
            }
            (Game::Jackaroo(game), Messages::Jackaroo(own)) => {
                let mut wire = Wire { any, own, codes };
                wire.check_game(game, &texts);
                wire.check(game.clone().stop(Stop::Agreement));
                wire.check(game.clone().deal_from_deck(&[]));
                let view = game.view(viewer);
                let mut selection = view.selection();
                let card = selection.choices().first().copied();
                wire.check(selection.tap(card.unwrap_or(jackaroo_rules::Tap::Burn)));
                for place in view.geometry().places() {
                    wire.check(selection.preview(place.into()));
                }
            }
            _ => unreachable!(),
        }
    }
    assert!(codes.iter().all(|met| met.len() >= 15), "{codes:?}");
    assert!(codes[..2].iter().all(|met| met.contains("ambiguous")));
}

#[test]
fn every_draughts_reason_that_names_squares_reads_as_the_typed_one() {
    for language in LANGUAGES {
        let any = Messages::new(Kind::Draughts, language, None).unwrap();
        let any = &any.with_rules(Rules::Draughts(draughts_rules::Rules::INTERNATIONAL)).unwrap();
        let Messages::Draughts(own) = any else { unreachable!() };
        let mut wire = Wire { any, own, codes: &mut BTreeSet::new() };
        for reason in test_kit::draughts::refusals::every_refusal() {
            wire.check::<()>(Err(reason));
        }
    }
}

#[test]
fn bad_input_and_unknown_or_damaged_reasons_keep_their_english() {
    for kind in Kind::ALL {
        let french = Messages::new(kind, "fr", None).unwrap();
        let bad_rules = Rules::new(kind, Some("chess")).unwrap_err();
        assert_eq!(french.refusal(&bad_rules), bad_rules.to_string());
        let reasons = [
            json!({ "illegal": { "newer_rule": "12" } }),
            json!({ "ambiguous": [] }),
            json!({ "better_capture": 1 }),
            json!({ "occupied": [] }),
            json!(null),
        ];
        for reason in reasons {
            let sent = json!({ "error": "no", "reason": reason });
            assert_eq!(french.refusal(&serde_json::from_value(sent).unwrap()), "no");
        }
    }
}

#[test]
fn each_choice_of_a_setting_is_selected_once_it_is_made() {
    for (kind, text) in TABLES {
        let messages = Messages::new(kind, "en", None).unwrap();
        let rules = Rules::new(kind, Some(text)).unwrap();
        let settings = messages.settings(rules).unwrap();
        assert!(settings.len() >= 3);
        for setting in settings {
            assert_eq!(setting.choices[setting.selected].rules, rules, "{}", setting.key);
            for (index, choice) in setting.choices.iter().enumerate() {
                let next = messages.settings(choice.rules).unwrap();
                let same = next.iter().find(|next| next.key == setting.key).unwrap();
                assert_eq!(same.selected, index, "{text}: {}", setting.key);
            }
        }
    }
}

#[test]
fn a_choice_that_would_change_nothing_is_idle() {
    for (kind, text, expected) in [
        (Kind::Jackaroo, "4n", "five-enters king-kills-own"),
        (Kind::Jackaroo, "4n+king-sweeps+queen-burns+no-teams", "five-enters jack red-queen-burns"),
        (Kind::Jackaroo, "2c", "five-pushes jack king-sweeps no-teams play-right ten-burns"),
        (Kind::Draughts, "international", ""),
        (Kind::Draughts, "frisian", "no-progress"),
        (Kind::Draughts, "english", "endgames"),
    ] {
        let (messages, rules) = (Messages::new(kind, "en", None), Rules::new(kind, Some(text)));
        let mut settings = messages.unwrap().settings(rules.unwrap()).unwrap();
        settings.retain(|setting| setting.choices.iter().any(|choice| choice.is_idle));
        settings.sort_by_key(|setting| setting.key);
        assert_eq!(Vec::from_iter(settings.iter().map(|idle| idle.key)).join(" "), expected);
    }
}

#[test]
fn commentary_has_a_line_for_each_move_and_names_its_player() {
    for game in games_after(30) {
        let messages = Messages::new(game.kind(), "en", None).unwrap();
        let messages = messages.with_name(game.mover(5).unwrap(), "Sara");
        let lines = messages.commentary(&game, 5).unwrap();
        assert_eq!(lines.len(), game.history(Viewer::Spectator, 5).len());
        assert!(lines[0].contains("Sara"), "{lines:?}");
        assert_eq!(messages.commentary(&game, usize::MAX), Ok(vec![]));
    }
}

#[test]
fn a_history_that_was_sent_reads_as_its_game_does() {
    for game in games_after(600) {
        let messages = Messages::new(game.kind(), "fr", None).unwrap();
        let sent = json!(game.history(Player::new(1).into(), 0));
        assert_eq!(messages.history(&sent), messages.commentary(&game, 0));
        assert_eq!(messages.history(json!([{}])).unwrap_err().code(), "invalid_data");
    }
}

#[test]
fn a_jackaroo_move_is_told_with_every_event_of_its_own() {
    use jackaroo_rules::Event;
    let messages = jackaroo_rules::messages::Messages::new("en").unwrap();
    for game in games_after(600) {
        let Game::Jackaroo(game) = game else { continue };
        let mut moves = vec![Vec::new(); game.ply()];
        for logged in game.events(Viewer::Spectator, 0) {
            if !matches!(logged.event, Event::Dealt { .. } | Event::Ended { .. }) {
                moves[logged.ply].push(logged.event);
            }
        }
        let told = Vec::from_iter(moves.iter().map(|events| messages.text(&events[..])));
        assert_eq!(game.commentary(&messages, 0), told);
    }
}
