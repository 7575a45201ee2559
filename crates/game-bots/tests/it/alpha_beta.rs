//! Alpha-beta against plain negamax, and on the hard parts of checkers.

use checkers_rules::{Captures, Game, Position, Rules};
use game_bots::{AlphaBeta, Bot, Budget, Greedy, Judge, Score};
use game_trait::{GameState, Observe, Outcome, Team};

use crate::games::{Pig, Stones, TicTacToe};
use crate::playing::{movers_view, play_out, random_states};

const WIN: i64 = 1_000_000;

/// The value for `team` of a game of two teams, with no pruning. A forced move uses no depth.
fn negamax<G: GameState>(
    state: &G,
    team: Team,
    depth: u32,
    ply: i64,
    evaluate: fn(&G, Team) -> i32,
) -> i64 {
    if let Some(outcome) = state.turn().outcome() {
        return outcome.winner().map_or(0, |won| if won == team { WIN - ply } else { ply - WIN });
    }
    let Some(depth) = depth.checked_sub((state.count_moves() > 1).into()) else {
        return evaluate(state, team).into();
    };
    let (mover, mut best) = (state.team_of(state.turn().player().unwrap()), -WIN);
    state
        .for_each_successor(|next| best = best.max(negamax(next, mover, depth, ply + 1, evaluate)));
    if mover == team { best } else { -best }
}

fn check_against_negamax<G: Observe + 'static>(
    states: &[G],
    depth: u32,
    evaluate: fn(&G, Team) -> i32,
    key: fn(&G) -> u64,
) {
    let plain = || AlphaBeta::new(evaluate).depth(depth);
    let mut bots = [plain().nodes(u64::MAX), plain().key(key).nodes(60_000)];
    for state in states.iter().filter(|state| state.count_moves() > 1) {
        let team = state.team_of(state.turn().player().unwrap());
        for bot in &mut bots {
            let analysis = bot.analyze(&movers_view(state)).unwrap();
            let value = match analysis.score() {
                Score::Win(plies) => WIN - i64::from(plies),
                Score::Loss(plies) => i64::from(plies) - WIN,
                Score::Estimate(estimate) => {
                    assert_eq!(negamax(state, team, depth, 0, evaluate), i64::from(estimate));
                    estimate.into()
                }
                Score::Draw => {
                    assert_eq!(negamax(state, team, depth, 0, |_, _| 1), 0);
                    0
                }
            };
            let mut next = state.clone();
            next.play(analysis.best_move()).unwrap();
            assert_eq!(negamax(&next, team, analysis.depth() - 1, 1, evaluate), value);
        }
    }
}

fn check_checkers_against_negamax(seeds: std::ops::Range<u64>, depth: u32, step: usize) {
    for captures in [Captures::Forced, Captures::Optional, Captures::Huffing] {
        for seed in seeds.clone() {
            let games = random_states(Game::new(Rules::TOURNAMENT.with_captures(captures)), seed);
            let games: Vec<_> = games.into_iter().rev().step_by(step).collect();
            let positions: Vec<_> = games.iter().map(|game| *game.position()).collect();
            check_against_negamax(&games, depth, Game::evaluate, Game::search_key);
            check_against_negamax(&positions, depth, Position::evaluate, Position::key);
        }
    }
}

#[test]
fn it_agrees_with_negamax() {
    check_checkers_against_negamax(0..1, 4, 9);
    for seed in 0..3 {
        let states = random_states(TicTacToe::default(), seed);
        check_against_negamax(&states[2..], 9, |_, _| 0, TicTacToe::key);
    }
}

#[test]
fn it_agrees_with_negamax_where_kings_transpose() {
    for fen in ["B:WK32:BK14,K19", "W:WK28:BK19,K20", "W:WK1,K29:BK4,K18"] {
        let positions = random_states(fen.parse().unwrap(), 2);
        check_against_negamax(&positions[..3], 6, Position::evaluate, Position::key);
    }
}

#[test]
#[ignore = "slow"]
fn it_agrees_with_negamax_in_many_positions() {
    check_checkers_against_negamax(1..9, 5, 2);
}

fn bot() -> AlphaBeta<Game> {
    AlphaBeta::new(Game::evaluate).key(Game::search_key).nodes(5_000)
}

fn game(fen: &str, rules: Rules, moves: &str) -> Game {
    let mut game = Game::from_position(Position::from_fen(fen, rules).unwrap());
    moves.split_whitespace().for_each(|mv| _ = game.play_text(mv).unwrap());
    game
}

#[test]
fn the_table_and_the_pruning_save_nodes() {
    let view = movers_view(&Position::default());
    let plain = || AlphaBeta::new(Position::evaluate).depth(7);
    let [without, with] =
        [plain(), plain().key(Position::key)].map(|mut bot| bot.analyze(&view).unwrap());
    assert_eq!((with.score(), with.depth()), (without.score(), 7));
    assert!(with.nodes() < without.nodes() * 3 / 4, "{with:?} {without:?}");
    assert!(without.nodes() < game_trait::perft(&Position::default(), 7) / 3, "{without:?}");
}

#[test]
fn it_spends_exactly_its_budget() {
    let view = movers_view(&Game::default());
    for nodes in [0, 1, 1_000] {
        assert_eq!(bot().nodes(nodes).analyze(&view).unwrap().nodes(), nodes);
    }
    let mut answers = [false, false, true].into_iter();
    let budget = Budget::until(|| answers.next().unwrap());
    assert_eq!(bot().analyze_within(&view, budget).unwrap().nodes(), 512);
}

#[test]
fn it_huffs_and_then_moves_again() {
    // With 14 gone, White takes 18 and wins. With 18 gone, 14 is out of reach.
    let huffing = Rules::TOURNAMENT.with_captures(Captures::Huffing);
    let analysis = bot().analyze(&movers_view(&game("W:W23:B14,18:X14,18", huffing, ""))).unwrap();
    assert_eq!(analysis.best_move().to_string(), "h14");
    assert_eq!((analysis.score(), analysis.depth()), (Score::Win(2), 2));
}

#[test]
fn it_seeks_a_repetition_when_behind_and_avoids_one_when_ahead() {
    let shuffle = "1-5 32-28 5-1 28-32 1-5 32-28 5-1";
    let behind = game("B:WK32:BK1,K2,K3", Rules::TOURNAMENT, shuffle);
    let analysis = bot().analyze(&movers_view(&behind)).unwrap();
    assert_eq!(analysis.best_move().to_string(), "28-32");
    assert_eq!(analysis.score(), Score::Estimate(0));

    // 27-23 returns to the centre, which a bot that knew of no draw would do.
    let shuffle = "1-5 23-27 5-1 27-23 1-5 23-27 5-1";
    let choice = |rules| {
        let ahead = game("B:WK23,K4:BK1", rules, shuffle);
        bot().depth(1).choose(&movers_view(&ahead)).unwrap().to_string()
    };
    assert_eq!(choice(Rules::TOURNAMENT.with_repetition_draw(false)), "27-23");
    assert_ne!(choice(Rules::TOURNAMENT), "27-23");
}

#[test]
fn it_moves_a_man_before_the_draw_for_lack_of_progress() {
    let rules = Rules::TOURNAMENT.with_repetition_draw(false);
    let shuffle = "32-28 1-5 28-32 5-1 ".repeat(19) + "32-28 1-5 28-32";
    let mut game = game("W:WK32:BK1,K2,4", rules, &shuffle);
    game.play(bot().choose(&movers_view(&game)).unwrap()).unwrap();
    assert_eq!((game.ending(), game.plies_without_progress()), (None, 0));
}

#[test]
fn with_three_teams_it_expects_the_worst() {
    let score = |left| {
        let view = movers_view(&Stones { left, plies: 0 });
        AlphaBeta::<Stones>::new(|_, _| 0).analyze(&view).unwrap().score()
    };
    assert_eq!([2, 3, 5].map(score), [Score::Win(1), Score::Loss(2), Score::Loss(3)]);
}

#[test]
fn it_beats_greedy() {
    let (mut search, mut greedy) = (bot(), Greedy::new(Game::evaluate));
    let outcome = play_out(Game::default(), &mut [&mut greedy, &mut search], 0);
    assert_eq!(outcome, Outcome::Win(Team::new(1)));
}

#[test]
fn the_best_line_ends_where_the_score_comes_from() {
    for position in random_states(Position::default(), 5).iter().step_by(3) {
        let team = position.team_of(position.turn().player().unwrap());
        let mut bot = AlphaBeta::new(Position::evaluate).depth(4);
        let found = bot.analyze(&movers_view(position)).unwrap();
        let mut end = *position;
        found.line().iter().for_each(|&mv| end.play(mv).unwrap());
        let plies = found.line().len() as u32;
        let reached = match end.turn().outcome() {
            Some(outcome) if outcome == Outcome::Win(team) => Score::Win(plies),
            Some(_) => Score::Loss(plies),
            None => Score::Estimate(end.evaluate(team)),
        };
        assert_eq!(found.score(), reached, "{position}");
        assert_eq!(found.best_move(), found.line()[0]);
    }
}

#[test]
fn each_of_several_lines_has_its_exact_score() {
    for position in random_states(Position::default(), 5).iter().step_by(5) {
        let team = position.team_of(position.turn().player().unwrap());
        let mut bot = AlphaBeta::new(Position::evaluate).key(Position::key);
        let budget = Budget::default().depth(3).lines(3);
        let found = bot.analyze_within(&movers_view(position), budget).unwrap();
        let mut all = Vec::new();
        let depth = found.depth() - 1;
        position
            .for_each_successor(|next| all.push(negamax(next, team, depth, 1, Position::evaluate)));
        all.sort_by_key(|value| -value);
        for (line, value) in found.lines().iter().zip(all) {
            let expected = match value {
                _ if value > WIN / 2 => Score::Win((WIN - value) as u32),
                _ if value < -WIN / 2 => Score::Loss((WIN + value) as u32),
                _ => Score::Estimate(value as i32),
            };
            assert_eq!(line.score(), expected, "{position}");
        }
    }
}

#[test]
fn it_calls_a_game_drawn_only_once_it_has_seen_every_end() {
    let view = movers_view(&TicTacToe::default());
    let score =
        |depth| AlphaBeta::<TicTacToe>::new(|_, _| 0).depth(depth).analyze(&view).unwrap().score();
    assert_eq!([3, 9].map(score), [Score::Estimate(0), Score::Draw]);
    let before_a_roll = movers_view(&Pig::default());
    let score = AlphaBeta::<Pig>::new(|_, _| 0).analyze(&before_a_roll).unwrap().score();
    assert_eq!(score, Score::Estimate(0));
}
