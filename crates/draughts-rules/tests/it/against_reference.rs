//! The generator, the explanations and the clicks, against the plain reference.

use draughts_rules::{Color, GameState, Piece, Position, SeededRandom, Setup, Square, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, contextualize_config};

use crate::reference::compare;

/// The same cases in every run. `PROPTEST_RNG_SEED` asks for others.
fn seeded(cases: u32) -> ProptestConfig {
    contextualize_config(ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), ..<_>::default() })
}

/// A few pieces to move, half of them kings, among many of the opponent's.
fn crowded() -> impl Strategy<Value = Position> {
    let army = |most| prop::collection::vec((any::<Index>(), any::<bool>()), 1..=most);
    let parts = (select(Variant::ALL), select(&Color::ALL[..]), army(6), army(24), 0..=3_u8);
    parts.prop_map(|(variant, side, ours, theirs, steps)| {
        let (board, mut setup) = (variant.board(), Setup::default());
        let squares: Vec<Square> = board.squares().iter().collect();
        for (color, army) in [(!side, theirs), (side, ours)] {
            let far_row = if color == Color::White { 0 } else { board.size() - 1 };
            for (at, is_king) in army.into_iter().take(variant.men_per_side()) {
                let square = *at.get(&squares);
                let is_king = is_king || square.row() == far_row;
                setup.put(square, if is_king { Piece::King(color) } else { Piece::Man(color) });
            }
        }
        for color in Color::ALL.into_iter().filter(|_| variant == Variant::Frisian) {
            let king = squares.iter().find(|&&on| setup.piece_at(on) == Some(Piece::King(color)));
            king.into_iter().for_each(|&on| _ = setup.set_king_steps(on, steps));
        }
        setup.set_side_to_move(side).build(variant.into()).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(1_200))]

    #[test]
    fn crowded_positions_agree(position in crowded()) {
        compare(&position);
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    #[ignore = "slow: run it in a release build"]
    fn many_more_crowded_positions_agree(position in crowded()) {
        compare(&position);
    }
}

#[test]
fn a_random_game_of_each_kind_agrees() {
    let mut random = SeededRandom::new(1);
    for &variant in Variant::ALL {
        let mut game = draughts_rules::Game::new(variant.into());
        while let Some(mv) = game.random_move(&mut random).filter(|_| game.ply() < 150) {
            game.play(mv).unwrap();
            if game.ply().is_multiple_of(3) {
                compare(game.position());
            }
        }
    }
}
