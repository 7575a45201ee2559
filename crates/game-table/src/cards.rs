//! What a table must know of Jackaroo, the one game with secrets and with more than two sides.
#![cfg_attr(not(feature = "jackaroo"), allow(unused_variables))]
#![allow(unreachable_patterns, reason = "Jackaroo may be built in alone")]

use any_game::{Game, Kind, Move, Player};

pub(crate) fn has_secrets(game: &Game) -> bool {
    game.kind() == Kind::Jackaroo
}

/// Whether the move throws a whole hand down, face up.
pub(crate) fn shows_a_hand(mv: Move) -> bool {
    match mv {
        #[cfg(feature = "jackaroo")]
        Move::Jackaroo(mv) => mv.card().is_none(),
        _ => false,
    }
}

/// How many steps the marbles of `player` are from the end of the safe zone. Fielding is one.
pub(crate) fn steps_to_go(game: &Game, player: Player) -> usize {
    match game {
        #[cfg(feature = "jackaroo")]
        Game::Jackaroo(game) => {
            const SAFE_CELLS: usize = 4;
            let (rules, position) = (game.rules(), game.position());
            let number = |cell: Option<any_game::jackaroo_rules::Cell>| {
                cell.and_then(|cell| cell.track_number()).map_or(0, usize::from)
            };
            let (lap, branch) = (rules.track_length(), number(rules.branch(player)));
            let from_track = |cell| (branch + lap - number(cell)) % lap + SAFE_CELLS;
            let fielded = position.marbles(player).map(|cell| match cell.safe_number() {
                Some(depth) => SAFE_CELLS - usize::from(depth),
                None => from_track(Some(cell)),
            });
            let at_home = position.marbles_at_home(player) * (1 + from_track(rules.base(player)));
            fielded.sum::<usize>() + at_home
        }
        _ => 0,
    }
}

#[cfg(all(test, feature = "jackaroo"))]
mod tests {
    use super::*;

    #[test]
    fn every_marble_counts_its_steps_to_the_last_safe_cell() {
        // Player 0 comes out on 0, and turns into the safe zone from 74.
        for (marbles, steps) in [("0,74,s1,s4", 78 + 4 + 3), ("75,s3", 79 + 1 + 2 * 79)] {
            let position = format!("4n {marbles}/-/-/- 2S/2H/2D/2C - 3 0");
            let game = Game::new(Kind::Jackaroo, None, Some(&position)).unwrap();
            assert_eq!(steps_to_go(&game, Player::new(0)), steps, "{marbles}");
        }
    }
}
