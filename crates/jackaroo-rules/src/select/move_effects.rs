//! A move as plain data, with the marbles, the cells and the card that it names.

use alloc::vec::Vec;

use game_trait::Player;

use super::route::taps_of;
use crate::board::{Marble, Place};
use crate::cards::{Card, CardSet, Suit};
use crate::moves::{Action, Event, Move, Tap};
use crate::rules::{Geometry, Point};

/// A place with its coordinates, which are those of the snapshot's [`Geometry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PlacedCell {
    /// The place.
    pub place: Place,
    /// To the right of the board's middle.
    pub x: i32,
    /// Below the board's middle.
    pub y: i32,
}

/// A marble, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PlacedPiece {
    /// Its place. A marble at home has the coordinates of its own hole there.
    pub at: PlacedCell,
    /// Whose it is.
    pub color: Player,
}

/// A card, with what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CardFace {
    /// The card.
    pub card: Card,
    /// From 1 for the Ace to 13 for the King.
    pub rank: u8,
    /// Its suit.
    pub suit: Suit,
}

/// The kinds of [`Action`], without their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Action` describes each")]
pub enum MoveKind {
    Field,
    Forward,
    Backward,
    Split,
    Swap,
    Burn,
    Discard,
    Fold,
}

/// A move, with all that is needed to choose, to preview or to animate it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MoveEffects {
    /// The move. It serialises as `move`, and is the text that a client sends back to play it.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// Who makes it.
    pub player: Player,
    /// The card played. A fold has none.
    pub card: Option<CardFace>,
    /// How the card is used.
    pub kind: MoveKind,
    /// The taps that make it in a [`Selection`](crate::Selection).
    pub taps: Vec<Tap>,
    /// What each marble does. A split's two parts come in turn, and a swap's two at once.
    pub parts: Vec<MovePart>,
    /// The player whom it makes burn a card.
    pub burns: Option<Player>,
    /// Whether it is the discard of a player who had to burn a card.
    #[cfg_attr(feature = "serde", serde(default))]
    pub burned: bool,
    /// The cards that a fold throws away.
    #[cfg_attr(feature = "serde", serde(default))]
    pub folded: CardSet,
    /// Who deals the new deck, if this move is the last of the old one.
    pub new_dealer: Option<Player>,
}

/// What one marble does in a move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MovePart {
    /// Whose marble it is.
    pub color: Player,
    /// Where it starts. For a fielding, the middle of its home.
    pub from: PlacedCell,
    /// Where it ends.
    pub to: PlacedCell,
    /// Every place that it stands on, from first to last. A fielding and a swap have the two ends.
    pub path: Vec<PlacedCell>,
    /// The marbles that it sends home, in the order in which it meets them.
    pub victims: Vec<PlacedPiece>,
}

impl PlacedCell {
    pub(super) const fn new(place: Place, Point { x, y }: Point) -> Self {
        Self { place, x, y }
    }
}

impl CardFace {
    pub(super) const fn new(card: Card) -> Self {
        Self { card, rank: card.rank().value(), suit: card.suit() }
    }
}

impl Geometry {
    pub(super) fn placed(self, place: Place) -> PlacedCell {
        PlacedCell::new(place, self.locate(place))
    }

    pub(super) fn piece(self, marble: Marble) -> PlacedPiece {
        PlacedPiece { at: self.placed(marble.into()), color: marble.owner }
    }

    /// `places` has the start and the end, at least.
    fn part(self, color: Player, places: impl IntoIterator<Item = Place>) -> MovePart {
        let path: Vec<_> = places.into_iter().map(|place| self.placed(place)).collect();
        MovePart { color, from: path[0], to: path[path.len() - 1], path, victims: Vec::new() }
    }
}

impl MoveEffects {
    pub(super) fn new(board: Geometry, player: Player, mv: Move, events: &[Event]) -> Self {
        let (mut parts, mut burns) = (Vec::new(), None);
        let (mut burned, mut folded, mut new_dealer) = (false, CardSet::default(), None);
        for &event in events {
            match event {
                Event::Fielded(marble) => {
                    parts
                        .push(board.part(marble.owner, [Place::Home(marble.owner), marble.into()]));
                }
                Event::Moved { owner, path } => {
                    let places = path.iter().map(|&cell| Marble { owner, cell }.into());
                    parts.push(board.part(owner, places));
                }
                Event::Swapped(first, second) => parts.extend(
                    [(first, second), (second, first)]
                        .map(|(from, to)| board.part(from.owner, [from.into(), to.into()])),
                ),
                Event::Killed(victim) => {
                    if let Some(killer) = parts.last_mut() {
                        killer.victims.push(board.piece(victim));
                    }
                }
                Event::BurnDue { player } => burns = Some(player),
                Event::Burned { .. } => burned = true,
                Event::Folded { cards, .. } => folded = cards,
                Event::Reshuffled { dealer } => new_dealer = Some(dealer),
                _ => {}
            }
        }
        let (card, taps) = (mv.card().map(CardFace::new), taps_of(mv, events).to_vec());
        Self {
            mv,
            player,
            card,
            kind: kind_of(mv.action()),
            taps,
            parts,
            burns,
            burned,
            folded,
            new_dealer,
        }
    }
}

const fn kind_of(action: Action) -> MoveKind {
    match action {
        Action::Field => MoveKind::Field,
        Action::Forward { .. } => MoveKind::Forward,
        Action::Backward { .. } => MoveKind::Backward,
        Action::Split { .. } => MoveKind::Split,
        Action::Swap { .. } => MoveKind::Swap,
        Action::Burn => MoveKind::Burn,
        Action::Discard => MoveKind::Discard,
        Action::Fold => MoveKind::Fold,
    }
}
