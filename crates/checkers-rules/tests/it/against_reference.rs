//! The library against the reference, on played games and on arbitrary positions.

use checkers_rules::{Color, Piece, Position, Rules, Setup, Square, SquareSet};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, contextualize_config};

use crate::common::{every_rule_set, forced};
use crate::compare::{EVERY_MOVE, Twins, assert_agrees, assert_check_agrees, plain_twin};
use crate::reference;

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more cases, or for others.
fn seeded(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    contextualize_config(ProptestConfig { cases, rng_seed, failure_persistence, ..<_>::default() })
}

fn rules() -> impl Strategy<Value = Rules> {
    select(every_rule_set())
}

fn color() -> impl Strategy<Value = Color> {
    select(&Color::ALL[..])
}

/// Up to `most` pieces, wherever they fall, and sometimes a huff: valid or not.
fn setups(most: usize) -> impl Strategy<Value = Setup> {
    let square = || select(&Square::ALL[..]);
    let pieces = vec((square(), color(), any::<bool>()), 0..=most);
    let huffable = prop_oneof![4 => Just(vec![]), 1 => vec(square(), 1..3)];
    (pieces, color(), huffable).prop_map(|(pieces, side, huffable)| {
        let mut setup = Setup::default();
        for (square, color, king) in pieces {
            setup.put(square, if king { Piece::King(color) } else { Piece::Man(color) });
        }
        setup.set_side_to_move(side).set_huffable(huffable.into_iter().collect());
        setup
    })
}

/// Valid positions, from bare to crowded.
fn positions() -> impl Strategy<Value = Position> {
    (setups(44), rules()).prop_filter_map("invalid", |(mut setup, rules)| {
        for square in Square::ALL.into_iter().filter(|square| square.row() % 7 == 0) {
            if let Some(Piece::Man(color)) = setup.piece_at(square)
                && (color == Color::White) == (square.row() == 0)
            {
                setup.put(square, Piece::King(color));
            }
        }
        setup.build(rules).or_else(|_| setup.set_huffable(SquareSet::EMPTY).build(rules)).ok()
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn arbitrary_positions_agree(position in positions()) {
        assert_agrees(&position);
        assert_check_agrees(&position);
    }

    #[cfg(feature = "batch")]
    #[test]
    fn lanes_count_arbitrary_positions_as_the_generator_does(position in positions()) {
        for depth in 0..=4 {
            let count = checkers_rules::game_trait::perft(&position, depth);
            crate::common::assert_lanes_count(&position, depth, count);
        }
    }

    #[test]
    fn the_same_setups_are_valid(setup in setups(36), rules in rules()) {
        let mut plain = reference::Position::empty(plain_twin(&Position::new(rules)).captures);
        for square in Square::ALL {
            let piece = setup.piece_at(square).map(|piece| {
                reference::Piece { black: piece.color() == Color::Black, king: piece.is_king() }
            });
            plain.put(square.number(), piece);
        }
        plain.black_to_move = setup.side_to_move() == Color::Black;
        plain.huffable = setup.huffable().iter().map(Square::number).collect();
        let built = setup.build(rules).ok();
        prop_assert_eq!(built.as_ref().map(plain_twin), plain.is_valid().then_some(plain));
        prop_assert!(built.is_none_or(|position| Setup::from(position) == setup));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn played_games_agree(rules in rules(), first in color(), picks in vec(any::<Index>(), 150)) {
        let mut twins = Twins::new(Position::starting_with(rules, first));
        for pick in picks {
            let (before, moves) = (*twins.game.position(), twins.game.legal_moves());
            assert_agrees(&before);
            if moves.is_empty() {
                break;
            }
            twins.play(*pick.get(&moves));
            for color in Color::ALL {
                prop_assert!(twins.game.position().pieces(color).len() <= before.pieces(color).len());
            }
        }
    }

    #[test]
    fn kings_endings_agree_through_undos_and_wrong_moves(
        rules in rules(),
        acts in vec((0..16, any::<Index>()), 250),
    ) {
        let start = Setup::from(forced("B:WK29,K32,21:BK1,K4")).build(rules).unwrap();
        let mut twins = Twins::new(start);
        for (act, pick) in acts {
            let moves = twins.game.legal_moves();
            match act {
                0 => twins.play(*pick.get(&EVERY_MOVE)),
                2.. if !moves.is_empty() => twins.play(*pick.get(&moves)),
                _ => twins.undo(),
            }
        }
    }
}

#[test]
fn the_reference_counts_the_published_perft() {
    fn perft(position: &reference::Position, depth: u8) -> usize {
        let deeper = |mv: &reference::Move| perft(&mv.after, depth - 1);
        if depth == 0 { 1 } else { position.moves().iter().map(deeper).sum() }
    }
    use reference::Captures::{Forced, Huffing, Optional};
    let counts =
        [Forced, Optional, Huffing].map(|rule| perft(&reference::Position::start(rule), 4));
    assert_eq!(counts, [1469, 2872, 2382]);
}
