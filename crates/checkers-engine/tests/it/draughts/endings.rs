//! The tables and the engine's claims, under each game's own drawn endings.

use std::sync::Arc;

use checkers_engine::draughts::Endgames;
use checkers_engine::generic::Plan;
use checkers_engine::{Budget, EndgamesError, Score};
use draughts_rules::{Game, GameState, Position, Random, Rules, SeededRandom, Variant};

use super::solver::Solver;
use super::{engine, game, positions};

fn tables(rules: Rules, pieces: usize) -> Arc<Endgames> {
    Plan::new(rules, pieces).unwrap().build().unwrap().into()
}

/// Plays on without a capture, so that the draws come nearer.
fn dawdle(game: &mut Game, plies: usize, random: &mut SeededRandom) {
    for _ in 0..plies {
        game.play_unchecked(game.random_move(random).unwrap());
        if game.ending().is_some() || game.position().can_capture(game.position().side_to_move()) {
            game.undo();
        }
    }
}

fn check(variant: Variant, pieces: [usize; 2], rows: u8, count: usize) {
    check_drawn_within(usize::MAX, variant, pieces, rows, count);
}

/// The tables are exact from a fresh start. Later in a game, what the engine claims is true.
fn check_drawn_within(plies: usize, variant: Variant, pieces: [usize; 2], rows: u8, count: usize) {
    let rules = Rules::new(variant).with_repetition_draw(false);
    let (endgames, mut solver) = (tables(rules, pieces[0] + pieces[1]), Solver::default());
    let (mut engines, mut random) =
        ([engine(), engine().endgames(endgames.clone())], SeededRandom::new(1));
    let (mut decided, mut claims) = (0, 0);
    let is_short = |&position: &Position| {
        Game::from_position(position).next_draw().is_none_or(|draw| draw.plies <= plies)
    };
    for (number, position) in
        positions(pieces, rows, rules, 1).filter(is_short).take(count).enumerate()
    {
        let mut game = Game::from_position(position);
        let truth = solver.solve(&mut game);
        assert_eq!(endgames.probe(&position), Some(truth), "{variant} {position}");
        decided += usize::from(truth.is_decisive());
        if game.ending().is_some() || number % 4 > 0 {
            continue;
        }
        dawdle(&mut game, random.below(40), &mut random);
        let truth = solver.solve(&mut game);
        for engine in &mut engines {
            let budget = Budget::nodes([0, 30, 300, 3_000][random.below(4)]);
            claims += match (engine.analyze(&game, budget).unwrap().score(), truth) {
                (Score::Estimate(_), _) => 0,
                (Score::Draw, Score::Draw) => 1,
                (Score::Win(claimed), Score::Win(least)) if claimed >= least => 1,
                (Score::Loss(claimed), Score::Loss(most)) if claimed >= most => 1,
                (claimed, _) => panic!("{variant}: not a {claimed}, but a {truth}, in {game:?}"),
            };
        }
    }
    assert!(decided > count / 20 && claims > count / 200, "{variant}: {decided} and {claims}");
}

#[test]
fn one_against_one_agrees_with_a_plain_solver_in_every_game() {
    Variant::ALL.iter().for_each(|&variant| check(variant, [1, 1], 12, 400));
}

#[test]
fn two_against_one_agrees_with_a_plain_solver_in_russian() {
    check(Variant::Russian, [2, 1], 2, 400);
}

#[test]
#[ignore = "slow"]
fn two_against_one_agrees_with_a_plain_solver_where_its_time_is_short() {
    for variant in [Variant::International, Variant::Czech, Variant::Frisian] {
        check(variant, [2, 1], 2, 400);
    }
}

#[test]
#[ignore = "takes minutes"]
fn three_against_one_agrees_with_a_plain_solver_in_russian() {
    check(Variant::Russian, [3, 1], 1, 4_000);
}

#[test]
#[ignore = "takes minutes"]
fn three_against_one_agrees_with_a_plain_solver_in_pool() {
    check(Variant::Pool, [3, 1], 1, 4_000);
}

#[test]
#[ignore = "takes minutes"]
fn three_against_one_agrees_with_a_plain_solver_in_portuguese() {
    // Before the long diagonal starts its count, the solver has too many states to keep.
    check_drawn_within(24, Variant::Portuguese, [3, 1], 0, 4_000);
}

#[test]
#[ignore = "takes minutes"]
fn two_against_one_agrees_with_a_plain_solver_in_italian_and_spanish() {
    for variant in [Variant::Italian, Variant::Spanish] {
        check(variant, [2, 1], 7, 4_000);
    }
}

#[test]
#[ignore = "takes minutes"]
fn two_against_one_agrees_with_a_plain_solver_in_turkish() {
    check(Variant::Turkish, [2, 1], 0, 4_000);
}

#[test]
#[ignore = "builds the tables of four pieces"]
fn three_kings_win_in_russian_unless_the_lone_one_has_the_long_diagonal() {
    let mut engine = engine().small_endgames();
    let mut score = |fen| engine.analyze(&game("russian", fen), Budget::default()).unwrap().score();
    assert!(matches!(score("W:WKa1,Kh2,Ka7:BKh4"), Score::Win(_)));
    assert_eq!(score("W:WKc1,Ke1,Kg1:BKh8"), Score::Draw);
}

#[test]
fn a_win_that_comes_after_the_draw_is_no_win() {
    // Turkish draws one against one at once, unless a capture is due.
    let endgames = tables(Rules::TURKISH, 2);
    let score = |fen| endgames.probe(&Position::from_fen(fen, Rules::TURKISH).unwrap());
    assert_eq!(score("W:WKa1:Ba5"), Some(Score::Win(1)));
    assert_eq!(score("W:WKb1:Ba5"), Some(Score::Draw));
}

#[test]
fn tables_are_for_one_game_with_its_own_draws() {
    let russian = tables(Rules::RUSSIAN, 2);
    assert!(russian.are_for("russian+repetition=off".parse().unwrap()));
    for other in ["brazilian", "russian+giveaway", "russian+breakthrough", "russian+endgames=off"] {
        let game = game(other, "W:WKa1:Bh6");
        assert_eq!(russian.probe(game.position()), None, "{other}");
        let score = |engine: &mut _| {
            checkers_engine::draughts::Engine::analyze(engine, &game, Budget::nodes(50))
        };
        assert_eq!(score(&mut engine().endgames(russian.clone())), score(&mut engine()), "{other}");
    }
    let refusal =
        |rules: &str, pieces| Plan::<Position>::new(rules.parse().unwrap(), pieces)?.build();
    assert_eq!(refusal("russian+giveaway", 2).unwrap_err(), EndgamesError::Rules);
    assert_eq!(refusal("russian", 5).unwrap_err(), EndgamesError::Pieces(5));
}

/// A file that an earlier release stored must open for ever: add samples, and edit none.
#[test]
fn a_stored_file_opens_and_tells_its_game() {
    let bytes = include_bytes!("../../samples/two-pieces-frisian.bin").to_vec();
    let stored = Endgames::from_bytes(bytes.clone()).unwrap();
    assert!(stored.are_for(Rules::FRISIAN) && !stored.are_for(Rules::INTERNATIONAL));
    assert!(stored.as_bytes() == tables(Rules::FRISIAN, 2).as_bytes());
    assert_eq!(checkers_engine::Endgames::from_bytes(bytes).unwrap_err(), EndgamesError::OtherGame);
}

#[test]
fn the_english_tables_are_those_of_checkers() {
    let (english, checkers) = (tables(Rules::ENGLISH, 3), crate::common::THREE.as_bytes());
    let verdicts = 10..checkers.len() - 4;
    assert!(english.as_bytes()[verdicts.clone()] == checkers[verdicts]);
}
