//! What a search found.

use alloc::vec::Vec;

use checkers_rules::Move;

/// How the side to move stands.
///
/// Only an estimate can be wrong. The others are proved, under the game's own capture rule and
/// draws, and with its history. A huff counts as a ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Score {
    /// How far it seems to be ahead, where a man is about 100. The scale flattens as a win nears.
    Estimate(i32),
    /// It can force a win within this many plies.
    Win(u32),
    /// It can be forced to lose within this many plies.
    Loss(u32),
    /// Neither side can force a win.
    Draw,
}

impl Score {
    /// Greater for a better score.
    pub(crate) const fn rank(self) -> (i8, i64) {
        match self {
            Self::Win(plies) => (1, -(plies as i64)),
            Self::Estimate(lead) => (0, lead as i64),
            Self::Draw => (0, 0),
            Self::Loss(plies) => (-1, plies as i64),
        }
    }
}

/// A move, what it is worth to the side that plays it, and the play that should follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Line {
    pub(crate) score: Score,
    pub(crate) moves: Vec<Move>,
}

impl Line {
    /// The move to play now.
    pub fn first_move(&self) -> Move {
        self.moves[0]
    }

    /// That move, and the best play after it as far as the search saw.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What the first move is worth.
    pub const fn score(&self) -> Score {
        self.score
    }
}

/// What [`Engine::analyze`](crate::Engine::analyze) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Analysis {
    pub(crate) lines: Vec<Line>,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
}

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.lines[0].first_move()
    }

    /// How the side to move stands.
    pub fn score(&self) -> Score {
        self.lines[0].score
    }

    /// The best move, and the best play after it.
    pub fn line(&self) -> &[Move] {
        &self.lines[0].moves
    }

    /// As many lines as the [budget](crate::Budget::lines) asked for and there are moves, best first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The last depth that was finished, in plies. Some lines go much deeper, and poor ones less deep.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// How many positions were visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }
}
