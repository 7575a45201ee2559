//! Who may look at a game.

use game_trait::Viewer;

/// `viewer`, or a spectator if that is a player who has no seat.
#[inline]
pub fn seated(viewer: Viewer, player_count: usize) -> Viewer {
    match viewer {
        Viewer::Player(player) if player.index() < player_count => viewer,
        _ => Viewer::Spectator,
    }
}
