//! Which moves would look wrong to a person.

use alloc::vec::Vec;

use game_trait::GameState;
use jackaroo_rules::{Cell, Move, Position, Team};

use super::network::steps;
use crate::value::Value;

/// How many steps it is worth to have left home.
const FIELDED: i32 = 20;
/// The steps that a 4 gives up, which nobody minds.
const BACKWARD: i32 = 4;
/// The steps given up for each point of handicap.
const STEPS_PER_POINT: i32 = 3;
/// For giving up progress: about 1 in 100 of an even game. More would cost games.
const MAX_FOR_A_SETBACK: i32 = 12;
/// For leaving a marble outside the safe zone, which is often right. It only settles a tie.
const FOR_WAITING: i32 = 2;

/// How far each of `moves` must lead by to be chosen. A person enters the safe zone, keeps what
/// progress there is, and spares the team. A move that does all three has no handicap.
pub(super) fn handicaps(position: &mut Position, moves: &[Move], team: Team) -> Vec<Value> {
    let before = Standing::of(position, team);
    let after = moves.iter().map(|&mv| position.peek(mv, |next| Standing::of(next, team)));
    let after = Vec::from_iter(after);
    let most_safe = after.iter().map(|it| it.safe).max().unwrap_or(0);
    let kept = after.iter().map(|it| it.progress).max().unwrap_or(0).min(before.progress);
    Vec::from_iter(after.iter().map(|Standing { safe, progress }| {
        let setback = ((kept - progress - BACKWARD) / STEPS_PER_POINT).clamp(0, MAX_FOR_A_SETBACK);
        Value::from(setback + FOR_WAITING * (most_safe - safe))
    }))
}

/// What anyone can see of a team's marbles.
struct Standing {
    safe: i32,
    /// In steps.
    progress: i32,
}

impl Standing {
    fn of(position: &Position, team: Team) -> Self {
        let (rules, mut standing) = (position.rules(), Self { safe: 0, progress: 0 });
        let lap = rules.track_length() as i32;
        for player in rules.players().filter(|&player| rules.team_of(player) == team) {
            let branch = rules.branch(player).and_then(Cell::track_number).map_or(0, i32::from);
            for cell in position.marbles(player) {
                let left = cell.track_number().map_or(0, |cell| steps(cell.into(), branch, lap));
                standing.safe += i32::from(cell.is_safe());
                standing.progress += FIELDED + lap - left;
            }
        }
        standing
    }
}
