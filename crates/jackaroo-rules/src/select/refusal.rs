//! Why a tap is not a choice. It guesses the move that the player meant, and asks the referee.

use game_trait::{Player, Turn};

use super::route::Route;
use super::selection::Selection;
use crate::board::{Cell, Marble, Place};
use crate::cards::Card;
use crate::moves::{Action, IllegalMove, MAX_STEPS, Move, SPLIT_STEPS, Stage, Tap, TapError};
use crate::position::Phase;

impl Selection {
    pub(super) fn refusal(&self, tap: Tap) -> TapError {
        match (self.stage(), self.card(), tap) {
            (Stage::Waiting, ..) => match self.view.turn() {
                Turn::Over(_) => IllegalMove::GameOver.into(),
                Turn::Chance => IllegalMove::DealDue.into(),
                _ => TapError::OutOfTurn,
            },
            (Stage::Ready(_), ..) => TapError::MoveReady,
            (.., Tap::Place(place)) if !self.view.rules().has_place(place) => TapError::NoSuchPlace,
            (.., Tap::Fold) => self.objection(Move::FOLD).unwrap_or(TapError::CardDue),
            (_, None, Tap::Card(card)) => match self.objection_to(card, Action::Discard) {
                Some(TapError::Illegal(IllegalMove::PlayForced(_))) | None => {
                    self.obstacle_to(card).unwrap_or(TapError::NoPlay(card))
                }
                Some(reason) => reason,
            },
            (_, None, _) if self.choices() == [Tap::Fold] => IllegalMove::FoldDue.into(),
            (_, None, _) => TapError::CardDue,
            (_, Some(card), Tap::Card(_)) => TapError::CardChosen(card),
            _ if matches!(self.view.phase(), Phase::Burn(_)) => IllegalMove::BurnDue.into(),
            (Stage::Use, Some(card), _) => self.wrong_use(card, tap).unwrap_or(TapError::MarbleDue),
            (Stage::Destination, Some(card), Tap::Place(place)) => {
                let reason = self.wrong_destination(card, place).unwrap_or(TapError::OutOfReach);
                match reason {
                    // The card could never lead there, so a marble there is meant for itself.
                    TapError::OutOfReach | TapError::Illegal(IllegalMove::WrongUse(_)) => {
                        self.wrong_other_choice(place).unwrap_or(reason)
                    }
                    _ => reason,
                }
            }
            (Stage::Destination, ..) => TapError::DestinationDue,
            (_, Some(card), _) => {
                self.wrong_second_marble(card, tap).unwrap_or(TapError::MarbleDue)
            }
        }
    }

    /// What the referee has against `mv`.
    fn objection(&self, mv: Move) -> Option<TapError> {
        self.view.effects(mv)?.err().map(TapError::Illegal)
    }

    fn objection_to(&self, card: Card, action: Action) -> Option<TapError> {
        self.objection(Move::new(card, action)?)
    }

    /// What keeps a card from being played, told of the marble that it is most likely meant for.
    fn obstacle_to(&self, card: Card) -> Option<TapError> {
        let (owner, uses) = (self.view.side()?, self.view.rules().uses());
        let only_fields = uses.field.contains(card) && !(uses.forward | uses.sweep).contains(card);
        let is_for_home = |cell: Cell| cell.is_safe() || uses.field.contains(card);
        let has_home = self.view.marbles_at_home(owner) > 0 || only_fields;
        let marble = self.view.marbles(owner).next().filter(|&at| !(has_home && is_for_home(at)));
        let place = marble.map_or(Place::Home(owner), |cell| Marble { owner, cell }.into());
        self.wrong_use(card, place.into())
    }

    /// Why the player's marble on `place` cannot be taken up instead of the chosen one.
    fn wrong_other_choice(&self, place: Place) -> Option<TapError> {
        let mut earlier = self.clone();
        earlier.back();
        match earlier.preview(place.into()).err().unwrap_or(TapError::DestinationDue) {
            TapError::Illegal(IllegalMove::NoMarble(_) | IllegalMove::NotYourMarble(_))
            | TapError::OthersPlace(_)
            | TapError::MarbleDue => None,
            reason => Some(reason),
        }
    }

    fn wrong_use(&self, card: Card, tap: Tap) -> Option<TapError> {
        let (color, uses) = (self.view.side()?, self.view.rules().uses());
        let action = match tap {
            Tap::Place(Place::Home(owner) | Place::Safe { owner, .. }) if owner != color => {
                return Some(TapError::OthersPlace(owner));
            }
            Tap::Place(Place::Home(_)) => Action::Field,
            Tap::Place(place @ (Place::Track(from) | Place::Safe { cell: from, .. })) => {
                let Some(marble) = self.marble_on(place) else {
                    return Some(IllegalMove::NoMarble(from).into());
                };
                let steps = card.rank().value();
                if uses.swap.contains(card) {
                    return Some(self.cannot_start_swap(card, marble));
                } else if uses.backward.contains(card) {
                    Action::Backward { from, steps }
                } else {
                    Action::Forward { from, steps }
                }
            }
            Tap::Burn => Action::Burn,
            _ => Action::Discard,
        };
        self.objection_to(card, action)
    }

    /// The referee's objection to one swap of `marble`, if it is about that marble.
    fn cannot_start_swap(&self, card: Card, Marble { owner, cell }: Marble) -> TapError {
        use IllegalMove::{InSafeZone, NotYourMarble, SwapOffBase, SwapPartner, SwapProtected};
        let mut marbles = self.view.rules().track().filter_map(|cell| self.view.marble_at(cell));
        let other = marbles.find(|other| other.owner != owner).map_or(cell, |other| other.cell);
        match self.objection_to(card, Action::Swap { own: cell, other }) {
            Some(
                reason @ TapError::Illegal(
                    InSafeZone(blamed)
                    | NotYourMarble(blamed)
                    | SwapOffBase(blamed)
                    | SwapPartner(blamed)
                    | SwapProtected(blamed),
                ),
            ) if blamed == cell => reason,
            _ => TapError::NothingToSwap(cell),
        }
    }

    /// `None` if nothing bars the way, but the marble ends elsewhere.
    fn wrong_destination(&self, card: Card, to: Place) -> Option<TapError> {
        let &[_, Tap::Place(from)] = self.taps() else { return None };
        match self.travel_between(self.marble_on(from)?, to)? {
            Action::Forward { from, steps }
                if steps < SPLIT_STEPS && self.view.rules().uses().split.contains(card) =>
            {
                self.wrong_first_part(card, from, steps)
            }
            action => self.objection_to(card, action),
        }
    }

    fn wrong_first_part(&self, card: Card, first: Cell, steps: u8) -> Option<TapError> {
        let is_this_part = |route: Route| match route.mv.action() {
            Action::Split { steps: taken, .. } => taken == steps,
            _ => false,
        };
        // The second part starts on the cell that the first has left. So the referee either objects
        // to the first part, or finds no marble for the second.
        match self.objection_to(card, Action::Split { first, steps, second: first })? {
            TapError::Illegal(IllegalMove::NoMarble(_)) if self.routes().any(is_this_part) => None,
            TapError::Illegal(IllegalMove::NoMarble(_)) => {
                Some(TapError::NoRest(SPLIT_STEPS - steps))
            }
            reason => Some(reason),
        }
    }

    /// For the other marble of a swap, or the one that takes the rest of a 7.
    fn wrong_second_marble(&self, card: Card, tap: Tap) -> Option<TapError> {
        let Tap::Place(place @ (Place::Track(cell) | Place::Safe { cell, .. })) = tap else {
            return None;
        };
        let route = self.sample.as_ref()?;
        let action = match (route.mv.action(), place) {
            (Action::Swap { .. }, _) if self.marble_on(place).is_none() => {
                return Some(IllegalMove::NoMarble(cell).into());
            }
            (Action::Swap { own, .. }, _) => Action::Swap { own, other: cell },
            (_, Place::Safe { owner, .. }) if Some(owner) != second_color(route) => {
                return Some(TapError::OthersPlace(owner));
            }
            (Action::Split { first, steps, .. }, _) => Action::Split { first, steps, second: cell },
            _ => return None,
        };
        self.objection_to(card, action)
    }

    fn marble_on(&self, place: Place) -> Option<Marble> {
        match place {
            Place::Home(_) => None,
            Place::Track(cell) => self.view.marble_at(cell),
            Place::Safe { owner, cell } => Some(Marble { owner, cell })
                .filter(|&marble| self.view.stand_in.board.holds(marble)),
        }
    }

    /// The count and the direction that lead from `marble` to `to`, if any card could go so far.
    fn travel_between(&self, Marble { owner, cell: from }: Marble, to: Place) -> Option<Action> {
        let (track, branch) = (self.view.rules().track, self.view.rules().branch_of(owner));
        let (ahead, behind) = match to {
            Place::Track(to) if !from.is_safe() => {
                (track.distance(from, to), track.distance(to, from))
            }
            Place::Safe { owner: zone, cell: to } if zone == owner => {
                let [start, end] = [from, to].map(|cell| track.steps_to_goal(cell, branch));
                (start.wrapping_sub(end), end.wrapping_sub(start))
            }
            _ => return None,
        };
        match (ahead, behind) {
            (steps @ 1..=MAX_STEPS, _) => Some(Action::Forward { from, steps }),
            (_, steps @ 1..=MAX_STEPS) => Some(Action::Backward { from, steps }),
            _ => None,
        }
    }
}

/// The colour that takes the rest of a 7: the partner's, if the first part finishes the mover's.
fn second_color(route: &Route) -> Option<Player> {
    route.effects.paths().nth(1).map(|(owner, _)| owner)
}
