//! The players' time.

use std::{fmt, iter, str::FromStr};

use any_game::game_trait::Excerpt;
use any_game::{BadInput, Player, Refusal};
use serde::{Deserialize, Serialize};

use crate::values::Millis;

const MAX_PERIODS: usize = 8;
const MAX_SECONDS: f64 = 1e9;

/// A bot spends at most this share of its time on one move, so it never runs out.
const BOT_SHARE: u64 = 20;

/// Each player's time, in seconds, written as in PDN: `300+5`, or `50/7200:3600+30`.
///
/// Colons part the periods. One that starts with `50/` lasts for 50 moves, and then the time of the
/// next is added, or its own again if it is the last. `+5` is added after each move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TimeControl(Vec<Period>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Period {
    moves: Option<u16>,
    time: Millis,
    increment: Millis,
}

impl TimeControl {
    /// What a player is given for the move that follows `made` others of the player's.
    fn earned(&self, mut made: usize) -> Millis {
        let periods = || self.0.iter().chain(iter::repeat(&self.0[self.0.len() - 1]));
        for (period, next) in periods().zip(periods().skip(1)) {
            match period.moves.map(usize::from) {
                Some(moves) if made >= moves => made -= moves,
                Some(moves) if made + 1 == moves => return period.increment + next.time,
                _ => return period.increment,
            }
        }
        unreachable!("the periods never end")
    }
}

impl Period {
    fn parse(text: &str) -> Option<Self> {
        let seconds = |text: &str| {
            let seconds = text.parse().ok().filter(|s| (0.0..=MAX_SECONDS).contains(s))?;
            Some(Millis((seconds * 1000.0_f64).round() as u64))
        };
        let (moves, rest) = match text.split_once('/') {
            Some((moves, rest)) => (Some(moves.parse().ok().filter(|&moves| moves > 0)?), rest),
            None => (None, text),
        };
        let (time, increment) = rest.split_once('+').unwrap_or((rest, "0"));
        let time = seconds(time).filter(|time| time.0 > 0)?;
        Some(Self { moves, time, increment: seconds(increment)? })
    }
}

impl FromStr for TimeControl {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let periods: Option<Vec<_>> = text.splitn(MAX_PERIODS, ':').map(Period::parse).collect();
        let can_be_reached =
            |all: &Vec<Period>| all.iter().rev().skip(1).all(|p| p.moves.is_some());
        periods.filter(can_be_reached).map(Self).ok_or_else(|| {
            BadInput::InvalidArgument.saying(format_args!(
                "{} is no clock: write seconds and an increment, as 300+5, or periods, as 50/7200:3600",
                Excerpt::new(text)
            ))
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let periods = self.0.iter().map(|period| {
            let moves = period.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
            let text = format!("{moves}{}+{}", seconds(period.time), seconds(period.increment));
            text.strip_suffix("+0").unwrap_or(&text).to_owned()
        });
        f.pad(&periods.collect::<Vec<_>>().join(":"))
    }
}

pub(crate) fn seconds(time: Millis) -> f64 {
    time.0 as f64 / 1000.0
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

impl TryFrom<String> for TimeControl {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

/// It holds only lengths of time, so a table that is not running charges nobody.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub(crate) control: Option<TimeControl>,
    pub(crate) delay: Millis,
    pub(crate) turn_limit: Option<Millis>,
    /// For each move played at this table, its player's clock just after it.
    pub(crate) readings: Vec<(Player, Millis)>,
    /// Whose turn is being timed, or was when the game ended.
    pub(crate) running: Option<Player>,
    /// How long that turn has lasted.
    pub(crate) spent: Millis,
}

impl Clocks {
    /// The time that `player` has between turns.
    pub(crate) fn banked(&self, player: Player) -> Option<Millis> {
        let first = self.control.as_ref()?.0[0].time;
        Some(self.readings.iter().rfind(|(by, _)| *by == player).map_or(first, |&(_, left)| left))
    }

    pub(crate) fn left(&self, mover: Player) -> Option<Millis> {
        Some(self.banked(mover)? - (self.spent - self.delay))
    }

    pub(crate) fn until_flag(&self, mover: Player) -> Option<Millis> {
        Some(self.banked(mover)? + self.delay - self.spent)
    }

    pub(crate) fn until_limit(&self) -> Option<Millis> {
        Some(self.turn_limit? - self.spent)
    }

    /// How long a bot may think for `mover`. It is charged no more, however late its answer comes.
    pub(crate) fn allowance(&self, mover: Player) -> Option<Millis> {
        let share = self.banked(mover).map(|time| time.0 / BOT_SHARE);
        share.into_iter().chain(self.turn_limit.map(|limit| limit.0 / 2)).min().map(Millis)
    }

    pub(crate) fn press(&mut self, mover: Player) {
        if let Some((control, left)) = self.control.as_ref().zip(self.left(mover)) {
            let made = self.readings.iter().filter(|(by, _)| *by == mover).count();
            self.readings.push((mover, left + control.earned(made)));
        }
        (self.running, self.spent) = (None, Millis(0));
    }

    /// Sets the clocks as they were before that many moves.
    pub(crate) fn go_back(&mut self, moves: usize) {
        self.readings.truncate(self.readings.len().saturating_sub(moves));
        (self.running, self.spent) = (None, Millis(0));
    }
}
