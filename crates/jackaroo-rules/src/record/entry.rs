//! One line of a record, below the tags.

use core::{fmt, str::FromStr};

use game_support::Lenient;
use game_trait::{Excerpt, Player, Team};

use super::error::ReadErrorKind;
use crate::cards::Deal;
use crate::game::Step;
use crate::moves::Ending;
use crate::text::MoveTextError;

const DEAL: &str = "deal";
const SET_ASIDE: &str = "set-aside";
const END: &str = "end";

const ALL_SAFE: &str = "all-safe";
const RESIGNATION: &str = "resignation";
const TIMEOUT: &str = "timeout";
const ABANDONMENT: &str = "abandonment";
const UNFINISHED: &str = "unfinished";

pub(super) enum Entry {
    Step(Step),
    SetAside(Deal),
    /// The closing line, which has no ending if the game goes on.
    End(Option<Ending>),
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Step(Step::Move(mv)) => write!(f, "{mv}"),
            Self::Step(Step::Deal(deal)) => write!(f, "{DEAL} {deal}"),
            Self::SetAside(deal) => write!(f, "{SET_ASIDE} {deal}"),
            Self::End(Some(Ending::AllSafe(team))) => {
                write!(f, "{END} {ALL_SAFE} {}", team.number())
            }
            Self::End(Some(Ending::Resignation(who))) => {
                write!(f, "{END} {RESIGNATION} {}", who.number())
            }
            Self::End(Some(Ending::Timeout(who))) => write!(f, "{END} {TIMEOUT} {}", who.number()),
            Self::End(Some(Ending::Abandonment)) => write!(f, "{END} {ABANDONMENT}"),
            Self::End(None) => write!(f, "{END} {UNFINISHED}"),
        }
    }
}

impl FromStr for Entry {
    type Err = ReadErrorKind;

    fn from_str(line: &str) -> Result<Self, ReadErrorKind> {
        let line = line.plain();
        let line = unnumbered(line.trimmed());
        let after = |word| line.after(word).map(|rest| rest.after(":").unwrap_or(rest));
        let deal = |hands: &str| hands.parse().map_err(ReadErrorKind::Deal);
        if let Some(hands) = after(DEAL) {
            Ok(Self::Step(Step::Deal(deal(hands)?)))
        } else if let Some(hands) = after(SET_ASIDE) {
            Ok(Self::SetAside(deal(hands)?))
        } else if let Some(why) = after(END) {
            let stated = if why.is(UNFINISHED) { Some(None) } else { ending(why).map(Some) };
            stated.map(Self::End).ok_or(ReadErrorKind::UnknownEnding(Excerpt::new(why)))
        } else {
            let mv =
                line.parse().map_err(|error| ReadErrorKind::Move(MoveTextError::Syntax(error)));
            mv.map(|mv| Self::Step(Step::Move(mv)))
        }
    }
}

/// Without a number such as `12.`, which is only there for people.
fn unnumbered(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_mark = |c: char| matches!(c, '.' | ')' | ':') || c.is_whitespace();
    if rest.starts_with(is_mark) { rest.trim_start_matches(is_mark) } else { line }
}

fn ending(text: &str) -> Option<Ending> {
    let number = |word| text.after(word)?.number();
    (number(ALL_SAFE).map(Team::new).map(Ending::AllSafe))
        .or_else(|| number(RESIGNATION).map(Player::new).map(Ending::Resignation))
        .or_else(|| number(TIMEOUT).map(Player::new).map(Ending::Timeout))
        .or_else(|| text.is(ABANDONMENT).then_some(Ending::Abandonment))
}
