//! The reader's limits, and what it refuses in any game.

use core::fmt;

use game_support::{NOT_AN_ENCODING, TagError, padded};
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
    /// The `GameType` tag names another game, or with none, the `Variant` tag does.
    OtherGameType(Excerpt),
    /// The game uses the square with this number, which checkers does not have.
    LargerBoard(u8),
    /// A tag's value never ends.
    BrokenTag(Excerpt),
    /// This bracket opens a comment, a variation or a setup that never ends.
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
        padded(f, |f| match self {
            Self::LargerBoard(number) => write!(
                f,
                "the game uses square {number}, but checkers has only 32: it may be 10×10 \
                 draughts, which needs the reader for draughts"
            ),
            Self::OtherGameType(name) => {
                write!(f, "the GameType or Variant is {name}, which is not played here")
            }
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
        })
    }
}
