//! The number of each move. Trained models depend on it.

use game_trait::Player;
use game_trait::learn::ActionId;

use super::lineup::{Lineup, MARBLES, seats_between};
use crate::board::{Board, Cell, FULL_ZONE, Marble};
use crate::cards::{Card, CardSet, Rank};
use crate::moves::{Action, Move, SPLIT_STEPS};
use crate::rules::{HIGH_ACE_STEPS, PUSH_STEPS, Rules};

const EACH: u16 = MARBLES as u16;
/// The marbles of the other three colours.
const OTHERS: u16 = 3 * EACH;
/// The thirteen ranks, then the red Jack and the red Queen where they differ from the black.
const KINDS: u16 = 15;
/// The counts that the first part of a split may take.
const PARTS: u16 = SPLIT_STEPS as u16 - 1;

// Where each block of actions starts.
const TRAVEL: u16 = 0;
const HIGH_ACE: u16 = TRAVEL + KINDS * EACH;
const FIELD: u16 = HIGH_ACE + EACH;
const BURN: u16 = FIELD + 2;
const DISCARD: u16 = BURN + 2;
const FOLD: u16 = DISCARD + KINDS;
const PUSH: u16 = FOLD + 1;
const SPLIT: u16 = PUSH + OTHERS;
const HANDOVER: u16 = SPLIT + EACH * (EACH - 1) * PARTS;
const SWAP: u16 = HANDOVER + EACH;
const SWAP_OTHERS: u16 = SWAP + EACH * OTHERS;
const END: u16 = SWAP_OTHERS + 3 * EACH * EACH;

pub(super) const MAX_ACTIONS: usize = END as usize;

pub(super) fn count(rules: Rules) -> u16 {
    if rules.swapping().needs_own { SWAP_OTHERS } else { END }
}

/// Numbers the legal moves of one position.
pub(super) struct Numbering<'a> {
    board: &'a Board,
    rules: Rules,
    /// The colour that is moved.
    color: Player,
    lineup: Lineup,
    unlike_black: CardSet,
}

impl<'a> Numbering<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board, rules: Rules, mover: Player) -> Self {
        let color = board.color_moved_by(mover, rules);
        let lineup = Lineup::new(board, rules, color);
        Self { board, rules, color, lineup, unlike_black: rules.uses().unlike_black }
    }

    /// The action of a listed move.
    #[inline(always)]
    pub(super) fn action(&self, mv: Move) -> ActionId {
        let Some(card) = mv.card() else { return ActionId::new(FOLD) };
        let own = |cell| self.lineup.number_of(cell);
        // Half of all moves go forward. Asking for that first spares them decoding the other kinds.
        if let Some((from, steps)) = mv.as_forward() {
            return ActionId::new(match steps {
                PUSH_STEPS if !self.is_own(from) => PUSH + self.other(from),
                HIGH_ACE_STEPS if card.rank() == Rank::Ace => HIGH_ACE + own(from),
                _ => TRAVEL + self.kind(card) * EACH + own(from),
            });
        }
        ActionId::new(match mv.action() {
            Action::Forward { from, .. } | Action::Backward { from, .. } => {
                TRAVEL + self.kind(card) * EACH + own(from)
            }
            Action::Field => FIELD + u16::from(card.rank() == Rank::King),
            Action::Burn => BURN + u16::from(card.rank() == Rank::Queen),
            Action::Discard => DISCARD + self.kind(card),
            Action::Fold => FOLD,
            Action::Split { first, steps, second } => self.split(first, steps, second),
            Action::Swap { own: first, other } if self.is_own(first) => {
                SWAP + own(first) * OTHERS + self.other(other)
            }
            Action::Swap { own: first, other } => self.swap_of_others(first, other),
        })
    }

    #[inline]
    fn kind(&self, card: Card) -> u16 {
        let past_the_ranks = Rank::ALL.len() as u16 - Rank::Jack as u16;
        card.rank() as u16 + if self.unlike_black.contains(card) { past_the_ranks } else { 0 }
    }

    #[inline]
    fn is_own(&self, cell: Cell) -> bool {
        self.board.holds(Marble { owner: self.color, cell })
    }

    /// The number of another colour's marble on the track: four for each colour, clockwise.
    fn other(&self, cell: Cell) -> u16 {
        let Self { board, rules, .. } = *self;
        let owner = board.owner_of(cell).unwrap_or(self.color);
        let seats = seats_between(self.color, owner, rules).saturating_sub(1) as u16;
        seats * EACH + Lineup::new(board, rules, owner).number_of(cell)
    }

    fn split(&self, first: Cell, steps: u8, second: Cell) -> u16 {
        let Self { board, rules, .. } = *self;
        // With three marbles settled, the second part can only be the partner's.
        if board.zone(self.color) == FULL_ZONE - 1
            && let Some(partner) = rules.partner_of(self.color)
        {
            return HANDOVER + Lineup::new(board, rules, partner).number_of(second);
        }
        let (first, second) = (self.lineup.number_of(first), self.lineup.number_of(second));
        let pair = first * (EACH - 1) + second - u16::from(second > first);
        SPLIT + pair * PARTS + u16::from(steps) - 1
    }

    fn swap_of_others(&self, one: Cell, two: Cell) -> u16 {
        let (one, two) = (self.other(one), self.other(two));
        let (low, high) = (one.min(two), one.max(two));
        // Of the other colours 0, 1 and 2, the three pairs have the sums 1, 2 and 3.
        let pair = (low / EACH + high / EACH).saturating_sub(1);
        SWAP_OTHERS + (pair * EACH + low % EACH) * EACH + high % EACH
    }
}
