//! What everyone at the table remembers of a game, and its position does not hold.

use game_trait::{GameState, Player};

use super::history::{History, Step};
use super::view::Past;
use crate::cards::CardSet;
use crate::moves::{Action, Move};
use crate::position::{Phase, Position};

impl History {
    /// It is worked out when a view is taken, so that playing costs nothing more.
    pub(super) fn past(&self) -> Past {
        let (mut position, _, steps) = self.steps_around(self.moves.len().saturating_sub(1));
        let mut past = self.before_start.0;
        for step in steps {
            match step {
                Step::Deal(deal) => {
                    past.ruled_out = Default::default();
                    past.top_card = position.hand_out(deal).or(past.top_card);
                }
                Step::Move(mv) => {
                    past.note(&position, mv);
                    position.play_unchecked(mv);
                }
            }
        }
        // A new deck leaves the fire pile empty.
        past.top_card = past.top_card.filter(|&card| position.fire_pile().contains(card));
        past
    }
}

impl Past {
    fn note(&mut self, before: &Position, mv: Move) {
        let (Phase::Play(mover) | Phase::Burn(mover)) = before.phase else { return };
        let (hand, ruled_out) = (before.hand(mover), &mut self.ruled_out[mover.index() % 4]);
        if hand.len() == 1 || mv == Move::FOLD {
            *ruled_out = CardSet::EMPTY;
        } else if mv.action() == Action::Discard && before.phase == Phase::Play(mover) {
            *ruled_out |= before.cards_with_a_play(mover);
        }
        (self.last_move, self.top_card) = (Some(mv), mv.card().or(hand.iter().next_back()));
    }
}

impl Position {
    /// The cards of the whole deck that `mover` could play now.
    fn cards_with_a_play(mut self, mover: Player) -> CardSet {
        // A move list has room for the moves of a hand, but not for those of every rank.
        const CARDS_AT_ONCE: usize = 5;
        let uses = self.rules.uses();
        let (mut untried, mut playable) = (uses.listed_cards(CardSet::ALL).iter(), CardSet::EMPTY);
        while untried.len() > 0 {
            self.hands[mover.index() % 4] = untried.by_ref().take(CARDS_AT_ONCE).collect();
            for mv in self.legal_moves().iter().filter(|mv| mv.action() != Action::Discard) {
                playable |= mv.card().map_or(CardSet::EMPTY, |card| uses.cards_like(card));
            }
        }
        playable
    }
}

/// The past that a guess takes over from its view. Like the moves that it came from, it is not part
/// of the guessed game: that neither stores nor compares it.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Inherited(pub(super) Past);

impl Default for Inherited {
    fn default() -> Self {
        Self(Past::NONE)
    }
}

impl PartialEq for Inherited {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
