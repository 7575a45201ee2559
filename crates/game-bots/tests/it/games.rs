//! Small games for the bots to play.

use std::{convert::Infallible, fmt};

use game_trait::{GameState, Observe, Outcome, Player, Random, Team, Turn, Viewer};

/// Implements the traits for a game without secrets, from its `turn`, `moves` and `apply`.
macro_rules! open_game {
    ($game:ty, $players:expr, $chance:ty, { $($chance_methods:tt)* }) => {
        impl GameState for $game {
            type Move = u8;
            type Moves = Vec<u8>;
            type Chance = $chance;
            type Error = fmt::Error;

            fn player_count(&self) -> usize {
                $players
            }

            fn turn(&self) -> Turn {
                self.turn()
            }

            fn legal_moves(&self) -> Vec<u8> {
                self.turn().player().map_or_else(Vec::new, |_| self.moves())
            }

            fn check(&self, mv: u8) -> Result<(), fmt::Error> {
                self.legal_moves().contains(&mv).then_some(()).ok_or(fmt::Error)
            }

            fn play_unchecked(&mut self, mv: u8) {
                self.apply(mv);
            }

            $($chance_methods)*
        }

        impl Observe for $game {
            type View = (Self, Viewer);

            fn view(&self, viewer: Viewer) -> Self::View {
                (*self, viewer)
            }

            fn viewer(view: &Self::View) -> Viewer {
                view.1
            }

            fn determinize(view: &Self::View, _: &mut (impl Random + ?Sized)) -> Self {
                view.0
            }
        }
    };
    ($game:ty, $players:expr) => {
        open_game!($game, $players, Infallible, {
            fn resolve(&mut self, chance: Infallible) -> Result<(), fmt::Error> {
                match chance {}
            }
        });
    };
}

fn won_by(team: usize) -> Turn {
    Turn::Over(Outcome::Win(Team::new(team as u8)))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TicTacToe([u16; 2]);

impl TicTacToe {
    pub(crate) fn key(&self) -> u64 {
        u64::from(self.0[0]) << 9 | u64::from(self.0[1])
    }

    fn taken(&self) -> u16 {
        self.0[0] | self.0[1]
    }

    fn turn(&self) -> Turn {
        const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];
        match self.0.iter().position(|marks| LINES.iter().any(|&line| line & !marks == 0)) {
            Some(winner) => won_by(winner),
            None if self.taken() == 0o777 => Turn::Over(Outcome::Draw),
            None => Turn::Player(Player::new(self.taken().count_ones() as u8 % 2)),
        }
    }

    fn moves(&self) -> Vec<u8> {
        (0..9).filter(|cell| self.taken() >> cell & 1 == 0).collect()
    }

    fn apply(&mut self, cell: u8) {
        self.0[self.taken().count_ones() as usize % 2] |= 1 << cell;
    }
}

open_game!(TicTacToe, 2);

/// Roll a die to add to your pot, or bank the pot. A 1 loses the pot and the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pig {
    pub(crate) banked: [u8; 2],
    pub(crate) pot: u8,
    pub(crate) mover: u8,
    pub(crate) rolling: bool,
}

impl Pig {
    pub(crate) const ROLL: u8 = 0;
    pub(crate) const BANK: u8 = 1;
    pub(crate) const GOAL: u8 = 20;

    fn turn(&self) -> Turn {
        match self.banked.iter().position(|&points| points >= Self::GOAL) {
            Some(winner) => won_by(winner),
            None if self.rolling => Turn::Chance,
            None => Turn::Player(Player::new(self.mover)),
        }
    }

    fn moves(&self) -> Vec<u8> {
        vec![Self::ROLL, Self::BANK]
    }

    fn apply(&mut self, mv: u8) {
        self.rolling = mv == Self::ROLL;
        if mv == Self::BANK {
            self.banked[usize::from(self.mover)] += self.pot;
            (self.pot, self.mover) = (0, 1 - self.mover);
        }
    }
}

open_game!(Pig, 2, u8, {
    fn sample_chance(&self, random: &mut (impl Random + ?Sized)) -> Option<u8> {
        self.rolling.then(|| 1 + random.below(6) as u8)
    }

    fn resolve(&mut self, die: u8) -> Result<(), fmt::Error> {
        (self.pot, self.rolling) = ((self.pot + die).min(Self::GOAL), false);
        if die == 1 {
            (self.pot, self.mover) = (0, 1 - self.mover);
        }
        Ok(())
    }
});

/// A choice of two moves, and then forced moves for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Endless {
    started: bool,
}

impl Endless {
    fn turn(&self) -> Turn {
        Turn::Player(Player::new(0))
    }

    fn moves(&self) -> Vec<u8> {
        if self.started { vec![0] } else { vec![0, 1] }
    }

    fn apply(&mut self, _: u8) {
        self.started = true;
    }
}

open_game!(Endless, 1);

/// Three players take one or two stones in turn. Whoever takes the last wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stones {
    pub(crate) left: u8,
    pub(crate) plies: u8,
}

impl Stones {
    fn turn(&self) -> Turn {
        match self.left {
            0 => won_by(usize::from(self.plies - 1) % 3),
            _ => Turn::Player(Player::new(self.plies % 3)),
        }
    }

    fn moves(&self) -> Vec<u8> {
        (1..=self.left.min(2)).collect()
    }

    fn apply(&mut self, taken: u8) {
        (self.left, self.plies) = (self.left - taken, self.plies + 1);
    }
}

open_game!(Stones, 3);
