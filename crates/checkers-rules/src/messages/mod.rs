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

use alloc::{string::String, vec, vec::Vec};

use draughts_core::messages::{TWO_SIDED, declared, loss, usual_name};
use game_support::messages::{COMMON, Translations, Wording, Words};
pub use game_support::messages::{CatalogueMistake, Choice, MessagesError, OptionText, Setting};
use game_support::{say, translations};
use game_trait::Player;

use crate::moves::Ending;
use crate::position::Position;
use crate::rules::{Captures, Rules};

/// This game's sentences in one language, and the names of its players.
pub type Messages = game_support::messages::Messages<Position>;

/// A value that [`Messages`] can put into words, with `text`.
pub trait Localize: Words<Position> {}

impl<T: Words<Position> + ?Sized> Localize for T {}

impl Wording for Position {
    type Table = Rules;

    const CATALOGUES: &[Translations] = &[COMMON, TWO_SIDED, translations!("messages")];

    fn option_keys() -> impl Iterator<Item = &'static str> {
        ["captures=forced", "captures=optional", "captures=huffing", "repetition", "no-progress"]
            .into_iter()
    }

    fn settings(rules: Rules, m: &Messages) -> Vec<Setting<Rules>> {
        let captures = m.options().filter_map(|option| {
            let captures = option.key.strip_prefix("captures=")?.parse().ok()?;
            Some(Choice::of_option(option, rules.with_captures(captures)))
        });
        let switch = |key, with: fn(Rules, bool) -> Rules| {
            Setting::switch(
                m.catalogue.option(key),
                [false, true].map(|on| with(rules, on)),
                &rules,
            )
        };
        vec![
            Setting::among("captures", say!(m, "setting-captures"), captures.collect(), &rules),
            switch("repetition", Rules::with_repetition_draw),
            switch("no-progress", Rules::with_no_progress_draw),
        ]
    }

    fn usual_name(player: Player, m: &Messages) -> String {
        usual_name(player, m)
    }
}

impl Words<Position> for Captures {
    fn localize(&self, m: &Messages) -> String {
        match self {
            Self::Forced => say!(m, "option-captures-forced"),
            Self::Optional => say!(m, "option-captures-optional"),
            Self::Huffing => say!(m, "option-captures-huffing"),
        }
    }
}

impl Words<Position> for Ending {
    fn localize(&self, m: &Messages) -> String {
        match *self {
            Self::NoPieces(loser) => loss(m, loser, |player| say!(m, "has-no-pieces", player)),
            Self::Blocked(loser) => loss(m, loser, |player| say!(m, "cannot-move", player)),
            Self::NoProgress => say!(m, "ending-no-progress", plies = Rules::NO_PROGRESS_PLIES),
            Self::Repetition => say!(m, "ending-repetition"),
            Self::Resignation(_)
            | Self::Timeout(_)
            | Self::Agreement
            | Self::Adjudication(_)
            | Self::Abandonment => declared(m, *self),
        }
    }
}
