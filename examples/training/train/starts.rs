//! Where the games of self-play begin.

use checkers_engine::generic::EnginePosition;
use game_trait::{Random, SeededRandom};

/// Between 3 and `plies` random moves from the start.
pub(crate) fn opening<P: EnginePosition>(
    rules: P::Rules,
    plies: usize,
    random: &mut SeededRandom,
) -> P {
    let mut position = P::new(rules);
    for ply in 0..3 + random.below(plies - 2) {
        let choice = if ply < 3 { position.random_move(random) } else { whim(&position, random) };
        choice.into_iter().for_each(|mv| position.play_unchecked(mv));
    }
    position
}

/// A random move that seldom offers a capture, as small errors teach more than large ones.
pub(crate) fn whim<P: EnginePosition>(position: &P, random: &mut SeededRandom) -> Option<P::Move> {
    let is_safe = |&mv: &P::Move| {
        let mut after = *position;
        after.play_unchecked(mv);
        !after.can_capture(after.side_to_move())
    };
    let safe = (0..2).filter_map(|_| position.random_move(random)).find(is_safe);
    safe.or_else(|| position.random_move(random))
}

/// This many pieces on random squares, shared about evenly.
pub(crate) fn scattered<P: EnginePosition>(
    rules: P::Rules,
    pieces: usize,
    random: &mut SeededRandom,
) -> P {
    let squares: Vec<_> = P::new(rules).squares().into_iter().collect();
    let kings_in_eight = 1 << random.below(4);
    loop {
        let mut sides = [Vec::new(), Vec::new()];
        for piece in 0..pieces {
            // Flying kings often draw from a piece or two behind, so such endings must be met too.
            let side = if piece < 2 || piece + 2 < pieces { piece % 2 } else { random.below(2) };
            let crown = if random.below(8) < kings_in_eight { "K" } else { "" };
            sides[side].push(format!("{crown}{}", squares[random.below(squares.len())]));
        }
        let (mover, [white, black]) =
            (["W", "B"][random.below(2)], sides.map(|side| side.join(",")));
        match P::from_fen(&format!("{mover}:W{white}:B{black}"), rules) {
            Ok(position) if position.ending().is_none() => return position,
            _ => {}
        }
    }
}
