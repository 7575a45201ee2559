use any_game::{Game, Kind, Outcome, Player, SeededRandom, Stop, Tap, Turn, View, Viewer};
use serde_json::json;

use crate::games_after;

#[test]
fn a_game_and_a_view_load_from_json_and_postcard() {
    for game in games_after(20) {
        let (kind, view) = (game.kind(), game.view(Player::new(1).into()));
        assert_eq!(Game::from_json(kind, &json!(game).to_string()).unwrap(), game);
        assert_eq!(View::from_json(kind, &json!(view).to_string()).unwrap(), view);
        assert_eq!(View::load(kind, json!(view)).unwrap(), view);
        let bytes = postcard::to_allocvec(&game).unwrap();
        assert_eq!(
            Game::load(kind, &mut postcard::Deserializer::from_bytes(&bytes)).unwrap(),
            game
        );
    }
}

#[test]
fn the_stored_form_is_that_of_the_rules_crate() {
    let own = json!(any_game::jackaroo_rules::Game::default());
    assert_eq!(json!(Game::new(Kind::Jackaroo, None, None).unwrap()), own);
    assert_eq!(Game::load(Kind::Checkers, own).unwrap_err().code(), "invalid_data");
}

#[test]
fn a_game_starts_from_the_texts_of_any_position() {
    for game in games_after(11) {
        let (rules, position) = (game.rules().to_string(), game.position());
        let copy = Game::new(game.kind(), Some(&rules), Some(&position)).unwrap();
        assert_eq!((copy.rules(), copy.start(), copy.ply()), (game.rules(), position, 0));
        assert_eq!(copy.legal_moves(), game.legal_moves());
        assert_eq!(copy.player_count(), game.rules().player_count());
    }
}

#[test]
fn a_position_that_names_its_rules_keeps_them_or_is_refused() {
    let position = Some("2n 0/- 2S3S/9H9D - 1 0");
    assert_eq!(Game::new(Kind::Jackaroo, None, position).unwrap().player_count(), 2);
    let refusal = Game::new(Kind::Jackaroo, Some("4n"), position).unwrap_err();
    assert_eq!(refusal.code(), "invalid_position");
    assert_eq!(refusal.to_string(), "the position has the rules 2n, not 4n");
}

#[test]
fn the_mover_of_each_ply_is_the_player_whose_turn_it_was() {
    for mut game in games_after(0) {
        let (mut movers, mut random) = (Vec::new(), SeededRandom::new(3));
        while let (Turn::Player(player), ..60) = (game.turn(), game.ply()) {
            movers.push(player);
            game.playout(&mut random, 1);
            game.deal_if_due(&mut random);
        }
        assert_eq!(Vec::from_iter((0..).map_while(|ply| game.mover(ply))), movers);
        assert_eq!(game.mover(usize::MAX), None);
        let history = game.history(Viewer::Spectator, 0);
        let players = history.iter().map(|effects| json!(effects)["player"].take());
        assert_eq!(json!(Vec::from_iter(players)), json!(movers));
    }
}

#[test]
fn only_a_deal_that_is_due_is_dealt() {
    for kind in Kind::ALL {
        let (mut game, mut random) = (Game::new(kind, None, None).unwrap(), SeededRandom::new(1));
        assert_eq!(game.deal_if_due(&mut random), kind == Kind::Jackaroo);
        assert!(game.turn().player().is_some() && !game.deal_if_due(&mut random));
        assert_eq!(game.resume_dealing(SeededRandom::new(1)), random);
    }
}

#[test]
fn every_ending_that_a_game_has_is_declared_and_withdrawn() {
    let (loser, win) = (Player::new(0), Outcome::Win(any_game::Team::new(1)));
    let endings = [
        (Stop::Resignation(loser), win, true),
        (Stop::Timeout(loser), win, true),
        (Stop::Abandonment, Outcome::NoResult, true),
        (Stop::Agreement, Outcome::Draw, false),
        (Stop::Adjudication(None), Outcome::Draw, false),
        (Stop::Adjudication(Some(loser)), win, false),
    ];
    for before in games_after(4).filter(|game| game.team_count() == 2) {
        for (why, outcome, is_in_jackaroo) in endings {
            let mut game = before.clone();
            assert_eq!(game.can_end_by(why), is_in_jackaroo || game.kind() != Kind::Jackaroo);
            if game.can_end_by(why) {
                game.stop(why).unwrap();
                assert_eq!(
                    (game.outcome(), game.record().outcome()),
                    (Some(outcome), Some(outcome))
                );
                assert_eq!(game.stop(why).unwrap_err().code(), "game_over");
                assert_eq!(game.ending(), game.reopen());
            } else {
                assert_eq!(game.stop(why).unwrap_err().code(), "no_such_ending");
            }
            assert_eq!(game, before);
        }
    }
}

#[test]
fn a_loser_with_no_seat_is_refused_and_makes_no_draw() {
    let mut game = Game::new(Kind::Checkers, None, None).unwrap();
    let refusal = game.stop(Stop::Adjudication(Some(Player::new(2)))).unwrap_err();
    assert_eq!((refusal.code(), game.outcome()), ("no_such_player", None));
}

#[test]
fn a_record_keeps_its_tags_as_its_game_goes_on() {
    for mut game in games_after(8) {
        let mut record = game.record();
        record.set_tag("Event", "Club night").unwrap();
        assert_eq!(record.set_tag("no name", "").unwrap_err().code(), "invalid_tag");
        game.play(game.legal_moves()[0]).unwrap();
        record.set_game(&game).unwrap();
        assert_eq!((record.moves(), record.to_game()), (game.moves(), game));
        assert!(record.tags().contains(&("Event", "Club night")));
        record.remove_tag("event").unwrap();
        assert_eq!(record.tag("Event"), None);
    }
}

#[test]
fn taps_that_came_as_json_lead_to_a_legal_move() {
    for mut game in games_after(9) {
        let view = game.view(game.turn().player().unwrap().into());
        let mut selection = view.selection();
        while let Some(&choice) = selection.choices().first() {
            assert_eq!(Tap::load(game.rules(), json!(choice)), Ok(choice));
            assert_eq!(selection.tap(choice), Ok(selection.ready()));
        }
        let mv = selection.ready().unwrap();
        assert_eq!(view.effects(&mv.to_string()).ok(), selection.effects());
        assert_eq!(selection.taps().pop(), selection.back());
        assert_eq!(Tap::load(game.rules(), json!("z9")).unwrap_err().code(), "invalid_data");
        let spectator = game.view(Viewer::Spectator);
        assert_eq!(spectator.effects(&mv.to_string()).unwrap_err().code(), "out_of_turn");
        game.play(mv).unwrap();
    }
}

#[test]
fn a_picture_turns_to_face_each_player() {
    for game in games_after(2) {
        let [first, second] = [0, 1].map(|seat| game.svg(Some(Player::new(seat))));
        assert!(first.starts_with("<svg") && first != second);
    }
}

#[test]
fn a_value_of_another_game_is_refused() {
    let [mut checkers, draughts, _] = Kind::ALL.map(|kind| Game::new(kind, None, None).unwrap());
    assert_eq!(checkers.play(draughts.legal_moves()[0]).unwrap_err().code(), "invalid_argument");
    assert_eq!(checkers.record().set_game(&draughts).unwrap_err().code(), "invalid_argument");
}
