//! An editable position, and the one gate through which it becomes valid.

use game_trait::Player;

use super::invalid::SetupError;
use super::state::{Phase, Position};
use crate::board::{MARBLES_EACH, Marble, SAFE_CELLS, each_cell};
use crate::cards::{CardSet, Rank};
use crate::rules::{HouseRule, Round, Rules};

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
        let draft = &self.draft;
        let mover = match draft.phase {
            Phase::Deal => None,
            Phase::Play(mover) | Phase::Burn(mover) => Some(mover),
        };
        let mut named = [self.stranger, Some(draft.dealer), mover].into_iter().flatten();
        if let Some(player) = named.find(|&player| !draft.rules.seats(player)) {
            return Err(SetupError::NoSuchPlayer(player));
        }
        check_marbles(draft)?;
        let cards = draft.hands.into_iter().chain([draft.draw_pile]).flatten();
        CardSet::distinct(cards).map_err(SetupError::CardTwice)?;
        mover.map_or_else(|| check_between_rounds(draft), |mover| check_round(draft, mover))?;
        Ok(*draft)
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self { draft: position, stranger: None }
    }
}

fn check_marbles(draft: &Position) -> Result<(), SetupError> {
    let Position { board, rules, .. } = *draft;
    for player in rules.players() {
        let marbles = board.marbles(player);
        if let Some(cell) = each_cell(marbles & !rules.track.cells() & !SAFE_CELLS).next() {
            return Err(SetupError::OffTrack { cell, track_length: rules.track_length() });
        }
        if marbles.count_ones() > MARBLES_EACH {
            return Err(SetupError::TooManyMarbles(player));
        }
    }
    if board.winners(rules).count() > 1 { Err(SetupError::TwoWinners) } else { Ok(()) }
}

fn check_between_rounds(draft: &Position) -> Result<(), SetupError> {
    if let Some(player) = draft.rules.players().find(|&player| !draft.hand(player).is_empty()) {
        return Err(SetupError::DealDueWithCards(player));
    }
    let won_with_last_card = draft.draw_pile.is_empty() && draft.board.is_won(draft.rules);
    if draft.next_round().is_none() && !won_with_last_card {
        return Err(SetupError::DrawPileSize(draft.draw_pile.len()));
    }
    Ok(())
}

fn check_round(draft: &Position, mover: Player) -> Result<(), SetupError> {
    let (rules, pile) = (draft.rules, draft.draw_pile.len());
    let round = rules.rounds().find(|round| round.pile_after == pile);
    let Round { cards_each, .. } = round.ok_or(SetupError::DrawPileSize(pile))?;
    let dealt = usize::from(cards_each);
    if let Some(player) = rules.players().find(|&player| draft.hand(player).len() > dealt) {
        return Err(SetupError::HandTooLarge { player, dealt });
    }

    // Whoever comes before the mover in this lap of the table has played one card more.
    let (movers_cards, mut has_played) = (draft.hand(mover).len(), true);
    if movers_cards == 0 {
        return Err(SetupError::MoverHasNoCards(mover));
    }
    for player in rules.round_from_left_of(draft.dealer) {
        has_played &= player != mover;
        let (expected, found) = (movers_cards - usize::from(has_played), draft.hand(player).len());
        let has_folded = found == 0 && expected < dealt && rules.has(HouseRule::Fold);
        if found != expected && !has_folded {
            return Err(SetupError::HandOutOfTurn { player, expected, found });
        }
    }

    match draft.phase {
        Phase::Burn(_) if !Rank::ALL.into_iter().any(|rank| rules.burns_with(rank)) => {
            Err(SetupError::NoBurning)
        }
        Phase::Burn(_) if movers_cards == dealt && mover == rules.left_of(draft.dealer) => {
            Err(SetupError::BurnBeforeFirstCard)
        }
        _ => Ok(()),
    }
}
