//! The reader's limits, and what it refuses in any game.

use game_support::{MALFORMED_TEXT, NOT_AN_ENCODING, TagError};
use game_trait::Excerpt;

/// Variations inside variations. It bounds every recursion over a line.
pub(super) const MAX_DEPTH: usize = 100;

/// Positions followed at once to settle a capture that several paths fit.
pub(super) const MAX_READINGS: usize = 64;

/// The limits on one game that a caller can raise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// Its text. A long annotated game has a few kilobytes.
    pub(super) bytes: usize,
    /// Its notes. Each takes far more memory than its text.
    pub(super) notes: usize,
}

impl Limits {
    /// What a reader starts with.
    pub(super) const DEFAULT: Self = Self { bytes: 1 << 20, notes: 50_000 };
}

/// What is wrong with a text, whatever game it is of.
#[derive(Debug, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Flaw {
    /// A `GameType`, `Rules` or `Variant` tag names this game or option, which is not played here.
    #[error("a tag names another game, {0}, which this reader does not play")]
    OtherGameType(Excerpt),
    /// This `Rules` or `Variant` tag names another game than an earlier tag does.
    #[error("{0} is another game than an earlier tag names: correct one of them")]
    TagsDisagree(Excerpt),
    /// No tag names the game, and it has a score and algebraic moves, which are seldom checkers.
    #[error(
        "no tag names the game, and algebraic moves are usually Russian or Czech draughts, where \
         1-0 means White: add [GameType \"21\"] if it is checkers, or tell the reader so"
    )]
    AlgebraicWithoutGameType,
    /// A tag of this name, on which the game or its winner depends, has two values.
    #[error(
        "the tag {0} has two values: remove one, or if they are two games, put a `*` between them"
    )]
    TagRepeated(Excerpt),
    /// A `SetUp` tag announces a position, but there is neither a FEN nor a move.
    #[error("there is a SetUp tag, but no FEN tag and no move")]
    FenMissing,
    /// The text stops after a move number, inside a move, or short of its `PlyCount`.
    #[error(
        "the game is cut short: it stops after a move number, inside a move or short of its \
         PlyCount, and not with a result or a `*`"
    )]
    CutShort,
    /// The result after the moves is not that of the `Result` tag.
    #[error("this result is not that of the Result tag: correct one of them")]
    ResultsDiffer,
    /// The moves end the game with another winner than the one reported.
    #[error(
        "the moves end the game with another winner: 1-0 means that the side which starts the \
         game won (Black in checkers), so correct the score or name the rules"
    )]
    ResultAgainstBoard,
    /// The side that should move second starts, so the score may count from either side.
    #[error(
        "the side that should move second starts, so this score may mean either side: name the \
         starter, as in [GameType \"21,W,8,8,N2,0\"] for White in checkers"
    )]
    StarterInDoubt,
    /// In a set-up position, the score seems to count from the side that had the move.
    #[error(
        "the loser by this score moved last and is ahead: 1-0 means the side that starts the game \
         (Black in checkers), and not the one to move in the FEN, so reverse the score or add a \
         Termination tag"
    )]
    ResultMayBeReversed,
    /// The bytes are not text in the encoding that was tried.
    #[error("{MALFORMED_TEXT}")]
    MalformedText,
    /// The game uses the square with this number, which checkers does not have.
    #[error(
        "the game uses square {0}, but checkers has only 32: it may be 10×10 draughts, which \
         needs the reader for draughts"
    )]
    LargerBoard(u8),
    /// A tag's value never ends.
    #[error("the tag {0} never ends: write one as [Name \"value\"]")]
    BrokenTag(Excerpt),
    /// This bracket is never closed, or only after moves that it may have swallowed.
    #[error("this `{0}` is never closed")]
    Unclosed(char),
    /// A `)` closes no variation.
    #[error("this `)` closes nothing")]
    Unopened,
    /// A `/FEN "…"/` command sets up a position after the first move, or a second one.
    #[error("a position set up among the moves is not supported: start a game with a FEN tag")]
    SetupAmongMoves,
    /// The text holds neither a tag nor a move.
    #[error("the text holds no game: it has neither a tag nor a move")]
    NoGame,
    /// One game was expected, and another follows it.
    #[error("the text holds more than one game: read it as a collection")]
    SeveralGames,
    /// The game's text is over [`Reader::with_max_bytes`](super::Reader::with_max_bytes).
    #[error(
        "the game is larger than the limit of {} bytes, or the one set in its place",
        Limits::DEFAULT.bytes
    )]
    TooLarge,
    /// The game has over 256 tags.
    #[error("the game has more than the limit of {} tags", TagError::MAX_TAGS)]
    TooManyTags,
    /// The game has more notes than [`Reader::with_max_notes`](super::Reader::with_max_notes).
    #[error(
        "the game has more than the limit of {} notes, or the one set in its place",
        Limits::DEFAULT.notes
    )]
    TooManyNotes,
    /// Variations are nested over 100 deep.
    #[error("variations are nested deeper than the limit of {MAX_DEPTH}")]
    TooDeep,
    /// Captures written by their two ends can be read in over 64 ways at once.
    #[error("the captures can be read in more than {MAX_READINGS} ways: write their whole paths")]
    TooAmbiguous,
    /// This field of the `GameType` tag is malformed, or does not fit the game's board.
    #[error(
        "the field {0} of the GameType tag does not fit this game: correct it, or keep only the \
         tag's number"
    )]
    GameTypeField(Excerpt),
    /// No encoding has this label.
    #[error("{0} {NOT_AN_ENCODING}")]
    UnknownEncoding(Excerpt),
    /// The input failed. No game follows this error.
    #[cfg(feature = "std")]
    #[error("the input cannot be read: {0}")]
    Io(
        #[source]
        #[cfg_attr(feature = "serde", serde(serialize_with = "serialize_io_error"))]
        std::io::Error,
    ),
}

#[cfg(all(feature = "std", feature = "serde"))]
fn serialize_io_error<S: serde::Serializer>(
    error: &std::io::Error,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(error)
}
