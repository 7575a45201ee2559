//! Finding the legal move that a text means.

use alloc::string::ToString;
use core::fmt;

use draughts_core::notation::{Name, Written};
use game_support::{padded, write_joined};
use game_trait::GameState;

use super::moves::{ParseMoveError, path_on, read_move};
use crate::board::{Square, SquareSet};
use crate::moves::{IllegalMove, Move, MoveList};
use crate::position::Position;

impl Position {
    /// The legal move that `text` means.
    ///
    /// `-`, `x` or `:` may separate the squares of any move. A text that is a legal path means that
    /// path's move. Otherwise two squares are a capture's two ends. In the Russian short form, as in
    /// `cd4` or `e:c5`, the first square is only its file.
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
        self.find_written(&read_move(self.board(), text)?, text, moves)
    }

    /// `written` was read from `text`.
    pub(crate) fn find_written(
        &self,
        written: &Written,
        text: &str,
        moves: &MoveList,
    ) -> Result<Move, MoveTextError> {
        match written {
            Written::Path(names) => self.find_move(&path_on(self.board(), names, text)?, moves),
            Written::Short(file, names) => {
                self.find_short(*file, &path_on(self.board(), names, text)?, moves)
            }
            // No game here has huffing, so `h4` is a lone square.
            Written::Huff(_) => Err(ParseMoveError::TooShort.into()),
        }
    }

    /// The one of the legal `moves` that goes from `file` over `landings`.
    fn find_short(
        &self,
        file: u8,
        landings: &[Square],
        moves: &MoveList,
    ) -> Result<Move, MoveTextError> {
        let on_file =
            (0..8).filter_map(|rank| self.board().square_named(Name::algebraic(file, rank)));
        let is_own = |square: &Square| self.pieces(self.side_to_move()).contains(*square);
        let attempt = |from: Square| self.find_move(&[&[from], landings].concat(), moves);
        let fits =
            |from: &Square| matches!(attempt(*from), Ok(_) | Err(MoveTextError::Ambiguous(_)));
        let origins: SquareSet = on_file.clone().filter(is_own).filter(fits).collect();
        let (first, &to) = landings.first().zip(landings.last()).ok_or(ParseMoveError::TooShort)?;
        if origins.len() > 1 {
            return Err(MoveTextError::Ambiguous(AmbiguousMove { position: *self, origins, to }));
        }
        // If none fits, the nearest piece gives the most telling refusal.
        let nearest = on_file.min_by_key(|from| {
            (!origins.contains(*from), !is_own(from), from.row().abs_diff(first.row()))
        });
        nearest.map_or(Err(ParseMoveError::TooShort.into()), attempt)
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
        let candidates = AmbiguousMove { position: *self, origins: from.into(), to };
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

/// A text that several legal moves fit, as when captures share their two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AmbiguousMove {
    position: Position,
    origins: SquareSet,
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
        self.origins.contains(mv.from()) && mv.to() == self.to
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
        let Self { position, origins, to } = self;
        let mut from = origins.to_string();
        from.truncate(if origins.len() > 1 { 1 } else { from.len() });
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
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum MoveTextError {
    /// It is not a move in any position.
    #[error("{0}")]
    Syntax(#[from] ParseMoveError),
    /// It is a move, but not a legal one.
    #[error("{0}")]
    Illegal(#[from] IllegalMove),
    /// Several captures have these two ends.
    #[error("{0}")]
    Ambiguous(AmbiguousMove),
}
