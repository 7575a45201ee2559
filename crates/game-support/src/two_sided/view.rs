//! The view of a game that has no secrets.

/// Declares `View`, with this documentation, as a viewer and the game's `without_old_history`.
#[macro_export]
macro_rules! open_view {
    ($(#[$doc:meta])*) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct View {
            pub(crate) viewer: game_trait::Viewer,
            pub(crate) recent: Game,
        }

        impl View {
            /// Whose view it is.
            pub const fn viewer(&self) -> game_trait::Viewer {
                self.viewer
            }

            /// The rules that the game is played under.
            pub const fn rules(&self) -> Rules {
                self.recent.rules()
            }

            /// The last move played. A position's view has none.
            pub fn last_move(&self) -> Option<Move> {
                self.recent.last_move()
            }

            /// The current position.
            pub const fn position(&self) -> &Position {
                self.recent.position()
            }

            /// Who is to move, or how the game came out.
            pub fn turn(&self) -> game_trait::Turn {
                self.recent.turn()
            }

            /// How the game came out, if it has ended.
            pub fn outcome(&self) -> Option<game_trait::Outcome> {
                self.turn().outcome()
            }

            /// Why the game ended, if it has.
            pub fn ending(&self) -> Option<Ending> {
                self.recent.ending()
            }

            /// The viewer's legal moves. Empty unless it is the viewer's turn.
            pub fn legal_moves(&self) -> MoveList {
                if !self.is_viewers_turn() {
                    return MoveList::default();
                }
                self.recent.legal_moves()
            }

            fn new(viewer: game_trait::Viewer, recent: Game) -> Self {
                Self { viewer: $crate::seated(viewer, Color::ALL.len()), recent }
            }

            pub(crate) fn is_viewers_turn(&self) -> bool {
                self.turn().player().map(game_trait::Viewer::Player) == Some(self.viewer)
            }
        }

        impl core::hash::Hash for View {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                let parts = (self.viewer, self.position(), self.last_move(), self.ending());
                core::hash::Hash::hash(&parts, state);
            }
        }

        impl Game {
            /// What `viewer` sees. A player who has no seat sees what a spectator does.
            pub fn view(&self, viewer: game_trait::Viewer) -> View {
                View::new(viewer, self.without_old_history())
            }
        }

        impl Position {
            /// What `viewer` sees. A player who has no seat sees what a spectator does.
            pub fn view(&self, viewer: game_trait::Viewer) -> View {
                View::new(viewer, Game::from_position(*self))
            }
        }

        impl game_trait::Observe for Game {
            type View = View;

            fn view(&self, viewer: game_trait::Viewer) -> View {
                self.view(viewer)
            }

            fn viewer(view: &View) -> game_trait::Viewer {
                view.viewer()
            }

            fn is_viewers_turn(view: &View) -> bool {
                view.is_viewers_turn()
            }

            fn determinize(view: &View, _: &mut (impl game_trait::Random + ?Sized)) -> Self {
                view.recent.clone()
            }
        }

        /// A position is quicker to search than a game, but does not see draws coming.
        impl game_trait::Observe for Position {
            type View = View;

            fn view(&self, viewer: game_trait::Viewer) -> View {
                self.view(viewer)
            }

            fn viewer(view: &View) -> game_trait::Viewer {
                view.viewer()
            }

            fn is_viewers_turn(view: &View) -> bool {
                view.is_viewers_turn()
            }

            fn determinize(view: &View, _: &mut (impl game_trait::Random + ?Sized)) -> Self {
                *view.position()
            }
        }
    };
}
