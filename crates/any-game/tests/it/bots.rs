use any_game::game_bots::{Analyst, Bot, Budget, Level, Playable};
use any_game::{Game, Viewer, jackaroo_rules};
use serde_json::json;

use crate::games_after;

const ANALYST: Analyst = Analyst::new().endgames(false);

#[test]
fn only_the_player_to_move_gets_a_move_a_hint_and_a_verdict() {
    for game in games_after(6) {
        let (view, legal) = (game.view(game.turn().player().unwrap().into()), game.legal_moves());
        let mv = view.choose(Level::new(1).unwrap(), 7).unwrap();
        assert!(legal.contains(&mv));
        assert!(legal.contains(&view.analyze(ANALYST, Budget::nodes(300)).unwrap().best_move()));
        assert_eq!(view.judge(ANALYST, mv, Budget::nodes(300)).unwrap().line()[0], mv);
        assert_eq!(game.view(Viewer::Spectator).choose(Level::new(1).unwrap(), 7), None);
    }
}

#[test]
fn the_answers_are_those_of_the_games_own_type() {
    let game = games_after(8).last().unwrap();
    let Game::Jackaroo(own) = &game else { unreachable!() };
    let (viewer, level) = (game.turn().player().unwrap().into(), Level::new(2).unwrap());
    let (view, own_view) = (game.view(viewer), own.view(viewer));
    let own_move = jackaroo_rules::Game::bot(level).seed(5).choose(&own_view);
    assert_eq!(json!(view.choose(level, 5)), json!(own_move));
    let budget = || Budget::nodes(200).lines(3);
    let own_analysis = ANALYST.analyze::<jackaroo_rules::Game>(&own_view, budget());
    assert_eq!(json!(view.analyze(ANALYST, budget())), json!(own_analysis));
    assert_eq!(json!(game.review(ANALYST, budget())), json!(ANALYST.review(own, budget())));
}

#[test]
fn the_mistakes_of_any_game_are_marked_once_and_read_back() {
    for game in games_after(150) {
        assert_eq!(game.player_to_move(), game.turn().player());
        let mut record = game.record();
        record.mark_mistakes(ANALYST, Budget::nodes(300));
        let text = record.to_string();
        assert!(text.contains('?') && text.contains(", against "), "{text}");
        let read = any_game::Reader::from_text(&text).next().unwrap().unwrap();
        assert_eq!((read.to_string(), read.to_game()), (text.clone(), game));
        record.mark_mistakes(ANALYST, Budget::nodes(300));
        assert_eq!(record.to_string(), text);
    }
}
