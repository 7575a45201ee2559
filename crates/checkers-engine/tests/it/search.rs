//! Budgets, lines, progress and memory.

use checkers_engine::{Analysis, Budget, Engine, Score};
use checkers_rules::{Captures, Game, Rules};

use crate::common::{THREE, engine, game};

#[test]
fn every_line_is_legal_and_every_budget_is_kept() {
    let mut engine = Engine::new().table_bytes(0);
    for rules in [Rules::TOURNAMENT, Rules::CASUAL, Rules::CASUAL.with_captures(Captures::Huffing)]
    {
        crate::common::check_lines_and_budgets(&mut engine, Game::new(rules), 1_500);
    }
}

#[test]
fn a_game_that_is_over_has_no_analysis() {
    assert_eq!(engine().analyze(&game("B:W9,14:B5"), Budget::default()), None);
    let mut agreed = Game::default();
    agreed.agree_draw().unwrap();
    assert_eq!(engine().analyze(&agreed, Budget::default()), None);
}

#[test]
fn progress_comes_after_each_depth_and_lines_are_distinct_and_in_order() {
    let mut depths = Vec::new();
    let budget = Budget::nodes(u64::MAX).depth(6).lines(99);
    let analysis =
        engine().analyze_with(&Game::default(), budget, |found| depths.push(found.depth()));
    assert_eq!(depths, [1, 2, 3, 4, 5, 6]);
    let lines = analysis.as_ref().unwrap().lines();
    let mut moves: Vec<_> = lines.iter().map(|line| line.first_move()).collect();
    moves.sort();
    moves.dedup();
    assert_eq!(moves.len(), 7);
    assert!(lines.is_sorted_by(
        |a, b| matches!((a.score(), b.score()), (Score::Estimate(a), Score::Estimate(b)) if a >= b)
    ));
}

#[test]
fn a_callback_is_asked_once_in_256_nodes() {
    let mut asked = 0;
    let budget = Budget::until(|| {
        asked += 1;
        asked > 3
    });
    assert_eq!(engine().analyze(&Game::default(), budget).unwrap().nodes(), 3 * 256);
    assert_eq!(asked, 4);
}

#[cfg(feature = "std")]
#[test]
fn no_time_at_all_still_gives_a_move() {
    let analysis = engine().analyze(&Game::default(), Budget::time(std::time::Duration::ZERO));
    assert_eq!(analysis.map(|analysis| (analysis.depth(), analysis.nodes())), Some((0, 0)));
}

#[test]
fn it_remembers_until_it_is_cleared() {
    let search = |engine: &mut Engine| -> Analysis {
        engine.analyze(&Game::default(), Budget::nodes(u64::MAX).depth(9)).unwrap()
    };
    let mut engine = engine();
    let first = search(&mut engine);
    assert!(search(&mut engine).nodes() < first.nodes());
    engine.clear();
    assert_eq!(search(&mut engine), first);
}

#[test]
fn it_finds_a_shot() {
    let analysis =
        engine().analyze(&game("B:W14,22:B5,6 6-9 22-17"), Budget::nodes(2_000)).unwrap();
    assert_eq!(analysis.best_move().to_string(), "9x18");
    let analysis = engine().analyze(&game("B:W6,14:B2"), Budget::default()).unwrap();
    assert_eq!(analysis.lines()[0].to_string(), "2x9x18 (win in 1)");
}

#[test]
fn the_side_that_is_behind_takes_a_draw_by_repetition() {
    let game = game("B:WK32,K31,K30:BK1 1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    assert_ne!(
        engine().analyze(&game, Budget::nodes(5_000)).unwrap().best_move().to_string(),
        "28-32"
    );
    let game = crate::common::game("W:WK32,K31,K30:BK1 32-28 1-5 28-32 5-1 32-28 1-5 28-32");
    let analysis = engine().analyze(&game, Budget::nodes(5_000)).unwrap();
    assert_eq!(
        (analysis.best_move().to_string(), analysis.score()),
        ("5-1".into(), Score::Estimate(0))
    );
}

#[test]
fn the_tables_prove_a_draw_only_with_forced_captures() {
    let mut engine = engine().endgames(THREE.clone());
    let mut score = |rules| {
        let position = game("B:WK32:BK1").position().with_rules(rules).unwrap();
        engine.analyze(&Game::from_position(position), Budget::nodes(2_000)).unwrap().score()
    };
    assert_eq!(score(Rules::TOURNAMENT), Score::Draw);
    assert!(matches!(score(Rules::CASUAL), Score::Estimate(_)));
}
