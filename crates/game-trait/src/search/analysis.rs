//! What a search found.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, iter};

use super::score::Score;

/// A move, what it is worth to the team that plays it, and the play that should follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify), tsify(type_params = "M = Move"))]
pub struct Line<M> {
    /// What the first move is worth.
    pub(super) score: Score,
    /// The move, and the best play after it as far as the search saw.
    pub(super) moves: Vec<M>,
    /// On how many guesses at the secrets the move was tried. 0 from a search that does not guess.
    visits: u64,
}

impl<M: Copy> Line<M> {
    /// The line of the move `first`, which is worth `score`, and then the `rest`.
    pub fn new(score: Score, first: M, rest: impl IntoIterator<Item = M>) -> Self {
        Self { score, moves: iter::once(first).chain(rest).collect(), visits: 0 }
    }

    /// The line of a move that was tried on so many guesses at the secrets.
    pub fn sampled(score: Score, mv: M, visits: u64) -> Self {
        Self { visits, ..Self::new(score, mv, []) }
    }

    /// The move to play now.
    pub fn first_move(&self) -> M {
        self.moves[0]
    }

    /// That move, and the best play after it as far as the search saw.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// What the first move is worth.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// On how many guesses at the secrets the move was tried. 0 from a search that does not guess.
    pub const fn visits(&self) -> u64 {
        self.visits
    }
}

/// The moves and then the score, as in `11-15 23-19 (+3)`.
impl<M: fmt::Display> fmt::Display for Line<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: String = self.moves.iter().map(|mv| format!("{mv} ")).collect();
        f.pad(&format!("{moves}({})", self.score))
    }
}

/// What a search found. With `serde`, each of its methods is written as a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<M> {
    lines: Vec<Line<M>>,
    depth: u32,
    nodes: u64,
}

impl<M: Copy> Analysis<M> {
    /// The analysis with these lines, best first. `None` if there are none.
    pub fn new(lines: Vec<Line<M>>, depth: u32, nodes: u64) -> Option<Self> {
        (!lines.is_empty()).then_some(Self { lines, depth, nodes })
    }

    /// The move to play.
    pub fn best_move(&self) -> M {
        self.lines[0].first_move()
    }

    /// How the team to move stands.
    pub fn score(&self) -> Score {
        self.lines[0].score
    }

    /// The best move, and the best play after it.
    pub fn line(&self) -> &[M] {
        &self.lines[0].moves
    }

    /// As many lines as the [budget](super::Budget::lines) asked for and there are moves, best first.
    pub fn lines(&self) -> &[Line<M>] {
        &self.lines
    }

    /// The last depth that was finished. 0 if the budget was too small to look at every move.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// How many moves and chance events were tried.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The same with each move as another type.
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> Analysis<N> {
        let lines = self.lines.into_iter().map(|Line { score, moves, visits }| Line {
            score,
            moves: moves.into_iter().map(&convert).collect(),
            visits,
        });
        Analysis { lines: lines.collect(), depth: self.depth, nodes: self.nodes }
    }
}

#[cfg(feature = "serde")]
impl<M: Copy + serde::Serialize> serde::Serialize for Analysis<M> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        /// What a search found.
        #[derive(serde::Serialize)]
        #[cfg_attr(
            feature = "unstable-typescript",
            derive(tsify::Tsify),
            tsify(type_params = "M = Move")
        )]
        struct Analysis<M> {
            /// The move to play.
            best_move: M,
            /// How the team to move stands.
            score: Score,
            /// The best move, and the best play after it.
            line: Vec<M>,
            /// As many lines as were asked for and there are moves, best first.
            lines: Vec<Line<M>>,
            /// The last depth that was finished.
            depth: u32,
            /// How many moves and chance events were tried.
            nodes: u64,
        }
        let (best_move, score, line) = (self.best_move(), self.score(), self.line().into());
        let Self { lines, depth, nodes } = self.clone();
        Analysis { best_move, score, line, lines, depth, nodes }.serialize(serializer)
    }
}
