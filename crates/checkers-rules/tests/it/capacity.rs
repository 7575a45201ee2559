//! The move list never has to drop a move.

use checkers_rules::{
    Captures, Color, Move, MoveList, Piece, Position, Random, SeededRandom, Setup, Square,
};

use crate::common::{CAPTURE_RULES, under};
use crate::compare::{assert_agrees, plain_twin};

/// The figures of the argument in `moves/list.rs`.
const MAX_PATHS_IN_A_LATTICE: usize = 17;
const CAPACITY: usize = 12 * 4 + 4 * MAX_PATHS_IN_A_LATTICE;

const MOST_STEPS: &str = "B:WK29-32:BK5-8,K13-16,K21-24";
const MOST_CAPTURES: &str = "B:W9,10,11,17,18,19,25,26,27:BK29-32";
const MOST_OF_BOTH: &str = "B:W9-11,17-19,25-27:BK1-4,K12,K13,K20,K29,K30,K32";

#[test]
fn the_list_has_the_room_that_is_argued_for() {
    assert!(size_of::<MoveList>() > CAPACITY * size_of::<Move>());
}

#[test]
fn the_longest_known_lists_are_whole() {
    for (fen, captures, length) in [
        (MOST_STEPS, Captures::Forced, 42),
        (MOST_CAPTURES, Captures::Forced, 34),
        (MOST_OF_BOTH, Captures::Optional, 46),
    ] {
        let position = Position::from_fen(fen, under(captures)).unwrap();
        assert_eq!(position.legal_moves().len(), length);
        assert_agrees(&position);
    }
}

/// Tries every filling of each lattice with kings, and of the squares between with victims. Any
/// other piece on a lattice square would block as a king does, and add no more paths.
#[test]
#[ignore = "slow"]
fn capacity() {
    let lattice_of = |square: &Square| (square.row() % 2, (square.row() + square.column()) % 4);
    for lattice in [(0, 1), (0, 3), (1, 1), (1, 3)] {
        let is_between = |square: &Square| {
            let inner = [square.row(), square.column()].iter().all(|line| (1..7).contains(line));
            inner && square.row() % 2 != lattice.0
        };
        let kings = Square::ALL.into_iter().filter(|square| lattice_of(square) == lattice);
        let victims = Square::ALL.into_iter().filter(is_between);
        let pieces: Vec<_> = (kings.map(|square| (square, Piece::King(Color::Black))))
            .chain(victims.map(|square| (square, Piece::Man(Color::White))))
            .collect();
        assert_eq!(pieces.len(), 8 + 9);

        let paths = |filling: u32| {
            let mut setup = Setup::default();
            for (_, &(square, piece)) in (0..).zip(&pieces).filter(|(n, _)| filling >> n & 1 == 1) {
                setup.put(square, piece);
            }
            let position = setup.build(under(Captures::Forced)).unwrap();
            let moves = plain_twin(&position).moves();
            assert_eq!(position.legal_moves().len(), moves.len(), "{position:?}");
            moves.iter().filter(|mv| !mv.taken.is_empty()).count()
        };
        assert_eq!((1..1 << pieces.len()).map(paths).max(), Some(MAX_PATHS_IN_A_LATTICE));
    }
}

/// Changes a square or two at a time, and keeps what does not shorten the list.
fn climb(start: &str, captures: Captures, random: &mut SeededRandom) -> Position {
    let mut best = Position::from_fen(start, under(captures)).unwrap();
    for _ in 0..20_000 {
        let mut setup = Setup::from(best);
        for _ in 0..=random.below(3) {
            let (square, color) = (Square::ALL[random.below(32)], Color::ALL[random.below(2)]);
            match random.below(4) {
                0 => setup.put(square, Piece::Man(color)),
                1 => setup.put(square, Piece::King(color)),
                _ => setup.remove(square),
            };
        }
        let is_no_shorter = |next: &Position| next.legal_moves().len() >= best.legal_moves().len();
        best = setup.build(under(captures)).ok().filter(is_no_shorter).unwrap_or(best);
    }
    assert_agrees(&best);
    best
}

#[test]
#[ignore = "slow"]
fn hill_climbing_finds_no_list_that_drops_a_move() {
    let mut random = SeededRandom::new(1);
    for captures in CAPTURE_RULES {
        let starts = ["B:W21-32:B1-12", MOST_STEPS, MOST_CAPTURES].into_iter().cycle().take(60);
        let peaks = starts.map(|start| climb(start, captures, &mut random));
        let longest = peaks.max_by_key(|peak| peak.legal_moves().len()).unwrap();
        // The reference has no capacity, so it can count past that of the list.
        let length = plain_twin(&longest).moves().len();
        println!("{length} moves in {longest:?}");
        assert!((42..=CAPACITY).contains(&length));
    }
}
