//! The trait that every game implements.

use core::fmt::Debug;
use core::{error::Error, hash::Hash, ops::Deref};

use crate::random::{Random, choose};
use crate::seat::{Player, Team};
use crate::turn::Turn;

/// The state of a turn-based game, with its rules.
///
/// Six methods are required. A game with teams also overrides [`team_count`](Self::team_count)
/// and [`team_of`](Self::team_of), and one with deals or dice overrides
/// [`sample_chance`](Self::sample_chance). The rest are there to be overridden for speed. A method
/// that a later release adds will have a default.
///
/// ```
/// use game_trait::{GameState, Random, Turn};
///
/// /// Plays any game to its end, always with the first move listed.
/// fn play_first_moves<G: GameState>(game: &mut G, random: &mut impl Random) -> Result<(), G::Error> {
///     loop {
///         match game.turn() {
///             Turn::Player(_) => game.play(game.legal_moves()[0])?,
///             Turn::Chance => game.resolve(game.sample_chance(random).expect("it is due"))?,
///             Turn::Over(_) => return Ok(()),
///         }
///     }
/// }
/// ```
pub trait GameState: Clone {
    /// A player's choice.
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;
    /// A list of moves. A `Vec` will do; a list on the stack is faster.
    type Moves: Deref<Target = [Self::Move]> + IntoIterator<Item = Self::Move>;
    /// What chance decided: a deal or a roll. [`Infallible`](core::convert::Infallible) in a game
    /// without chance.
    type Chance: Clone + Debug;
    /// Why a move or a chance event was refused.
    type Error: Error + Send + Sync + 'static;

    /// How many players there are. They are numbered from 0.
    fn player_count(&self) -> usize;

    /// How many teams there are. They are numbered from 0. By default everyone plays alone.
    fn team_count(&self) -> usize {
        self.player_count()
    }

    /// The team that `player` is on.
    fn team_of(&self, player: Player) -> Team {
        Team::new(player.number())
    }

    /// What the game waits for.
    fn turn(&self) -> Turn;

    /// Whose turn it is. `None` once the game has ended, or while a chance event is due.
    #[inline]
    fn player_to_move(&self) -> Option<Player> {
        self.turn().player()
    }

    /// Every legal move, once each. Empty unless a player is to move.
    fn legal_moves(&self) -> Self::Moves;

    /// The length of [`legal_moves`](Self::legal_moves).
    #[inline]
    fn count_moves(&self) -> usize {
        self.legal_moves().len()
    }

    /// Tells whether `mv` is legal. A game may accept other spellings of a listed move.
    ///
    /// # Errors
    /// The reason why it is not.
    fn check(&self, mv: Self::Move) -> Result<(), Self::Error>;

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    #[inline]
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::Error> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that came from `player`, as a server must.
    ///
    /// The seat is checked before the move. Otherwise the error would tell `player` about the
    /// secrets of whoever is really to move.
    ///
    /// # Errors
    /// It is not this player's turn, or the move is illegal. Nothing has changed.
    fn play_as(&mut self, player: Player, mv: Self::Move) -> Result<(), PlayAsError<Self::Error>> {
        check_seat(player, self.turn())?;
        self.play(mv).map_err(PlayAsError::Illegal)
    }

    /// Plays a move that this very state listed, without checking it.
    ///
    /// Any other move may leave a wrong state, but never causes undefined behaviour or a hang.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// Draws the chance event that is due, without applying it. `None` if none is due.
    fn sample_chance(&self, random: &mut (impl Random + ?Sized)) -> Option<Self::Chance> {
        let _ = random;
        None
    }

    /// Applies a chance event. A game without chance writes `match chance {}`.
    ///
    /// # Errors
    /// None is due, or this one cannot happen here. Nothing has changed.
    fn resolve(&mut self, chance: Self::Chance) -> Result<(), Self::Error>;

    /// One of the legal moves, each equally likely. `None` unless a player is to move.
    #[inline]
    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<Self::Move> {
        choose(&self.legal_moves(), random)
    }

    /// The loop of [`playout`](crate::playout), which returns how many moves it played. A game may
    /// override it to make the same moves faster.
    #[inline]
    fn play_at_random(&mut self, random: &mut (impl Random + ?Sized), max_plies: u64) -> u64 {
        let mut plies = 0;
        while plies < max_plies {
            if let Some(mv) = self.random_move(random) {
                self.play_unchecked(mv);
                plies += 1;
            } else if self.sample_chance(random).is_none_or(|chance| self.resolve(chance).is_err())
            {
                break;
            }
        }
        plies
    }

    /// Calls `visit` with the state after each legal move, in any order.
    #[inline]
    fn for_each_successor(&self, mut visit: impl FnMut(&Self)) {
        for &mv in self.legal_moves().iter() {
            let mut next = self.clone();
            next.play_unchecked(mv);
            visit(&next);
        }
    }

    /// Shows `look` the state after the listed move `mv`, and then is as it was before.
    ///
    /// This is how a search tries a move, so `look` may peek further, but must change nothing else.
    /// By default it is shown a copy. A state with a history should play the move and take it back.
    #[inline]
    fn peek<T>(&mut self, mv: Self::Move, look: impl FnOnce(&mut Self) -> T) -> T {
        let mut next = self.clone();
        next.play_unchecked(mv);
        look(&mut next)
    }

    /// A label that is equal for moves that are the same choice, whatever the hidden cards are.
    ///
    /// A search uses it to match moves between guesses at the secrets, such as the same play made
    /// with a card of another suit. The label itself need not be legal.
    #[inline]
    fn move_identity(&self, mv: Self::Move) -> Self::Move {
        mv
    }
}

/// Why [`GameState::play_as`] refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PlayAsError<E> {
    /// The game does not wait for this player.
    #[error("it is not {player}'s turn: {turn}")]
    OutOfTurn {
        /// Who sent the move.
        player: Player,
        /// What the game waits for.
        turn: Turn,
    },
    /// It is this player's turn, but the move is illegal.
    #[error(transparent)]
    Illegal(E),
}

/// Refuses anyone but the player to move, for a game that has its own [`GameState::play_as`].
///
/// # Errors
/// It is not the turn of `player`.
pub fn check_seat<E>(player: Player, turn: Turn) -> Result<(), PlayAsError<E>> {
    if turn == Turn::Player(player) { Ok(()) } else { Err(PlayAsError::OutOfTurn { player, turn }) }
}
