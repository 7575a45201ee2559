//! What holds alike for every game that has levels: deadlines, lines, draws and reviews.

use std::{cell::Cell, time::Duration};

use game_bots::{Analyst, Bot, Budget, Grade, Level, Playable, Score};
use game_trait::SeededRandom;

use crate::playing::{movers_view, random_states};

const ANALYST: Analyst = Analyst::new().endgames(false);

/// A game that is under way, in which the mover has a choice.
fn with_a_choice<G: Playable>(start: G) -> G {
    random_states(start, 2).into_iter().skip(8).find(|game| game.count_moves() > 3).unwrap()
}

fn check_deadlines<G: Playable>(game: &G) {
    let view = movers_view(game);
    for level in Level::ALL {
        let until = |stop_at: u32| {
            let mut asked = 0;
            let mv = G::bot(level).choose_until(&view, &mut || {
                asked += 1;
                asked >= stop_at
            });
            assert!(game.legal_moves().contains(&mv.unwrap()));
            (mv, asked)
        };
        let (unhurried, asked) = until(u32::MAX);
        assert_eq!(unhurried, G::bot(level).choose(&view), "{level} keeps to its nodes");
        assert!(level < Level::Five || asked > 100, "{asked}");
        for stop_at in [1, 2, 5] {
            assert_eq!(until(stop_at).1, stop_at.min(asked), "{level} stops at once");
        }
    }

    // The clock gains a millisecond whenever it is read: at the start, and then once in 256 nodes.
    let now = Cell::new(Duration::ZERO);
    let clock = || now.replace(now.get() + Duration::from_millis(1));
    let budget = Budget::new(None, Some(Duration::from_millis(5)), clock);
    let nodes = ANALYST.analyze::<G>(&view, budget).unwrap().nodes();
    assert_eq!(now.get(), Duration::from_millis(6));
    assert!((900..=4 * 256).contains(&nodes), "{nodes}");
}

#[test]
fn a_deadline_cuts_every_level_and_analysis_short() {
    check_deadlines(&with_a_choice(checkers_rules::Game::default()));
    check_deadlines(&with_a_choice(draughts_rules::Game::default()));
    // This search ends once one move is clearly the best, so it takes a close choice to be long.
    let close = "4n s4/19,56/41,s4/- AD2HTSQC/2S3C5S7SJD/2C4D7H7C8S/AC3DTDJCKD - 3 1";
    check_deadlines(&jackaroo_rules::Game::from_position(close.parse().unwrap()));
}

#[test]
fn a_deadline_cuts_a_first_move_short() {
    let view = movers_view(&draughts_rules::Game::default());
    let mut asked = 0;
    game_bots::draughts::bot(Level::One).choose_until(&view, &mut || {
        asked += 1;
        true
    });
    assert_eq!(asked, 1);
}

fn check_lines<G: Playable>(game: &G) {
    for (nodes, wanted) in [(0, 2), (3_000, 3), (3_000, 999)] {
        let budget = Budget::nodes(nodes).lines(wanted);
        let analysis = ANALYST.analyze::<G>(&movers_view(game), budget).unwrap();
        let lines = analysis.lines();
        let moves = std::collections::HashSet::<_>::from_iter(lines.iter().map(|l| l.first_move()));
        assert_eq!(moves.len(), wanted.min(game.count_moves()));
        assert!(nodes == 0 || lines.is_sorted_by(|a, b| a.score() >= b.score()), "{lines:?}");
        assert!(analysis.nodes() <= nodes);
        assert_eq!(analysis.depth() > 0, nodes > 0);
    }
}

#[test]
fn every_game_gives_several_lines_best_first() {
    check_lines(&with_a_choice(checkers_rules::Game::default()));
    check_lines(&with_a_choice(draughts_rules::Game::default()));
    check_lines(&with_a_choice(jackaroo_rules::Game::default()));
}

fn check_review<G: Playable>(mut game: G) {
    game_trait::playout(&mut game, &mut SeededRandom::new(1), 40);
    let reviewed = ANALYST.review(&game, Budget::nodes(1_000));
    assert!(reviewed.iter().map(|one| one.played).eq(game.moves()));
    let grades = Vec::from_iter(reviewed.iter().flat_map(|one| &one.verdict).map(|v| v.grade()));
    assert!(grades.contains(&Grade::Sound) && grades.iter().any(|&grade| grade > Grade::Sound));
    let stopped = ANALYST.review(&game, Budget::default().or_until(|| true));
    assert!(stopped.iter().all(|one| one.verdict.is_none()));
}

#[test]
fn random_play_is_reviewed_in_every_game() {
    check_review(checkers_rules::Game::default());
    check_review(draughts_rules::Game::default());
    check_review(jackaroo_rules::Game::default());
}

#[test]
fn a_move_that_repeats_for_the_third_time_is_a_draw_on_either_board() {
    fn score<G: Playable>(mut game: G, shuffle: &str) -> Score {
        let texts = Vec::from_iter(shuffle.split(' ').cycle().take(8));
        for text in &texts[..7] {
            game.play(game.parse_move(text).unwrap()).unwrap();
        }
        let last = game.parse_move(texts[7]).unwrap();
        ANALYST.judge::<G>(&movers_view(&game), last, Budget::nodes(500)).unwrap().score()
    }
    let ahead = checkers_rules::Game::from_position("B:WK32,K31,K30:BK1".parse().unwrap());
    assert_eq!(score(ahead, "1-5 32-28 5-1 28-32"), Score::Draw);
    let ahead = draughts_rules::Game::from_position("B:WK50,46,47,48,49:BK1".parse().unwrap());
    assert_eq!(score(ahead, "1-7 50-44 7-1 44-50"), Score::Draw);
}

#[test]
fn a_jackaroo_move_that_ends_the_game_is_a_win() {
    use jackaroo_rules::Game;
    let game = Game::from_position("2n 74,s2,s3,s4/1 AS4S/9H9D - 1 0".parse().unwrap());
    let analysis =
        ANALYST.analyze::<Game>(&movers_view(&game), Budget::default().lines(2)).unwrap();
    assert_eq!(analysis.lines()[0].to_string(), "AS 74+1 (win in 1)");
    assert!(matches!(analysis.lines()[1].score(), Score::Estimate(_)));
}
