//! The reader's limits, and what it refuses in any game.

use core::fmt;

use game_support::{MALFORMED_TEXT, NOT_AN_ENCODING, TagError, padded};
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
    OtherGameType(Excerpt),
    /// This `Rules` or `Variant` tag names another game than an earlier tag does.
    TagsDisagree(Excerpt),
    /// No tag names the game, and it has a score and algebraic moves, which are seldom checkers.
    AlgebraicWithoutGameType,
    /// A tag of this name, on which the game or its winner depends, has two values.
    TagRepeated(Excerpt),
    /// A `SetUp` tag announces a position, but there is neither a FEN nor a move.
    FenMissing,
    /// The text stops after a move number, inside a move, or short of its `PlyCount`.
    CutShort,
    /// The result after the moves is not that of the `Result` tag.
    ResultsDiffer,
    /// The moves end the game with another winner than the one reported.
    ResultAgainstBoard,
    /// The side that should move second starts, so the score may count from either side.
    StarterInDoubt,
    /// In a set-up position, the score seems to count from the side that had the move.
    ResultMayBeReversed,
    /// The bytes are not text in the encoding that was tried.
    MalformedText,
    /// The game uses the square with this number, which checkers does not have.
    LargerBoard(u8),
    /// A tag's value never ends.
    BrokenTag(Excerpt),
    /// This bracket is never closed, or only after moves that it may have swallowed.
    Unclosed(char),
    /// A `)` closes no variation.
    Unopened,
    /// A `/FEN "…"/` command sets up a position after the first move, or a second one.
    SetupAmongMoves,
    /// The text holds neither a tag nor a move.
    NoGame,
    /// One game was expected, and another follows it.
    SeveralGames,
    /// The game's text is over [`Reader::with_max_bytes`](super::Reader::with_max_bytes).
    TooLarge,
    /// The game has over 256 tags.
    TooManyTags,
    /// The game has more notes than [`Reader::with_max_notes`](super::Reader::with_max_notes).
    TooManyNotes,
    /// Variations are nested over 100 deep.
    TooDeep,
    /// Captures written by their two ends can be read in over 64 ways at once.
    TooAmbiguous,
    /// This field of the `GameType` tag is malformed, or does not fit the game's board.
    GameTypeField(Excerpt),
    /// No encoding has this label.
    UnknownEncoding(Excerpt),
    /// The input failed. No game follows this error.
    #[cfg(feature = "std")]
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

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Limits { bytes, notes } = Limits::DEFAULT;
        let (depth, readings) = (MAX_DEPTH, MAX_READINGS);
        let tags = TagError::MAX_TAGS;
        padded(f, |f| {
            match self {
            Self::LargerBoard(number) => write!(
                f,
                "the game uses square {number}, but checkers has only 32: it may be 10×10 \
                 draughts, which needs the reader for draughts"
            ),
            Self::OtherGameType(name) => {
                write!(f, "a tag names another game, {name}, which this reader does not play")
            }
            Self::TagsDisagree(name) => {
                write!(f, "{name} is another game than an earlier tag names: correct one of them")
            }
            Self::AlgebraicWithoutGameType => f.write_str(
                "no tag names the game, and algebraic moves are usually Russian or Czech draughts, \
                 where 1-0 means White: add [GameType \"21\"] if it is checkers, or tell the reader so",
            ),
            Self::TagRepeated(name) => write!(
                f,
                "the tag {name} has two values: remove one, or if they are two games, put a `*` \
                 between them"
            ),
            Self::FenMissing => f.write_str("there is a SetUp tag, but no FEN tag and no move"),
            Self::CutShort => f.write_str(
                "the game is cut short: it stops after a move number, inside a move or short of its \
                 PlyCount, and not with a result or a `*`",
            ),
            Self::ResultsDiffer => {
                f.write_str("this result is not that of the Result tag: correct one of them")
            }
            Self::ResultAgainstBoard => f.write_str(
                "the moves end the game with another winner: 1-0 means that the side which starts \
                 the game won (Black in checkers), so correct the score or name the rules",
            ),
            Self::StarterInDoubt => f.write_str(
                "the side that should move second starts, so this score may mean either side: name \
                 the starter, as in [GameType \"21,W,8,8,N2,0\"] for White in checkers",
            ),
            Self::ResultMayBeReversed => f.write_str(
                "the loser by this score moved last and is ahead: 1-0 means the side that starts the \
                 game (Black in checkers), and not the one to move in the FEN, so reverse the score \
                 or add a Termination tag",
            ),
            Self::MalformedText => f.write_str(MALFORMED_TEXT),
            Self::GameTypeField(field) => write!(
                f,
                "the field {field} of the GameType tag does not fit this game: correct it, \
                 or keep only the tag's number"
            ),
            Self::BrokenTag(tag) => {
                write!(f, "the tag {tag} never ends: write one as [Name \"value\"]")
            }
            Self::Unclosed(bracket) => write!(f, "this `{bracket}` is never closed"),
            Self::Unopened => f.write_str("this `)` closes nothing"),
            Self::SetupAmongMoves => f.write_str(
                "a position set up among the moves is not supported: start a game with a FEN tag",
            ),
            Self::NoGame => f.write_str("the text holds no game: it has neither a tag nor a move"),
            Self::SeveralGames => {
                f.write_str("the text holds more than one game: read it as a collection")
            }
            Self::TooLarge => write!(
                f,
                "the game is larger than the limit of {bytes} bytes, or the one set in its place"
            ),
            Self::TooManyNotes => write!(
                f,
                "the game has more than the limit of {notes} notes, or the one set in its place"
            ),
            Self::TooManyTags => write!(f, "the game has more than the limit of {tags} tags"),
            Self::TooDeep => write!(f, "variations are nested deeper than the limit of {depth}"),
            Self::TooAmbiguous => write!(
                f,
                "the captures can be read in more than {readings} ways: write their whole paths"
            ),
            Self::UnknownEncoding(label) => {
                write!(f, "{label} {}", NOT_AN_ENCODING)
            }
            #[cfg(feature = "std")]
            Self::Io(error) => write!(f, "the input cannot be read: {error}"),
        }
        })
    }
}
