//! A game's past: its deals, its moves and what they did.

use alloc::vec::Vec;

use game_trait::{GameState, Viewer};

use crate::{Deal, Event, Move, Position};

/// One entry of a game's history.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Step {
    /// A round was dealt.
    Deal(Deal),
    /// A move was played.
    Move(Move),
}

/// An event, and when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GameEvent {
    /// How many moves had been played before it. A move's own events count the earlier moves only.
    pub ply: usize,
    /// What happened.
    pub event: Event,
}

/// A deal, with the position that it was dealt in. Anything later is replayed from there.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checkpoint {
    ply: usize,
    before: Position,
    deal: Deal,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
    deals: Vec<Checkpoint>,
}

impl History {
    pub(crate) const fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), deals: Vec::new() }
    }

    pub(crate) fn push_deal(&mut self, before: Position, deal: Deal) {
        self.deals.push(Checkpoint { ply: self.moves.len(), before, deal });
    }

    /// Forgets the last move, and the deal that followed it, if one did.
    pub(crate) fn pop(&mut self) -> Option<(Move, Option<Deal>)> {
        let mv = self.moves.pop()?;
        let later = self.deals.pop_if(|checkpoint| checkpoint.ply > self.moves.len());
        Some((mv, later.map(|checkpoint| checkpoint.deal)))
    }

    /// The last position at or before `ply` that is kept, its ply, and every step from there on.
    pub(crate) fn steps_around(
        &self,
        ply: usize,
    ) -> (Position, usize, impl Iterator<Item = Step> + Clone) {
        let earlier = self.deals.partition_point(|checkpoint| checkpoint.ply <= ply).checked_sub(1);
        let (position, first_ply) = earlier
            .map_or((self.start, 0), |index| (self.deals[index].before, self.deals[index].ply));
        let mut deals = self.deals[earlier.unwrap_or(0)..].iter().peekable();
        let mut next_ply = first_ply;
        let steps = core::iter::from_fn(move || {
            match deals.next_if(|checkpoint| checkpoint.ply == next_ply) {
                Some(checkpoint) => Some(Step::Deal(checkpoint.deal)),
                None => {
                    self.moves.get(next_ply).map(|&mv| Step::Move(mv)).inspect(|_| next_ply += 1)
                }
            }
        });
        (position, first_ply, steps)
    }

    /// The position after the last step.
    pub(crate) fn replay(&self) -> Position {
        let (mut position, _, steps) = self.steps_around(self.moves.len());
        for step in steps {
            match step {
                Step::Deal(deal) => _ = position.hand_out(deal),
                Step::Move(mv) => position.play_unchecked(mv),
            }
        }
        position
    }

    pub(crate) fn events(&self, viewer: Viewer, from_ply: usize) -> Vec<GameEvent> {
        let (mut position, mut ply, steps) = self.steps_around(from_ply);
        let mut events = Vec::new();
        for step in steps {
            let mut log =
                |event| events.extend((ply >= from_ply).then_some(GameEvent { ply, event }));
            match step {
                Step::Deal(deal) => {
                    let spare = position.hand_out(deal);
                    let (hand, cards_each) =
                        (position.view(viewer).hand(), deal.hands[0].len() as u8);
                    log(Event::Dealt { dealer: position.dealer, cards_each, hand, spare });
                }
                Step::Move(mv) => {
                    position.effects(mv).iter().flatten().copied().for_each(log);
                    position.play_unchecked(mv);
                    ply += 1;
                }
            }
        }
        events
    }
}
