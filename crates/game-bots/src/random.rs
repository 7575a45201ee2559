//! The bot that does not think.

use core::{fmt, marker::PhantomData};

use game_trait::{Observe, SeededRandom};

use crate::bot::{Bot, guess, own_random};

/// Plays any legal move, each equally likely.
///
/// ```
/// use checkers_rules::{Color, Game};
/// use game_bots::{Bot, RandomBot};
///
/// let (game, mut bot) = (Game::default(), RandomBot::<Game>::new().seed(7));
/// assert!(bot.choose(&game.view(Color::Black.player().into())).is_some());
/// assert!(bot.choose(&game.view(Color::White.player().into())).is_none());
/// ```
#[derive(Clone)]
pub struct RandomBot<G> {
    random: SeededRandom,
    game: PhantomData<fn(&G)>,
}

impl<G: Observe> RandomBot<G> {
    /// The bot with seed 0.
    pub fn new() -> Self {
        Self { random: own_random(0), game: PhantomData }
    }

    /// Makes other choices.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: own_random(seed), ..self }
    }
}

impl<G: Observe> Default for RandomBot<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Observe> Bot<G> for RandomBot<G> {
    fn choose(&mut self, view: &G::View) -> Option<G::Move> {
        guess::<G>(view, &mut self.random)?.0.random_move(&mut self.random)
    }
}

impl<G> fmt::Debug for RandomBot<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RandomBot").finish_non_exhaustive()
    }
}
