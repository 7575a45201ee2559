//! Who sits where.

use any_game::game_bots::Level;
use any_game::{Player, Refusal};
use serde::{Deserialize, Serialize};

use super::Table;
use crate::cards::has_secrets;
use crate::denied::Denied;
use crate::event::{Event, Offer};
use crate::setup::{Mode, Seat, check_name};
use crate::values::{Bytes32, ClientId};

/// A seat, with all that moves along with its player at a rematch.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Chair {
    pub(super) name: String,
    pub(super) level: Option<Level>,
    pub(super) is_open: bool,
    pub(super) is_away: bool,
    /// Has resigned this game, or run out of time.
    pub(super) is_out: bool,
    pub(super) token: Option<Bytes32>,
    /// For the next game's deals.
    pub(super) contribution: Option<Bytes32>,
    /// The offers of this game that came to nothing.
    pub(super) spurned: Vec<Offer>,
}

impl Chair {
    pub(super) fn new(Seat { name, level }: Seat, mode: Mode) -> Result<Self, Refusal> {
        check_name(&name)?;
        Ok(Self {
            name,
            level,
            is_open: mode == Mode::Online && level.is_none(),
            ..Self::default()
        })
    }

    /// Whether its person plays it.
    pub(super) const fn is_attended(&self) -> bool {
        self.level.is_none() && !self.is_away && !self.is_out
    }
}

impl Table {
    /// Sets the level of every bot.
    pub fn set_bots(&mut self, level: Level) {
        self.state.stand_in = level;
        self.state.seats.iter_mut().for_each(|seat| seat.level = seat.level.and(Some(level)));
        self.changed();
    }

    pub(super) fn players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.state.seats.len() as u8).map(Player::new)
    }

    pub(super) fn people(&self) -> Vec<Player> {
        self.players().filter(|&player| self.seat(player).level.is_none()).collect()
    }

    /// Whether one person has the screen to themselves, and so can cheat nobody.
    pub(super) fn is_solitaire(&self) -> bool {
        self.state.mode == Mode::OneScreen && self.people().len() < 2
    }

    /// Whether there are hands that one person must not learn from another.
    pub(super) fn guards_hands(&self) -> bool {
        has_secrets(&self.game) && !self.is_solitaire()
    }

    pub(super) fn seat(&self, player: Player) -> &Chair {
        &self.state.seats[player.index()]
    }

    pub(super) fn seat_mut(&mut self, player: Player) -> &mut Chair {
        &mut self.state.seats[player.index()]
    }

    pub(super) fn has_open_seats(&self) -> bool {
        self.state.seats.iter().any(|seat| seat.is_open)
    }

    /// Compares hashes, so that the time it takes tells nothing of a token.
    pub(super) fn seat_with(&self, token: Bytes32) -> Result<Player, Denied> {
        let fits =
            |&player: &Player| self.seat(player).token.map(Bytes32::hash) == Some(token.hash());
        self.players().find(fits).ok_or(Denied::NotYourSeat)
    }

    pub(super) fn sit(
        &mut self,
        id: ClientId,
        wanted: Option<Player>,
        mut chair: Chair,
    ) -> Result<(), Denied> {
        check_name(&chair.name)?;
        // One token for two seats would open only the first.
        Denied::AlreadyDone.unless(chair.token.is_none_or(|own| self.seat_with(own).is_err()))?;
        let fits =
            |&player: &Player| self.seat(player).is_open && wanted.is_none_or(|w| w == player);
        let player = self.players().find(fits).ok_or(Denied::SeatTaken)?;
        chair.token.get_or_insert(self.state.secret.derive("token", self.state.log.seq().0));
        *self.seat_mut(player) = chair;
        self.client_mut(id).player = Some(player);
        self.log(Event::Sat(player));
        if !self.has_open_seats() {
            self.start_game(true);
        }
        Ok(())
    }

    pub(super) fn start_with_bots(&mut self) {
        for seat in self.state.seats.iter_mut().filter(|seat| seat.is_open) {
            *seat = Chair { level: Some(self.state.stand_in), ..Chair::default() };
        }
        self.start_game(true);
    }

    pub(super) fn leave(&mut self, player: Player) {
        self.log(Event::Left(player));
        if self.state.games == 0 {
            *self.seat_mut(player) = Chair { is_open: true, ..Chair::default() };
            for client in self.run.clients.values_mut() {
                client.player = client.player.filter(|&own| own != player);
            }
        } else {
            self.seat_mut(player).is_away = true;
            self.review_offer();
        }
    }

    /// Everyone moves one seat on, so that colours and the lead go round, and partners stay partners.
    pub(super) fn move_seats(&mut self) {
        let count = self.state.seats.len() as u8;
        let next = |player: Player| Player::new((player.number() + 1) % count);
        self.state.seats.rotate_right(1);
        self.run.holder = None;
        self.run.clients.values_mut().for_each(|client| client.player = client.player.map(next));
    }
}
