//! An editable position, and the one gate through which it becomes valid.

use game_trait::Player;

use super::invalid::SetupError;
use super::state::{Phase, Position};
use super::validate::validate;
use crate::board::{Board, Marble};
use crate::cards::CardSet;
use crate::rules::Rules;

/// A position being edited, valid or not.
///
/// ```
/// use jackaroo_rules::{Marble, Player, Rules, Setup};
///
/// let mut setup = Setup::new(Rules::default());
/// setup.set_dealer(Player::new(1)).put(Marble { owner: Player::new(0), cell: "12".parse()? });
/// assert_eq!(setup.build()?.to_string(), "4n 12/-/-/- -/-/-/- * 1 -");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    draft: Position,
    /// A player who was given a marble or a hand, and has no seat.
    stranger: Option<Player>,
}

impl Setup {
    /// A new game at this table, with the first deal due.
    pub fn new(rules: Rules) -> Self {
        Position::new(rules).into()
    }

    /// As [`new`](Self::new) with every marble at home, even under `head-start`.
    pub(crate) fn all_at_home(rules: Rules) -> Self {
        Position { board: Board::default(), ..Position::new(rules) }.into()
    }

    /// Brings a marble from home to a cell, and sends home whatever stood there.
    pub fn put(&mut self, marble: Marble) -> &mut Self {
        self.edit_seat(marble.owner, |draft| draft.board.land(marble))
    }

    /// Sends a marble home, if it is there.
    pub fn remove(&mut self, marble: Marble) -> &mut Self {
        self.edit_seat(marble.owner, |draft| draft.board.lift(marble))
    }

    /// Gives `player` these cards. They are not taken out of the draw pile.
    pub fn set_hand(&mut self, player: Player, hand: CardSet) -> &mut Self {
        self.edit_seat(player, |draft| draft.hands[player.index()] = hand)
    }

    /// Sets the cards still to be dealt. Every card in neither it nor a hand is on the fire pile.
    pub fn set_draw_pile(&mut self, draw_pile: CardSet) -> &mut Self {
        self.draft.draw_pile = draw_pile;
        self
    }

    /// Sets who deals this deck.
    pub fn set_dealer(&mut self, dealer: Player) -> &mut Self {
        self.draft.dealer = dealer;
        self
    }

    /// Sets what comes next.
    pub fn set_phase(&mut self, phase: Phase) -> &mut Self {
        self.draft.phase = phase;
        self
    }

    /// The rules of the table.
    pub const fn rules(&self) -> Rules {
        self.draft.rules
    }

    fn edit_seat(&mut self, player: Player, edit: impl FnOnce(&mut Position)) -> &mut Self {
        if self.draft.rules.seats(player) {
            edit(&mut self.draft);
        } else {
            self.stranger = Some(player);
        }
        self
    }

    /// As [`put`](Self::put), for readers of a list, in which a cell may not come twice.
    pub(crate) fn put_new(&mut self, marble: Marble) -> Result<(), SetupError> {
        let board = &self.draft.board;
        if board.holds(marble) || board.owner_of(marble.cell).is_some() {
            return Err(SetupError::CellTwice(marble.cell));
        }
        self.put(marble);
        Ok(())
    }

    /// Validates the setup.
    ///
    /// # Errors
    /// The first thing found wrong.
    pub fn build(&self) -> Result<Position, SetupError> {
        match self.stranger {
            Some(player) => Err(SetupError::NoSuchPlayer(player)),
            None => validate(&self.draft).map(|()| self.draft),
        }
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self { draft: position, stranger: None }
    }
}

impl Position {
    /// The same marbles, cards, dealer and phase under other rules.
    ///
    /// # Errors
    /// They are not valid there: a marble is off a shorter track, say, or the hands do not fit the
    /// new dealing.
    pub fn with_rules(self, rules: Rules) -> Result<Self, SetupError> {
        let has_something =
            |&player: &Player| self.board.marbles(player) != 0 || !self.hand(player).is_empty();
        let stranger = self.rules.players().skip(rules.player_count()).find(has_something);
        Setup { draft: Self { rules, ..self }, stranger }.build()
    }
}
