//! A game's moves as lines of commentary.

use alloc::{string::String, vec::Vec};

use game_trait::Viewer;

use super::{Messages, Position, Voice, Words};
use crate::board::{Marble, Path, Place};
use crate::game::Game;
use crate::moves::Event;
use crate::select::{MoveEffects, MoveKind, MovePart, PlacedCell};

impl Game {
    /// One line for each move, once `from_ply` had been played (feature `messages`). It tells no secret.
    pub fn commentary(&self, messages: &Messages, from_ply: usize) -> Vec<String> {
        self.history(Viewer::Spectator, from_ply).iter().map(|mv| messages.text(mv)).collect()
    }
}

/// One line of a running commentary.
impl Words<Position> for MoveEffects {
    fn localize(&self, m: &Voice) -> String {
        let Self { mv, player, folded: cards, .. } = *self;
        let mut events = Vec::from([match mv.card() {
            None => Event::Folded { player, cards },
            Some(card) if self.burned => Event::Burned { player, card },
            Some(_) => Event::Played { player, mv },
        }]);
        // One event tells both parts of a swap.
        let parts = if self.kind == MoveKind::Swap { 1 } else { self.parts.len() };
        for part in self.parts.iter().take(parts) {
            events.extend(travel(self.kind, part));
            let victims = part.victims.iter().filter_map(|victim| marble(victim.color, victim.at));
            events.extend(victims.map(Event::Killed));
        }
        events.extend(self.burns.map(|player| Event::BurnDue { player }));
        events.extend(self.new_dealer.map(|dealer| Event::Reshuffled { dealer }));
        m.text(&events[..])
    }
}

/// The event of a part, with as much of it as its sentence names: the two ends.
fn travel(kind: MoveKind, part: &MovePart) -> Option<Event> {
    let (owner, to) = (part.color, marble(part.color, part.to)?);
    let Some(from) = marble(owner, part.from) else { return Some(Event::Fielded(to)) };
    let path = Path::new(1, |step| if step == 0 { from.cell } else { to.cell });
    Some(if kind == MoveKind::Swap {
        Event::Swapped(from, to)
    } else {
        Event::Moved { owner, path }
    })
}

const fn marble(owner: game_trait::Player, at: PlacedCell) -> Option<Marble> {
    match at.place {
        Place::Home(_) => None,
        Place::Track(cell) | Place::Safe { cell, .. } => Some(Marble { owner, cell }),
    }
}
