//! What checkers and draughts put into words in the same way.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

use game_support::messages::{Messages, Translations, Wording, Words};
use game_support::{say, translations};
use game_trait::{Player, Stop, Viewer};

use crate::draw::Diagram;
use crate::ending::{BoardEnding, loser_in};
use crate::game::Game;
use crate::piece::{Color, Piece};
use crate::position::BoardPosition;
use crate::select::{MoveEffects, TapError};

/// The sentences that checkers and draughts share.
pub const TWO_SIDED: Translations = translations!("messages");

/// A position whose crate has its feature `messages` on.
pub trait BoardWording: BoardPosition<Ending: Words<Self>> + Wording {}

impl<P: BoardPosition<Ending: Words<P>> + Wording> BoardWording for P {}

/// What a player with no name is called: by the colour.
pub fn usual_name<P: Wording>(player: Player, m: &Messages<P>) -> String {
    match Color::of_player(player) {
        Some(Color::Black) => say!(m, "black"),
        Some(Color::White) => say!(m, "white"),
        None => say!(m, "player", number = player.number()),
    }
}

/// The ending in which `loser` loses, for the reason that is given the loser's name.
pub fn loss<P: Wording>(
    m: &Messages<P>,
    loser: Color,
    reason: impl FnOnce(String) -> String,
) -> String {
    say!(m, "ending-win", winner = m.text(&!loser), reason = reason(m.text(&loser)))
}

/// An ending that people have declared.
pub fn declared<P: Wording>(m: &Messages<P>, ending: impl BoardEnding) -> String {
    match (ending.declared(), loser_in(ending.outcome())) {
        (Some(Stop::Resignation(_)), Some(loser)) => {
            loss(m, loser, |player| say!(m, "resigned", player))
        }
        (Some(Stop::Timeout(_)), Some(loser)) => {
            loss(m, loser, |player| say!(m, "timed-out", player))
        }
        (_, Some(loser)) => loss(m, loser, |_| say!(m, "awarded")),
        (Some(Stop::Agreement), _) => say!(m, "ending-agreement"),
        (Some(Stop::Abandonment), _) => say!(m, "ending-abandonment"),
        _ => say!(m, "ending-declared-draw"),
    }
}

/// That all these `captures` fit one text.
pub fn ambiguous<P: BoardWording>(
    m: &Messages<P>,
    captures: impl Iterator<Item = P::Move>,
) -> String {
    let mut captures = captures.peekable();
    let ends = captures.peek().and_then(|&mv| P::path(mv).next().zip(P::path(mv).last()));
    ends.map(|(from, to)| ambiguous_between(m, from, to, captures)).unwrap_or_default()
}

/// As [`ambiguous`], from the names alone.
pub fn ambiguous_between<P: Wording, S: Display>(
    m: &Messages<P>,
    from: S,
    to: S,
    mut moves: impl Iterator<Item: Display>,
) -> String {
    /// There may be thousands.
    const MAX_NAMED: usize = 8;
    let captures = m.catalogue.join(moves.by_ref().take(MAX_NAMED), &say!(m, "separator-or"));
    say!(m, "ambiguous", from, to, captures, others = moves.count())
}

impl<P: BoardWording> Game<P> {
    /// One line for each move, once `from_ply` had been played (feature `messages`).
    pub fn commentary(&self, messages: &Messages<P>, from_ply: usize) -> Vec<String> {
        self.history(Viewer::Spectator, from_ply).iter().map(|mv| messages.text(mv)).collect()
    }
}

impl<P: Wording> Words<P> for Color {
    fn localize(&self, m: &Messages<P>) -> String {
        m.text(&self.player())
    }
}

impl<P: BoardWording> Words<P> for Piece {
    fn localize(&self, m: &Messages<P>) -> String {
        match self {
            Self::Man(Color::Black) => say!(m, "black-man"),
            Self::Man(Color::White) => say!(m, "white-man"),
            Self::King(Color::Black) => say!(m, "black-king"),
            Self::King(Color::White) => say!(m, "white-king"),
        }
    }
}

/// One line of a running commentary.
impl<P: BoardWording> Words<P> for MoveEffects<P> {
    fn localize(&self, m: &Messages<P>) -> String {
        let huffed = self.huff.then_some(self.from.square);
        played(m, self.player, self.mv, huffed, self.victims.len(), self.crowns)
    }
}

/// That line from the names alone, for a move that takes `count` pieces.
pub fn played<P: Wording>(
    m: &Messages<P>,
    player: Player,
    notation: impl Display,
    huffed: Option<impl Display>,
    count: usize,
    crowns: bool,
) -> String {
    let player = m.text(&player);
    let played = match (huffed, count) {
        (Some(square), _) => say!(m, "played-huff", player, square),
        (None, 0) => say!(m, "played-step", player, notation),
        (None, _) => say!(m, "played-capture", player, notation, count),
    };
    if crowns { say!(m, "played-crowning", played) } else { played }
}

impl<P: Wording, E: Words<P>> Words<P> for TapError<E> {
    fn localize(&self, m: &Messages<P>) -> String {
        match self {
            Self::OutOfTurn => say!(m, "tap-out-of-turn"),
            Self::Illegal(reason) => m.text(reason),
        }
    }
}

impl<P: BoardWording> Words<P> for Diagram<P> {
    fn localize(&self, m: &Messages<P>) -> String {
        let (english, player) = (format!("{self}"), m.text(&self.position.side_to_move()));
        let (board, _status) = english.rsplit_once('\n').unwrap_or_default();
        let status = match self.ending {
            Some(ending) => m.text(&ending),
            None if self.is_huff_due() => say!(m, "to-huff", player),
            None => say!(m, "to-move", player),
        };
        format!("{board}\n{status}")
    }
}
