//! What PDN needs to know of checkers.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Write};

use game_support::Lenient;
use pdn_syntax::{Convention, Corner, Dialect, MoveWord, Name, Side, Stop};

use super::{ReadErrorKind, WarningKind};
use crate::board::{Color, Piece, Square};
use crate::moves::{Move, ParseMoveError};
use crate::position::{Position, Setup, SetupError};
use crate::rules::Rules;
use crate::text::moves::{Written, square, unreadable};
use crate::text::{MoveTextError, ParsePositionError, RulesError};

const ENGLISH_DRAUGHTS: Convention = Convention {
    number: 21,
    starter: Side::Black,
    starting_team: Color::Black.team(),
    size: 8,
    first_square: Corner::NearRight,
    is_mirrored: false,
    is_algebraic: false,
    doubles_scores: false,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Checkers;

impl Dialect for Checkers {
    const PLAYS: &str =
        "checkers (English draughts) is 21, and others need the reader for draughts";

    fn assumed(&self) -> Position {
        Position::default()
    }

    fn numbered(&self, game_type: u8) -> Option<Position> {
        (game_type == ENGLISH_DRAUGHTS.number).then(Position::default)
    }

    fn convention(_: &Position) -> Convention {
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
        repairs: &mut Vec<WarningKind>,
    ) -> Result<Position, ReadErrorKind> {
        let mut setup: Setup = fen.parse().map_err(fen_error)?;
        loop {
            match setup.build(opening.rules()) {
                Err(SetupError::UncrownedMan { color, square }) => {
                    setup.put(square, Piece::King(color));
                    repairs.push(WarningKind::Crowned(square));
                }
                built => return built.map_err(|error| fen_error(error.into())),
            }
        }
    }

    fn side_to_move(position: &Position) -> Side {
        side(position.side_to_move())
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

    fn explain(&self, Stop { moves, played, reason, .. }: Stop<'_, Self>) -> ReadErrorKind {
        let off_board = |word: &&MoveWord| {
            word.path().iter().filter_map(|name| name.number()).find(is_off_board)
        };
        // A 10×10 game may open with a move that is merely illegal here. Later squares give it
        // away, but one alone is more likely a slip of the finger.
        let later = || moves[played..].iter().filter_map(off_board).nth(1);
        let number = moves.get(played).and_then(off_board).or_else(later);
        number.map_or(ReadErrorKind::Move(reason), ReadErrorKind::LargerBoard)
    }

    fn write_move(out: &mut String, position: &Position, mv: Move, algebraic: bool) -> fmt::Result {
        let ends = [mv.from(), mv.to()];
        let is_short = mv.captured().len() < 2 || position.find_move(&ends) == Ok(mv);
        let mut write = |separator, square: Square| match algebraic {
            true => {
                write!(out, "{separator}{}", Name::algebraic(7 - square.column(), square.row()))
            }
            false => write!(out, "{separator}{square}"),
        };
        let separator = if mv.is_capture() { "x" } else { "-" };
        write("", mv.from())?;
        if is_short {
            return write(separator, mv.to());
        }
        mv.path().skip(1).try_for_each(|square| write(separator, square))
    }

    fn huffed(mv: Move) -> Option<Name> {
        Name::numbered(mv.from().number()).filter(|_| mv.is_huff())
    }

    fn may_capture(path: &[Name]) -> bool {
        path.windows(2).all(|hop| {
            matches!((square(hop[0]), square(hop[1])), (Ok(a), Ok(b)) if a.row().abs_diff(b.row()) == 2)
        })
    }
}

pub(super) const fn side(color: Color) -> Side {
    match color {
        Color::Black => Side::Black,
        Color::White => Side::White,
    }
}

fn is_off_board(&number: &u8) -> bool {
    usize::from(number) > Square::ALL.len()
}

fn fen_error(error: ParsePositionError) -> ReadErrorKind {
    let ParsePositionError::Square(square) = error else { return ReadErrorKind::Fen(error) };
    let number = square.text().as_str().number().filter(is_off_board);
    number.map_or(ReadErrorKind::Fen(error), ReadErrorKind::LargerBoard)
}
