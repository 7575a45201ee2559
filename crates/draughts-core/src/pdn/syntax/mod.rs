//! From text to a [`Draft`] of each game: its tags, words and notes, with no move played yet.
//!
//! Text passes through `source`, `scan`, `builder` and `parse`, in that order.

mod builder;
mod draft;
mod ending;
mod extent;
mod parse;
mod place;
mod scan;
mod score;
mod source;
mod titles;
mod token;
mod word;

pub(crate) use draft::{Draft, Item, WrittenMove, spell_out, stated};
pub(crate) use parse::Parser;
pub(crate) use place::Place;
pub(crate) use score::Score;
pub(crate) use source::Source;
pub use word::MoveWord;
pub(crate) use word::{HUFF, is_huff_command, strength};

/// The names of the tags that describe the game itself.
pub(crate) mod tag {
    pub(crate) const GAME_TYPE: &str = "GameType";
    pub(crate) const RULES: &str = "Rules";
    pub(crate) const SETUP: &str = "SetUp";
    pub(crate) const FEN: &str = "FEN";
    pub(crate) const RESULT: &str = "Result";
    pub(crate) const TERMINATION: &str = "Termination";
    pub(crate) const PLY_COUNT: &str = "PlyCount";
    pub(crate) const VARIANT: &str = "Variant";
    /// A record keeps these in step with its game, so a user may not edit them.
    pub(crate) const RESERVED: &[&str] =
        &[GAME_TYPE, RULES, SETUP, FEN, PLY_COUNT, RESULT, TERMINATION];
}
