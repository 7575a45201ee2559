//! A game's moves in words.

use alloc::{string::String, vec, vec::Vec};

use game_trait::Viewer;

use super::Messages;
use crate::game::Game;
use crate::moves::Event;

impl Game {
    /// One line for each move, once `from_ply` had been played (feature `messages`). It tells no secret.
    pub fn commentary(&self, messages: &Messages, from_ply: usize) -> Vec<String> {
        let mut moves = vec![Vec::new(); self.ply().saturating_sub(from_ply)];
        for logged in self.events(Viewer::Spectator, from_ply) {
            // Deals and the ending are no move's doing.
            if !matches!(logged.event, Event::Dealt { .. } | Event::Ended { .. }) {
                moves[logged.ply - from_ply].push(logged.event);
            }
        }
        moves.iter().map(|events| messages.text(&events[..])).collect()
    }
}
