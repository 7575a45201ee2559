//! Playing moves and taking them back, on their own and through the traits.

use core::convert::Infallible;

use game_trait::{GameState, PlayAsError, Player, Random, Turn, check_seat};

use super::Game;
use crate::piece::Color;
use crate::position::BoardPosition;

impl<P: BoardPosition> Game<P> {
    /// Every legal move. Empty once the game has ended.
    #[inline]
    pub fn legal_moves(&self) -> P::Moves {
        self.live_position().map_or_else(|_| P::Moves::default(), P::legal_moves)
    }

    /// Tells whether `mv` is legal.
    ///
    /// # Errors
    /// The first reason found why it is not.
    pub fn check(&self, mv: P::Move) -> Result<(), P::Error> {
        self.live_position()?.check(mv)
    }

    /// Plays `mv` if it is legal. Of several paths with one result, the history keeps the listed one.
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    pub fn play(&mut self, mv: P::Move) -> Result<(), P::Error> {
        self.live_position()?.listed(mv).map(|listed| self.play_unchecked(listed))
    }

    /// The legal move that `text` means.
    ///
    /// # Errors
    /// The text is not a move, or no legal move fits it, or several do.
    pub fn parse_move(&self, text: &str) -> Result<P::Move, P::MoveTextError> {
        self.live_position()?.parse_move(text)
    }

    /// Plays the move that `text` means, and returns it. A server wants
    /// [`play_text_as`](Self::play_text_as), which also checks who sent the text.
    ///
    /// # Errors
    /// As [`parse_move`](Self::parse_move). Nothing has changed.
    pub fn play_text(&mut self, text: &str) -> Result<P::Move, P::MoveTextError> {
        self.parse_move(text).inspect(|&mv| self.play_unchecked(mv))
    }

    /// Plays the move that `text` means if it is `player`'s turn, and returns it.
    ///
    /// # Errors
    /// It is not that player's turn, whatever the text; or as [`parse_move`](Self::parse_move).
    /// Nothing has changed.
    pub fn play_text_as(
        &mut self,
        player: Player,
        text: &str,
    ) -> Result<P::Move, PlayAsError<P::MoveTextError>> {
        check_seat(player, self.turn())?;
        self.play_text(text).map_err(PlayAsError::Illegal)
    }

    /// Takes back the last move, and any ending with it. `None`, and no change, if there is none.
    ///
    /// [`reopen`](Self::reopen) takes back only an ending.
    #[inline]
    pub fn undo(&mut self) -> Option<P::Move> {
        self.history.pop().inspect(|_| self.stopped = None)
    }
}

impl<P: BoardPosition> GameState for Game<P> {
    type Move = P::Move;
    type Moves = P::Moves;
    type Chance = Infallible;
    type Error = P::Error;

    fn player_count(&self) -> usize {
        Color::ALL.len()
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.turn()
    }

    #[inline]
    fn legal_moves(&self) -> P::Moves {
        self.legal_moves()
    }

    fn count_moves(&self) -> usize {
        self.live_position().map_or(0, P::count_moves)
    }

    fn check(&self, mv: P::Move) -> Result<(), P::Error> {
        self.check(mv)
    }

    fn play(&mut self, mv: P::Move) -> Result<(), P::Error> {
        self.play(mv)
    }

    #[inline]
    fn play_unchecked(&mut self, mv: P::Move) {
        self.history.push(mv);
        self.stopped = self.automatic_draw();
    }

    #[inline]
    fn peek<T>(&mut self, mv: P::Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play_unchecked(mv);
        let seen = look(self);
        self.undo();
        seen
    }

    fn resolve(&mut self, chance: Infallible) -> Result<(), P::Error> {
        match chance {}
    }

    #[inline]
    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<P::Move> {
        self.live_position().ok()?.random_move(random)
    }
}
