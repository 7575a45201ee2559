use crate::Viewer;

/// `viewer`, or a spectator if that is a player who has no seat.
#[inline]
pub fn seated(viewer: Viewer, player_count: usize) -> Viewer {
    match viewer {
        Viewer::Player(player) if player.index() < player_count => viewer,
        _ => Viewer::Spectator,
    }
}

/// Implements `Observe` from a crate's `View` type, a state's own `view`, and a way to determinize.
#[doc(hidden)]
#[macro_export]
macro_rules! __observe {
    ($(#[$doc:meta])* $state:ty, |$view:ident, $random:ident| $determinize:expr) => {
        $(#[$doc])*
        impl $crate::Observe for $state {
            type View = View;

            fn view(&self, viewer: $crate::Viewer) -> View {
                self.view(viewer)
            }

            fn viewer(view: &View) -> $crate::Viewer {
                view.viewer()
            }

            fn is_viewers_turn(view: &View) -> bool {
                view.is_viewers_turn()
            }

            fn determinize($view: &View, $random: &mut (impl $crate::Random + ?Sized)) -> Self {
                $determinize
            }
        }
    };
}
