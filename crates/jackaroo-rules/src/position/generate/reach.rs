//! What each marble could do, whoever holds the cards.

use core::ops::RangeInclusive;

use game_trait::Player;

use super::forward::Strides;
use super::lane::{Counts, Lane, up_to};
use crate::board::{Cell, each_cell};
use crate::cards::CardSet;
use crate::moves::{MAX_STEPS, SPLIT_STEPS};
use crate::position::state::Position;
use crate::rules::{SWEEP_STEPS, Uses};

/// The cards with which its own side could move one marble, under the table's rules. It depends on
/// no hand, so an evaluation can weigh it by the chance of each card.
///
/// ```
/// use jackaroo_rules::{Player, Position};
///
/// let position: Position = "4n 72/-/-/- -/-/-/- * 3 -".parse()?;
/// let reach = position.reaches(Player::new(0)).next().expect("a marble is out");
/// // Three to six steps lead into the safe zone, and a 4 goes only backward.
/// assert_eq!(reach.forward(3..=13).to_string(), "3S3H3D3C5S5H5D5C6S6H6D6C");
/// # Ok::<(), jackaroo_rules::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// Where the marble stands.
    pub cell: Cell,
    /// Whether it is on the track, and cannot be passed, killed or swapped.
    pub is_protected: bool,
    /// The cards that move it backward.
    pub backward: CardSet,
    counts: Counts,
    strides: Strides,
    splitters: CardSet,
}

impl Reach {
    /// The cards that move it forward by one of these numbers of `steps`. A part of a 7 counts if
    /// the colour has another marble that is not settled, whether or not that can take the rest.
    #[inline]
    pub fn forward(&self, steps: RangeInclusive<u8>) -> CardSet {
        let within = |steps: u8| up_to(steps.min(MAX_STEPS).into());
        let counts = self.counts & within(*steps.end()) & !within(steps.start().saturating_sub(1));
        let is_part = counts & within(SPLIT_STEPS - 1) != 0;
        self.strides.cards(counts) | if is_part { self.splitters } else { CardSet::EMPTY }
    }
}

impl Position {
    /// The reach of each marble of `owner` that is on the track, or could go deeper in the safe zone.
    #[inline]
    pub fn reaches(&self, owner: Player) -> impl Iterator<Item = Reach> {
        let (rules, uses, protected) =
            (self.rules, self.rules.uses(), self.board.protected(self.rules));
        let marbles = if rules.seats(owner) { self.board.unsettled(owner) } else { 0 };
        let lane = move |traffic| Lane::new(&self.board, rules, traffic, owner, protected);
        let strides =
            Strides::new(CardSet::ALL, Uses { forward: uses.forward | uses.sweep, ..uses });
        let only_if = |holds, cards| if holds { cards } else { CardSet::EMPTY };
        let splitters = only_if(marbles & marbles.wrapping_sub(1) != 0, uses.split);
        each_cell(marbles).map(move |cell| {
            let (usual, sweeping) = (lane(rules.traffic()), lane(rules.sweep_traffic()));
            let sweeps = !uses.sweep.is_empty() && sweeping.route(cell).can_go(SWEEP_STEPS);
            let counts = usual.route(cell).reach() & up_to((SWEEP_STEPS - 1).into());
            Reach {
                cell,
                is_protected: protected & cell.bit() != 0,
                backward: only_if(!cell.is_safe() && usual.can_go_backward(cell), uses.backward),
                counts: counts | Counts::from(sweeps) << (SWEEP_STEPS - 1),
                strides,
                splitters,
            }
        })
    }
}
