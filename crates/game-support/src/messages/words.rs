//! What a game tells its messages, and the words for seats and turns.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use game_trait::{Outcome, PlayAsError, Player, StopError, Team, Turn};

use super::{Messages, Setting, Translations};
use crate::say;

/// A game that has messages. Each rules crate implements it for its `Position`.
pub trait Wording: Sized {
    /// The game's rules.
    type Table: Copy + fmt::Debug;

    /// The parts of its built-in catalogues.
    const CATALOGUES: &[Translations];

    /// How a text of its rules names each option.
    fn option_keys() -> impl Iterator<Item = &'static str>;

    /// A form for changing `rules`.
    fn settings(rules: Self::Table, messages: &Messages<Self>) -> Vec<Setting<Self::Table>>;

    /// What a player who was given no name is called.
    fn usual_name(player: Player, messages: &Messages<Self>) -> String;

    /// What a team is called, at the table that the messages were told of.
    fn team_name(team: Team, table: Option<Self::Table>, messages: &Messages<Self>) -> String {
        let _ = table;
        messages.text(&Player::new(team.number()))
    }
}

/// A value that the game `G` can put into words. [`Messages::text`] calls it.
pub trait Words<G: Wording> {
    /// The value in the language of `messages`.
    fn localize(&self, messages: &Messages<G>) -> String;
}

impl<G: Wording> Words<G> for Team {
    fn localize(&self, messages: &Messages<G>) -> String {
        G::team_name(*self, messages.teams, messages)
    }
}

impl<G: Wording, T: Words<G> + ?Sized> Words<G> for &T {
    fn localize(&self, messages: &Messages<G>) -> String {
        T::localize(self, messages)
    }
}

impl<G: Wording> Words<G> for Player {
    fn localize(&self, messages: &Messages<G>) -> String {
        messages.catalogue.name(*self).unwrap_or_else(|| G::usual_name(*self, messages))
    }
}

impl<G: Wording> Words<G> for Turn {
    fn localize(&self, m: &Messages<G>) -> String {
        match self {
            Self::Player(player) => say!(m, "turn-player", player = m.text(player)),
            Self::Chance => say!(m, "turn-chance"),
            Self::Over(outcome) => say!(m, "turn-over", outcome = m.text(outcome)),
        }
    }
}

// A later `game-trait` may add variants to the next three. They read in English.
impl<G: Wording> Words<G> for Outcome {
    fn localize(&self, m: &Messages<G>) -> String {
        match self {
            Self::Win(team) => say!(m, "outcome-win", team = m.text(team)),
            Self::Draw => say!(m, "outcome-draw"),
            Self::NoResult => say!(m, "outcome-none"),
            newer => format!("{newer}"),
        }
    }
}

impl<G: Wording> Words<G> for StopError {
    fn localize(&self, m: &Messages<G>) -> String {
        match self {
            Self::GameOver => say!(m, "game-over"),
            Self::NoSuchPlayer(player) => {
                say!(m, "no-such-player", number = player.number())
            }
            Self::NoSuchEnding => say!(m, "no-such-ending"),
            newer => format!("{newer}"),
        }
    }
}

impl<G: Wording, E: Words<G> + fmt::Display> Words<G> for PlayAsError<E> {
    fn localize(&self, m: &Messages<G>) -> String {
        match self {
            Self::OutOfTurn { player, turn } => {
                say!(m, "out-of-turn", player = m.text(player), turn = m.text(turn))
            }
            Self::Illegal(reason) => m.text(reason),
            newer => format!("{newer}"),
        }
    }
}
