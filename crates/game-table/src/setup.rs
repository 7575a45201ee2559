//! What a new table is to be.

use any_game::game_bots::Level;
use any_game::{BadInput, Game, Kind, Reader, Record, Refusal, SeededRandom};
use serde::{Deserialize, Serialize};

use crate::clock::TimeControl;
use crate::denied::Denied;
use crate::values::{Json, Millis};

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 40;

/// The longest record to go on from. It is stored with the table.
const MAX_RECORD_BYTES: usize = 1 << 20;

/// What a new table is to be. Only `kind` is needed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The game.
    pub kind: Kind,
    /// Who tells which seat a request is from.
    #[serde(default)]
    pub mode: Mode,
    /// The text of the rules.
    pub rules: Option<String>,
    /// The text of a position to start from.
    pub position: Option<String>,
    /// A game to go on with, as PDN or a Jackaroo record. Its tags and notes are kept.
    pub record: Option<String>,
    /// A game to go on with, in its stored form.
    pub game: Option<Json>,
    /// The generator that has dealt that game so far.
    pub generator: Option<SeededRandom>,
    /// Who sits where, from player 0. Bots take the seats after these. With none, one person plays.
    #[cfg_attr(feature = "unstable-typescript", tsify(type = "TableSeat[] | null"))]
    pub seats: Option<Vec<Seat>>,
    /// The level of those bots, and of one that moves for a person. With none, 3.
    pub bots: Option<Level>,
    /// Each player's time.
    pub clock: Option<TimeControl>,
    /// How much of each turn is not taken from that time.
    pub delay: Option<Millis>,
    /// How long a turn may last before a bot moves for the player.
    pub turn_limit: Option<Millis>,
    /// Whether players may ask for hints. With no answer, they may at one screen.
    pub hints: Option<bool>,
}

/// Who tells which seat a request is from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// The host does, in each request's `player`.
    #[default]
    Hosted,
    /// All the people share one device. The table tells whose side it shows.
    OneScreen,
    /// Nobody is trusted. People take the open seats, and come back with their tokens.
    Online,
}

/// A person or a bot. The default is a person with no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "unstable-typescript", tsify(rename = "TableSeat"))]
pub struct Seat {
    /// What to call the player. It may be empty.
    pub name: String,
    /// The level of the bot, if it is one.
    pub level: Option<Level>,
}

impl Setup {
    /// The usual game of this kind, for one person against bots, with no clock.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            mode: Mode::default(),
            rules: None,
            position: None,
            record: None,
            game: None,
            generator: None,
            seats: None,
            bots: None,
            clock: None,
            delay: None,
            turn_limit: None,
            hints: None,
        }
    }

    /// Whether the game is given, and so does not begin from the usual start.
    pub(crate) const fn is_opened(&self) -> bool {
        self.position.is_some() || self.record.is_some() || self.game.is_some()
    }

    pub(crate) fn first_game(&self) -> Result<Game, Refusal> {
        match (&self.game, &self.record, self.rules.as_deref(), self.position.as_deref()) {
            (None, None, rules, position) => Game::new(self.kind, rules, position),
            (Some(Json(game)), None, None, None) => Game::load(self.kind, game),
            (_, Some(text), ..) if text.len() > MAX_RECORD_BYTES => Err(BadInput::InvalidRecord
                .saying(format_args!("a table's record has at most {MAX_RECORD_BYTES} bytes"))),
            (None, Some(text), None, None) => Ok(read_record(self.kind, text)?.to_game()),
            _ => Err(BadInput::InvalidArgument
                .saying("give a game, or a record, or rules and a position, and only one of them")),
        }
    }
}

pub(crate) fn read_record(kind: Kind, text: &str) -> Result<Record, Refusal> {
    Ok(Reader::from_text(text).only(kind).into_record()?)
}

pub(crate) fn check_name(name: &str) -> Result<(), Denied> {
    let is_fit = name.chars().nth(MAX_NAME_CHARS).is_none() && !name.contains(char::is_control);
    is_fit.then_some(()).ok_or(Denied::BadName)
}
