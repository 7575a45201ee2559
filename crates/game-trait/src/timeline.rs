//! Undo with redo.

use crate::live::LiveGame;

/// A game that can step back and forward through its moves.
///
/// Moves that were undone can be redone until a [`change`](Self::change) succeeds.
/// Redoing the last of them also restores a resignation that followed it.
///
/// ```
/// use game_trait::{LiveGame, Timeline};
///
/// /// Shows each state of a game, from its start to its end.
/// fn step_through<G: LiveGame>(game: G, show: impl Fn(&G)) {
///     let mut timeline = Timeline::new(game);
///     while timeline.undo().is_some() {}
///     show(timeline.game());
///     while timeline.redo().is_some() {
///         show(timeline.game());
///     }
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline<G> {
    game: G,
    /// The game as it was before the first undo, while there are moves to redo.
    furthest: Option<G>,
}

impl<G: LiveGame> Timeline<G> {
    /// The game, with nothing to redo.
    pub const fn new(game: G) -> Self {
        Self { game, furthest: None }
    }

    /// The game as it stands.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// Plays on from here, as in `timeline.change(|game| game.play(mv))`. If that succeeds, the moves
    /// that were undone are forgotten.
    ///
    /// # Errors
    /// That of `change`, which must then have left the game as it was. Redo still works.
    pub fn change<T, E>(&mut self, change: impl FnOnce(&mut G) -> Result<T, E>) -> Result<T, E> {
        change(&mut self.game).inspect(|_| self.furthest = None)
    }

    /// Takes back the last move, and any ending with it. `None` if there is none.
    pub fn undo(&mut self) -> Option<G::Move> {
        if self.furthest.is_none() && self.game.ply() > 0 {
            self.furthest = Some(self.game.clone());
        }
        self.game.undo()
    }

    /// The move that [`redo`](Self::redo) would play.
    pub fn next_move(&self) -> Option<G::Move> {
        self.furthest.as_ref()?.moves().nth(self.game.ply())
    }

    /// Plays the last move that was undone. `None` if there is none.
    pub fn redo(&mut self) -> Option<G::Move> {
        let mv = self.next_move()?;
        match self.furthest.take_if(|furthest| furthest.ply() == self.game.ply() + 1) {
            Some(furthest) => self.game = furthest,
            None => self.game.play(mv).ok()?,
        }
        Some(mv)
    }
}
