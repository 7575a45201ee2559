//! A game from its start to its end.

use any_game::{Game, Outcome, Player, Refusal, Stop};

use super::Table;
use crate::cards::{has_secrets, shows_a_hand, steps_to_go};
use crate::deals::{Deals, dealer};
use crate::denied::Denied;
use crate::event::Event;
use crate::setup::Mode;
use crate::values::Bytes32;

/// A game that lasts this long is abandoned, so that a stored table cannot grow without end.
pub const MAX_PLIES: usize = 20_000;

impl Table {
    /// Starts the next game. Only one that `is_fresh` has deals that can be verified.
    pub(super) fn start_game(&mut self, is_fresh: bool) {
        self.state.games = self.state.games.saturating_add(1);
        let given = self.state.seats.iter_mut().map(|seat| seat.contribution.take());
        let mixed: Vec<_> = given.map(Option::unwrap_or_default).collect();
        if is_fresh {
            self.dealer = dealer(&self.secret_of(self.state.games), &mixed);
        }
        self.state.mixed = (is_fresh && has_secrets(&self.game)).then_some(mixed);
        self.state.earliest_ply = if has_secrets(&self.game) { self.game.ply() } else { 0 };
        self.log(Event::Started(self.state.games));
        self.go_on();
    }

    pub(super) fn rematch(&mut self) -> Result<(), Refusal> {
        self.game = Game::new(self.game.kind(), Some(&self.game.rules().to_string()), None)?;
        self.move_seats();
        for seat in &mut self.state.seats {
            seat.is_out = false;
            seat.spurned.clear();
        }
        self.state.opened = None;
        self.state.clocks.go_back(usize::MAX);
        self.start_game(true);
        Ok(())
    }

    /// Who is to move, once the game has started.
    pub(super) fn mover(&self) -> Option<Player> {
        self.game.player_to_move().filter(|_| self.state.games > 0)
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub(super) fn play(&mut self, player: Player, text: &str) -> Result<(), Refusal> {
        let mv = self.game.play_text_as(player, text)?;
        self.state.clocks.press(player);
        if shows_a_hand(mv) {
            self.state.earliest_ply = self.game.ply();
        }
        self.log(Event::Moved(player, mv.to_string()));
        self.overtake_offer(player);
        if self.game.ply() >= MAX_PLIES && !self.is_over() {
            self.game.stop(Stop::Abandonment)?;
        }
        self.go_on();
        Ok(())
    }

    fn go_on(&mut self) {
        if self.game.deal_if_due(&mut self.dealer) {
            self.state.earliest_ply = self.game.ply();
            self.log(Event::Dealt);
        }
        if let Some(outcome) = self.outcome() {
            self.lapse_offer();
            self.log(Event::Ended(outcome));
        }
    }

    /// `player` loses. If that leaves several teams they play on, and a bot moves for the loser.
    pub(super) fn retire(&mut self, player: Player, why: fn(Player) -> Stop) {
        self.seat_mut(player).is_out = true;
        let is_resignation = why(player) == Stop::Resignation(player);
        self.log(if is_resignation { Event::Resigned(player) } else { Event::TimedOut(player) });
        self.lapse_offer();
        if self.game.team_count() == 2 || self.contenders().count() < 2 || self.is_solitaire() {
            self.game.stop(why(player)).expect("a player can lose a game that is going on");
            self.go_on();
        }
    }

    fn contenders(&self) -> impl Iterator<Item = Player> {
        self.players().filter(|&player| !self.seat(player).is_out)
    }

    /// How the game came out. Where a loser's marbles finish first, or all the others have lost,
    /// the winner is the player still in the game who is nearest to finishing.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let outcome = self.game.outcome()?;
        let in_the_game = |team| self.contenders().any(|player| self.game.team_of(player) == team);
        if self.game.team_count() == 2
            || self.contenders().count() == self.game.player_count()
            || outcome.winner().is_some_and(in_the_game)
        {
            return Some(outcome);
        }
        let nearest = self.contenders().min_by_key(|&player| steps_to_go(&self.game, player));
        Some(nearest.map_or(outcome, |player| Outcome::Win(self.game.team_of(player))))
    }

    /// How many moves a take-back for `asker` undoes. At one screen it is for whoever moved last.
    /// A declared ending is withdrawn alone.
    pub(super) fn moves_to_take_back(&self, asker: Player) -> Result<usize, Denied> {
        // The end of a game shows its cards, and a result against the clock stands.
        let is_final = self.guards_hands() || self.state.clocks.control.is_some();
        Denied::GameOver.unless(!(self.is_over() && is_final) && self.game.ply() < MAX_PLIES)?;
        if self.is_over() && self.game.clone().reopen().is_some() {
            return Ok(0);
        }
        let is_shared = self.state.mode == Mode::OneScreen;
        let is_own = |mover| mover == asker || (is_shared && self.seat(mover).is_attended());
        let earliest = if self.is_solitaire() { 0 } else { self.state.earliest_ply };
        let mut plies = earliest..self.game.ply();
        let ply = plies.rfind(|&ply| self.game.mover(ply).is_some_and(is_own));
        ply.map(|ply| self.game.ply() - ply).ok_or(Denied::NoTakeBack)
    }

    pub(super) fn take_back(&mut self, asker: Player) -> Result<(), Refusal> {
        let moves = self.moves_to_take_back(asker)?;
        if self.game.reopen().is_some() {
            self.state.seats.iter_mut().for_each(|seat| seat.is_out = false);
        }
        (0..moves).for_each(|_| _ = self.game.undo());
        self.state.clocks.go_back(moves);
        self.log(Event::TookBack(moves));
        Ok(())
    }

    pub(super) fn agree_draw(&mut self) -> Result<(), Refusal> {
        self.game.stop(Stop::Agreement).map(|()| self.go_on())
    }

    /// The secret behind the deals of the game with this number.
    pub(super) fn secret_of(&self, game: u32) -> Bytes32 {
        self.state.secret.derive("deals", game.into())
    }

    pub(super) fn deals(&self) -> Option<Deals> {
        let (contributions, secret) = (self.state.mixed.clone()?, self.secret_of(self.state.games));
        let commitment = secret.hash();
        Some(Deals { commitment, contributions, secret: self.is_over().then_some(secret) })
    }
}
