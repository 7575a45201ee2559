//! All that changes a game.

use game_trait::{LiveGame, Player, Playout, Random, Stop};

use crate::game::Game;
use crate::refusal::{Refusal, refused};
use crate::values::{Ending, Move};

impl Game {
    /// A limit for a [`playout`](Self::playout) that is meant to reach the end.
    pub const USUAL_PLAYOUT_PLIES: u32 = 10_000;

    /// The most that a stranger should be able to ask of one, as the game keeps every move.
    pub const MAX_PLAYOUT_PLIES: u32 = 1_000_000;

    /// The legal move that `text` means.
    ///
    /// # Errors
    /// It means none. The reason may name the mover's cards, so give a stranger's text to
    /// [`play_text_as`](Self::play_text_as).
    pub fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        wrap!(Self => Move: self, game, any => game.parse_move(text).map(any).map_err(refused))
    }

    /// Plays `mv` for whoever is to move.
    ///
    /// # Errors
    /// It is illegal, or of another game.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        both!(Self: self, Move: mv, (game, mv) => game.play(mv).map_err(refused))
    }

    /// Plays the move that `text` means for whoever is to move, and returns it.
    ///
    /// # Errors
    /// As [`parse_move`](Self::parse_move).
    pub fn play_text(&mut self, text: &str) -> Result<Move, Refusal> {
        wrap!(Self => Move: self, game, any => game.play_text(text).map(any).map_err(refused))
    }

    /// Plays the move that `player` sent, and returns it. The seat is checked first, so the
    /// refusal is safe to send back.
    ///
    /// # Errors
    /// It is not this player's turn, or the text is not a legal move.
    pub fn play_text_as(&mut self, player: Player, text: &str) -> Result<Move, Refusal> {
        wrap!(Self => Move: self, game, any => {
            game.play_text_as(player, text).map(any).map_err(refused)
        })
    }

    /// Plays random moves and deals until the game ends, or for `max_plies` moves.
    pub fn playout(&mut self, random: &mut (impl Random + ?Sized), max_plies: u64) -> Playout {
        each!(Self: self, game => game_trait::playout(game, random, max_plies))
    }

    /// Takes back the last move, and any ending with it. `None`, and no change, if there is none.
    pub fn undo(&mut self) -> Option<Move> {
        wrap!(Self => Move: self, game, any => game.undo().map(any))
    }

    /// Whether this game has such an ending at all. Ask before offering a draw.
    pub fn can_end_by(&self, why: Stop) -> bool {
        each!(Self: self, game => game.can_end_by(why))
    }

    /// Ends the game by a declaration, on anyone's turn.
    ///
    /// # Errors
    /// The game has ended or has no such ending, or the loser has no seat.
    pub fn stop(&mut self, why: Stop) -> Result<(), Refusal> {
        each!(Self: self, game => game.stop(why)).map_err(refused)
    }

    /// Withdraws a declared ending, and keeps every move. `None`, and no change, if there is none.
    pub fn reopen(&mut self) -> Option<Ending> {
        wrap!(Self => Ending: self, game, any => game.reopen().map(any))
    }
}
