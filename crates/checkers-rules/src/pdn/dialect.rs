//! What PDN needs to know of checkers.

use alloc::{format, vec::Vec};

use draughts_core::notation::Name;
use draughts_core::pdn::{Convention, Corner, Dialect, MoveWord};
use game_support::Lenient;

use crate::board::{Color, Piece, Square};
use crate::moves::{Move, ParseMoveError};
use crate::position::{Position, Setup, SetupError};
use crate::rules::Rules;
use crate::text::moves::{Written, square, unreadable};
use crate::text::{MoveTextError, ParsePositionError, RulesError};

const ENGLISH_DRAUGHTS: Convention = Convention {
    number: Convention::CHECKERS,
    starter: Color::Black,
    size: 8,
    first_square: Corner::NearRight,
    is_mirrored: false,
    is_algebraic: false,
    capture_sign: "x",
    doubles_scores: false,
};

impl Dialect for Position {
    fn games() -> impl Iterator<Item = Rules> {
        [Rules::default()].into_iter()
    }

    fn numbered(game_type: u8) -> Option<Position> {
        (game_type == ENGLISH_DRAUGHTS.number).then(Position::default)
    }

    fn convention(&self) -> Convention {
        ENGLISH_DRAUGHTS
    }

    fn read_rules(text: &str) -> Result<Option<Rules>, RulesError> {
        // That is what `draughts-rules` calls the game.
        let renamed = text.after("english+").map(|options| format!("tournament+{options}"));
        match (text.parse(), renamed.as_deref().unwrap_or(text).parse()) {
            (Ok(captures), _) => Ok(Some(Rules::default().with_captures(captures))),
            (_, Err(RulesError::UnknownPreset(_))) => Ok(None),
            (_, rules) => rules.map(Some),
        }
    }

    fn read_fen(
        fen: &str,
        rules: Rules,
        crowned: &mut Vec<Square>,
    ) -> Result<Position, ParsePositionError> {
        let mut setup: Setup = fen.parse()?;
        loop {
            match setup.build(rules) {
                Err(SetupError::UncrownedMan { color, square }) => {
                    setup.put(square, Piece::King(color));
                    crowned.push(square);
                }
                built => return built.map_err(ParsePositionError::Invalid),
            }
        }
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

    fn is_told_by_its_ends(&self, mv: Move) -> bool {
        self.find_move(&[mv.from(), mv.to()]) == Ok(mv)
    }

    fn name(square: Square, algebraic: bool) -> Option<Name> {
        let number = Name::numbered(square.number()).filter(|_| !algebraic);
        number.or(Some(Name::algebraic(7 - square.column(), square.row())))
    }

    fn may_capture(path: &[Name]) -> bool {
        path.windows(2).all(|hop| {
            matches!((square(hop[0]), square(hop[1])), (Ok(a), Ok(b)) if a.row().abs_diff(b.row()) == 2)
        })
    }
}
