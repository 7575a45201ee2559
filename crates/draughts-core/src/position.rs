//! What a rules crate tells this one.

use core::fmt::{Debug, Display};
use core::{convert::Infallible, error::Error, hash::Hash, ops::DerefMut, str::FromStr};

use game_trait::{GameState, Team};

use crate::ending::BoardEnding;
use crate::fen::ParsePositionError;
use crate::invalid::SetupError;
use crate::piece::{Color, KingSteps, Piece};

/// The `Position` of a rules crate. `Display` writes its FEN.
///
/// A method here does what the position's own method of that name does.
#[expect(clippy::missing_errors_doc, reason = "the position's own methods give them")]
pub trait BoardPosition:
    GameState<Chance = Infallible, Move: Display + Ord, Moves: Default + DerefMut>
    + Copy
    + Debug
    + Default
    + Display
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
{
    /// The crate's `Rules`.
    type Rules: Copy
        + Debug
        + Default
        + Display
        + Eq
        + Hash
        + Send
        + Sync
        + FromStr<Err = Self::RulesError>;
    /// The crate's `Square`. It displays as its name.
    type Square: Copy + Debug + Display + Ord + Hash + Send + Sync;
    /// The crate's `SquareSet`.
    type SquareSet: Copy + Default + IntoIterator<Item = Self::Square>;
    /// The crate's `Ending`.
    type Ending: BoardEnding;
    /// What is counted towards a draw.
    type Draws: Draws<Self>;
    /// The crate's `MoveTextError`.
    type MoveTextError: Error + Copy + Eq + Send + Sync + From<Self::Error>;
    /// The crate's `ParseSquareError`.
    type ParseSquareError: Error + Copy + Eq + Send + Sync;
    /// The crate's `RulesError`.
    type RulesError: Error + Copy + Eq + Send + Sync;

    /// What the crate's games are called, in a title.
    const NAME: &str;
    /// The refusal of a move after the end.
    const GAME_OVER: Self::Error;

    /// The opening position.
    fn new(rules: Self::Rules) -> Self;
    /// Reads a FEN, to be played under `rules`.
    fn from_fen(fen: &str, rules: Self::Rules) -> Result<Self, ParsePositionError<Self>>;
    /// The same pieces under other rules.
    fn with_rules(self, rules: Self::Rules) -> Result<Self, SetupError<Self::Square>>;
    /// The rules that it is played under.
    fn rules(&self) -> Self::Rules;
    /// The side to move, or that would be if the game had not ended.
    fn side_to_move(&self) -> Color;
    /// Why the game has ended on the board, if it has.
    fn ending(&self) -> Option<Self::Ending>;
    /// A hash of all but the rules.
    fn key(&self) -> u64;
    /// A guess at how far `team` is ahead.
    fn evaluate(&self, team: Team) -> i32;

    /// How many rows the board has, and how many columns.
    fn size(&self) -> u8;
    /// Every playing square.
    fn squares(&self) -> Self::SquareSet;
    /// The playing square in this row and column.
    fn square_at(&self, row: u8, column: u8) -> Option<Self::Square>;
    /// Where `square` is, from the top left with White at the bottom.
    fn row_and_column(square: Self::Square) -> (u8, u8);
    /// The piece on `square`.
    fn piece_at(&self, square: Self::Square) -> Option<Piece>;
    /// How many pieces are on the board.
    fn piece_count(&self) -> usize;
    /// The pieces of which the side to move must now huff one.
    fn huffable(&self) -> Self::SquareSet {
        Self::SquareSet::default()
    }
    /// The king of `color` whose steps in a row are being counted.
    fn king_steps(&self, color: Color) -> Option<KingSteps<Self::Square>> {
        let _ = color;
        None
    }

    /// Every square that the piece stands on in `mv`. A huff has one, and any other move more.
    fn path(mv: Self::Move) -> impl ExactSizeIterator<Item = Self::Square>;
    /// Where `mv` starts and ends, in any numbering that is quick to get.
    fn ends(mv: Self::Move) -> [u8; 2];
    /// The squares of the pieces that `mv` takes.
    fn captured(mv: Self::Move) -> Self::SquareSet;
    /// The same for a legal move, in the order of the jumps.
    fn victims(&self, mv: Self::Move) -> impl Iterator<Item = Self::Square>;
    /// Whether the legal move `mv` makes a king.
    fn crowns(&self, mv: Self::Move) -> bool;
    /// Whether a man that has come along `path`, the start of a legal move, goes on as a king.
    fn crowns_on_the_way(&self, _path: &[Self::Square]) -> bool {
        false
    }
    /// Whether the legal move `mv` can be reversed. The sides alternate in such moves.
    fn is_quiet(&self, mv: Self::Move) -> bool;
    /// The listed move that has the result of `mv`, if that is legal.
    fn listed(&self, mv: Self::Move) -> Result<Self::Move, Self::Error> {
        self.check(mv).map(|()| mv)
    }

    /// The legal move that `text` means.
    fn parse_move(&self, text: &str) -> Result<Self::Move, Self::MoveTextError>;
    /// Tells whether a legal move starts on `square`.
    fn check_piece(&self, square: Self::Square) -> Result<(), Self::Error>;
    /// Tells whether `path` is a legal move's path, or the start of one.
    fn check_path(&self, path: &[Self::Square]) -> Result<(), Self::MoveTextError>;
    /// The squares that can follow `path` in a legal move.
    fn next_squares(&self, path: &[Self::Square]) -> Self::SquareSet;
    /// The legal move that has this whole path.
    fn move_with_path(&self, path: &[Self::Square]) -> Option<Self::Move>;
}

/// The automatic draws of a rules crate. A value holds whatever they count besides repetitions and
/// `quiet_plies`, the plies since the last move that cannot be reversed.
pub trait Draws<P: BoardPosition>: Copy + Debug + Eq + Send + Sync {
    /// Over this many quiet plies, a lead fades to half.
    const FADING_PLIES: usize;

    /// The counts at the start of a game.
    fn starting_at(position: &P) -> Self;

    /// The counts once a move has led from `before` to `position`.
    #[must_use]
    fn after(self, before: &P, position: &P) -> Self;

    /// Each draw that is being counted down, and how many plies away it is.
    fn counted_draws(
        self,
        position: &P,
        quiet_plies: usize,
    ) -> impl Iterator<Item = (P::Ending, usize)>;

    /// The draw that `position` is. A win on the same ply comes first.
    fn automatic_draw(
        self,
        position: &P,
        quiet_plies: usize,
        occurrences: impl FnOnce() -> usize,
    ) -> Option<P::Ending>;

    /// How many of the last plies a draw can depend on.
    fn plies_that_count(self, position: &P, quiet_plies: usize) -> usize;

    /// The counts as one number, with a byte for each, which is 0 while that one is not running.
    fn key(self) -> u64;

    /// The fewest plies that an ending may last in the game of `position`, if it draws any.
    fn shortest_ending(position: &P) -> Option<usize> {
        let _ = position;
        None
    }

    /// Whether a repetition draws under `rules`.
    fn counts_repetitions(rules: P::Rules) -> bool;

    /// `rules` with the automatic `draw` switched off. `None` for any other ending.
    fn without(rules: P::Rules, draw: P::Ending) -> Option<P::Rules>;
}
