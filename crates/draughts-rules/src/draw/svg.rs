//! The board as a picture.

use super::diagram::{Diagram, Shown};

game_support::svg! {
    /// ```
    /// let picture = draughts_rules::Position::default().diagram().svg().to_string();
    /// assert!(picture.starts_with("<svg"));
    /// ```
    |position| format_args!("Draughts ({}): {position}", position.rules())
}
