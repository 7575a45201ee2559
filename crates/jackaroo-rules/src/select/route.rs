//! Each legal move with the taps that make it. The generator lists the moves, and the referee's
//! events tell the taps.

use arrayvec::ArrayVec;

use crate::board::{Marble, Place};
use crate::cards::CardSet;
use crate::game::View;
use crate::moves::{Action, Effects, Event, Move, SPLIT_STEPS, Tap};

/// A split 7: the card, then a marble and a destination for each part.
const MAX_TAPS: usize = 5;

pub(super) type Taps = ArrayVec<Tap, MAX_TAPS>;

/// One way to tap a legal move. No route's taps are the start of another's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Route {
    pub(super) mv: Move,
    pub(super) taps: Taps,
    pub(super) effects: Effects,
}

impl View {
    /// The viewer's routes with any of `cards`, and the fold. Unlike a move list, it has every suit,
    /// and both orders of a 7 or a swap wherever the referee accepts them.
    pub(super) fn routes(&self, cards: CardSet) -> impl Iterator<Item = Route> {
        let in_both_orders = |card| {
            let listed = self.moves_with(card);
            let unlisted = move |mv: &Move| !listed.contains(mv);
            self.moves_with(card)
                .into_iter()
                .flat_map(move |mv| [Some(mv), reversed(mv).filter(&unlisted)])
        };
        let moves = cards.iter().flat_map(in_both_orders).flatten().chain([Move::FOLD]);
        moves.filter_map(|mv| {
            let effects = self.effects(mv)?.ok()?;
            Some(Route { mv, taps: taps_of(mv, &effects), effects })
        })
    }
}

/// The move that takes the same two marbles in the other order.
fn reversed(mv: Move) -> Option<Move> {
    let action = match mv.action() {
        Action::Split { first, steps, second } => {
            Action::Split { first: second, steps: SPLIT_STEPS - steps, second: first }
        }
        Action::Swap { own, other } => Action::Swap { own: other, other: own },
        _ => return None,
    };
    Move::new(mv.card()?, action)
}

/// The taps that make `mv`, which has these events.
pub(super) fn taps_of(mv: Move, events: &[Event]) -> Taps {
    let places = events.iter().filter_map(|&event| match event {
        Event::Fielded(marble) => Some([Place::Home(marble.owner), marble.into()]),
        Event::Moved { owner, path } => {
            Some([path.from(), path.to()].map(|cell| Marble { owner, cell }.into()))
        }
        Event::Swapped(first, second) => Some([first.into(), second.into()]),
        _ => None,
    });
    let button = match mv.action() {
        Action::Burn => Some(Tap::Burn),
        Action::Discard => Some(Tap::Discard),
        Action::Fold => Some(Tap::Fold),
        _ => None,
    };
    let card = mv.card().map(Tap::Card);
    card.into_iter().chain(places.flatten().map(Tap::Place)).chain(button).collect()
}
