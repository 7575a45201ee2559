//! The game's record, with what the table knows: names, clocks and the winner.

use any_game::{Kind, Record, Refusal};

use super::Table;
use crate::clock::seconds;
use crate::setup::{MAX_NAME_CHARS, read_record};

impl Table {
    /// The game with its players' names and clocks. It has every hand, so it is for the host.
    ///
    /// # Errors
    /// The record that the game was opened from has no room for more tags or notes.
    pub fn record(&self) -> Result<Record, Refusal> {
        let (kind, clocks) = (self.game.kind(), &self.state.clocks);
        let opened = self.state.opened.as_ref().map(|text| read_record(kind, text)).transpose()?;
        let mut record = opened.unwrap_or_else(|| self.game.record());
        record.set_game(&self.game)?;
        for (player, seat) in self.state.seats.iter().enumerate() {
            let tag = match (kind, player) {
                (Kind::Jackaroo, _) => &format!("Player{player}"),
                (_, 0) => "Black",
                _ => "White",
            };
            // A name that was cut to fit its seat stays whole in the record.
            let fitted =
                record.tag(tag).map(|own| String::from_iter(own.chars().take(MAX_NAME_CHARS)));
            if !seat.name.is_empty() && fitted.as_ref() != Some(&seat.name) {
                record.set_tag(tag, &seat.name)?;
            }
            if let Some(level) = seat.level {
                record.set_tag(&format!("{tag}Level"), &level.number().to_string())?;
            }
        }
        if let Some(winner) = self.outcome().filter(|&own| Some(own) != self.game.outcome()) {
            record.set_tag("TableResult", &winner.to_string())?;
        }
        if let Some(control) = &clocks.control {
            record.set_tag("TimeControl", &control.to_string())?;
        }
        if clocks.delay.0 > 0 {
            record.set_tag("TimeDelay", &seconds(clocks.delay).to_string())?;
        }
        // A Jackaroo record has no place for a clock.
        #[cfg(any(feature = "checkers", feature = "draughts"))]
        let readings = clocks.readings.iter().rev().filter(|_| kind != Kind::Jackaroo);
        #[cfg(any(feature = "checkers", feature = "draughts"))]
        for (ply, (_, left)) in (1..=self.game.ply()).rev().zip(readings) {
            let (hours, minutes, seconds) =
                (left.0 / 3_600_000, left.0 / 60_000 % 60, left.0 / 1000 % 60);
            record.annotate(
                ply,
                any_game::Note::Comment(format!("[%clk {hours}:{minutes:02}:{seconds:02}]")),
            )?;
        }
        Ok(record)
    }
}
