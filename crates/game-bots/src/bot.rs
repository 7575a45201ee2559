//! What every bot does.

use game_trait::{Observe, Random, SeededRandom, Team};

/// Chooses moves in the game `G`, knowing only what one viewer may know.
///
/// Different bots fit in one `Vec<Box<dyn Bot<G>>>`. The generic bots keep nothing between
/// moves but their random generator, so one bot may play several seats and games.
///
/// ```
/// use game_bots::Bot;
/// use game_bots::game_trait::{Observe, SeededRandom};
///
/// struct FirstMove;
///
/// impl<G: Observe> Bot<G> for FirstMove {
///     fn choose(&mut self, view: &G::View) -> Option<G::Move> {
///         let guess = G::determinize(view, &mut SeededRandom::new(0));
///         G::is_viewers_turn(view).then(|| guess.legal_moves()[0])
///     }
/// }
/// ```
pub trait Bot<G: Observe> {
    /// A legal move for the viewer. `None` unless it is the viewer's turn.
    fn choose(&mut self, view: &G::View) -> Option<G::Move>;

    /// As [`choose`](Self::choose), but it answers once `stop` returns `true`. A search goes on
    /// until then, past its budget of nodes. A level keeps to its budget, and so to its strength.
    ///
    /// `stop` is asked before the first node, and then once in 256. A bot may answer sooner, and
    /// gives a legal move however soon it is stopped.
    fn choose_until(&mut self, view: &G::View, stop: &mut dyn FnMut() -> bool) -> Option<G::Move> {
        let _ = stop;
        self.choose(view)
    }

    /// As [`choose_until`](Self::choose_until), stopping once `time` has passed.
    ///
    /// `wasm32-unknown-unknown` has no clock, so there this needs the feature `browser-clock`.
    #[cfg(any(
        feature = "browser-clock",
        all(feature = "std", not(all(target_family = "wasm", target_os = "unknown")))
    ))]
    fn choose_within(&mut self, view: &G::View, time: core::time::Duration) -> Option<G::Move> {
        #[cfg(not(feature = "browser-clock"))]
        let started = std::time::Instant::now();
        #[cfg(feature = "browser-clock")]
        let started = web_time::Instant::now();
        self.choose_until(view, &mut || started.elapsed() >= time)
    }
}

#[cfg(feature = "alloc")]
impl<G: Observe, B: Bot<G> + ?Sized> Bot<G> for alloc::boxed::Box<B> {
    fn choose(&mut self, view: &G::View) -> Option<G::Move> {
        B::choose(self, view)
    }

    fn choose_until(&mut self, view: &G::View, stop: &mut dyn FnMut() -> bool) -> Option<G::Move> {
        B::choose_until(self, view, stop)
    }

    #[cfg(any(
        feature = "browser-clock",
        all(feature = "std", not(all(target_family = "wasm", target_os = "unknown")))
    ))]
    fn choose_within(&mut self, view: &G::View, time: core::time::Duration) -> Option<G::Move> {
        B::choose_within(self, view, time)
    }
}

/// What both generic searches spend on a move unless told otherwise.
#[cfg(feature = "alloc")]
pub(crate) const DEFAULT_NODES: u64 = 100_000;

/// A bot's generator. It is not `SeededRandom::new(seed)`: if that had dealt the cards, the bot's
/// guesses would repeat the deal.
pub(crate) fn own_random(seed: u64) -> SeededRandom {
    let mut key = [0xB0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    SeededRandom::from_key(key)
}

/// A state that fits `view`, and the viewer's team, if it is the viewer's turn.
pub(crate) fn guess<G: Observe>(view: &G::View, random: &mut impl Random) -> Option<(G, Team)> {
    let state = G::is_viewers_turn(view).then(|| G::determinize(view, random))?;
    let team = state.team_of(state.turn().player()?);
    Some((state, team))
}
