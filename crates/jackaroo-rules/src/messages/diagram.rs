//! The table as text, with its labels translated.

use alloc::{format, string::String};
use core::fmt;

use game_support::say;

use super::{Position, Voice, Words};
use crate::draw::Diagram;
use crate::moves::Event;
use crate::position::Phase;

/// A marble shows its player's number, as in `①`, so that the board and the sentences agree.
impl Words<Position> for Diagram {
    fn localize(&self, m: &Voice) -> String {
        let (position, rules, mut diagram) = (&self.position, self.position.rules(), *self);
        for (sign, chosen) in diagram.signs.iter_mut().zip(say!(m, "diagram-marbles").chars()) {
            *sign = chosen;
        }
        let who = |player| match (m.text(&player), rules.has_partners()) {
            (name, true) => {
                say!(m, "diagram-partner", player = name, team = m.text(&rules.team_of(player)))
            }
            (name, false) => name,
        };
        let width = rules.players().map(|player| who(player).chars().count()).max().unwrap_or(0);
        let mut text = written(|out| diagram.write_track(out));
        for player in rules.players() {
            text += &say!(
                m,
                "diagram-player",
                marble = written(|out| diagram.write_marble(out, Some(player))),
                who = format!("{:width$}", who(player)),
                base = format!("{:>2}", rules.base_of(player)),
                home = position.marbles_at_home(player),
                safe = written(|out| diagram.write_safe_zone(out, player)).trim_start(),
                hand = written(|out| diagram.write_hand(out, player)).trim_start(),
            );
            text.push('\n');
        }
        let status = match (self.stopped.or(position.ending()), position.phase()) {
            (Some(ending), _) => m.text(&Event::ended(ending, rules)),
            (None, Phase::Deal) => say!(m, "to-deal"),
            (None, Phase::Play(player)) => say!(m, "to-move", player = m.text(&player)),
            (None, Phase::Burn(player)) => say!(m, "to-burn", player = m.text(&player)),
        };
        let (dealer, count) = (m.text(&position.dealer()), position.draw_pile().len());
        text + &say!(m, "diagram-table", rules, dealer, count, status)
    }
}

fn written(write: impl FnOnce(&mut dyn fmt::Write) -> fmt::Result) -> String {
    let mut text = String::new();
    // Writing to a `String` cannot fail.
    _ = write(&mut text);
    text
}
