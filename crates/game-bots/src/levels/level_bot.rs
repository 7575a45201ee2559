//! The one type that plays at every level.

use alloc::boxed::Box;
use core::fmt;

use game_trait::search::Budget;
use game_trait::{Observe, Random, SeededRandom};

use super::level::Level;
use crate::bot::{Bot, own_random};

/// Chooses one move of a game at a level, from a seed. The budget is the default, but may be stopped.
///
/// It is a closure, which keeps what it likes from move to move.
pub(crate) trait Choose<G: Observe>:
    FnMut(Level, u64, &G::View, Budget<'_>) -> Option<G::Move> + Send + Sync
{
    fn boxed(&self) -> Box<dyn Choose<G>>;
}

impl<G: Observe, F> Choose<G> for F
where
    F: FnMut(Level, u64, &G::View, Budget<'_>) -> Option<G::Move> + Clone + Send + Sync + 'static,
{
    fn boxed(&self) -> Box<dyn Choose<G>> {
        Box::new(self.clone())
    }
}

/// An opponent of one [`Level`], from the `bot` function of a game's module.
///
/// Its strength is a budget of nodes, and so the same on any machine. A deadline in
/// [`choose_until`](Bot::choose_until) or `choose_within` cuts that short, and never extends it.
pub struct LevelBot<G: Observe> {
    level: Level,
    choose: Box<dyn Choose<G>>,
    random: SeededRandom,
}

impl<G: Observe> LevelBot<G> {
    pub(crate) fn new(level: Level, choose: impl Choose<G> + 'static) -> Self {
        Self { level, choose: Box::new(choose), random: own_random(0) }
    }

    /// Plays other games, just as well.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: own_random(seed), ..self }
    }

    /// How strong it is.
    pub const fn level(&self) -> Level {
        self.level
    }

    fn choose_on(&mut self, view: &G::View, budget: Budget<'_>) -> Option<G::Move> {
        let seed = G::is_viewers_turn(view).then(|| self.random.next_u64())?;
        (self.choose)(self.level, seed, view, budget)
    }
}

impl<G: Observe> Bot<G> for LevelBot<G> {
    fn choose(&mut self, view: &G::View) -> Option<G::Move> {
        self.choose_on(view, Budget::default())
    }

    fn choose_until(&mut self, view: &G::View, stop: &mut dyn FnMut() -> bool) -> Option<G::Move> {
        self.choose_on(view, Budget::default().or_until(stop))
    }
}

impl<G: Observe> Clone for LevelBot<G> {
    fn clone(&self) -> Self {
        Self {
            level: self.level,
            choose: Choose::boxed(&*self.choose),
            random: self.random.clone(),
        }
    }
}

impl<G: Observe> fmt::Debug for LevelBot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LevelBot").field("level", &self.level).finish_non_exhaustive()
    }
}
