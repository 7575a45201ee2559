//! Each game's search and judge. Their results are the tuples that `_analysis.py` gives names to.

use std::fmt::Display;

use checkers_engine::{Budget, Engine};
use game_bots::{AlphaBeta, Judge, MonteCarlo, Verdict, checkers::EngineBot, jackaroo::Rollouts};
use game_trait::{LiveGame, Observe, SeededRandom};
use pyo3::prelude::*;

use crate::by_game::ByGame;
use crate::convert::texts;
use crate::game::AnyGame;
use crate::limits::{Limits, check_signals};

/// The kind, and the estimate or the plies.
type Score = (&'static str, i64);
/// The lines, the depth and the nodes.
pub(crate) type Analysis = (Vec<(Score, Vec<String>)>, u32, u64);
/// The move, its score and its visits.
pub(crate) type Candidate = (String, Option<Score>, u64);
/// The player and the move; then its score, the best score, the loss and the better move.
pub(crate) type Reviewed = (u8, String, Option<(Score, Score, u32, Option<String>)>);

/// Gives a search this budget, or leaves it its own.
macro_rules! with_nodes {
    ($search:expr, $nodes:expr) => {
        match $nodes {
            Some(nodes) => $search.nodes(nodes),
            None => $search,
        }
    };
}

fn score(score: game_bots::Score) -> Score {
    match score {
        game_bots::Score::Estimate(lead) => ("estimate", lead.into()),
        game_bots::Score::Win(plies) => ("win", plies.into()),
        game_bots::Score::Loss(plies) => ("loss", plies.into()),
        _ => ("estimate", 0),
    }
}

fn engine(endgames: bool) -> Engine {
    if endgames { Engine::new().small_endgames() } else { Engine::new() }
}

fn alpha_beta(nodes: Option<u64>) -> AlphaBeta<draughts_rules::Game> {
    use draughts_rules::Game;
    with_nodes!(AlphaBeta::new(Game::evaluate).key(Game::search_key), nodes)
}

pub(crate) fn of_checkers(
    view: &checkers_rules::View,
    limits: Limits,
    lines: usize,
    endgames: bool,
) -> PyResult<Option<Analysis>> {
    use checkers_rules::Game;
    if !Game::is_viewers_turn(view) {
        return Ok(None);
    }
    let game = Game::determinize(view, &mut SeededRandom::new(0));
    let search = |budget: Budget<'_>| engine(endgames).analyze(&game, budget.lines(lines));
    let found = if limits.is_brief() {
        search(limits.nodes.map(Budget::nodes).unwrap_or_default())
    } else {
        limits.watch(|stop| search(Budget::until(stop)))?
    };
    let line = |line: &checkers_engine::Line| match line.score() {
        checkers_engine::Score::Draw => (("draw", 0), texts(line.moves())),
        other => (score(other.into()), texts(line.moves())),
    };
    Ok(found.map(|found| (found.lines().iter().map(line).collect(), found.depth(), found.nodes())))
}

pub(crate) fn of_draughts(
    view: &draughts_rules::View,
    limits: Limits,
) -> PyResult<Option<Analysis>> {
    let mut search = alpha_beta(limits.nodes);
    let found = if limits.is_brief() {
        search.best_line(view)
    } else {
        limits.watch(|stop| search.best_line_until(view, stop))?
    };
    Ok(found.map(|line| {
        let found = line.analysis();
        (vec![(score(found.score()), texts(line.moves()))], found.depth(), found.nodes())
    }))
}

pub(crate) fn of_jackaroo(
    view: &jackaroo_rules::View,
    nodes: Option<u64>,
    seed: u64,
) -> Vec<Candidate> {
    let search = MonteCarlo::new().evaluation(game_bots::jackaroo::evaluate).seed(seed);
    let candidates = with_nodes!(search, nodes).analyze(view).into_iter();
    candidates.map(|one| (one.mv().to_string(), one.score().map(score), one.visits())).collect()
}

pub(crate) fn review(
    game: &AnyGame,
    nodes: Option<u64>,
    endgames: bool,
) -> PyResult<Vec<Reviewed>> {
    match game {
        ByGame::Checkers(game) => {
            review_by(game, with_nodes!(EngineBot::from(engine(endgames)), nodes))
        }
        ByGame::Draughts(game) => review_by(game, alpha_beta(nodes)),
        ByGame::Jackaroo(game) => review_by(game, with_nodes!(Rollouts::new(), nodes)),
    }
}

fn review_by<G, S>(game: &G, judge: impl Judge<S>) -> PyResult<Vec<Reviewed>>
where
    G: LiveGame<Move: Display>,
    S: Observe<View = G::View, Move = G::Move>,
{
    let mut judge = Interruptible { judge, signal: Ok(()) };
    let reviewed = game_bots::review(game, &mut judge).into_iter().map(|one| {
        let verdict = one.verdict.map(|verdict| {
            let better = verdict.better_move().map(|mv| mv.to_string());
            (score(verdict.score()), score(verdict.best_score()), verdict.loss(), better)
        });
        (one.player.number(), one.played.to_string(), verdict)
    });
    judge.signal.map(|()| reviewed.collect())
}

/// A judge that passes over the remaining moves after a Ctrl-C.
struct Interruptible<J> {
    judge: J,
    signal: PyResult<()>,
}

impl<G: Observe, J: Judge<G>> Judge<G> for Interruptible<J> {
    fn judge(&mut self, view: &G::View, played: G::Move) -> Option<Verdict<G::Move>> {
        self.signal.as_ref().ok()?;
        self.signal = check_signals();
        self.judge.judge(view, played)
    }
}
