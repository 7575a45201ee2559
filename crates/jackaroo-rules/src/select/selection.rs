//! Building a move one tap at a time.

use arrayvec::ArrayVec;
use game_trait::Viewer;

use super::route::{Route, Taps};
use crate::cards::{Card, CardSet};
use crate::game::View;
use crate::moves::{Action, Effects, Event, Move, SPLIT_STEPS, Stage, Tap, TapError};

/// One card can offer no more than the sixteen marbles and the burn, and a hand is smaller.
const MAX_CHOICES: usize = 16 + 1;

/// A move in the making: a card, a marble, a destination, then the rest of a 7. It never allocates.
///
/// Every tap that it accepts leads on to a legal move, and every legal move can be tapped: with any
/// suit held, and starting with either marble wherever that order is legal.
///
/// ```
/// use jackaroo_rules::{Place, Player, Position, Stage, Tap};
///
/// let position: Position = "2n 10/13 3S/KH - 1 0".parse()?;
/// let mut selection = position.view(Player::new(0).into()).selection();
/// selection.tap(Tap::Card("3S".parse()?))?;
/// selection.tap(Place::Track("10".parse()?).into())?;
/// let destination = selection.choices()[0];
/// assert_eq!(selection.preview(destination)?.victims().count(), 1);
/// assert_eq!(selection.tap(destination)?, Stage::Ready("3S 10+3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub(super) view: View,
    taps: Taps,
    choices: ArrayVec<Tap, MAX_CHOICES>,
    /// Any route that starts with the taps. All such routes agree on what has been chosen so far.
    pub(super) sample: Option<Route>,
}

impl View {
    /// A selection with nothing tapped. Take a new one from each new view.
    pub fn selection(&self) -> Selection {
        Selection::after(*self, Taps::new())
    }

    /// The viewer's cards that have a play: something other than being thrown away.
    ///
    /// For a player who is waiting, they are those that would have one if the others moved no marble
    /// and forced no burn first. A player who must burn a card has none.
    pub fn playable_cards(&self) -> CardSet {
        let mut ahead = *self;
        for _ in 1..self.rules().player_count() {
            let other = ahead.turn().player().filter(|&mover| Viewer::from(mover) != self.viewer);
            // Hands shrink on the way, and that decides whether anyone is left to burn a card.
            if let Some(card) = other.and_then(|other| ahead.stand_in.hand(other).first()) {
                ahead.stand_in.apply(Move::pack(card, Action::Discard));
            }
        }
        let has_play =
            |&card: &Card| ahead.moves_with(card).iter().any(|mv| mv.action() != Action::Discard);
        self.hand().unwrap_or_default().iter().filter(has_play).collect()
    }
}

impl Selection {
    fn after(view: View, taps: Taps) -> Self {
        let selection = Self { view, taps, choices: ArrayVec::new(), sample: None };
        let (mut choices, mut sample) = (ArrayVec::new(), None);
        for route in selection.routes() {
            if let Some(&next) = route.taps.get(selection.taps.len())
                && let Err(place) = choices.binary_search(&next)
            {
                choices.insert(place, next);
            }
            sample.get_or_insert(route);
        }
        Self { choices, sample, ..selection }
    }

    /// The routes that start with the taps.
    pub(super) fn routes(&self) -> impl Iterator<Item = Route> {
        let cards = self.card().map(CardSet::from).or(self.view.hand()).unwrap_or_default();
        self.view.routes(cards).filter(|route| route.taps.starts_with(&self.taps))
    }

    /// The taps so far, from the first.
    pub fn taps(&self) -> &[Tap] {
        &self.taps
    }

    /// The card that has been tapped, if one has.
    pub fn card(&self) -> Option<Card> {
        match self.taps.first() {
            Some(&Tap::Card(card)) => Some(card),
            _ => None,
        }
    }

    /// What is asked for next.
    pub fn stage(&self) -> Stage {
        let Some(route) = &self.sample else { return Stage::Waiting };
        match (self.taps.len(), route.mv.action()) {
            _ if self.taps == route.taps => Stage::Ready(route.mv),
            (0, _) => Stage::Card,
            (1, _) => Stage::Use,
            (2, Action::Swap { .. }) => Stage::OtherMarble,
            (3, Action::Split { steps, .. }) => Stage::RestOfSeven(SPLIT_STEPS - steps),
            _ => Stage::Destination,
        }
    }

    /// All that can be tapped now, sorted. Empty while waiting, and once the move is ready.
    pub fn choices(&self) -> &[Tap] {
        &self.choices
    }

    /// Takes `tap`, and returns what is asked for next.
    ///
    /// # Errors
    /// It is not one of the [`choices`](Self::choices). Nothing has changed.
    pub fn tap(&mut self, tap: Tap) -> Result<Stage, TapError> {
        *self = self.with(tap)?;
        Ok(self.stage())
    }

    /// Takes back the last tap, and returns it. `None`, and no change, if there is none.
    pub fn back(&mut self) -> Option<Tap> {
        let last = self.taps.pop()?;
        *self = Self::after(self.view, self.taps.clone());
        Some(last)
    }

    /// What the taps so far do: all the events of a move that is ready, those on the board of the
    /// first part of a 7, and otherwise none.
    pub fn effects(&self) -> Effects {
        let mut effects = Effects::new();
        match &self.sample {
            Some(route) if self.taps == route.taps => return route.effects.clone(),
            Some(route) if self.taps.len() >= 3 => {
                // The events are the card, the first marble's way, its kill if any, and so on.
                let killed = route.effects.get(2).filter(|next| matches!(next, Event::Killed(_)));
                route
                    .effects
                    .get(1)
                    .into_iter()
                    .chain(killed)
                    .for_each(|&event| effects.push(event));
            }
            _ => {}
        }
        effects
    }

    /// What [`effects`](Self::effects) would give after `tap`, without taking it.
    ///
    /// # Errors
    /// As [`tap`](Self::tap).
    pub fn preview(&self, tap: Tap) -> Result<Effects, TapError> {
        self.with(tap).map(|next| next.effects())
    }

    fn with(&self, tap: Tap) -> Result<Self, TapError> {
        if !self.choices.contains(&tap) {
            return Err(self.refusal(tap));
        }
        Ok(Self::after(self.view, self.taps.iter().copied().chain([tap]).collect()))
    }
}
