//! The results, for people and as JSON.

use std::{fmt, time::Duration};

use serde_json::json;

use crate::elo::Rating;
use crate::tally::Tally;

pub(crate) struct Report {
    tally: Tally,
    seconds: f64,
    threads: usize,
    game: &'static str,
    rules: String,
    /// A name for each entry of the tally's wins.
    sides: Vec<String>,
    rating: Option<Rating>,
}

impl Report {
    pub(crate) fn new(tally: Tally, time: Duration, threads: usize) -> Self {
        Self {
            tally,
            seconds: time.as_secs_f64(),
            threads,
            game: "",
            rules: String::new(),
            sides: Vec::new(),
            rating: None,
        }
    }

    /// Adds how much stronger the first of two sides is.
    pub(crate) fn rated(self) -> Self {
        Self { rating: Some(Rating::of(&self.tally)), ..self }
    }

    pub(crate) fn named(
        self,
        game: &'static str,
        rules: impl ToString,
        sides: &[impl ToString],
    ) -> Self {
        Self {
            game,
            rules: rules.to_string(),
            sides: sides.iter().map(ToString::to_string).collect(),
            ..self
        }
    }

    fn wins(&self) -> &[u64] {
        &self.tally.wins[..self.sides.len()]
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        let intervals: Vec<_> = self.wins().iter().map(|&wins| self.tally.interval(wins)).collect();
        let mut json = json!({
            "game": self.game,
            "rules": self.rules,
            "games": self.tally.games,
            "moves": self.tally.moves,
            "sides": self.sides,
            "wins": self.wins(),
            "win_intervals": intervals,
            "draws": self.tally.draws,
            "unfinished": self.tally.unfinished(),
            "seconds": self.seconds,
            "threads": self.threads,
        });
        if let Some(Rating { score, elo, interval }) = self.rating {
            json["score"] = json!(score);
            json["elo"] = json!(elo);
            json["elo_interval"] = json!(interval);
        }
        json
    }

    fn write_share(&self, f: &mut fmt::Formatter<'_>, label: &str, count: u64) -> fmt::Result {
        let percent = 100.0 * count as f64 / self.tally.games as f64;
        let [low, high] = self.tally.interval(count).map(|share| 100.0 * share);
        writeln!(
            f,
            "  {label:<24}{count:>10}  {percent:5.1}%  (95% interval {low:.1} to {high:.1})"
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tally, seconds, threads, game, rules, .. } = self;
        writeln!(f, "{game}, {rules}: {} games", tally.games)?;
        for (side, &wins) in self.sides.iter().zip(self.wins()) {
            self.write_share(f, &format!("won by {side}"), wins)?;
        }
        self.write_share(f, "drawn", tally.draws)?;
        if tally.unfinished() > 0 {
            self.write_share(f, "cut off", tally.unfinished())?;
        }
        if let Some(Rating { score, elo, interval: [low, high] }) = self.rating {
            write!(f, "  {} scores {:.1}%: ", self.sides[0], 100.0 * score)?;
            writeln!(f, "{elo:+.0} Elo (95% interval {low:+.0} to {high:+.0})")?;
        }
        let (games, moves) = (tally.games as f64, tally.moves as f64);
        writeln!(f, "  {:.1} moves a game", moves / games)?;
        for (side, thinking) in self.sides.iter().zip(tally.thinking) {
            if let Some(time) = thinking.milliseconds_a_move() {
                writeln!(f, "  {side} took {time:.3} ms of processor time a move")?;
            }
        }
        let plural = if *threads == 1 { "" } else { "s" };
        write!(f, "  {seconds:.3} s on {threads} thread{plural}: ")?;
        write!(f, "{:.0} games and {:.0} moves a second", games / seconds, moves / seconds)
    }
}
