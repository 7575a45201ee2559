//! [`Position`], the state that a search copies: setting it up, listing its moves (`generate`),
//! explaining an illegal one (`check`), and playing them.

mod check;
mod evaluation;
mod generate;
mod play;
mod setup;

pub(crate) use check::Walk;
pub(crate) use generate::Partial;
pub use setup::{Setup, SetupError};

use game_support::mix;
use game_trait::{Outcome, Turn};

use crate::board::{Bits, Board, Color, Piece, Square, SquareSet, Word};
use crate::moves::Ending;
use crate::rules::{Definition, Rules, Variant};

/// The pieces, the side to move and the rules, in any of the games.
///
/// It is `Copy`: to search, copy it and play. It keeps no history, so it knows nothing of draws;
/// [`Game`](crate::Game) does. `Display` writes FEN, and `parse` reads an international one.
///
/// ```
/// use draughts_rules::{Position, Rules};
///
/// let mut position = Position::from_fen("W:Wb6:Bc7,f6", Rules::RUSSIAN)?;
/// assert_eq!(position.legal_moves().to_string(), "b6:d8:g5; b6:d8:h4");
/// position.play_text("b6:h4")?;
/// assert_eq!(position.to_string(), "B:WKh4:B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) us: Bits,
    pub(crate) them: Bits,
    pub(crate) kings: Bits,
    /// For each colour. Only a side with men, in a game that limits a king's steps, has one.
    pub(crate) streaks: [Streak; 2],
    pub(crate) side: Color,
    pub(crate) rules: Rules,
}

/// In Frisian draughts, a king whose steps in a row are being counted.
pub type KingSteps = draughts_core::KingSteps<Square>;

/// [`KingSteps`] as a position holds them. The default stands for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Streak {
    pub(crate) place: u8,
    pub(crate) steps: u8,
}

impl Streak {
    pub(crate) const NONE: Self = Self { place: 0, steps: 0 };
}

impl Position {
    /// The opening position.
    pub const fn new(rules: Rules) -> Self {
        Self::starting_with(rules, rules.variant().first_to_move())
    }

    /// The opening position, with `first` to move.
    pub const fn starting_with(rules: Rules, first: Color) -> Self {
        let game = rules.variant().definition();
        let (black, white) =
            (game.starting_squares(Color::Black), game.starting_squares(Color::White));
        let (us, them) =
            if matches!(first, Color::Black) { (black, white) } else { (white, black) };
        Self { us, them, kings: 0, streaks: [Streak::NONE; 2], side: first, rules }
    }

    /// The rules that it is played under.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The game that it is a position of.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.rules.variant()
    }

    /// The board that it is played on.
    #[inline]
    pub const fn board(&self) -> Board {
        self.rules.board()
    }

    #[inline]
    pub(crate) const fn definition(&self) -> &'static Definition {
        self.variant().definition()
    }

    /// The side to move, or that would be if the game had not ended.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The men and kings of `color`.
    #[inline]
    pub fn pieces(&self, color: Color) -> SquareSet {
        self.board().set(self.bits_of(color))
    }

    #[inline]
    pub(crate) fn bits_of(&self, color: Color) -> Bits {
        if color == self.side { self.us } else { self.them }
    }

    /// The kings of both sides.
    #[inline]
    pub const fn kings(&self) -> SquareSet {
        self.board().set(self.kings)
    }

    /// The piece on `square`. `None` too for a square of another board.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(if self.kings().contains(square) { Piece::King(color) } else { Piece::Man(color) })
    }

    /// In Frisian draughts, the king that `color` moved last, and how many steps in a row it has
    /// made. After three it may only capture. `None` for a side without men, which has no limit.
    pub fn king_steps(&self, color: Color) -> Option<KingSteps> {
        let Streak { place, steps } = self.streaks[color as usize];
        (steps > 0).then(|| KingSteps { square: self.board().square_in(place), steps })
    }

    /// The same position with the colours swapped and the board turned half round, and the other
    /// side to move. Whoever moves has the same game before them.
    ///
    /// ```
    /// let position: draughts_rules::Position = "B:W30:B1,K2".parse()?;
    /// assert_eq!(position.flipped().to_string(), "W:WK49,50:B21");
    /// # Ok::<(), draughts_rules::ParsePositionError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn flipped(&self) -> Self {
        let (board, [black, white]) = (self.board(), self.streaks);
        let [us, them, kings] = [self.us, self.them, self.kings].map(|bits| board.turned(bits));
        let streaks = [white, black].map(|Streak { place, steps }| match steps {
            0 => Streak::NONE,
            _ => Streak { place: board.turned(1 << place).place(), steps },
        });
        Self { us, them, kings, streaks, side: !self.side, rules: self.rules }
    }

    /// A hash of the pieces, the side to move and the kings' steps, but not of the rules.
    ///
    /// It is the same on every platform and in every release, so an opening book may store it.
    #[inline]
    pub fn key(&self) -> u64 {
        let [black, white] = self.streaks;
        let rest = [black.place, black.steps, white.place, white.steps, self.side as u8, 0, 0, 0];
        // The high half, which only two boards use, is spread by an odd factor and added in.
        let fold = |bits: Bits| {
            (bits as u64).wrapping_add(((bits >> 64) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15))
        };
        let words = [fold(self.us), fold(self.them), fold(self.kings), u64::from_le_bytes(rest)];
        words.into_iter().fold(0, |key, word| mix(key ^ word))
    }

    /// Who is to move, or how the game came out.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.outcome().map_or(Turn::Player(self.side.player()), Turn::Over)
    }

    /// How the game came out, if it has ended on the board.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// Why the game has ended on the board, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        if self.has_moves() {
            return None;
        }
        if self.rules.breakthrough() && self.kings.any() {
            let winner = if (self.kings & self.us).any() { self.side } else { !self.side };
            return Some(Ending::WonBreakthrough(winner));
        }
        let stuck = if self.them.any() { self.side } else { !self.side };
        Some(match self.bits_of(stuck) {
            _ if self.rules.giveaway() => Ending::WonGiveaway(stuck),
            0 => Ending::NoPieces(stuck),
            _ => Ending::Blocked(stuck),
        })
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
