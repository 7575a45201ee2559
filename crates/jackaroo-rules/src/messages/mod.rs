//! Refusals, events, card uses and house rules in Arabic, French, English, or an app's own language.
//! The translations are model-written.
//!
//! ```
//! use jackaroo_rules::{Ending, Player, Rank, Rules, messages::Messages};
//!
//! let arabic = Messages::new("ar")?;
//! assert_eq!(arabic.text(&Rank::King), "الشايب");
//! assert_eq!(arabic.card_uses("KS".parse()?, Rules::default()), ["إنزال حجر من البيت إلى القاعدة"]);
//!
//! let french = Messages::new("fr")?.with_name(Player::new(1), "Sara");
//! assert_eq!(french.text(&Ending::Resignation(Player::new(1))), "Sara a abandonné");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod diagram;
mod events;
mod refusals;
mod rules;
mod taps;

use alloc::{string::String, vec::Vec};

use game_support::messages::{COMMON, Translations};
use game_support::{say, translations};
use game_trait::{Player, Team};

use crate::rules::{HouseOption, Rules};

const CATALOGUES: &[Translations] =
    &[COMMON, translations!("messages/play"), translations!("messages/table")];

game_support::messages_api!(teams: Rules);

fn option_keys() -> impl Iterator<Item = &'static str> {
    HouseOption::all().map(HouseOption::key)
}

fn usual_name(player: Player, m: &Messages) -> String {
    say!(m, "player", number = player.number())
}

impl Messages {
    /// These messages with each team of this table called after its players. Someone who plays
    /// alone is then never a "team", and two partners who have names are "team Sara & Omar".
    #[must_use]
    pub fn with_teams_of(self, rules: Rules) -> Self {
        Self { teams: Some(rules), ..self }
    }
}

impl Localize for Team {
    fn localize(&self, m: &Messages) -> String {
        let members = |rules: Rules| rules.players().filter(move |&p| rules.team_of(p) == *self);
        match m.teams.into_iter().flat_map(members).collect::<Vec<_>>()[..] {
            [alone] => m.text(&alone),
            [first, second] if m.catalogue.name(first).or(m.catalogue.name(second)).is_some() => {
                say!(m, "team-of", first = m.text(&first), second = m.text(&second))
            }
            _ => say!(m, "team", number = self.number()),
        }
    }
}
