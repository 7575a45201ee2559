//! A game's events, as one viewer saw them.

use alloc::{format, string::ToString, vec::Vec};

use game_trait::{GameState, Viewer};

use crate::{Event, Game, Step, View, record::Entry};

/// An event, and when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct LoggedEvent {
    /// How many moves had been played before it. A move's own events count the earlier moves only.
    pub ply: usize,
    /// What happened.
    pub event: Event,
}

/// How far a client has followed a game. It holds no secret, so the client may keep it.
///
/// It does not name its game, and two games look alike until a card is played. So a server that
/// holds a rematch keeps an identifier of its own with each cursor.
///
/// ```
/// use jackaroo_rules::{Game, SeededRandom, Viewer};
///
/// let mut game = Game::default();
/// game.deal(&mut SeededRandom::new(7))?;
/// game.play(game.legal_moves()[0])?;
/// let seen = game.cursor();
/// assert_eq!(game.events_since(Viewer::Spectator, seen), Some(vec![]));
/// game.undo();
/// assert_eq!(game.events_since(Viewer::Spectator, seen), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cursor {
    ply: u64,
    /// Whether a deal, and a declared ending, had followed the last move.
    dealt: bool,
    stopped: bool,
    /// Of what a spectator saw then.
    fingerprint: u32,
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

    /// The present point of the game. Send it to a client with its view or its events.
    pub fn cursor(&self) -> Cursor {
        Cursor {
            ply: self.ply() as u64,
            dealt: self.history.ends_in_a_deal(),
            stopped: self.stopped.is_some(),
            fingerprint: fingerprint(self.view(Viewer::Spectator)),
        }
    }

    /// What `viewer` saw happen after `cursor` was taken.
    ///
    /// `None` if the game no longer passes through that point, as after an undo. The client then
    /// needs a new [`view`](Self::view).
    pub fn events_since(&self, viewer: Viewer, cursor: Cursor) -> Option<Vec<LoggedEvent>> {
        let ply = cursor.ply.try_into().ok()?;
        let then = self.history.position_at(ply, cursor.dealt)?.view(Viewer::Spectator);
        let stopped = self.stopped.filter(|_| cursor.stopped && ply == self.ply());
        if fingerprint(View { stopped, ..then }) != cursor.fingerprint {
            return None;
        }
        let seen = usize::from(cursor.dealt) + usize::from(cursor.stopped);
        Some(self.events(viewer, ply).into_iter().skip(seen).collect())
    }
}

/// FNV-1a of the view's stored texts, which no platform or release changes.
fn fingerprint(view: View) -> u32 {
    let ending = view.stopped.map(|ending| Entry::End(ending).to_string()).unwrap_or_default();
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{}{ending}", view.stand_in).bytes().fold(0x811C_9DC5, step)
}
