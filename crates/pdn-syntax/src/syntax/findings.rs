//! The reader's limits, and what it finds wrong in any game.
//!
//! `pdn_api!` gives each finding a public twin of the same name, with its documentation and message.

use game_trait::Excerpt;

/// Variations inside variations. It bounds every recursion over a line.
pub const MAX_DEPTH: usize = 100;

/// Positions followed at once to settle a capture that several paths fit.
pub const MAX_READINGS: usize = 64;

/// The warnings kept for one game.
pub(crate) const MAX_WARNINGS: usize = 100;

/// The limits on one game that a caller can raise.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Its text. A long annotated game has a few kilobytes.
    pub bytes: usize,
    /// Its notes. Each takes far more memory than its text.
    pub notes: usize,
}

impl Limits {
    /// What a reader starts with.
    pub const DEFAULT: Self = Self { bytes: 1 << 20, notes: 50_000 };
}

/// Why a game cannot be read: a `ReadErrorKind`.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the public twins are documented")]
pub enum Flaw {
    OtherGameType(Excerpt),
    GameTypeField(Excerpt),
    BrokenTag(Excerpt),
    Unclosed(char),
    Unopened,
    SetupAmongMoves,
    NoGame,
    SeveralGames,
    TooLarge,
    TooManyTags,
    TooManyNotes,
    TooDeep,
    TooAmbiguous,
}

/// What was repaired or guessed: a `WarningKind`.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the public twins are documented")]
pub enum Doubt {
    TextSkipped(Excerpt),
    Prose(Excerpt),
    BraceInComment,
    VariationBeforeMoves,
    TagRepeated(Excerpt),
    FenMissing,
    UnknownRules(Excerpt),
    UnknownResult(Excerpt),
    ResultsDiffer,
    ResultAgainstBoard,
    NotUtf8,
    AlgebraicWithoutGameType,
    VariantIgnored(Excerpt),
    NotationIgnored,
    OtherSideStarts,
    UnknownTurn,
    ResultMayBeReversed,
}
