//! The laws of [`Observe`].

use alloc::{format, string::String, vec::Vec};
use core::fmt::Debug;

use super::{Conformance, Law, Violation, ensure, rules::players};
use crate::{Observe, SeededRandom, Viewer};

impl Conformance {
    /// Checks that [`Observe::determinize`] fits the view that it is given, in games from `start`.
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
    /// that the viewer is sent, such as events and serialised bytes.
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
                let [seen, seen_in_twin] = [state, &twin].map(|state| {
                    let view = state.view(viewer);
                    let answers = answers(state, viewer, &probes);
                    (format!("{view:?}"), view, answers, disclosed(state, viewer))
                });
                ensure!(
                    seen == seen_in_twin,
                    Law::SecretsAreKept,
                    state,
                    "{viewer:?} can tell {seen:?} from {seen_in_twin:?}"
                );
            }
            Ok(())
        })
    }
}

fn viewers(state: &impl Observe) -> impl Iterator<Item = Viewer> {
    players(state).map(Viewer::Player).chain([Viewer::Spectator])
}

/// What `viewer` is told on sending each of the `probes`.
fn answers<G: Observe>(state: &G, viewer: Viewer, probes: &[G::Move]) -> Vec<String> {
    let Viewer::Player(player) = viewer else { return Vec::new() };
    let answer = |&mv| match state.clone().play_as(player, mv) {
        Ok(()) => String::new(),
        Err(error) => format!("{error} {error:?}"),
    };
    probes.iter().map(answer).collect()
}
