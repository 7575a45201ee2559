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

use alloc::{string::String, vec::Vec};

use draughts_core::messages::{TWO_SIDED, declared, loss, usual_name};
use game_support::messages::{COMMON, Translations, Wording, Words};
pub use game_support::messages::{CatalogueMistake, Choice, MessagesError, OptionText, Setting};
use game_support::{say, translations};
use game_trait::Player;

use crate::moves::Ending;
use crate::position::Position;
use crate::rules::{Endgame, Rules, Switch, Variant};
use crate::text::SWITCHES;

/// This game's sentences in one language, and the names of its players.
pub type Messages = game_support::messages::Messages<Position>;

/// A value that [`Messages`] can put into words, with `text`.
pub trait Localize: Words<Position> {}

impl<T: Words<Position> + ?Sized> Localize for T {}

impl Wording for Position {
    type Table = Rules;

    const CATALOGUES: &[Translations] = &[COMMON, TWO_SIDED, translations!("messages")];

    fn option_keys() -> impl Iterator<Item = &'static str> {
        Variant::ALL.iter().map(|variant| variant.name()).chain(SWITCHES.map(|(_, name)| name))
    }

    fn settings(rules: Rules, m: &Messages) -> Vec<Setting<Rules>> {
        let variants = Variant::ALL.iter().map(|&variant| {
            let keep = |other: Rules, &(switch, _)| other.with(switch, rules.has(switch));
            let with_same_switches = SWITCHES.iter().fold(Rules::new(variant), keep);
            Choice::of_option(m.catalogue.option(variant.name()), with_same_switches)
        });
        let game =
            Setting::among("variant", say!(m, "setting-variant"), variants.collect(), &rules);
        let switches = SWITCHES.map(|(switch, key)| {
            let values = [false, true].map(|on| rules.with(switch, on));
            let mut setting = Setting::switch(m.catalogue.option(key), values, &rules);
            setting.choices[1].is_idle = match switch {
                Switch::NoProgress => rules.variant().definition().no_progress_plies.is_none(),
                Switch::Endgames => rules.variant().definition().endgames.is_empty(),
                _ => false,
            };
            setting
        });
        [game].into_iter().chain(switches).collect()
    }

    fn usual_name(player: Player, m: &Messages) -> String {
        usual_name(player, m)
    }
}

impl Words<Position> for Variant {
    fn localize(&self, m: &Messages) -> String {
        m.catalogue.option(self.name()).name
    }
}

impl Words<Position> for Ending {
    fn localize(&self, m: &Messages) -> String {
        match *self {
            Self::NoPieces(loser) => loss(m, loser, |player| say!(m, "has-no-pieces", player)),
            Self::Blocked(loser) => loss(m, loser, |player| say!(m, "cannot-move", player)),
            Self::WonGiveaway(winner) => say!(m, "ending-giveaway", winner = m.text(&winner)),
            Self::WonBreakthrough(winner) => {
                say!(m, "ending-breakthrough", winner = m.text(&winner))
            }
            Self::Repetition => say!(m, "ending-repetition"),
            Self::NoProgress => say!(m, "ending-no-progress"),
            Self::Endgame(Endgame::OnePieceEach) => say!(m, "ending-one-piece-each"),
            Self::Endgame(endgame) => say!(m, "ending-endgame", endgame = m.text(&endgame)),
            Self::Resignation(_)
            | Self::Timeout(_)
            | Self::Agreement
            | Self::Adjudication(_)
            | Self::Abandonment => declared(m, *self),
        }
    }
}

impl Words<Position> for Endgame {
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
            Self::KingOutlastsThreeKings => say!(m, "endgame-three-against-one"),
            Self::ThreeKingsReachedLongDiagonal => say!(m, "endgame-three-reached-diagonal"),
            Self::KingOnLongDiagonalAgainstThreeKings => say!(m, "endgame-three-kings-on-diagonal"),
            Self::KingOffLongDiagonalAgainstThreeKings => {
                say!(m, "endgame-three-kings-off-diagonal")
            }
        }
    }
}
