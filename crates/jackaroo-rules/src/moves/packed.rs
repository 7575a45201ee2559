//! A move, apart from any position.

use super::action::{Action, MAX_STEPS, SPLIT_STEPS};
use crate::board::Cell;
use crate::cards::Card;

/// A card and its use. [`Position::effects`](crate::Position::effects) tells what it would do.
///
/// ```
/// use jackaroo_rules::{Action, Move};
///
/// let mv: Move = "AS 0+11".parse()?;
/// assert_eq!(mv.card(), Some("AS".parse()?));
/// assert_eq!(mv.action(), Action::Forward { from: "0".parse()?, steps: 11 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Moves are ordered by card and then by action, with the fold first.
// One word, so that listing a move is one store. From the lowest byte: the card; the steps, with the
// kind of action in the upper four bits; the first cell; the second cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u32);

impl Move {
    /// The fold, which names no card.
    pub const FOLD: Self = Self::pack(Card(0), Action::Fold);

    /// This use of `card`, legal or not. `None` if the action's steps are out of range.
    /// A fold is [`FOLD`](Self::FOLD), whatever the card.
    pub const fn new(card: Card, action: Action) -> Option<Self> {
        match action {
            Action::Fold => Some(Self::FOLD),
            Action::Forward { steps, .. } | Action::Backward { steps, .. }
                if steps == 0 || steps > MAX_STEPS =>
            {
                None
            }
            Action::Split { steps, .. } if steps == 0 || steps >= SPLIT_STEPS => None,
            _ => Some(Self::pack(card, action)),
        }
    }

    #[inline]
    pub(crate) const fn pack(card: Card, action: Action) -> Self {
        const NO_CELL: Cell = Cell(0);
        let (kind, steps, first, second) = match action {
            Action::Field => (0, 0, NO_CELL, NO_CELL),
            Action::Forward { from, steps } => (1, steps, from, NO_CELL),
            Action::Backward { from, steps } => (2, steps, from, NO_CELL),
            Action::Split { first, steps, second } => (3, steps, first, second),
            Action::Swap { own, other } => (4, 0, own, other),
            Action::Burn => (5, 0, NO_CELL, NO_CELL),
            Action::Discard => (6, 0, NO_CELL, NO_CELL),
            Action::Fold => (7, 0, NO_CELL, NO_CELL),
        };
        let cells = (first.0 as u32) << 16 | (second.0 as u32) << 24;
        Self(card.0 as u32 | (steps as u32) << 8 | kind << 12 | cells)
    }

    /// The same move of another marble. This one's first cell must be 0.
    #[inline]
    pub(crate) const fn starting_on(self, cell: Cell) -> Self {
        Self(self.0 | (cell.0 as u32) << 16)
    }

    /// The move as a number. Stored cursors hash it, so it must stay the same in every release.
    #[cfg(feature = "alloc")]
    pub(crate) const fn code(self) -> u32 {
        self.0
    }

    /// The card played. `None` for a fold.
    #[inline]
    pub const fn card(self) -> Option<Card> {
        if self.0 == Self::FOLD.0 { None } else { Some(Card(self.0 as u8)) }
    }

    /// The cell and the steps, if it is an [`Action::Forward`].
    #[inline]
    pub(crate) const fn as_forward(self) -> Option<(Cell, u8)> {
        let [_, kind_and_steps, from, _] = self.0.to_le_bytes();
        if kind_and_steps / 16 == 1 { Some((Cell(from), kind_and_steps % 16)) } else { None }
    }

    /// How the card is used.
    #[inline]
    pub const fn action(self) -> Action {
        let [_, kind_and_steps, first, second] = self.0.to_le_bytes();
        let (steps, first, second) = (kind_and_steps % 16, Cell(first), Cell(second));
        match kind_and_steps / 16 % 8 {
            0 => Action::Field,
            1 => Action::Forward { from: first, steps },
            2 => Action::Backward { from: first, steps },
            3 => Action::Split { first, steps, second },
            4 => Action::Swap { own: first, other: second },
            5 => Action::Burn,
            6 => Action::Discard,
            _ => Action::Fold,
        }
    }
}

impl Ord for Move {
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        (self.card(), self.action()).cmp(&(other.card(), other.action()))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
