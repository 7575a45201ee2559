//! The learned evaluation.

use jackaroo_rules::{HouseRule, Player, Position, Team};

use super::{network::wait, weights::NETWORK};
use crate::value::{self, Value};

/// What a won game counts for among evaluations.
const WON_GAME: Value = 1_200;

/// How far `team` is ahead of its rivals, by the marbles, the cards and the danger from them.
/// 0 for a team that is not playing.
///
/// It reads one hand, that of the team's player who had the last turn, and takes the other unplayed
/// cards to lie anywhere. It is made for a bot's guess at the position: shown to that player's
/// partner, its value for the true one would hint at those cards. The network was learned by
/// self-play, and may change between releases.
///
/// ```
/// use game_bots::{Bot, Greedy, jackaroo};
/// use jackaroo_rules::{Player, Position};
///
/// // Player 1 must burn a card, and will need the Ace to leave home.
/// let position: Position = "4c -/-/-/- 9S/AH2H/8S8C/8H8D - 3 1b".parse()?;
/// let mv = Greedy::new(jackaroo::evaluate).choose(&position.view(Player::new(1).into()));
/// assert_eq!(mv, Some("2H discard".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn evaluate(position: &Position, team: Team) -> i32 {
    let rules = position.rules();
    let may_have_folded = |seat| rules.has(HouseRule::Fold) && position.hand(seat).is_empty();
    let seats = rules.players().filter(|&seat| rules.team_of(seat) == team);
    let last = seats.max_by_key(|&seat| (!may_have_folded(seat), wait(position, seat)));
    last.map_or(0, |seat| NETWORK.evaluate(position, seat))
}

/// The outcome if there is one, or else the evaluation that knows the hand of `viewer`.
pub(super) fn worth(position: &Position, viewer: Player) -> Value {
    let team = position.rules().team_of(viewer);
    value::of_state(position, team, |position, _| NETWORK.evaluate(position, viewer))
}

/// A worth that can be averaged with others.
pub(super) fn limited(worth: Value) -> Value {
    worth.clamp(-WON_GAME, WON_GAME)
}
