//! A game's past: its deals and its moves.

use alloc::vec::Vec;

use game_trait::GameState;

use super::digest::Digest;
use super::past::Inherited;
use super::view::Past;
use crate::cards::Deal;
use crate::moves::Move;
use crate::position::Position;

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

/// A deal, with the position that it was dealt in. Anything later is replayed from there.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checkpoint {
    ply: usize,
    before: Position,
    deal: Deal,
    /// Of the moves before it, so that a cursor costs no more in a long game.
    digest: Digest,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
    deals: Vec<Checkpoint>,
    pub(super) before_start: Inherited,
}

impl History {
    pub(crate) const fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), deals: Vec::new(), before_start: Inherited(Past::NONE) }
    }

    pub(crate) fn push_deal(&mut self, before: Position, deal: Deal) {
        let ply = self.moves.len();
        self.deals.push(Checkpoint { ply, before, deal, digest: self.digest(ply) });
    }

    /// Of the first `ply` moves, which must have been played.
    pub(crate) fn digest(&self, ply: usize) -> Digest {
        let (known, digest) = self
            .last_deal_by(ply)
            .map_or((0, Digest::EMPTY), |index| (self.deals[index].ply, self.deals[index].digest));
        self.moves[known..ply]
            .iter()
            .fold(digest, |digest, mv| digest.and(&mv.code().to_le_bytes()))
    }

    /// The index of the last deal that came at or before `ply`.
    fn last_deal_by(&self, ply: usize) -> Option<usize> {
        self.deals.partition_point(|checkpoint| checkpoint.ply <= ply).checked_sub(1)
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
        let earlier = self.last_deal_by(ply);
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

    /// The position after `ply` moves, and after the deal that followed if `dealt`. `None` if the
    /// game has not come so far.
    pub(crate) fn position_at(&self, ply: usize, dealt: bool) -> Option<Position> {
        let (mut position, mut reached, steps) = self.steps_around(ply);
        for step in steps {
            match step {
                Step::Deal(deal) if reached < ply || dealt => _ = position.hand_out(deal),
                Step::Move(mv) if reached < ply => {
                    position.play_unchecked(mv);
                    reached += 1;
                }
                _ => break,
            }
        }
        (reached == ply).then_some(position)
    }

    /// Whether the last step was a deal.
    pub(crate) fn ends_in_a_deal(&self) -> bool {
        self.deals.last().is_some_and(|checkpoint| checkpoint.ply == self.moves.len())
    }
}
