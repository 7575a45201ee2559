//! The passing of time.

use any_game::{Player, Stop};

use super::Table;
use crate::event::Event;
use crate::values::Millis;

impl Table {
    /// Goes from one deadline to the next, so that waking a table late changes nothing.
    pub(super) fn pass_time(&mut self, now: Millis) {
        let before = self.run.now.unwrap_or(now);
        self.run.now = Some(before.max(now));
        let mut passed = now - before;
        while let Some(wait) = self.until_deadline().filter(|&wait| wait <= passed) {
            let person = self.person_to_move();
            self.spend(wait);
            passed = passed - wait;
            self.meet_deadline(person);
        }
        self.spend(passed);
    }

    /// Who is to move, unless a bot is to move for that player.
    pub(super) fn person_to_move(&self) -> Option<Player> {
        let is_slow = self.state.clocks.until_limit() == Some(Millis(0));
        self.mover().filter(|&player| self.seat(player).is_attended() && !is_slow)
    }

    pub(super) fn until_deadline(&self) -> Option<Millis> {
        let clocks = &self.state.clocks;
        let turn = self.person_to_move().map(|p| [clocks.until_flag(p), clocks.until_limit()]);
        let offer = self.state.offer.as_ref().map(|offer| offer.time_left);
        turn.into_iter().flatten().flatten().chain(offer).min()
    }

    fn spend(&mut self, time: Millis) {
        if let Some(offer) = &mut self.state.offer {
            offer.time_left = offer.time_left - time;
        }
        let (person, mover) = (self.person_to_move(), self.mover());
        let clocks = &mut self.state.clocks;
        // An untimed table does not count, so that its stored form does not depend on the time.
        let allowance = mover.and_then(|mover| clocks.allowance(mover));
        let Some(allowance) = allowance.filter(|_| time > Millis(0)) else { return };
        clocks.running = mover;
        let spent = clocks.spent + time;
        clocks.spent =
            if person.is_some() { spent } else { spent.min(allowance).max(clocks.spent) };
    }

    fn meet_deadline(&mut self, person: Option<Player>) {
        if self.state.offer.as_ref().is_some_and(|offer| offer.time_left == Millis(0)) {
            self.lapse_offer();
        }
        let Some(person) = person else { return };
        if self.state.clocks.until_flag(person) == Some(Millis(0)) {
            self.retire(person, Stop::Timeout);
        } else if self.person_to_move().is_none() {
            self.log(Event::Slow(person));
        }
    }
}
