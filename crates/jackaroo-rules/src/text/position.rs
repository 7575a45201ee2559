//! A position as text: table, marbles, hands, draw pile, dealer and turn.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded, write_joined};
use game_trait::{Excerpt, Player};

use super::cell::ParseCellError;
use crate::board::Marble;
use crate::cards::ParseCardError;
use crate::position::{Phase, Position, Setup, SetupError};
use crate::rules::{Rules, RulesError};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            write!(f, "{}", self.rules)?;
            for player in self.rules.players() {
                f.write_str(if player.index() == 0 { " " } else { "/" })?;
                match self.marbles(player).next() {
                    Some(_) => write_joined(f, self.marbles(player), ",")?,
                    None => f.write_str("-")?,
                }
            }
            f.write_str(" ")?;
            write_joined(f, self.rules.players().map(|player| self.hand(player)), "/")?;
            write!(f, " {} {} ", self.draw_pile, self.dealer.number())?;
            match self.phase {
                Phase::Deal => f.write_str("-"),
                Phase::Play(player) => write!(f, "{}", player.number()),
                Phase::Burn(player) => write!(f, "{}b", player.number()),
            }
        })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Takes any order within a group, either letter case, extra spaces, `10` for `T` and Arabic digits,
/// in up to [`Position::MAX_TEXT_BYTES`].
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        Self::parse_with_limit(text, Self::MAX_TEXT_BYTES)
    }
}

impl Position {
    /// The longest text that `parse` reads. The longest that a position writes is under 500 bytes.
    pub const MAX_TEXT_BYTES: usize = game_support::MAX_POSITION_BYTES;

    /// As `parse`, with another limit than [`MAX_TEXT_BYTES`](Self::MAX_TEXT_BYTES).
    ///
    /// # Errors
    /// The text is longer than `max_bytes`, or is not a valid position.
    pub fn parse_with_limit(text: &str, max_bytes: usize) -> Result<Self, ParsePositionError> {
        if text.len() > max_bytes {
            return Err(ParsePositionError::TooLong { max_bytes });
        }
        let text = &*text.plain();
        let mut fields = fields(text);
        let [
            Some(table),
            Some(marbles),
            Some(hands),
            Some(draw_pile),
            Some(dealer),
            Some(turn),
            None,
        ] = core::array::from_fn(|_| fields.next())
        else {
            return Err(ParsePositionError::FieldCount(self::fields(text).count()));
        };
        let rules = table.parse()?;
        let mut setup = Setup::all_at_home(rules);
        for (owner, group) in groups(marbles, rules)?.filter(|(_, group)| !group.is("-")) {
            for cell in group.split(',') {
                setup.put_new(Marble { owner, cell: cell.parse()? })?;
            }
        }
        for (player, hand) in groups(hands, rules)? {
            setup.set_hand(player, hand.parse()?);
        }
        let dealer = player(dealer).ok_or(ParsePositionError::Dealer(Excerpt::new(dealer)))?;
        let phase = phase(turn).ok_or(ParsePositionError::Turn(Excerpt::new(turn)))?;
        Ok(setup.set_draw_pile(draw_pile.parse()?).set_dealer(dealer).set_phase(phase).build()?)
    }
}

/// Splits at spaces, except beside a sign that joins the parts of one field.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    const JOINERS: [char; 4] = ['/', ',', '+', '='];
    let mut rest = text.trimmed();
    core::iter::from_fn(move || {
        let mut after = rest;
        while !after.is_empty() {
            let (word, spaced) =
                after.split_at(after.find(char::is_whitespace).unwrap_or(after.len()));
            after = spaced.trim_start();
            if !word.ends_with(JOINERS) && !after.starts_with(JOINERS) {
                break;
            }
        }
        let field = rest[..rest.len() - after.len()].trim_end();
        rest = after;
        (!field.is_empty()).then_some(field)
    })
}

fn groups(
    field: &str,
    rules: Rules,
) -> Result<impl Iterator<Item = (Player, &str)>, ParsePositionError> {
    let (expected, found) = (rules.player_count(), field.split('/').count());
    if found != expected {
        return Err(ParsePositionError::GroupCount { field: Excerpt::new(field), expected, found });
    }
    Ok(rules.players().zip(field.split('/')))
}

fn player(text: &str) -> Option<Player> {
    text.number().map(Player::new)
}

fn phase(text: &str) -> Option<Phase> {
    match text.strip_suffix(['b', 'B']) {
        Some(burner) => player(burner).map(Phase::Burn),
        None if text == "-" => Some(Phase::Deal),
        None => player(text).map(Phase::Play),
    }
}

/// Why a text is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The text has this many fields, and not six.
    #[error("a position has 6 fields (table, marbles, hands, draw pile, dealer, turn), not {0}")]
    FieldCount(usize),
    /// The table cannot be read.
    #[error("{0}")]
    Rules(#[from] RulesError),
    /// The marbles or the hands are not one group for each player.
    #[error("{field} needs one group for each of {expected} players, and has {found}")]
    GroupCount {
        /// The field.
        field: Excerpt,
        /// How many players there are.
        expected: usize,
        /// How many groups the field has.
        found: usize,
    },
    /// A cell cannot be read.
    #[error("{0}")]
    Cell(#[from] ParseCellError),
    /// A hand or the draw pile cannot be read.
    #[error("{0}")]
    Card(#[from] ParseCardError),
    /// The dealer cannot be read.
    #[error("{0} is not a dealer: write a player's number")]
    Dealer(Excerpt),
    /// The turn cannot be read.
    #[error("{0} is not a turn: write a player's number, with b for a burn, or - for a deal")]
    Turn(Excerpt),
    /// The text was read, but the position is not valid.
    #[error("{0}")]
    Invalid(#[from] SetupError),
    /// The text is over the limit, and was not read.
    #[error("the text is longer than the limit of {max_bytes} bytes for a position")]
    TooLong {
        /// The limit.
        max_bytes: usize,
    },
}
