//! The library against the reference, on played games and on arbitrary positions.

use jackaroo_rules::{CardSet, Game, GameState, Position, Random, SeededRandom, Turn};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, contextualize_config};

use crate::common::{advance, pick, random_rules, shuffled};
use crate::compare::{Twins, assert_agrees, assert_check_agrees, candidates, plain_twin};
use crate::crowded::crowded;
use crate::reference::{self, Place};

/// Each case is a seed. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more, or for others.
fn seeds(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig::with_cases(cases);
    (config.rng_seed, config.max_shrink_iters) = (RngSeed::Fixed(1), 0);
    config.failure_persistence = None;
    contextualize_config(config)
}

fn random() -> impl Strategy<Value = SeededRandom> {
    any::<u64>().prop_map(SeededRandom::new)
}

fn assert_cards_are_conserved(position: &Position) {
    let hands = position.rules().players().map(|player| position.hand(player));
    let piles: Vec<CardSet> = hands.chain([position.draw_pile(), position.fire_pile()]).collect();
    assert_eq!(piles.iter().map(|pile| pile.len()).sum::<usize>(), 52);
    assert_eq!(piles.into_iter().flatten().collect::<CardSet>(), CardSet::ALL);
}

/// Changes one thing, which may or may not leave the position valid.
fn disturb(plain: &mut reference::Position, random: &mut SeededRandom) {
    let (seat, other) = (random.below(plain.hands.len()), random.below(plain.hands.len() + 1));
    let card = reference::Card(random.below(52));
    let place = pick(&[Place::Track(random.below(100)), Place::Safe(1 + random.below(4))], random);
    match random.below(9) {
        0 => plain.dealer = other,
        1 => plain.turn = reference::Turn::Play(other),
        2 => plain.turn = pick(&[reference::Turn::Burn(seat), reference::Turn::Deal], random),
        3 => plain.hands[seat].push(card),
        4 => plain.hands[seat].truncate(other),
        5 => plain.draw_pile.truncate(random.below(53)),
        6 => plain.hands.iter_mut().for_each(|hand| hand.extend(plain.draw_pile.pop())),
        7 => plain.board.marbles[seat] = [1, 2, 3, 4].map(Place::Safe),
        _ => plain.board.marbles[seat][0] = place,
    }
}

proptest! {
    #![proptest_config(seeds(1200))]

    #[test]
    fn crowded_positions_have_the_same_moves(mut random in random()) {
        assert_agrees(&crowded(random_rules(&mut random), &mut random));
    }
}

proptest! {
    #![proptest_config(seeds(300))]

    #[test]
    fn check_accepts_just_the_legal_candidates(mut random in random()) {
        assert_check_agrees(&crowded(random_rules(&mut random), &mut random));
    }

    #[test]
    fn the_same_positions_are_valid(mut random in random()) {
        let mut game = Game::new(random_rules(&mut random));
        (0..random.below(70)).for_each(|_| _ = advance(&mut game, &mut random));
        for _ in 0..8 {
            let mut plain = plain_twin(game.position());
            (0..=random.below(2)).for_each(|_| disturb(&mut plain, &mut random));
            let read = plain.to_string().parse::<Position>();
            prop_assert_eq!(read.is_ok(), plain.is_valid(), "{}: {:?}", plain, read);
        }
    }
}

proptest! {
    #![proptest_config(seeds(8))]

    #[test]
    fn played_games_agree_through_undos_and_wrong_moves(mut random in random()) {
        let mut twins = Twins::new(Position::new(random_rules(&mut random)));
        while twins.game.outcome().is_none() {
            let position = *twins.game.position();
            assert_agrees(&position);
            assert_cards_are_conserved(&position);
            match random.below(40) {
                0 => (0..random.below(20)).for_each(|_| twins.undo()),
                1 => twins.play(pick(&candidates(&position), &mut random)),
                act if act == 2 || position.turn() == Turn::Chance => {
                    twins.deal(&shuffled(CardSet::ALL, &mut random));
                }
                _ => twins.play(position.random_move(&mut random).unwrap()),
            }
        }
        assert_agrees(twins.game.position());
    }
}
