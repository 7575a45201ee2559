//! What PDN needs to know of the draughts games.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use draughts_core::notation::Name;
use draughts_core::pdn::{Convention, Corner, Dialect, MoveWord, Stop, playable};

use super::ReadErrorKind;
use crate::board::{Board, Piece, Square, SquareSet};
use crate::moves::Move;
use crate::position::{Position, Setup, SetupError};
use crate::rules::{Rules, Variant};
use crate::text::{MoveTextError, ParsePositionError, RulesError, path_on, read_path};

/// The `GameType` numbers that online servers use for the 10×10 board.
const BREAKTHROUGH: u8 = 96;
const FRYSK: u8 = 97;
const GIVEAWAY: u8 = 98;

const FRYSK_START: &str = "W:W46-50:B1-5";

impl Dialect for Position {
    const PLAYS_SEVERAL: bool = true;

    fn numbered(game_type: u8) -> Option<Position> {
        match game_type {
            BREAKTHROUGH | GIVEAWAY => {
                Self::varied(&Position::new(Rules::INTERNATIONAL), game_type)
            }
            FRYSK => Self::varied(&Position::new(Rules::FRISIAN), game_type),
            _ => Variant::from_game_type(game_type).map(|variant| Position::new(variant.into())),
        }
    }

    fn varied(opening: &Position, game_type: u8) -> Option<Position> {
        let rules = opening.rules();
        match game_type {
            BREAKTHROUGH => opening.with_rules(rules.with_breakthrough(true)).ok(),
            FRYSK if rules.variant() == Variant::Frisian => {
                Position::from_fen(FRYSK_START, rules).ok()
            }
            GIVEAWAY => opening.with_rules(rules.with_giveaway(true)).ok(),
            _ => None,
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

    /// The tag only adds options: `GameType` names the game.
    fn read_rules(opening: &Position, text: &str) -> Result<Option<Position>, ReadErrorKind> {
        match text.parse::<Rules>() {
            Ok(rules) if rules.variant() == opening.variant() => Ok(opening.with_rules(rules).ok()),
            Ok(_) | Err(RulesError::UnknownVariant(_)) => Ok(None),
            Err(error) => Err(ReadErrorKind::Rules(error)),
        }
    }

    fn rules_text(position: &Position) -> Option<String> {
        (position.rules() != position.variant().into()).then(|| position.rules().to_string())
    }

    fn read_fen(
        opening: &Position,
        fen: &str,
        crowned: &mut Vec<Square>,
    ) -> Result<Position, ParsePositionError> {
        let mut setup = Setup::from_fen(fen, opening.board())?;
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
        let last_mover = !position.side_to_move();
        let [theirs, ours] = [!last_mover, last_mover].map(|color| position.pieces(color));
        // Pieces first, then kings. Under giveaway the count tells nothing of the winner.
        let material = |pieces: SquareSet| (pieces.len(), (pieces & position.kings()).len());
        !position.rules().giveaway() && material(ours) > material(theirs)
    }

    fn find(position: &Position, word: &MoveWord) -> Result<Move, MoveTextError> {
        let path = match &word.written {
            Some(names) => path_on(position.board(), names, &word.text),
            None => read_path(position.board(), &word.text),
        };
        let (path, moves) = (path?, position.legal_moves());
        position.find_move(&path, &moves).or_else(|why| abridged(&path, &moves).ok_or(why))
    }

    fn candidates(error: &MoveTextError) -> impl Iterator<Item = Move> {
        let captures = if let MoveTextError::Ambiguous(fit) = error { Some(fit) } else { None };
        captures.into_iter().flat_map(|captures| captures.moves())
    }

    fn explain(
        assumed: Rules,
        Stop { moves, reason, is_named, fen, .. }: Stop<'_, Self>,
    ) -> ReadErrorKind {
        let reason = ReadErrorKind::Move(reason);
        if is_named { reason } else { Self::with_games_that_fit(assumed, reason, fen, moves) }
    }

    fn explain_fen(
        assumed: Rules,
        reason: ReadErrorKind,
        fen: &str,
        moves: &[&MoveWord],
    ) -> ReadErrorKind {
        Self::with_games_that_fit(assumed, reason, Some(fen), moves)
    }

    fn is_told_by_its_ends(&self, mv: Move) -> bool {
        self.find_move(&[mv.from(), mv.to()], &self.legal_moves()) == Ok(mv)
    }

    fn name(square: Square, algebraic: bool) -> Name {
        let name = square.algebraic().filter(|_| algebraic).or(Name::numbered(square.number()));
        name.unwrap_or(Name::algebraic(0, 0))
    }
}

impl Position {
    /// Adds to `reason` the games in which all of `moves` can be played from `fen`, if there are any.
    fn with_games_that_fit(
        assumed: Rules,
        reason: ReadErrorKind,
        fen: Option<&str>,
        moves: &[&MoveWord],
    ) -> ReadErrorKind {
        let fits = |&variant: &Variant| {
            let opening = Position::new(variant.into());
            let start =
                fen.map_or(Ok(opening), |fen| Self::read_fen(&opening, fen, &mut Vec::new()));
            start.is_ok_and(|start| playable::<Self>(&start, moves.iter().copied()) == moves.len())
        };
        let others = Variant::ALL.iter().copied().filter(|&variant| variant != assumed.variant());
        match others.filter(fits).map(Rules::from).collect::<Vec<_>>() {
            variants if variants.is_empty() => reason,
            variants => ReadErrorKind::OtherVariant { assumed, reason: reason.into(), variants },
        }
    }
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
