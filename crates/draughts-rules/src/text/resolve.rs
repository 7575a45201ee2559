//! Finding the legal move that a text means.

use core::fmt;

use game_support::{padded, write_joined};
use game_trait::GameState;

use super::moves::{ParseMoveError, read_path};
use crate::board::Square;
use crate::moves::{IllegalMove, Move, MoveList};
use crate::position::Position;

impl Position {
    /// The legal move that `text` means.
    ///
    /// `-`, `x` or `:` may separate the squares of any move. A text that is a legal path means that
    /// path's move. Otherwise two squares are a capture's two ends.
    ///
    /// # Errors
    /// The text is not a move, or no legal move fits it, or several do.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move_among(text, &self.legal_moves())
    }

    /// `moves` are the legal moves.
    pub(crate) fn parse_move_among(
        &self,
        text: &str,
        moves: &MoveList,
    ) -> Result<Move, MoveTextError> {
        self.find_move(&read_path(self.board(), text)?, moves)
    }

    /// Plays the move that `text` means, and returns it.
    ///
    /// # Errors
    /// As [`parse_move`](Self::parse_move). Nothing has changed.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move(text).inspect(|&mv| self.play_unchecked(mv))
    }

    /// The one of the legal `moves` with this whole path, or else with these two ends.
    pub(crate) fn find_move(
        &self,
        path: &[Square],
        moves: &MoveList,
    ) -> Result<Move, MoveTextError> {
        let &[from, .., to] = path else { return Err(ParseMoveError::TooShort.into()) };
        if let Some(&listed) = moves.iter().find(|mv| mv.path().eq(path.iter().copied())) {
            return Ok(listed);
        }
        let refusal = match self.follow(from, path[1..].iter().copied(), moves) {
            Err(refusal) if path.len() == 2 => refusal,
            verdict => return Ok(verdict?),
        };
        let candidates = AmbiguousMove { position: *self, from, to };
        let mut captures = moves.iter().filter(|mv| candidates.fits(mv));
        match (captures.next(), captures.next(), refusal) {
            (Some(&only), None, _) => Ok(only),
            (Some(_), Some(_), _) => Err(MoveTextError::Ambiguous(candidates)),
            // These may be meant as the ends of a long capture, so the hop between them says little.
            (None, _, IllegalMove::OutOfReach { .. }) if self.must_capture() => {
                let own = moves.iter().find(|mv| mv.from() == from);
                Err(IllegalMove::CaptureForced(*own.unwrap_or(&moves[0])).into())
            }
            (None, _, refusal) => Err(refusal.into()),
        }
    }
}

/// Two ends that several legal captures share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AmbiguousMove {
    position: Position,
    from: Square,
    to: Square,
}

/// A message names no more of the captures that fit, as there may be thousands.
const MAX_NAMED_CAPTURES: usize = 8;

impl AmbiguousMove {
    /// The captures that fit.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let candidates = *self;
        self.position.legal_moves().into_iter().filter(move |mv| candidates.fits(mv))
    }

    fn fits(&self, mv: &Move) -> bool {
        mv.is_capture() && (mv.from(), mv.to()) == (self.from, self.to)
    }
}

/// The list of the captures that fit.
#[cfg(feature = "serde")]
impl serde::Serialize for AmbiguousMove {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // `postcard` needs the length first.
        serializer.collect_seq(self.moves().collect::<alloc::vec::Vec<_>>())
    }
}

impl fmt::Display for AmbiguousMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, from, to } = self;
        padded(f, |f| {
            write!(f, "{from}{}{to} is ambiguous: it may be ", position.definition().capture_sign)?;
            let mut captures = self.moves();
            write_joined(f, captures.by_ref().take(MAX_NAMED_CAPTURES), " or ")?;
            match captures.count() {
                0 => Ok(()),
                others => write!(f, ", or {others} more"),
            }
        })
    }
}

/// Why a text is not a legal move here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MoveTextError {
    /// It is not a move in any position.
    Syntax(#[from] ParseMoveError),
    /// It is a move, but not a legal one.
    Illegal(#[from] IllegalMove),
    /// Several captures have these two ends.
    Ambiguous(AmbiguousMove),
}

impl fmt::Display for MoveTextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::Syntax(reason) => write!(f, "{reason}"),
            Self::Illegal(reason) => write!(f, "{reason}"),
            Self::Ambiguous(captures) => write!(f, "{captures}"),
        })
    }
}
