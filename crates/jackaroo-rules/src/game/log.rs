//! A game's events, as one viewer saw them.

use alloc::vec::Vec;

use game_trait::{GameState, Viewer};

use super::history::Step;
use super::state::Game;
use crate::moves::Event;

/// An event, and when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LoggedEvent {
    /// How many moves had been played before it. A move's own events count the earlier moves only.
    pub ply: usize,
    /// What happened.
    pub event: Event,
}

impl Game {
    /// What `viewer` saw happen once `from_ply` moves had been played.
    ///
    /// A deal or a declared ending at exactly that ply is included. To send a client each event
    /// once, use [`events_since`](Self::events_since).
    pub fn events(&self, viewer: Viewer, from_ply: usize) -> Vec<LoggedEvent> {
        let (mut position, mut ply, steps) = self.history.steps_around(from_ply);
        let mut events = Vec::new();
        let mut log =
            |ply, event| events.extend((ply >= from_ply).then_some(LoggedEvent { ply, event }));
        for step in steps {
            match step {
                Step::Deal(deal) => {
                    let spare = position.hand_out(deal);
                    let (hand, cards_each) =
                        (position.view(viewer).hand(), deal.hands[0].len() as u8);
                    log(ply, Event::Dealt { dealer: position.dealer, cards_each, hand, spare });
                }
                Step::Move(mv) => {
                    position.effects(mv).iter().flatten().for_each(|&event| log(ply, event));
                    position.play_unchecked(mv);
                    ply += 1;
                }
            }
        }
        if let Some(ending) = self.stopped {
            log(ply, Event::ended(ending, self.rules()));
        }
        events
    }
}
