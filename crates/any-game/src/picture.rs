//! Turning a picture to face a player, which each family of games does in its own way.

use alloc::string::{String, ToString};

use game_trait::Player;

pub(crate) trait Picture {
    fn picture(self, seen_by: Option<Player>) -> String;
}

#[cfg(any(feature = "checkers", feature = "draughts"))]
impl<P: draughts_core::BoardPosition> Picture for draughts_core::Diagram<P> {
    fn picture(self, seen_by: Option<Player>) -> String {
        let side = seen_by.and_then(draughts_core::Color::of_player);
        side.map_or(self, |side| self.seen_by(side)).svg().to_string()
    }
}

#[cfg(feature = "jackaroo")]
impl Picture for jackaroo_rules::Diagram {
    fn picture(self, seen_by: Option<Player>) -> String {
        seen_by.map_or(self.svg(), |player| self.svg().seen_by(player)).to_string()
    }
}
