//! What a reader tidied. Whatever may have cost a move or changed the winner is an error instead.

use alloc::string::String;

use game_trait::Excerpt;

/// The warnings kept for one game.
pub(super) const MAX_WARNINGS: usize = 100;

/// Something odd in a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("line {line}, column {column}: {kind}")]
pub struct Warning {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) kind: WarningKind,
}

impl Warning {
    /// The line of the file, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The character of that line, from 1.
    pub const fn column(&self) -> u64 {
        self.column
    }

    /// What was odd, and what was done about it.
    pub const fn kind(&self) -> &WarningKind {
        &self.kind
    }
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum WarningKind {
    /// Text before or after the game, such as a title, was kept as a `%` line.
    #[error("{0} is not part of a game, and was kept as a % line")]
    Title(Excerpt),
    /// The text around the game is over 64 KiB, and was left out from here on.
    #[error("there is too much text around the game: from {0} on it was left out")]
    TextSkipped(Excerpt),
    /// Words among the moves were kept as a comment.
    #[error("{0} is not a move, and was kept as a comment")]
    Prose(Excerpt),
    /// A move in a variation cannot be played. From there on it was kept as a comment.
    #[error("a variation was kept as a comment from {text} on: {reason}")]
    VariationCut {
        /// The move as it is written.
        text: Excerpt,
        /// Why it cannot be played.
        reason: String,
    },
    /// A variation follows no move that it could replace, and was kept as a comment.
    #[error(
        "a variation before the first move was kept as a comment: put it after the move that it \
         replaces"
    )]
    VariationBeforeMoves,
    /// A variation sets up a position with `/FEN`. From there on it was kept as a comment.
    #[error("a variation was kept as a comment from its /FEN command on")]
    SetupInVariation,
    /// Several captures fit this last move, so it was kept as a comment.
    #[error(
        "several captures fit the last move, {0}, so it was kept as a comment: write its whole \
         path"
    )]
    AmbiguousLastMove(Excerpt),
    /// A tag of this name came twice, with different values. The second has `_2` added to its name.
    #[error("the tag {0} comes twice, so the second has `_2` added to its name")]
    TagRepeated(Excerpt),
    /// The FEN has a man on the square of this name, on its crowning row. It was made a king.
    #[error("the man on {0} stands on its crowning row, and was made a king")]
    Crowned(String),
    /// A `SetUp` tag announces a position, but the moves are from the opening one.
    #[error("there is a SetUp tag but no FEN tag, and the moves are from the opening position")]
    FenMissing,
    /// The `Result` tag holds no known result. It was kept as it is.
    #[error("the Result tag {0} is not a result: write 1-0, 0-1 or 1/2-1/2")]
    UnknownResult(Excerpt),
    /// A draw or a double forfeit is reported, and was kept, though the moves go on to a win.
    #[error("the result names no winner, and was kept, though the moves go on to a win")]
    PlayedPastResult,
    /// The moves are in the usual notation, and the `GameType` tag was corrected to that.
    #[error(
        "the moves are in the usual notation, and not in that of the GameType tag, which was \
         corrected"
    )]
    NotationIgnored,
    /// The side that should move second starts, and the `GameType` tag was corrected to that.
    #[error("the side that should move second starts, and the GameType tag now says so")]
    OtherSideStarts,
    /// The FEN has `?` for its turn, and no move follows. The `?` was kept.
    #[error(
        "the FEN does not say whose turn it is: its `?` was kept, and the position has the side \
         that starts the game to move"
    )]
    UnknownTurn,
}
