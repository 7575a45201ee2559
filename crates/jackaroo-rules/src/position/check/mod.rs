//! Whether a move is legal, what it would do, and how it is listed.

mod misuse;
mod referee;
mod travel;
mod way;

use game_trait::{GameState, Player};

use super::state::{Phase, Position};
use crate::board::Marble;
use crate::cards::Card;
use crate::moves::{Action, Effects, Event, IllegalMove, Move, SPLIT_STEPS};

impl Position {
    /// Tells whether `mv` is legal. Any suit that the mover holds is accepted, and a 7's parts in
    /// any order that can be played.
    ///
    /// # Errors
    /// The first reason found why it is not. It names no card but that of `mv`, and tells that this
    /// is not held only if nothing else is wrong.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check_and_report(mv, |_| {})
    }

    /// What `mv` would do, in order, for an interface to animate.
    ///
    /// ```
    /// use jackaroo_rules::{Event, Position};
    ///
    /// let position: Position = "2n 10/13 3S/KH - 1 0".parse()?;
    /// let effects = position.effects("3S 10+3".parse()?)?;
    /// let [Event::Played { .. }, Event::Moved { path, .. }, Event::Killed(victim)] = *effects else {
    ///     panic!("unexpected {effects:?}");
    /// };
    /// assert_eq!((path.len(), victim.cell), (4, path.to()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn effects(&self, mv: Move) -> Result<Effects, IllegalMove> {
        let mut effects = Effects::new();
        self.check_and_report(mv, |event| effects.push(event))?;
        let mut after = *self;
        after.play_unchecked(mv);
        if let Some(ending) = after.ending() {
            effects.push(Event::ended(ending, self.rules));
        } else if after.dealer != self.dealer {
            effects.push(Event::Reshuffled { dealer: after.dealer });
        }
        Ok(effects)
    }

    /// The spelling under which [`legal_moves`](Self::legal_moves) lists `mv`: with the first suit
    /// held, and where the order of a 7's parts makes no difference, the marble nearer `s4` first.
    /// A swap has the mover's marble first, or else the lower cell.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn listed_move(&self, mv: Move) -> Result<Move, IllegalMove> {
        self.check(mv)?;
        let mover = self.mover()?;
        let listed = |card| {
            let card = (self.hand(mover) & self.rules.uses().cards_like(card)).first()?;
            Some(Move::pack(card, self.listed_order(mover, card, mv.action())))
        };
        Ok(mv.card().and_then(listed).unwrap_or(mv))
    }

    /// The legal `action` with its two marbles in the order that is listed.
    fn listed_order(&self, mover: Player, card: Card, action: Action) -> Action {
        let color = self.board.color_moved_by(mover, self.rules);
        match action {
            Action::Split { first, steps, second } => {
                let reversed =
                    Action::Split { first: second, steps: SPLIT_STEPS - steps, second: first };
                let to_go =
                    |cell| self.rules.track.steps_to_goal(cell, self.rules.branch_of(color));
                let reverse = to_go(second) < to_go(first)
                    && self.judge(mover, card, reversed) == self.judge(mover, card, action);
                if reverse { reversed } else { action }
            }
            Action::Swap { own, other } => {
                let place = |cell| (!self.board.holds(Marble { owner: color, cell }), cell);
                if place(other) < place(own) {
                    Action::Swap { own: other, other: own }
                } else {
                    action
                }
            }
            _ => action,
        }
    }

    fn mover(&self) -> Result<Player, IllegalMove> {
        match self.phase {
            _ if self.board.is_won(self.rules) => Err(IllegalMove::GameOver),
            Phase::Deal => Err(IllegalMove::DealDue),
            Phase::Play(player) | Phase::Burn(player) => Ok(player),
        }
    }

    /// The fuller reason for refusing `mv`, for a caller who is known to be the mover.
    pub(crate) fn reason_for_mover(&self, mv: Move, reason: IllegalMove) -> IllegalMove {
        match (self.mover().map(|mover| self.hand(mover)), mv.card(), reason) {
            (Ok(hand), Some(card), _) if !hand.contains(card) => IllegalMove::CardNotHeld(card),
            (.., IllegalMove::PlayForced(_)) => IllegalMove::PlayForced(self.any_play()),
            _ => reason,
        }
    }

    /// What anyone can see is judged first, so that a refusal does not show whether a card is held.
    fn check_and_report(&self, mv: Move, mut report: impl FnMut(Event)) -> Result<(), IllegalMove> {
        let player = self.mover()?;
        let (hand, folding) = (self.hand(player), self.rules.folds());
        match (mv.card(), mv.action(), self.phase) {
            (Some(card), Action::Discard, Phase::Burn(_)) => report(Event::Burned { player, card }),
            (_, _, Phase::Burn(_)) => return Err(IllegalMove::BurnDue),
            (None, ..) if !folding => return Err(IllegalMove::NoFolding),
            (None, ..) => {
                self.check_nothing_to_play()?;
                report(Event::Folded { player, cards: hand });
            }
            (Some(card), action, _) => {
                if action == Action::Discard {
                    self.check_nothing_to_play()?;
                    if folding {
                        return Err(IllegalMove::FoldDue);
                    }
                }
                report(Event::Played { player, mv });
                self.judge_and_report(player, card, action, report)?;
            }
        }
        let missing = mv.card().filter(|&card| !hand.contains(card));
        missing.map_or(Ok(()), |card| Err(IllegalMove::CardNotHeld(card)))
    }

    fn check_nothing_to_play(&self) -> Result<(), IllegalMove> {
        self.any_play().map_or(Ok(()), |_| Err(IllegalMove::PlayForced(None)))
    }

    fn any_play(&self) -> Option<Move> {
        let is_play = |mv: &Move| !matches!(mv.action(), Action::Discard | Action::Fold);
        self.legal_moves().first().copied().filter(is_play)
    }
}
