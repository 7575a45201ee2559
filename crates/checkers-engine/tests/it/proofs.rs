//! A win, a loss or a draw that the engine claims is true under the game's own rules.

use std::{collections::HashMap, sync::Arc};

use checkers_engine::{Budget, Endgames, Engine, Score};
use checkers_rules::{Captures, Color, Game, GameState, Position, Random, Rules, SeededRandom};

use crate::common::{FOUR, THREE, engine, game, positions};

/// Whether `winner` can force a win within `plies`, by trying everything with the rules' own `Game`.
fn can_win(
    game: &mut Game,
    winner: Color,
    plies: u32,
    seen: &mut HashMap<(u64, u32), bool>,
) -> bool {
    if let Some(ending) = game.ending() {
        return ending.winner() == Some(winner);
    }
    // The tables only rule wins out, which spares most of the work.
    let is_to_move = game.position().side_to_move() == winner;
    let is_possible = match THREE.probe(game.position()) {
        Some(Score::Win(least)) => is_to_move && least <= plies,
        Some(Score::Loss(least)) => !is_to_move && least <= plies,
        Some(_) => false,
        None => plies > 0,
    };
    let key = (game.search_key(), plies);
    if let Some(&known) = if is_possible { seen.get(&key) } else { Some(&false) } {
        return known;
    }
    let mut wins = game.legal_moves().into_iter().map(|mv| {
        game.play_unchecked(mv);
        let wins = can_win(game, winner, plies - 1, seen);
        game.undo();
        wins
    });
    let wins = if is_to_move { wins.any(|wins| wins) } else { wins.all(|wins| wins) };
    seen.insert(key, wins);
    wins
}

/// Checks the claim of each line that is short enough to check. Returns how many those were.
fn check_claims(engine: &mut Engine, game: &Game, budget: Budget<'_>, max_plies: u32) -> usize {
    let (analysis, side) = (engine.analyze(game, budget).unwrap(), game.position().side_to_move());
    let mut checked = 0;
    for (rank, line) in analysis.lines().iter().enumerate() {
        let (winner, plies) = match line.score() {
            Score::Win(plies) if plies <= max_plies => (side, plies),
            Score::Loss(plies) if plies <= max_plies => (!side, plies),
            _ => continue,
        };
        let (mut game, mut seen) = (game.clone(), HashMap::new());
        assert!(rank > 0 || can_win(&mut game, winner, plies, &mut seen), "{line} in {game:?}");
        game.play(line.first_move()).unwrap();
        assert!(can_win(&mut game, winner, plies - 1, &mut seen), "{line} in {game:?}");
        checked += 1;
    }
    checked
}

/// Moves kings at random, without offering a capture, for as many of `plies` as that is possible.
fn shuffle(game: &mut Game, plies: usize, random: &mut SeededRandom) {
    for _ in 0..8 * plies {
        let idle = game.plies_without_progress();
        let Some(mv) = game.random_move(random).filter(|_| idle < plies) else { return };
        game.play_unchecked(mv);
        let position = game.position();
        let is_calm = Color::ALL.iter().all(|&side| !position.can_capture(side));
        if game.ending().is_some() || game.plies_without_progress() <= idle || !is_calm {
            game.undo();
        }
    }
}

#[test]
fn claims_hold_under_each_capture_rule_on_any_budget() {
    // One engine meets the same positions under each rule, and has tables that fit only the first.
    let mut engine = engine().endgames(THREE.clone());
    for captures in [Captures::Forced, Captures::Optional, Captures::Huffing] {
        let starts = positions(4, Rules::TOURNAMENT.with_captures(captures), 2);
        let check = |(number, position): (usize, _)| {
            let budget = Budget::nodes([0, 30, 300, 3_000][number % 4]).lines(1 + number % 3);
            check_claims(&mut engine, &Game::from_position(position), budget, 6)
        };
        let checked: usize = starts.take(500).enumerate().map(check).sum();
        assert!(checked >= 10, "{captures}: {checked}");
    }
}

#[test]
fn claims_hold_when_a_draw_is_near() {
    let mut random = SeededRandom::new(3);
    for mut engine in [engine(), engine().endgames(THREE.clone())] {
        let mut checked = 0;
        for position in positions(3, Rules::TOURNAMENT, 3).take(300) {
            let mut game = Game::from_position(position);
            shuffle(&mut game, [12, 70, 75, 79][random.below(4)], &mut random);
            // The same position without its history leaves proofs behind that must not be believed.
            engine.analyze(&Game::from_position(*game.position()), Budget::nodes(2_000));
            checked += check_claims(&mut engine, &game, Budget::nodes(2_000).lines(2), 13);
        }
        assert!(checked >= 20, "{checked}");
    }
}

#[test]
fn a_win_that_the_80_ply_draw_forestalls_is_not_claimed() {
    let (mut random, mut engine) = (SeededRandom::new(4), engine().endgames(THREE.clone()));
    let mut forestalled = 0;
    for _ in 0..20 {
        let mut game = game("B:WK32:BK1,K2");
        shuffle(&mut game, 79, &mut random);
        if game.plies_without_progress() == 79 && THREE.probe(game.position()) != Some(Score::Draw)
        {
            assert_eq!(engine.analyze(&game, Budget::nodes(500)).unwrap().score(), Score::Draw);
            forestalled += 1;
        }
    }
    assert!(forestalled > 0);
}

fn check_against_tables(endgames: &Endgames, count: usize, nodes: u64) {
    let (mut engine, mut claims) = (engine(), 0);
    for position in positions(endgames.pieces(), Rules::TOURNAMENT, 5).take(count) {
        let analysis =
            engine.analyze(&Game::from_position(position), Budget::nodes(nodes)).unwrap();
        claims += match (analysis.score(), endgames.probe(&position).unwrap()) {
            (Score::Estimate(_), _) => 0,
            (Score::Win(claimed), Score::Win(least)) if claimed >= least => 1,
            (Score::Loss(claimed), Score::Loss(least)) if claimed >= least => 1,
            (claimed, truth) => panic!("{position} is not a {claimed}, but a {truth}"),
        };
    }
    assert!(claims > count / 10, "{claims}");
}

#[test]
fn claims_without_tables_agree_with_them() {
    check_against_tables(&THREE, 200, 5_000);
}

/// Plays each won position out against the longest defence.
fn check_wins_are_won(endgames: &Arc<Endgames>, starts: impl Iterator<Item = Position>) {
    let mut engine = engine().endgames(endgames.clone());
    for position in starts {
        let Some(Score::Win(plies)) = endgames.probe(&position) else { continue };
        let mut game = Game::from_position(position);
        while let Some(analysis) = engine.analyze(&game, Budget::nodes(1_000)) {
            assert_eq!(Some(analysis.score()), endgames.probe(game.position()), "{position}");
            assert!(game.ply() > 0 || analysis.line().len() == plies as usize, "{position}");
            game.play(analysis.best_move()).unwrap();
        }
        assert_eq!(
            (game.ending().unwrap().winner(), game.ply()),
            (Some(position.side_to_move()), plies as usize)
        );
    }
}

#[test]
fn won_endings_are_won() {
    check_wins_are_won(&THREE, positions(3, Rules::TOURNAMENT, 6).take(100));
}

#[test]
#[ignore = "builds the tables of four pieces"]
fn with_four_pieces_claims_are_true_and_wins_are_won() {
    check_against_tables(&FOUR, 1_000, 20_000);
    check_wins_are_won(&FOUR, positions(4, Rules::TOURNAMENT, 6).take(10_000));
    let longest = ["B:W30,32:B1,23", "B:W25,30:B3,K12", "B:WK1,29:BK12,17", "B:WK1,29:B17,28"];
    check_wins_are_won(&FOUR, longest.into_iter().map(|fen| fen.parse().unwrap()));
}
