//! The positions with the most work in their captures.

use std::collections::BTreeSet;

use draughts_core::BoardPosition;
use draughts_rules::{Color, Move, Position, Setup, Square, SquareSet};

use crate::common::{position, squares};
use crate::reference::State;

const MAX_HOPS: usize = 20_000;

/// Each line of the table is a game, a position, its number of moves, and the most that one takes.
/// The numbers are those of a search that prunes nothing.
fn worst() -> impl Iterator<Item = (Position, [usize; 2])> {
    include_str!("../worst.tsv").lines().map(
        |line| match line.split('\t').collect::<Vec<_>>()[..] {
            [rules, fen, moves, victims] => {
                (position(rules, fen), [moves, victims].map(|number| number.parse().unwrap()))
            }
            _ => panic!("{line}"),
        },
    )
}

#[test]
fn the_worst_positions_list_each_result_once_by_a_legal_path() {
    for (position, [count, victims]) in worst() {
        let moves = position.legal_moves();
        let results = BTreeSet::from_iter(moves.iter().map(|&mv| position.search_move(mv)));
        let most = moves.iter().map(|mv| mv.captured().len()).max();
        assert_eq!(
            (moves.len(), results.len(), most),
            (count, count, Some(victims)),
            "{position:?}"
        );
        for &mv in &moves {
            let jumped: SquareSet = BoardPosition::victims(&position, mv).collect();
            assert_eq!(jumped, mv.captured(), "{mv} in {position:?}");
        }
    }
}

#[test]
fn a_king_that_can_take_all_twenty_ends_on_any_free_square_by_any_path() {
    let fen = "W:WK49:B3,K7,K8,K9,K10,K12,14,17,23,K25,26,28,K29,K30,K31,34,K37,K43,K44,K48";
    let position = position("frisian", fen);
    let (moves, victims) = (position.legal_moves(), position.pieces(Color::Black));
    assert!(moves.iter().all(|mv| mv.captured() == victims));
    assert!(moves.iter().map(|mv| mv.to()).eq(position.board().squares() - victims));

    let text = "49x19x2x4x22x2x16x49x46x16x20x50x39x22x24x4x15x35x32x41x1";
    assert_eq!(position.parse_move(text), Ok(moves[0]));
    let path = squares(&position, &text.replace('x', " "));
    for clicked in [1, 3, 20] {
        assert!(position.next_squares(&path[..clicked]).contains(path[clicked]));
    }
}

/// The generator changes its method only in long searches, which random positions seldom have. So
/// these are the worst positions, less as many victims as the reference needs.
#[test]
#[ignore = "slow: run it in a release build"]
fn a_long_search_loses_no_move() {
    for (mut position, _) in worst() {
        while State::of(&position).paths(MAX_HOPS).is_none() {
            let victim = position.pieces(!position.side_to_move()).iter().next().unwrap();
            position = Setup::from(position).remove(victim).build(position.rules()).unwrap();
        }
        let paths = State::of(&position).paths(MAX_HOPS).unwrap();
        let cell = |square: Square| (square.row() as i8, square.column() as i8);
        let expected: BTreeSet<_> = (paths.iter())
            .map(|path| {
                let victims: BTreeSet<_> = path.victims.iter().copied().collect();
                (path.cells[0], path.cells[path.cells.len() - 1], victims)
            })
            .collect();
        let moves = position.legal_moves();
        let result =
            |mv: &Move| (cell(mv.from()), cell(mv.to()), mv.captured().iter().map(cell).collect());
        assert_eq!(moves.iter().map(result).collect::<BTreeSet<_>>(), expected, "{position:?}");
        assert_eq!(moves.len(), expected.len());
        for mv in &moves {
            let cells = Vec::from_iter(mv.path().map(cell));
            assert!(paths.iter().any(|path| path.cells == cells), "{mv} in {position:?}");
        }
        for from in moves.movable_pieces() {
            let own = paths.iter().filter(|path| path.cells[0] == cell(from));
            let landings = BTreeSet::from_iter(position.next_squares(&[from]).iter().map(cell));
            assert_eq!(landings, own.map(|path| path.cells[1]).collect(), "{position:?}");
        }
    }
}
