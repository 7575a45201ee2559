//! The laws of [`Observe`].

use alloc::{format, string::String};
use core::fmt::{Debug, Display};

use super::{Conformance, Law, Violation, ensure, rules::players};
use crate::{Observe, Player, SeededRandom, Viewer};

impl Conformance {
    /// Checks that [`Observe::determinize`] fits the view that it is given, in games from `start`.
    ///
    /// A view that shows too much passes. [`check_secrecy`](Self::check_secrecy) finds that.
    ///
    /// # Errors
    /// The first law found broken.
    pub fn check_views<G>(&self, start: &G) -> Result<(), Violation>
    where
        G: Observe + PartialEq + Debug,
    {
        self.for_each_state(start, |state, _, random| {
            for viewer in viewers(state) {
                let view = state.view(viewer);
                let guess = G::determinize(&view, random);
                let to_move = state.turn().player().map(Viewer::Player) == Some(viewer);
                let fits = guess.view(viewer) == view
                    && G::viewer(&view) == viewer
                    && G::is_viewers_turn(&view) == to_move
                    && guess.turn() == state.turn()
                    && (!to_move || *guess.legal_moves() == *state.legal_moves());
                ensure!(fits, Law::DeterminizeFitsView, state, "{viewer:?} guessed {guess:?}");
            }
            Ok(())
        })
    }

    /// Checks that two states which differ only in what a viewer cannot see look the same to that
    /// viewer: in the view, its `Debug` text, the answers of `play_as`, and `disclosed`.
    ///
    /// `change_secrets` makes the second state. Write it from the rules, and not with
    /// `determinize`, which would copy whatever a view leaks. `disclosed` returns everything else
    /// that the viewer is sent, such as events and serialised bytes. The
    /// [front page](crate#dice-and-secrets) has an example.
    ///
    /// # Errors
    /// The first law found broken.
    pub fn check_secrecy<G, D>(
        &self,
        start: &G,
        mut change_secrets: impl FnMut(&G, Viewer, &mut SeededRandom) -> G,
        mut disclosed: impl FnMut(&G, Viewer) -> D,
    ) -> Result<(), Violation>
    where
        G: Observe + PartialEq + Debug,
        D: PartialEq + Debug,
    {
        self.for_each_state(start, |state, other_moves, random| {
            for viewer in viewers(state) {
                let twin = change_secrets(state, viewer, random);
                let probes = [other_moves, &state.legal_moves(), &twin.legal_moves()].concat();
                let both = [state, &twin];
                let views = both.map(|state| state.view(viewer));
                look_alike(state, viewer, "views", &views)?;
                look_alike(state, viewer, "printed views", &views.map(|view| format!("{view:?}")))?;
                if let Viewer::Player(player) = viewer {
                    for mv in probes {
                        let answers = both.map(|state| answer(state, player, mv));
                        look_alike(state, viewer, format_args!("answers to {mv:?}"), &answers)?;
                    }
                }
                look_alike(
                    state,
                    viewer,
                    "disclosures",
                    &both.map(|state| disclosed(state, viewer)),
                )?;
            }
            Ok(())
        })
    }
}

pub(super) fn viewers(state: &impl Observe) -> impl Iterator<Item = Viewer> {
    players(state).map(Viewer::Player).chain([Viewer::Spectator])
}

fn look_alike<T: PartialEq + Debug>(
    state: &impl Debug,
    viewer: Viewer,
    what: impl Display,
    [seen, seen_in_twin]: &[T; 2],
) -> Result<(), Violation> {
    ensure!(
        seen == seen_in_twin,
        Law::SecretsAreKept,
        state,
        "{viewer:?} can tell the {what} apart: {seen:?} and {seen_in_twin:?}"
    );
    Ok(())
}

/// What `player` is told on sending `mv`.
fn answer<G: Observe>(state: &G, player: Player, mv: G::Move) -> Result<(), String> {
    state.clone().play_as(player, mv).map_err(|error| format!("{error} {error:?}"))
}
