//! The three-move ballots: the openings that tournaments draw by lot, so that games vary.
//! They also give a match between bots its different starts.

mod list;

use core::fmt;

#[cfg(feature = "alloc")]
use game_trait::GameState;

#[cfg(feature = "alloc")]
use crate::game::Game;
use crate::moves::Move;
use crate::position::Position;
use crate::rules::Rules;

/// One of the 174 three-move openings, by its American Checker Federation number.
///
/// Tournaments play 156 of them, each twice with the colours swapped. `Display` writes the moves.
///
/// ```
/// use checkers_rules::{Ballot, Color, Rules};
///
/// let played: Vec<Ballot> = Ballot::all().filter(|ballot| ballot.is_played()).collect();
/// assert_eq!((played.len(), played[0].to_string().as_str()), (156, "9-13 21-17 5-9"));
/// assert_eq!(played[0].position(Rules::TOURNAMENT).side_to_move(), Color::White);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ballot(u8);

impl Ballot {
    /// Every ballot, played or barred, in the order of their numbers.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (1..=list::MOVES.len() as u8).map(Self)
    }

    /// The ballot with this number, from 1 to 174.
    pub fn new(number: u8) -> Option<Self> {
        (1..=list::MOVES.len()).contains(&number.into()).then_some(Self(number))
    }

    /// The number, from 1 to 174.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether tournaments play it. The other 18 are barred.
    pub fn is_played(self) -> bool {
        !list::BARRED.contains(&self.0)
    }

    /// Black's first move, White's reply and Black's second. They are legal under all rules.
    #[expect(clippy::missing_panics_doc, reason = "a test reads every ballot")]
    pub fn moves(self) -> [Move; 3] {
        let mut moves = self.text().split(' ').flat_map(str::parse);
        core::array::from_fn(|_| moves.next().expect("a ballot has three moves"))
    }

    /// The position after its moves, with White to move.
    pub fn position(self, rules: Rules) -> Position {
        self.moves().into_iter().fold(Position::new(rules), Position::after)
    }

    /// A game from the opening position in which its moves have been played.
    #[cfg(feature = "alloc")]
    pub fn game(self, rules: Rules) -> Game {
        let mut game = Game::new(rules);
        self.moves().into_iter().for_each(|mv| game.play_unchecked(mv));
        game
    }

    fn text(self) -> &'static str {
        list::MOVES[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Ballot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
