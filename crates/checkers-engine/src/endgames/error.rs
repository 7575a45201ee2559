//! Why there are no tables.

use super::file::VERSION;

/// Why there are no tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum EndgamesError {
    /// Tables are not built for this many pieces.
    #[error("endgame tables are for 2 to 5 pieces in checkers, or else 2 to 4, not {0}")]
    Pieces(usize),
    /// The bytes do not start as tables do.
    #[error("these are not endgame tables: their header is missing")]
    NotTables,
    /// The bytes are in this version of the format, which is not known.
    #[error("the endgame tables are of version {0}, and only {VERSION} is known")]
    Version(u8),
    /// There are too few bytes, or too many.
    #[error(
        "the endgame tables are {}: {found} bytes, not {expected}",
        if found < expected { "cut short" } else { "too long" }
    )]
    Length {
        /// How many there are.
        found: u64,
        /// How many there should be.
        expected: u64,
    },
    /// The checksum does not match.
    #[error("the endgame tables are damaged: the checksum is wrong")]
    Damaged,
    /// Tables are not built for these rules.
    #[error("endgame tables need forced captures, the usual aim and the game's own draws")]
    Rules,
    /// The bytes are the tables of another game.
    #[error("these are the endgame tables of another game")]
    OtherGame,
}
