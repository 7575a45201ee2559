//! What a whole game adds to a position: a past, and endings that are not on the board.

use alloc::{string::String, string::ToString, vec::Vec};
use core::fmt::{Debug, Display};
use core::{error::Error, str::FromStr};

use crate::observe::Observe;
use crate::random::Random;
use crate::seat::{Player, Viewer};
use crate::state::{PlayAsError, check_seat};
use crate::stop::{Stop, StopError};
use crate::turn::Outcome;

/// A game as people play it: with its moves so far, undo, resignation and a record.
///
/// A room that is written against this trait serves every game.
///
/// ```
/// use game_trait::{LiveGame, Player};
///
/// /// Takes back the last move of `player`, and those after it. One who has not moved changes nothing.
/// fn take_back<G: LiveGame>(game: &mut G, player: Player) {
///     if let Some(ply) = (0..game.ply()).rfind(|&ply| game.mover(ply) == Some(player)) {
///         while game.ply() > ply {
///             game.undo();
///         }
///     }
/// }
/// ```
pub trait LiveGame: Observe {
    /// What is played. The default is the usual game.
    type Rules: Copy + Default + PartialEq + Display + FromStr<Err = Self::RulesError>;
    /// Why a text is not such rules.
    type RulesError: Error + Send + Sync + 'static;
    /// Why a text is not a position.
    type PositionError: Error + Send + Sync + 'static;
    /// Why a text is not a legal move.
    type TextError: Error + Send + Sync + 'static;
    /// Why a game ended.
    type Ending: Copy + PartialEq + Debug + Display;
    /// A move with its player, and all that a screen needs to animate it.
    type MoveEffects: Clone + Debug;
    /// All that one viewer's screen draws.
    type Snapshot: Clone + Debug;
    /// The game as readable text.
    type Record: Display;

    /// A game under `rules`, from the text of a position or else from the usual start. A text that
    /// names rules of its own keeps them.
    ///
    /// # Errors
    /// The text is not a position.
    fn with_rules(rules: Self::Rules, position: Option<&str>) -> Result<Self, Self::PositionError>;

    /// A game from the texts of its rules and its first position. Each has the usual default.
    ///
    /// # Errors
    /// A text cannot be read, or the position names other rules than those given.
    fn from_text(
        rules: Option<&str>,
        position: Option<&str>,
    ) -> Result<Self, StartError<Self::RulesError, Self::PositionError>> {
        let given: Option<Self::Rules> =
            rules.map(str::parse).transpose().map_err(StartError::Rules)?;
        let game =
            Self::with_rules(given.unwrap_or_default(), position).map_err(StartError::Position)?;
        match given.filter(|&given| given != game.rules()) {
            None => Ok(game),
            Some(given) => Err(StartError::OtherRules {
                given: given.to_string(),
                found: game.rules().to_string(),
            }),
        }
    }

    /// The rules that it is played under.
    fn rules(&self) -> Self::Rules;

    /// How many moves have been played. Chance events are not counted.
    fn ply(&self) -> usize;

    /// The moves played, from the first.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Who played the move that followed `ply` others. `None` if the game has not come so far.
    fn mover(&self, ply: usize) -> Option<Player>;

    /// What each move did once `from_ply` moves had been played, for the screen of `viewer`.
    fn history(&self, viewer: Viewer, from_ply: usize) -> Vec<Self::MoveEffects>;

    /// All that the screen of `viewer` draws. It is safe to send to that viewer.
    fn snapshot(&self, viewer: Viewer) -> Self::Snapshot;

    /// The whole game, with every secret.
    fn record(&self) -> Self::Record;

    /// Why the game ended, if it has.
    fn ending(&self) -> Option<Self::Ending>;

    /// How the game came out, if it has ended.
    fn outcome(&self) -> Option<Outcome> {
        self.turn().outcome()
    }

    /// The legal move that `text` means.
    ///
    /// # Errors
    /// It means none. The reason may tell the mover's secrets, so give a stranger's text to
    /// [`play_text_as`](Self::play_text_as).
    fn parse_move(&self, text: &str) -> Result<Self::Move, Self::TextError>;

    /// Plays the move that `player` typed or sent, and returns it. As in
    /// [`play_as`](crate::GameState::play_as), the seat is checked first.
    ///
    /// # Errors
    /// It is not this player's turn, or the text is not a legal move. Nothing has changed.
    fn play_text_as(
        &mut self,
        player: Player,
        text: &str,
    ) -> Result<Self::Move, PlayAsError<Self::TextError>> {
        check_seat(player, self.turn())?;
        let mv = self.parse_move(text).map_err(PlayAsError::Illegal)?;
        self.play_unchecked(mv);
        Ok(mv)
    }

    /// Deals or rolls until a player is to move or the game is over, and tells whether it did.
    /// Call it at the start and after each move, in any game.
    fn deal_if_due(&mut self, random: &mut (impl Random + ?Sized)) -> bool {
        let mut dealt = false;
        while self.sample_chance(random).is_some_and(|chance| self.resolve(chance).is_ok()) {
            dealt = true;
        }
        dealt
    }

    /// Takes back the last move, and any ending with it. `None`, and no change, if there is none.
    ///
    /// A chance event that followed the move is kept, and happens again when it is next due.
    fn undo(&mut self) -> Option<Self::Move>;

    /// Whether this game has such an ending at all. Ask before offering a draw.
    fn can_end_by(&self, why: Stop) -> bool {
        let _ = why;
        true
    }

    /// Ends the game by a declaration, on anyone's turn.
    ///
    /// # Errors
    /// The game has ended or has no such ending, or the loser has no seat. Nothing has changed.
    fn stop(&mut self, why: Stop) -> Result<(), StopError> {
        match why.loser() {
            _ if self.outcome().is_some() => Err(StopError::GameOver),
            _ if !self.can_end_by(why) => Err(StopError::NoSuchEnding),
            Some(loser) if loser.index() >= self.player_count() => {
                Err(StopError::NoSuchPlayer(loser))
            }
            _ => {
                self.stop_unchecked(why);
                Ok(())
            }
        }
    }

    /// Ends a game that [`stop`](Self::stop) has checked. Call that instead.
    fn stop_unchecked(&mut self, why: Stop);

    /// Withdraws a declared ending, and keeps every move. `None`, and no change, if there is none.
    fn reopen(&mut self) -> Option<Self::Ending>;
}

/// Why [`LiveGame::from_text`] made no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError<R, P> {
    /// The rules cannot be read.
    #[error(transparent)]
    Rules(R),
    /// The position cannot be read.
    #[error(transparent)]
    Position(P),
    /// The position names other rules than those that were given.
    #[error("the position has the rules {found}, not {given}")]
    OtherRules {
        /// The rules that were given.
        given: String,
        /// The position's.
        found: String,
    },
}
