//! The positions with the most work in their captures.

use std::collections::BTreeSet;

use draughts_rules::{GameState, Move, Position, Setup, Square, Variant};

use crate::common::position;
use crate::reference::State;

const MAX_HOPS: usize = 20_000;

/// Each line of the table is a game, a position that hill-climbing found, and its number of moves.
fn worst() -> impl Iterator<Item = (Position, usize)> {
    include_str!("../worst.tsv").lines().map(
        |line| match line.split('\t').collect::<Vec<_>>()[..] {
            [rules, fen, moves] => (position(rules, fen), moves.parse().unwrap()),
            _ => panic!("{line}"),
        },
    )
}

/// The Frisian one takes too long for every run.
#[test]
fn the_quicker_worst_positions_have_their_counts() {
    for (position, count) in worst().filter(|(worst, _)| worst.variant() != Variant::Frisian) {
        assert_eq!(position.count_moves(), count, "{position:?}");
    }
}

#[test]
#[ignore = "slow: run it in a release build"]
fn the_worst_positions_list_each_result_once_by_a_legal_path() {
    for (position, count) in worst() {
        let moves = position.legal_moves();
        let results: BTreeSet<String> = (moves.iter())
            .map(|&mv| {
                let mut next = position;
                next.play_unchecked(mv);
                format!("{} {} {next}", mv.from(), mv.to())
            })
            .collect();
        assert_eq!((moves.len(), results.len()), (count, count), "{position:?}");
        let last = moves[count - 1];
        assert_eq!(position.effects(last).unwrap().victims.len(), last.captured().len());
    }
}

/// The generator remembers where it has been only in long searches, which random positions seldom
/// have. So these are the worst positions, less as many victims as the reference needs.
#[test]
#[ignore = "slow: run it in a release build"]
fn a_search_that_remembers_loses_no_move() {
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
    }
}
