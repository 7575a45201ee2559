//! Who sits where.

use std::{fmt, str::FromStr};

use clap::ValueEnum;
use game_trait::Player;

use common::{BadArgument, bad_argument, bots::BotKind};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seat {
    Human,
    Bot(BotKind),
}

impl FromStr for Seat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match BotKind::from_str(text, true) {
            Ok(kind) => Ok(Self::Bot(kind)),
            Err(_) if text.eq_ignore_ascii_case("human") => Ok(Self::Human),
            Err(_) => {
                Err("a seat is human, level1 to level5, random, greedy, search, engine or rollouts")
            }
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Bot(kind) => kind.fmt(f),
        }
    }
}

/// The seats that were `given`, or else those `saved` if they fit, or else one person and bots.
/// Those given start from the seat of `first`.
pub(super) fn choose(
    given: &[Seat],
    saved: Option<&str>,
    players: usize,
    first: Player,
) -> Result<Vec<Seat>, BadArgument> {
    match given.len() {
        0 => {
            let saved =
                saved.and_then(|text| text.split(',').map(|seat| seat.parse().ok()).collect());
            let usual =
                |seat| if seat == first.index() { Seat::Human } else { Seat::Bot(BotKind::Search) };
            let fitting = saved.filter(|seats: &Vec<Seat>| seats.len() == players);
            Ok(fitting.unwrap_or_else(|| (0..players).map(usual).collect()))
        }
        count if count == players => {
            let mut seats = given.to_vec();
            seats.rotate_right(first.index());
            Ok(seats)
        }
        count => Err(bad_argument(format!("--seats names {count}, but {players} play this game"))),
    }
}
