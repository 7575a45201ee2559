//! What PDN needs to know of checkers.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use draughts_core::notation::Name;
use draughts_core::pdn::{Convention, Corner, Dialect, MoveWord, Stop};
use game_support::Lenient;

use super::{Flaw, ReadErrorKind};
use crate::board::{Color, Piece, Square};
use crate::moves::{Move, ParseMoveError};
use crate::position::{Position, Setup, SetupError};
use crate::rules::Rules;
use crate::text::moves::{Written, square, unreadable};
use crate::text::{MoveTextError, ParsePositionError, RulesError};

const ENGLISH_DRAUGHTS: Convention = Convention {
    number: 21,
    starter: Color::Black,
    size: 8,
    first_square: Corner::NearRight,
    is_mirrored: false,
    is_algebraic: false,
    capture_sign: "x",
    doubles_scores: false,
};

impl Dialect for Position {
    fn numbered(game_type: u8) -> Option<Position> {
        (game_type == ENGLISH_DRAUGHTS.number).then(Position::default)
    }

    fn convention(&self) -> Convention {
        ENGLISH_DRAUGHTS
    }

    fn read_rules(_: &Position, text: &str) -> Result<Option<Position>, ReadErrorKind> {
        match text.parse() {
            Ok(rules) => Ok(Some(Position::new(rules))),
            Err(RulesError::UnknownPreset(_)) => Ok(None),
            Err(error) => Err(ReadErrorKind::Rules(error)),
        }
    }

    fn rules_text(position: &Position) -> Option<String> {
        (position.rules() != Rules::default()).then(|| position.rules().to_string())
    }

    fn read_fen(
        opening: &Position,
        fen: &str,
        crowned: &mut Vec<Square>,
    ) -> Result<Position, ParsePositionError> {
        let mut setup: Setup = fen.parse()?;
        loop {
            match setup.build(opening.rules()) {
                Err(SetupError::UncrownedMan { color, square }) => {
                    setup.put(square, Piece::King(color));
                    crowned.push(square);
                }
                built => return built.map_err(ParsePositionError::Invalid),
            }
        }
    }

    fn last_mover_is_ahead(position: &Position) -> bool {
        // Pieces first, then kings.
        let material = |color| {
            let pieces = position.pieces(color);
            (pieces.len(), (pieces & position.kings()).len())
        };
        material(!position.side_to_move()) > material(position.side_to_move())
    }

    fn find(position: &Position, word: &MoveWord) -> Result<Move, MoveTextError> {
        match &word.written {
            Some(names) => position.find_written(&Written::on_board(names, &word.text)?),
            None => Err(match word.text.parse::<Written>() {
                Err(error @ ParseMoveError::Square(_)) => error.into(),
                _ => unreadable(&word.text).into(),
            }),
        }
    }

    fn candidates(error: &MoveTextError) -> impl Iterator<Item = Move> {
        let captures = if let MoveTextError::Ambiguous(fit) = error { Some(fit) } else { None };
        captures.into_iter().flat_map(|captures| captures.moves())
    }

    fn explain(_: Rules, Stop { moves, played, reason, .. }: Stop<'_, Self>) -> ReadErrorKind {
        let off_board = |word: &&MoveWord| {
            word.path().iter().filter_map(|name| name.number()).find(is_off_board)
        };
        // A 10×10 game may open with a move that is merely illegal here. Later squares give it
        // away, but one alone is more likely a slip of the finger.
        let later = || moves[played..].iter().filter_map(off_board).nth(1);
        let number = moves.get(played).and_then(off_board).or_else(later);
        number.map_or(ReadErrorKind::Move(reason), |number| Flaw::LargerBoard(number).into())
    }

    fn explain_fen(_: Rules, reason: ReadErrorKind, _: &str, _: &[&MoveWord]) -> ReadErrorKind {
        let ReadErrorKind::Fen(ParsePositionError::Square(square)) = reason else { return reason };
        let number = square.text().as_str().number().filter(is_off_board);
        number.map_or(reason, |number| Flaw::LargerBoard(number).into())
    }

    fn is_told_by_its_ends(&self, mv: Move) -> bool {
        self.find_move(&[mv.from(), mv.to()]) == Ok(mv)
    }

    fn name(square: Square, algebraic: bool) -> Name {
        let number = Name::numbered(square.number()).filter(|_| !algebraic);
        number.unwrap_or(Name::algebraic(7 - square.column(), square.row()))
    }

    fn may_capture(path: &[Name]) -> bool {
        path.windows(2).all(|hop| {
            matches!((square(hop[0]), square(hop[1])), (Ok(a), Ok(b)) if a.row().abs_diff(b.row()) == 2)
        })
    }
}

fn is_off_board(&number: &u8) -> bool {
    usize::from(number) > Square::ALL.len()
}
