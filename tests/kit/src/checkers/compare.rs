//! Holding the library against the reference. The fuzzers include this file too.

use std::sync::LazyLock;

use checkers_rules::{
    Captures, Color, Ending, Game, GameState, Move, Piece, Position, Square, Turn,
};

use super::reference::{self, End};

/// Every move that can be written: each huff, each step and each path of jumps.
pub static EVERY_MOVE: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let mut moves = Square::ALL.map(Move::huff).to_vec();
    let mut paths = Square::ALL.map(|square| vec![square]).to_vec();
    while let Some(path) = paths.pop() {
        for longer in Square::ALL.map(|next| [&path[..], &[next]].concat()) {
            if let Ok(mv) = Move::from_path(&longer) {
                moves.push(mv);
                paths.push(longer);
            }
        }
    }
    moves
});

pub fn plain_twin(position: &Position) -> reference::Position {
    let captures = match position.rules().captures() {
        Captures::Forced => reference::Captures::Forced,
        Captures::Optional => reference::Captures::Optional,
        _ => reference::Captures::Huffing,
    };
    reference::Position::read(&position.to_string(), captures)
}

fn color(black: bool) -> Color {
    if black { Color::Black } else { Color::White }
}

fn numbers(squares: impl IntoIterator<Item = Square>) -> Vec<u8> {
    squares.into_iter().map(Square::number).collect()
}

/// The position is valid, reads back from its FEN, and has the reference's moves and results.
pub fn assert_agrees(position: &Position) {
    let plain = plain_twin(position);
    assert!(plain.is_valid(), "{position:?}");
    assert_eq!(Position::from_fen(&plain.to_string(), position.rules()), Ok(*position));
    for square in Square::ALL {
        let piece = |piece: reference::Piece| {
            (if piece.king { Piece::King } else { Piece::Man })(color(piece.black))
        };
        assert_eq!(position.piece_at(square), plain.at(square.number()).map(piece));
    }
    let winner = plain.black_has_won().map(color);
    assert_eq!(position.ending().and_then(Ending::winner), winner, "{position:?}");
    let to_move = winner.is_none().then(|| color(plain.black_to_move).player());
    assert_eq!(position.turn().player(), to_move, "{position:?}");

    let (moves, expected) = (position.legal_moves(), plain.moves());
    assert_eq!(moves.len(), expected.len(), "{position:?} lists {moves}");
    assert_eq!(position.count_moves(), expected.len(), "{position:?}");
    let mut successors = Vec::new();
    position.for_each_successor(|next| successors.push(*next));
    for plain_move in expected {
        let after = assert_move_agrees(position, &moves, &plain_move);
        let visited = successors.iter().position(|next| *next == after);
        successors.swap_remove(visited.unwrap_or_else(|| panic!("{position:?} skips {after:?}")));
    }
    assert_eq!(successors, [], "{position:?}");
}

fn assert_move_agrees(position: &Position, moves: &[Move], plain: &reference::Move) -> Position {
    let (text, mut after) = (plain.to_string(), *position);
    let mv = after.play_text(&text).unwrap_or_else(|why| panic!("{position:?} {text}: {why}"));
    assert!(moves.contains(&mv), "{position:?} does not list {text}");
    let mut taken = plain.taken.clone();
    taken.sort();
    assert_eq!(
        (mv.to_string(), numbers(mv.path()), numbers(mv.captured()), position.crowns(mv)),
        (text, plain.path.clone(), taken, plain.crowns),
        "{position:?}"
    );
    assert_eq!(after.to_string(), plain.after.to_string(), "{position:?} {mv}");
    assert_eq!(
        after.kings() - after.pieces(Color::Black) - after.pieces(Color::White),
        <_>::default()
    );
    after
}

/// Of every move that can be written, just the listed ones are accepted.
pub fn assert_check_agrees(position: &Position) {
    let moves = position.legal_moves();
    for &mv in EVERY_MOVE.iter() {
        let mut after = *position;
        let verdict = after.play(mv);
        assert_eq!(verdict.is_ok(), moves.contains(&mv), "{position:?} {mv}: {verdict:?}");
        assert!(verdict.is_ok() || after == *position, "{position:?} was changed by {mv}");
    }
}

/// A game and its reference, played in step.
pub struct Twins {
    pub game: Game,
    plain: reference::Game,
}

impl Twins {
    pub fn new(start: Position) -> Self {
        let plain = reference::Game {
            start: plain_twin(&start),
            played: Vec::new(),
            repetition_draws: start.rules().repetition_draw(),
            no_progress_draws: start.rules().no_progress_draw(),
        };
        Self { game: Game::from_position(start), plain }
    }

    /// Plays `mv`, legal or not.
    pub fn play(&mut self, mv: Move) {
        let (text, moves) = (mv.to_string(), self.plain.position().moves());
        let legal = moves.into_iter().find(|plain| plain.to_string() == text);
        let legal = legal.filter(|_| self.plain.end().is_none());
        assert_eq!(self.game.play(mv).is_ok(), legal.is_some(), "{mv} in {:?}", self.game);
        self.plain.played.extend(legal);
        self.assert_in_step();
    }

    pub fn undo(&mut self) {
        let expected = self.plain.played.pop().map(|plain| plain.to_string());
        assert_eq!(self.game.undo().map(|mv| mv.to_string()), expected);
        self.assert_in_step();
    }

    fn assert_in_step(&self) {
        let Self { game, plain } = self;
        assert_eq!(plain_twin(game.position()), *plain.position());
        assert_eq!(
            (game.ply(), game.occurrences(), game.plies_without_progress()),
            (plain.played.len(), plain.occurrences(), plain.quiet_plies()),
            "{game:?}"
        );
        let end = game.ending().map(|ending| match ending {
            Ending::Repetition => End::Repetition,
            Ending::NoProgress => End::NoProgress,
            won => End::Won { black: won.winner().unwrap() == Color::Black },
        });
        assert_eq!(end, plain.end(), "{game:?}");
        assert_eq!(matches!(game.turn(), Turn::Over(_)), end.is_some());
        assert_eq!(game.legal_moves().is_empty(), end.is_some());
    }
}
