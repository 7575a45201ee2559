//! The checkers engine as a bot.

use checkers_rules::{Ballot, Captures, Color, Game, Rules};
use game_bots::{AlphaBeta, Bot, Score, checkers::EngineBot, review};
use game_trait::Viewer;

use crate::playing::{movers_view, random_states};

#[test]
fn it_moves_legally_and_only_in_turn_on_any_budget() {
    let states = random_states(Game::new(Rules::TOURNAMENT.with_captures(Captures::Huffing)), 1);
    for nodes in [0, 1, 7, 2_000] {
        let mut bot = EngineBot::new().nodes(nodes);
        for game in &states {
            let (view, waiting) = (movers_view(game), !game.position().side_to_move());
            assert!(game.legal_moves().contains(&bot.choose(&view).unwrap()));
            assert!(game.legal_moves().contains(&bot.choose_until(&view, &mut || true).unwrap()));
            assert_eq!(bot.choose(&game.view(waiting.into())), None);
            assert_eq!(bot.choose(&game.view(Viewer::Spectator)), None);
        }
    }
}

#[test]
fn it_beats_the_generic_search_under_each_capture_rule() {
    for captures in [Captures::Forced, Captures::Optional, Captures::Huffing] {
        let mut game = Ballot::new(100).unwrap().game(Rules::TOURNAMENT.with_captures(captures));
        let mut bots: [Box<dyn Bot<Game>>; 2] = [
            Box::new(EngineBot::new().nodes(4_000)),
            Box::new(AlphaBeta::new(Game::evaluate).nodes(500)),
        ];
        while let Some(player) = game.turn().player() {
            game.play(bots[player.index()].choose(&movers_view(&game)).unwrap()).unwrap();
        }
        assert_eq!(game.ending().unwrap().winner(), Some(Color::Black), "{captures}");
    }
}

#[test]
fn it_judges_a_move_that_gives_away_the_last_piece() {
    let mut game = Game::from_position("B:WK18:BK10".parse().unwrap());
    game.play_text("10-14").unwrap();
    let verdict = review(&game, &mut EngineBot::new().nodes(2_000)).remove(0).verdict.unwrap();
    assert_eq!(verdict.score(), Score::Loss(2));
    assert!(verdict.better_move().is_some());
}
