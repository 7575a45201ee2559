//! How far a client has followed a game.

use alloc::{format, vec::Vec};

use game_trait::Viewer;

use super::digest::Digest;
use super::log::LoggedEvent;
use super::state::Game;
use super::view::View;
use crate::moves::Ending;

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
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub struct Cursor {
    ply: u64,
    /// Whether a deal, and a declared ending, had followed the last move.
    dealt: bool,
    stopped: bool,
    /// Of the moves until then, and of what a spectator then saw.
    fingerprint: u32,
}

impl Game {
    /// The present point of the game. Send it to a client with its view or its events.
    pub fn cursor(&self) -> Cursor {
        let view = View { stopped: self.stopped, ..self.position.view(Viewer::Spectator) };
        Cursor {
            ply: self.ply() as u64,
            dealt: self.history.ends_in_a_deal(),
            stopped: self.stopped.is_some(),
            fingerprint: fingerprint(self.history.digest(self.ply()), view),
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
        // The cursors of release 0.1.0 hash the view without the moves.
        let fits = |moves| fingerprint(moves, View { stopped, ..then }) == cursor.fingerprint;
        if !fits(self.history.digest(ply)) && !fits(Digest::EMPTY) {
            return None;
        }
        let seen = usize::from(cursor.dealt) + usize::from(cursor.stopped);
        Some(self.events(viewer, ply).into_iter().skip(seen).collect())
    }
}

/// Appends to the hash of the `moves` a text for `view`, which no platform or release may change.
fn fingerprint(moves: Digest, view: View) -> u32 {
    let ending = match view.stopped {
        Some(Ending::Resignation(player)) => format!("end resignation {}", player.number()),
        Some(Ending::Timeout(player)) => format!("end timeout {}", player.number()),
        Some(Ending::Abandonment) => "end abandonment".into(),
        Some(Ending::AllSafe(_)) | None => "".into(),
    };
    moves.and(format!("{}{ending}", view.stand_in).as_bytes()).0
}
