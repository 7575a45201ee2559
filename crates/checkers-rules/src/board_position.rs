//! The position, as the shared game, pictures and records need it.

use draughts_core::BoardPosition;
use game_trait::Team;

use crate::board::{Color, ParseSquareError, Piece, Square, SquareSet, square_of};
use crate::game::draws::CheckersDraws;
use crate::moves::{Ending, IllegalMove, Move};
use crate::position::{Position, SetupError};
use crate::rules::Rules;
use crate::text::{MoveTextError, ParsePositionError, RulesError};

impl BoardPosition for Position {
    type Rules = Rules;
    type Square = Square;
    type SquareSet = SquareSet;
    type Ending = Ending;
    type Draws = CheckersDraws;
    type MoveTextError = MoveTextError;
    type ParseSquareError = ParseSquareError;
    type RulesError = RulesError;

    const NAME: &str = "Checkers";
    const GAME_OVER: IllegalMove = IllegalMove::GameOver;

    fn new(rules: Rules) -> Self {
        Self::new(rules)
    }

    fn from_fen(fen: &str, rules: Rules) -> Result<Self, ParsePositionError> {
        Self::from_fen(fen, rules)
    }

    fn with_rules(self, rules: Rules) -> Result<Self, SetupError> {
        self.with_rules(rules)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules()
    }

    #[inline]
    fn side_to_move(&self) -> Color {
        self.side_to_move()
    }

    fn ending(&self) -> Option<Ending> {
        self.ending()
    }

    #[inline]
    fn key(&self) -> u64 {
        self.key()
    }

    #[inline]
    fn evaluate(&self, team: Team) -> i32 {
        self.evaluate(team)
    }

    fn size(&self) -> u8 {
        8
    }

    fn squares(&self) -> SquareSet {
        SquareSet::ALL
    }

    fn square_at(&self, row: u8, column: u8) -> Option<Square> {
        Square::at(row, column)
    }

    fn row_and_column(square: Square) -> (u8, u8) {
        (square.row(), square.column())
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.piece_at(square)
    }

    #[inline]
    fn piece_count(&self) -> usize {
        (self.board.us | self.board.them).count_ones() as usize
    }

    fn huffable(&self) -> SquareSet {
        self.huffable()
    }

    fn path(mv: Move) -> impl ExactSizeIterator<Item = Square> {
        mv.path()
    }

    #[inline]
    fn ends(mv: Move) -> [u8; 2] {
        mv.ends()
    }

    fn captured(mv: Move) -> SquareSet {
        mv.captured()
    }

    fn victims(&self, mv: Move) -> impl Iterator<Item = Square> {
        mv.jumps().map(|jump| square_of(jump.captured)).chain(mv.is_huff().then_some(mv.from()))
    }

    fn crowns(&self, mv: Move) -> bool {
        self.crowns(mv)
    }

    #[inline]
    fn is_quiet(&self, mv: Move) -> bool {
        let change = mv.unpack();
        (change.captured == 0) & (self.board.kings & change.from != 0)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move(text)
    }

    fn check_piece(&self, square: Square) -> Result<(), IllegalMove> {
        self.check_piece(square)
    }

    fn check_path(&self, path: &[Square]) -> Result<(), MoveTextError> {
        self.check_path(path)
    }

    fn next_squares(&self, path: &[Square]) -> SquareSet {
        self.next_squares(path)
    }

    fn move_with_path(&self, path: &[Square]) -> Option<Move> {
        self.move_with_path(path)
    }
}
