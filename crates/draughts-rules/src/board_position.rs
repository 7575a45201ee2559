//! The position, as the shared game, pictures and records need it.

use draughts_core::BoardPosition;
use game_trait::Team;

use crate::board::{Color, Piece, Square, SquareSet};
use crate::game::Clocks;
use crate::moves::{Ending, IllegalMove, Move};
use crate::position::{KingSteps, Position, SetupError, Walk};
use crate::rules::Rules;
use crate::text::{MoveTextError, ParsePositionError, ParseSquareError, RulesError};

impl BoardPosition for Position {
    type Rules = Rules;
    type Square = Square;
    type SquareSet = SquareSet;
    type Ending = Ending;
    type Draws = Clocks;
    type MoveTextError = MoveTextError;
    type ParseSquareError = ParseSquareError;
    type RulesError = RulesError;

    const NAME: &str = "Draughts";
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
        self.board().size()
    }

    fn squares(&self) -> SquareSet {
        self.board().squares()
    }

    fn square_at(&self, row: u8, column: u8) -> Option<Square> {
        self.board().square_at(row, column)
    }

    fn row_and_column(square: Square) -> (u8, u8) {
        (square.row(), square.column())
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.piece_at(square)
    }

    #[inline]
    fn piece_count(&self) -> usize {
        (self.bits_of(Color::White) | self.bits_of(Color::Black)).count_ones() as usize
    }

    fn king_steps(&self, color: Color) -> Option<KingSteps> {
        self.king_steps(color)
    }

    fn path(mv: Move) -> impl ExactSizeIterator<Item = Square> {
        mv.path()
    }

    #[inline]
    fn ends(mv: Move) -> [u8; 2] {
        [mv.from().place(), mv.to().place()]
    }

    fn captured(mv: Move) -> SquareSet {
        mv.captured()
    }

    fn victims(&self, mv: Move) -> impl Iterator<Item = Square> {
        let mut walk = Walk::start(self, mv.from()).ok();
        mv.path().skip(1).map_while(move |to| {
            walk = walk?.hop(to, false).ok();
            walk?.last_victim()
        })
    }

    fn crowns(&self, mv: Move) -> bool {
        self.crowns(mv)
    }

    fn crowns_on_the_way(&self, path: &[Square]) -> bool {
        let [from, landings @ ..] = path else { return false };
        Walk::along(self, *from, landings.iter().copied()).is_ok_and(|walk| walk.change().as_king)
    }

    #[inline]
    fn is_quiet(&self, mv: Move) -> bool {
        self.is_quiet(mv)
    }

    fn listed(&self, mv: Move) -> Result<Move, IllegalMove> {
        self.listed(mv)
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
