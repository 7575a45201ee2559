//! Moves made click by click, in checkers and in the other draughts games.
//!
//! After a position, each byte clicks a square that is offered or, from 0xC0, any square.

#![no_main]

use games_fuzz::{checkers, draughts, pick};

/// The two crates have the same methods on different types.
macro_rules! click {
    ($position:ident, $clicks:ident, $squares:expr) => {
        let mut path = Vec::new();
        for &click in $clicks.iter().take(200) {
            let offered = $position.next_squares(&path);
            assert_eq!(offered.is_empty(), $position.ending().is_some(), "{path:?} is a dead end");
            let square = if click < 0xC0 { pick(offered, click) } else { pick($squares, click) };
            let Some(square) = square else { break };
            path.push(square);
            let (mv, onward) = ($position.move_with_path(&path), $position.next_squares(&path));
            assert_eq!(offered.contains(square), mv.is_some() || !onward.is_empty(), "{path:?}");
            if let Some(mv) = mv {
                assert!(onward.is_empty() && $position.legal_moves().contains(&mv), "{path:?}");
                assert_eq!((mv.from(), mv.to()), (path[0], square));
                $position.play(mv).unwrap();
                path.clear();
            } else if onward.is_empty() {
                path.pop();
            }
        }
    };
}

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    if let Some((mut position, clicks)) = checkers::set_up(script) {
        click!(position, clicks, checkers_rules::Square::ALL);
    }
    if let Some((mut position, clicks)) = draughts::set_up(script) {
        click!(position, clicks, position.board().squares());
    }
});
