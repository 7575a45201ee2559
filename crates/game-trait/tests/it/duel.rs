//! A small game with chance and a secret, which can be broken in many ways.
//!
//! A die is rolled for player 1 alone to see. The players then add 1, 2 or 3 to a total in turn,
//! and whoever reaches `GOAL` wins.

use std::sync::atomic::{AtomicU8, Ordering};

use game_trait::{GameState, Observe, Outcome, PlayAsError, Player, Random, Team, Turn, Viewer};

pub(crate) const GOAL: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    MovesAfterTheEnd,
    RollsAtAnyTime,
    AcceptsARollAtAnyTime,
    RefusesItsOwnRoll,
    RefusedRollLeavesAMark,
    SeatsAStranger,
    NamesAThirdTeam,
    RefusesAListedMove,
    ListsAMoveTwice,
    AcceptsAnUnlistedMove,
    PlaysWhatItWouldNotCheck,
    Miscounts,
    DrawsAnUnlistedMove,
    SkipsASuccessor,
    RepeatsASuccessor,
    PlaysDifferentlyUnchecked,
    RefusalLeavesAMark,
    WrongSeatLeavesAMark,
    LetsAnyonePlay,
    RollsWithoutTheSeed,
    GuessForgetsTheTotal,
    GuessChangesTheMoves,
    ViewShowsTheSecret,
    ErrorShowsTheSecret,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Duel {
    pub(crate) die: Option<u8>,
    pub(crate) total: u8,
    pub(crate) plies: u8,
    pub(crate) flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("refused ({0:?})")]
pub(crate) struct Refusal(pub(crate) Option<u8>);

impl Duel {
    pub(crate) const ROLLED: Self = Self { die: Some(1), total: 0, plies: 0, flaw: None };

    fn is(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    fn fits(&self, add: u8) -> bool {
        self.die.is_some() && (1..=3).contains(&add) && self.total + add <= GOAL
    }

    fn refusal(&self) -> Refusal {
        Refusal(self.die.filter(|_| self.is(Flaw::ErrorShowsTheSecret)))
    }
}

impl GameState for Duel {
    type Move = u8;
    type Moves = Vec<u8>;
    type Chance = u8;
    type Error = Refusal;

    fn player_count(&self) -> usize {
        2
    }

    fn team_of(&self, player: Player) -> Team {
        Team::new(player.number() + u8::from(self.is(Flaw::NamesAThirdTeam)))
    }

    fn turn(&self) -> Turn {
        match self.die {
            None => Turn::Chance,
            _ if self.total >= GOAL => Turn::Over(Outcome::Win(Team::new(1 - self.plies % 2))),
            _ if self.is(Flaw::SeatsAStranger) => Turn::Player(Player::new(2)),
            _ => Turn::Player(Player::new(self.plies % 2)),
        }
    }

    fn legal_moves(&self) -> Vec<u8> {
        let mut moves: Vec<u8> = (1..=3).filter(|&add| self.fits(add)).collect();
        match self.flaw {
            Some(Flaw::MovesAfterTheEnd) if self.total == GOAL => moves.push(1),
            Some(Flaw::ListsAMoveTwice) => moves.extend(moves.first().copied()),
            Some(Flaw::GuessChangesTheMoves) if self.die == Some(0) => moves.reverse(),
            _ => {}
        }
        moves
    }

    fn count_moves(&self) -> usize {
        self.legal_moves().len() + usize::from(self.is(Flaw::Miscounts))
    }

    fn check(&self, add: u8) -> Result<(), Refusal> {
        let legal = match self.flaw {
            Some(Flaw::RefusesAListedMove) => self.fits(add) && add != 3,
            Some(Flaw::AcceptsAnUnlistedMove) => self.fits(1),
            _ => self.fits(add),
        };
        if legal { Ok(()) } else { Err(self.refusal()) }
    }

    fn play(&mut self, add: u8) -> Result<(), Refusal> {
        if !self.is(Flaw::PlaysWhatItWouldNotCheck) {
            self.check(add)
                .inspect_err(|_| self.plies += u8::from(self.is(Flaw::RefusalLeavesAMark)))?;
        }
        (self.total, self.plies) = (self.total + add, self.plies + 1);
        Ok(())
    }

    fn play_as(&mut self, player: Player, add: u8) -> Result<(), PlayAsError<Refusal>> {
        let turn = self.turn();
        if turn == Turn::Player(player) || self.is(Flaw::LetsAnyonePlay) {
            return self.play(add).map_err(PlayAsError::Illegal);
        }
        self.plies += u8::from(self.is(Flaw::WrongSeatLeavesAMark));
        Err(PlayAsError::OutOfTurn { player, turn })
    }

    fn play_unchecked(&mut self, add: u8) {
        self.total += add;
        self.plies += 1 + 2 * u8::from(self.is(Flaw::PlaysDifferentlyUnchecked));
    }

    fn sample_chance(&self, random: &mut (impl Random + ?Sized)) -> Option<u8> {
        static ROLLS: AtomicU8 = AtomicU8::new(0);
        let roll = match self.flaw {
            Some(Flaw::RollsWithoutTheSeed) => ROLLS.fetch_add(1, Ordering::Relaxed) % 6,
            _ => random.below(6) as u8,
        };
        (self.die.is_none() || self.is(Flaw::RollsAtAnyTime)).then_some(roll + 1)
    }

    fn resolve(&mut self, roll: u8) -> Result<(), Refusal> {
        let due = self.die.is_none() || self.is(Flaw::AcceptsARollAtAnyTime);
        if !due || self.is(Flaw::RefusesItsOwnRoll) {
            self.plies += u8::from(self.is(Flaw::RefusedRollLeavesAMark));
            return Err(self.refusal());
        }
        self.die = Some(roll);
        Ok(())
    }

    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<u8> {
        let moves = self.legal_moves();
        let drawn = moves.get(random.below(moves.len())).copied();
        drawn.map(|add| if self.is(Flaw::DrawsAnUnlistedMove) { 9 } else { add })
    }

    fn for_each_successor(&self, mut visit: impl FnMut(&Self)) {
        for add in self.legal_moves().into_iter().skip(self.is(Flaw::SkipsASuccessor).into()) {
            let add = if self.is(Flaw::RepeatsASuccessor) { 1 } else { add };
            visit(&Self { total: self.total + add, plies: self.plies + 1, ..*self });
        }
    }
}

pub(crate) fn sees_the_die(viewer: Viewer) -> bool {
    viewer == Viewer::Player(Player::new(1))
}

impl Observe for Duel {
    type View = (Self, Viewer);

    fn view(&self, viewer: Viewer) -> Self::View {
        let shown = sees_the_die(viewer) || self.is(Flaw::ViewShowsTheSecret);
        (Self { die: self.die.map(|die| if shown { die } else { 0 }), ..*self }, viewer)
    }

    fn viewer(&(_, viewer): &Self::View) -> Viewer {
        viewer
    }

    fn determinize(&(seen, _): &Self::View, random: &mut (impl Random + ?Sized)) -> Self {
        match (seen.flaw, seen.die) {
            (Some(Flaw::GuessForgetsTheTotal), _) if seen.total == 2 => Self { total: 1, ..seen },
            (Some(Flaw::GuessChangesTheMoves), _) | (_, None | Some(1..)) => seen,
            _ => Self { die: Some(1 + random.below(6) as u8), ..seen },
        }
    }
}

/// The same game on the trait's defaults, where [`Duel`] overrides them in order to break them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlainDuel(pub(crate) Duel);

impl GameState for PlainDuel {
    type Move = u8;
    type Moves = Vec<u8>;
    type Chance = u8;
    type Error = Refusal;

    fn player_count(&self) -> usize {
        self.0.player_count()
    }

    fn turn(&self) -> Turn {
        self.0.turn()
    }

    fn legal_moves(&self) -> Vec<u8> {
        self.0.legal_moves()
    }

    fn check(&self, add: u8) -> Result<(), Refusal> {
        self.0.check(add)
    }

    fn play_unchecked(&mut self, add: u8) {
        self.0.play_unchecked(add);
    }

    fn resolve(&mut self, roll: u8) -> Result<(), Refusal> {
        self.0.resolve(roll)
    }
}
