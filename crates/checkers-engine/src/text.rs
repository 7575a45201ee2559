//! Scores, lines and errors in words.

use core::fmt::{self, Display, Formatter};

use game_support::{padded, write_joined};

use crate::analysis::{Line, Score};
use crate::endgames::{Endgames, EndgamesError, VERSION};

/// `+12`, `win in 9`, `loss in 4` or `draw`.
impl Display for Score {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
            Self::Estimate(lead) => write!(f, "{lead:+}"),
            Self::Win(plies) => write!(f, "win in {plies}"),
            Self::Loss(plies) => write!(f, "loss in {plies}"),
            Self::Draw => f.write_str("draw"),
        })
    }
}

/// The moves and then the score, as in `11-15 23-19 (+3)`.
impl Display for Line {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            write_joined(f, &self.moves, " ")?;
            write!(f, " ({})", self.score)
        })
    }
}

impl Display for EndgamesError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
            Self::Pieces(pieces) => {
                write!(
                    f,
                    "endgame tables are for 2 to {} pieces, not {pieces}",
                    Endgames::MAX_PIECES
                )
            }
            Self::NotTables => f.write_str("these are not endgame tables: their header is missing"),
            Self::Version(version) => {
                write!(
                    f,
                    "the endgame tables are of version {version}, and only {VERSION} is known"
                )
            }
            Self::Length { found, expected } => {
                let fault = if found < expected { "are cut short" } else { "are too long" };
                write!(f, "the endgame tables {fault}: {found} bytes, not {expected}")
            }
            Self::Damaged => f.write_str("the endgame tables are damaged: the checksum is wrong"),
        })
    }
}
