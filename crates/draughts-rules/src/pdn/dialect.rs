//! What PDN needs to know of the draughts games.

use alloc::vec::Vec;

use draughts_core::notation::{Name, Written};
use draughts_core::pdn::{Convention, Corner, Dialect, MoveWord};
use game_support::Lenient;
use game_trait::Excerpt;

use crate::board::{Board, Piece, Square};
use crate::moves::Move;
use crate::position::{Position, Setup, SetupError};
use crate::rules::{Rules, Variant};
use crate::text::{MoveTextError, ParsePositionError, RulesError, path_on};

/// The `GameType` numbers that online servers use for the 10×10 board.
const BREAKTHROUGH: u8 = 96;
const FRYSK: u8 = 97;
const GIVEAWAY: u8 = 98;
const SET_UP: u8 = 99;

impl Dialect for Position {
    fn games() -> impl Iterator<Item = Rules> {
        const COMMONEST: [Variant; 3] =
            [Variant::International, Variant::English, Variant::Russian];
        let others = Variant::ALL.iter().copied().filter(|game| !COMMONEST.contains(game));
        COMMONEST.into_iter().chain(others).map(Rules::new)
    }

    fn numbered(game_type: u8) -> Option<Position> {
        match game_type {
            BREAKTHROUGH | GIVEAWAY => Self::new(Rules::INTERNATIONAL).varied(game_type),
            FRYSK => frysk(Rules::FRISIAN),
            SET_UP => Some(Self::new(Rules::INTERNATIONAL)),
            _ => Variant::from_game_type(game_type).map(|variant| Self::new(variant.into())),
        }
    }

    fn varied(&self, game_type: u8) -> Option<Position> {
        match game_type {
            BREAKTHROUGH => self.with_rules(self.rules().with_breakthrough(true)).ok(),
            GIVEAWAY => self.with_rules(self.rules().with_giveaway(true)).ok(),
            _ => None,
        }
    }

    fn game_type(&self) -> u8 {
        match (self.variant(), self.rules().giveaway(), self.rules().breakthrough()) {
            (Variant::International, true, false) => GIVEAWAY,
            (Variant::International, false, true) => BREAKTHROUGH,
            (Variant::Frisian, false, false) if frysk(self.rules()) == Some(*self) => FRYSK,
            _ => self.definition().game_type,
        }
    }

    fn convention(&self) -> Convention {
        let (game, board) = (self.definition(), self.board());
        let is_numbered_from_starter = matches!(board, Board::English | Board::Spanish);
        Convention {
            number: game.game_type,
            starter: game.first_to_move,
            size: board.size(),
            first_square: if is_numbered_from_starter {
                Corner::NearRight
            } else {
                Corner::FarLeft
            },
            is_mirrored: board.is_mirrored(),
            is_algebraic: board.is_algebraic(),
            capture_sign: game.capture_sign,
            doubles_scores: game.win_scores_two,
        }
    }

    fn read_rules(text: &str) -> Result<Option<Rules>, RulesError> {
        let is_of_checkers = |part: &&str| {
            let rule = part.after("captures=").unwrap_or(part);
            rule.is("huffing") || rule.is("optional")
        };
        match (text.split('+').find(is_of_checkers), text.parse()) {
            (Some(option), _) => Err(RulesError::UnknownOption(Excerpt::new(option))),
            (None, Err(RulesError::UnknownVariant(_))) => Ok(None),
            (None, rules) => rules.map(Some),
        }
    }

    fn read_fen(
        fen: &str,
        rules: Rules,
        crowned: &mut Vec<Square>,
    ) -> Result<Position, ParsePositionError> {
        let mut setup = Setup::from_fen(fen, rules.board())?;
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
        let moves = position.legal_moves();
        let Some(written) = &word.written else {
            return position.parse_move_among(&word.text, &moves);
        };
        position.find_written(written, &word.text, &moves).or_else(|why| {
            let path = path_on(position.board(), word.path(), &word.text).ok();
            let path = path.filter(|_| matches!(written, Written::Path(_)));
            path.and_then(|path| abridged(&path, &moves)).ok_or(why)
        })
    }

    fn candidates(error: &MoveTextError) -> impl Iterator<Item = Move> {
        let captures = if let MoveTextError::Ambiguous(fit) = error { Some(fit) } else { None };
        captures.into_iter().flat_map(|captures| captures.moves())
    }

    fn is_told_by_its_ends(&self, mv: Move) -> bool {
        self.find_move(&[mv.from(), mv.to()], &self.legal_moves()) == Ok(mv)
    }

    fn name(square: Square, algebraic: bool) -> Option<Name> {
        square.algebraic().filter(|_| algebraic).or(Name::numbered(square.number()))
    }
}

fn frysk(rules: Rules) -> Option<Position> {
    Position::from_fen("W:W46-50:B1-5", rules).ok()
}

/// The only capture that has these ends and lands on these squares, where `path` leaves some out.
/// The standard forbids that, but problem books name just enough to tell two captures apart.
fn abridged(path: &[Square], moves: &[Move]) -> Option<Move> {
    let [from, between @ .., to] = path else { return None };
    let mut fitting = moves.iter().filter(|mv| {
        let mut landings = mv.path().skip(1).take(mv.path().len() - 2);
        (mv.from(), mv.to()) == (*from, *to)
            && !between.is_empty()
            && between.iter().all(|square| landings.any(|on| on == *square))
    });
    fitting.next().copied().filter(|_| fitting.next().is_none())
}
