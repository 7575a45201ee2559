//! Refusals, moves, endings and options in Arabic, French, English, or an app's own language. The
//! translations are model-written.
//!
//! ```
//! use checkers_rules::{Color, Game, messages::Messages};
//!
//! let french = Messages::new("fr")?.with_name(Color::White.player(), "Sara");
//! let mut game = Game::default();
//! let refusal = game.play_text("8-11").unwrap_err();
//! assert_eq!(french.text(&refusal), "la case 11 est occupée");
//! assert_eq!(french.text(&game.turn()), "c’est à Noir de jouer");
//! game.play_text("11-15")?;
//! assert_eq!(french.text(&game.turn()), "c’est à Sara de jouer");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod refusals;

use alloc::string::String;

use game_support::messages::{COMMON, TWO_SIDED, Translations};
use game_support::{say, translations};

use crate::board::{Color, Piece};
use crate::draw::Diagram;
use crate::moves::Ending;
use crate::position::Position;
use crate::rules::{Captures, Rules};
use crate::select::MoveEffects;
use crate::text::AmbiguousMove;

const CATALOGUES: &[Translations] = &[COMMON, TWO_SIDED, translations!("messages")];

game_support::messages_api!();
game_support::two_sided_messages!();

fn option_keys() -> impl Iterator<Item = &'static str> {
    ["captures=forced", "captures=optional", "captures=huffing", "repetition", "no-progress"]
        .into_iter()
}

fn huff_text(effects: &MoveEffects, m: &Messages) -> Option<String> {
    let (player, square) = (m.text(&effects.color), effects.mv.from());
    effects.huff.then(|| say!(m, "played-huff", player, square))
}

fn turn_text(position: &Position, m: &Messages) -> String {
    let player = m.text(&position.side_to_move());
    if position.huffable().is_empty() {
        say!(m, "to-move", player)
    } else {
        say!(m, "to-huff", player)
    }
}

impl Localize for Captures {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Forced => say!(m, "option-captures-forced"),
            Self::Optional => say!(m, "option-captures-optional"),
            Self::Huffing => say!(m, "option-captures-huffing"),
        }
    }
}

impl Localize for Ending {
    fn localize(&self, m: &Messages) -> String {
        match *self {
            Self::NoPieces(loser) => m.loss(loser, |player| say!(m, "has-no-pieces", player)),
            Self::Blocked(loser) => m.loss(loser, |player| say!(m, "cannot-move", player)),
            Self::Resignation(loser) => m.loss(loser, |player| say!(m, "resigned", player)),
            Self::Timeout(loser) => m.loss(loser, |player| say!(m, "timed-out", player)),
            Self::NoProgress => say!(m, "ending-no-progress", plies = Rules::NO_PROGRESS_PLIES),
            Self::Abandonment => say!(m, "ending-abandonment"),
            Self::Agreement => say!(m, "ending-agreement"),
            Self::Repetition => say!(m, "ending-repetition"),
            Self::Adjudication(Some(loser)) => m.loss(loser, |_| say!(m, "awarded")),
            Self::Adjudication(None) => say!(m, "ending-declared-draw"),
        }
    }
}
