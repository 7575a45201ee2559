//! Adding up results.

use std::time::Duration;

use game_trait::Outcome;

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) games: u64,
    pub(crate) moves: u64,
    /// By team. No game here has more than four.
    pub(crate) wins: [u64; 4],
    pub(crate) draws: u64,
    /// By bot, where bots played.
    pub(crate) thinking: [Thinking; 4],
}

/// The processor time that a bot spent on its moves, the forced ones included.
#[derive(Clone, Copy, Default)]
pub(crate) struct Thinking {
    time: Duration,
    moves: u64,
}

impl Thinking {
    pub(crate) fn record(&mut self, time: Duration) {
        *self = self.merged(Self { time, moves: 1 });
    }

    fn merged(self, other: Self) -> Self {
        Self { time: self.time + other.time, moves: self.moves + other.moves }
    }

    pub(crate) fn milliseconds_a_move(self) -> Option<f64> {
        (self.moves > 0).then(|| 1000.0 * self.time.as_secs_f64() / self.moves as f64)
    }
}

impl Tally {
    pub(crate) fn record(&mut self, outcome: Option<Outcome>, moves: u64) {
        self.games += 1;
        self.moves += moves;
        match outcome {
            Some(Outcome::Win(team)) => self.wins[team.index()] += 1,
            Some(Outcome::Draw) => self.draws += 1,
            _ => {}
        }
    }

    pub(crate) fn merged(self, other: &Self) -> Self {
        Self {
            games: self.games + other.games,
            moves: self.moves + other.moves,
            wins: std::array::from_fn(|team| self.wins[team] + other.wins[team]),
            draws: self.draws + other.draws,
            thinking: std::array::from_fn(|bot| self.thinking[bot].merged(other.thinking[bot])),
        }
    }

    /// The games that were cut off.
    pub(crate) fn unfinished(&self) -> u64 {
        self.games - self.draws - self.wins.iter().sum::<u64>()
    }

    /// Wilson's 95% confidence interval for the share of games that `count` is.
    pub(crate) fn interval(&self, count: u64) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (count, games) = (count as f64, self.games as f64);
        let margin = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt();
        [-margin, margin]
            .map(|offset| ((count + Z * Z / 2.0 + offset) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}
