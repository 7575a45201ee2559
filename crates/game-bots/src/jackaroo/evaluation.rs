//! The fitted evaluation.

use jackaroo_rules::{Position, Team};

use super::{terms, weights};

/// How far `team` is ahead of its best rival, by the marbles, the cards and the danger from them.
/// 0 for a team that is not playing.
///
/// It reads the hands of `team`, and takes the other unplayed cards to lie anywhere. It is made for
/// a bot's guess at the position: shown to a player, its value for the true one would hint at the
/// partner's cards. The weights were fitted by self-play, and may change between releases.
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
    if team.index() >= rules.team_count() {
        return 0;
    }
    // Only the complex weights were fitted with a 5 that pushes, so they serve any such table.
    let weights = if terms::five_pushes(rules) { &weights::COMPLEX } else { &weights::NORMAL };
    terms::lead(position, team, weights).0
}
