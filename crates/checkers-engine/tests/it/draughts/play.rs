//! Searching every game.

use checkers_engine::{Budget, Score};
use draughts_rules::{Game, Rules, Variant};

use super::{engine, game};

#[test]
fn one_engine_gives_legal_lines_in_every_game_and_keeps_its_budget() {
    let mut engine = engine();
    let aims = ["russian+giveaway", "international+breakthrough"].map(|text| text.parse().unwrap());
    for rules in Variant::ALL.iter().copied().map(Rules::new).chain(aims) {
        crate::common::check_lines_and_budgets(&mut engine, Game::new(rules), 600);
    }
}

fn estimate(game: &Game) -> i32 {
    match engine().analyze(game, Budget::nodes(20_000)).unwrap().score() {
        Score::Estimate(lead) => lead,
        Score::Draw => 0,
        decisive => panic!("{} is a {decisive}", game.position()),
    }
}

#[test]
fn every_network_finds_the_start_level_and_two_men_a_clear_lead() {
    for &variant in Variant::ALL {
        let start = Game::new(variant.into());
        assert!(estimate(&start).abs() < 50, "{variant}: {}", estimate(&start));
        let (mut setup, side) =
            (draughts_rules::Setup::from(*start.position()), variant.first_to_move());
        start
            .position()
            .pieces(!side)
            .iter()
            .skip(5)
            .take(2)
            .for_each(|square| _ = setup.remove(square));
        let ahead = Game::from_position(setup.build(variant.into()).unwrap());
        assert!(estimate(&ahead) > 100, "{variant}: {}", estimate(&ahead));
    }
}

#[test]
fn without_tables_drawn_material_scores_near_zero() {
    for (rules, fen) in [
        ("russian", "W:WKc1,Ke1,Kg1:BKh8"),
        ("brazilian", "W:WKc1,Ke1,Kg1:BKh8"),
        ("pool", "W:WK30,K31,K32:BK4"),
        ("international", "W:WK47,K48,K49:BK5"),
        ("international", "W:WK47,K48,K49:BK5,K6"),
        ("canadian", "W:WK68,K69,K70:BK6"),
        ("spanish", "W:WK2,K3:BK32"),
    ] {
        let lead = estimate(&game(rules, fen));
        assert!(lead.abs() <= 30, "{rules} {fen}: {lead}");
    }
}

#[test]
fn it_plays_for_the_aim_of_the_rules() {
    let best = |rules, fen| {
        engine().analyze(&game(rules, fen), Budget::nodes(2_000)).unwrap().lines()[0].to_string()
    };
    assert_eq!(best("russian+giveaway", "W:Wc3:Be5,h8"), "c3-d4 e5:c3 (win in 2)");
    assert!(best("international+breakthrough", "W:W6,30:B15,40").starts_with("6-1 (win in 1)"));
    let more_men = game("international+giveaway", "W:W31-50:B1-10");
    assert!(estimate(&more_men) < -100);
}

#[test]
fn italian_draws_only_on_the_fourth_occurrence() {
    let shuffle = " 32-28 1-5 28-32 5-1";
    let score = |rounds| {
        let moves = format!("{} 32-28 1-5 28-32", shuffle.repeat(rounds));
        let game = game("italian", &format!("W:WK32,K31,K30:BK1{moves}"));
        engine().analyze(&game, Budget::nodes(2_000)).unwrap().score()
    };
    assert!(score(1) < Score::Estimate(-100));
    assert_eq!(score(2), Score::Estimate(0));
}

#[test]
fn variety_keeps_to_its_margin_and_to_a_proved_win() {
    let start = Game::default();
    let at_depth_1 = |engine: &mut checkers_engine::draughts::Engine, lines| {
        engine.analyze(&start, Budget::default().depth(1).lines(lines)).unwrap()
    };
    let (mut engine, mut chosen) = (engine(), Vec::new());
    let all = at_depth_1(&mut engine, 9);
    let Score::Estimate(best) = all.score() else { panic!("the start is not solved") };
    for seed in 0..40 {
        engine.vary(8, seed);
        let found = at_depth_1(&mut engine, 1);
        assert!(
            all.lines().contains(&found.lines()[0]) && found.score() >= Score::Estimate(best - 9)
        );
        chosen.push(found.best_move());
        engine.vary(255, seed);
        let won = engine.analyze(&game("international", "W:W28,K46:B23"), Budget::nodes(500));
        assert_eq!(won.unwrap().score(), Score::Win(1));
    }
    assert!(chosen.iter().any(|&mv| mv != chosen[0]));
}

#[test]
fn several_threads_agree_on_a_proof_and_stop_with_the_first() {
    let game = game("russian", "W:WKa1,Kh2,Ka7,Kc1:Bh6");
    let alone = engine().analyze(&game, Budget::nodes(20_000)).unwrap();
    let mut engine = engine().threads(3);
    assert!(matches!(
        (alone.score(), engine.analyze(&game, Budget::nodes(20_000)).unwrap().score()),
        (Score::Win(_), Score::Win(_))
    ));
    assert_eq!(engine.analyze(&Game::default(), Budget::nodes(3_000)).unwrap().nodes(), 3_000);
}
