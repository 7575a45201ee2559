//! Refusals, moves, endings, games and options in Arabic, French, English, or an app's own language.
//! The translations are model-written.
//!
//! ```
//! use draughts_rules::{Position, Variant, messages::Messages};
//!
//! let french = Messages::new("fr")?;
//! assert_eq!(french.text(&Variant::Russian), "Dames russes");
//! let refusal = Position::default().parse_move("37-32").unwrap_err();
//! assert_eq!(french.text(&refusal), "la case 32 est occupée");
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
use crate::rules::{Endgame, Variant};
use crate::select::MoveEffects;
use crate::text::{AmbiguousMove, SWITCHES};

const CATALOGUES: &[Translations] = &[COMMON, TWO_SIDED, translations!("messages")];

game_support::messages_api!();
game_support::two_sided_messages!();

fn option_keys() -> impl Iterator<Item = &'static str> {
    Variant::ALL.iter().map(|variant| variant.name()).chain(SWITCHES.map(|(_, name)| name))
}

/// None of these games has huffing.
fn huff_text(_: &MoveEffects, _: &Messages) -> Option<String> {
    None
}

fn turn_text(position: &Position, m: &Messages) -> String {
    say!(m, "to-move", player = m.text(&position.side_to_move()))
}

impl Localize for Variant {
    fn localize(&self, m: &Messages) -> String {
        let [name, _] = m.catalogue.option(self.name());
        name
    }
}

impl Localize for Ending {
    fn localize(&self, m: &Messages) -> String {
        match *self {
            Self::NoPieces(loser) => m.loss(loser, |player| say!(m, "has-no-pieces", player)),
            Self::Blocked(loser) => m.loss(loser, |player| say!(m, "cannot-move", player)),
            Self::WonGiveaway(winner) => say!(m, "ending-giveaway", winner = m.text(&winner)),
            Self::WonBreakthrough(winner) => {
                say!(m, "ending-breakthrough", winner = m.text(&winner))
            }
            Self::Repetition => say!(m, "ending-repetition"),
            Self::NoProgress => say!(m, "ending-no-progress"),
            Self::Endgame(Endgame::OnePieceEach) => say!(m, "ending-one-piece-each"),
            Self::Endgame(endgame) => say!(m, "ending-endgame", endgame = m.text(&endgame)),
            Self::Resignation(loser) => m.loss(loser, |player| say!(m, "resigned", player)),
            Self::Timeout(loser) => m.loss(loser, |player| say!(m, "timed-out", player)),
            Self::Agreement => say!(m, "ending-agreement"),
            Self::Adjudication(None) => say!(m, "ending-declared-draw"),
            Self::Adjudication(Some(loser)) => m.loss(loser, |_| say!(m, "awarded")),
            Self::Abandonment => say!(m, "ending-abandonment"),
        }
    }
}

impl Localize for Endgame {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::KingAgainstOneOrTwo => say!(m, "endgame-one-or-two"),
            Self::KingAgainstThree => say!(m, "endgame-three"),
            Self::KingOnLongDiagonal => say!(m, "endgame-long-diagonal"),
            Self::KingAgainstThreeKings => say!(m, "endgame-three-kings"),
            Self::FourOrFivePieces => say!(m, "endgame-four-or-five"),
            Self::SixOrSevenPieces => say!(m, "endgame-six-or-seven"),
            Self::KingAgainstTwoKings => say!(m, "endgame-two-kings"),
            Self::KingAgainstKing => say!(m, "endgame-one-king"),
            Self::OnePieceEach => say!(m, "endgame-one-piece-each"),
        }
    }
}
