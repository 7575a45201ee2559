//! The duel as an episode, which can be broken in many ways. A move counts up, and then stops.

use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{GameState, Outcome, Random, Turn, Viewer};

use crate::duel::{Duel, GOAL, sees_the_die};

pub(crate) const COUNT: ActionId = ActionId::new(0);
pub(crate) const STOP: ActionId = ActionId::new(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    MissesAMove,
    ReachesAnIllegalMove,
    LeadsToADeadEnd,
    CountsForEver,
    MasksALegalAction,
    AllowsAnActionPastTheMask,
    PointsToAnotherMove,
    DrawsAWonGame,
    HasAThirdPlayer,
    ChangesItsLayout,
    ShowsTheSecret,
    ShowsTheSecretDuringAMove,
    LeavesAnEntryUnwritten,
    WritesATwo,
}

// `Learn::from_game` takes no other argument, so the test's thread says which slip to make.
thread_local!(pub(crate) static SLIP: std::cell::Cell<Option<Slip>> = const { std::cell::Cell::new(None) });

fn slips(slip: Slip) -> bool {
    SLIP.get() == Some(slip)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DuelEpisode {
    pub(crate) duel: Duel,
    counted: u8,
}

impl Learn for DuelEpisode {
    type Game = Duel;

    fn from_game(&duel: &Duel) -> Self {
        Self { duel, counted: 0 }
    }

    fn layout(&self) -> Layout {
        Layout::flat(1 + u32::from(slips(Slip::ChangesItsLayout) && self.duel.plies > 0), 2, 13)
    }

    fn player_count(&self) -> usize {
        2 + usize::from(slips(Slip::HasAThirdPlayer))
    }

    fn turn(&self) -> Turn {
        match self.duel.turn() {
            Turn::Over(_) if slips(Slip::DrawsAWonGame) => Turn::Over(Outcome::Draw),
            turn => turn,
        }
    }

    fn resolve_chance(&mut self, random: &mut (impl Random + ?Sized)) {
        if let Some(roll) = self.duel.sample_chance(random) {
            self.duel.resolve(roll).unwrap();
        }
    }

    fn is_legal(&self, action: ActionId) -> bool {
        let fits = |add| self.duel.check(add).is_ok();
        match (action, SLIP.get()) {
            (COUNT, Some(Slip::MissesAMove)) => fits(self.counted + 1) && self.counted < 2,
            (COUNT, Some(Slip::LeadsToADeadEnd)) => fits(self.counted.max(1)),
            (COUNT, Some(Slip::CountsForEver)) => fits(1),
            (COUNT, _) => fits(self.counted + 1),
            (STOP, Some(Slip::ReachesAnIllegalMove)) => fits(self.counted.max(1)),
            (STOP, _) => fits(self.counted),
            _ => slips(Slip::AllowsAnActionPastTheMask),
        }
    }

    fn act_unchecked(&mut self, action: ActionId) -> Option<u8> {
        if action == COUNT {
            self.counted += 1;
            return None;
        }
        self.duel.play_unchecked(self.counted);
        Some(std::mem::take(&mut self.counted))
    }

    fn action_toward(&self, add: u8) -> Option<ActionId> {
        let add = if slips(Slip::PointsToAnotherMove) { 1 } else { add };
        Some(if self.counted < add { COUNT } else { STOP })
    }

    /// A tally of the total so far, then the die.
    fn write_observation(&self, viewer: Viewer, observation: &mut [u8]) {
        let shown = sees_the_die(viewer)
            || slips(Slip::ShowsTheSecret)
            || (slips(Slip::ShowsTheSecretDuringAMove) && self.counted > 0);
        let total = (0..GOAL).map(|nth| nth < self.duel.total + self.counted);
        let die = (1..=6).map(|face| shown && self.duel.die == Some(face));
        let entries = observation.iter_mut().zip(total.chain(die));
        for (entry, is_set) in entries.skip(slips(Slip::LeavesAnEntryUnwritten).into()) {
            *entry = u8::from(is_set) << u8::from(slips(Slip::WritesATwo));
        }
    }

    fn write_mask(&self, mask: &mut [bool]) {
        mask[0] = self.is_legal(COUNT);
        mask[1] = self.is_legal(STOP) && !(slips(Slip::MasksALegalAction) && self.counted == 1);
    }
}
