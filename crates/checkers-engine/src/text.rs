//! Errors in words.

use core::fmt::{self, Display, Formatter};

use game_support::padded;

use crate::endgames::{Endgames, EndgamesError, VERSION};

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
