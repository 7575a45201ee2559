//! The library against the reference, on played games and on arbitrary positions.

use jackaroo_rules::{
    CardSet, Event, Game, GameState, Position, Random, SeededRandom, Turn, Viewer,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, contextualize_config};

use crate::common::{advance, pick, random_mix, random_rules, shuffled};
use crate::compare::{Twins, assert_agrees, assert_check_agrees, candidates, plain_twin};
use crate::crowded::crowded;
use crate::reference::{self, Place};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more cases, or for others.
pub(crate) fn cases(count: u32) -> ProptestConfig {
    let mut config = ProptestConfig::with_cases(count);
    (config.rng_seed, config.failure_persistence) = (RngSeed::Fixed(1), None);
    (config.max_shrink_iters, config.max_local_rejects) = (10_000, u32::MAX);
    contextualize_config(config)
}

/// The fire pile is just the cards that have been seen to go there since the last shuffle.
fn assert_cards_are_conserved(game: &Game) {
    let mut gone = CardSet::EMPTY;
    for logged in game.events(Viewer::Spectator, 0) {
        match logged.event {
            Event::Dealt { spare, .. } => gone.extend(spare),
            Event::Played { mv, .. } => gone.extend(mv.card()),
            Event::Burned { card, .. } => gone.insert(card),
            Event::Folded { cards, .. } => gone |= cards,
            Event::Reshuffled { .. } => gone = CardSet::EMPTY,
            _ => {}
        }
    }
    assert_eq!(game.position().fire_pile(), gone, "{}", game.position());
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
    #![proptest_config(cases(3000))]

    #[test]
    fn crowded_positions_have_the_same_moves(position in crowded()) {
        assert_agrees(&position);
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn check_accepts_just_the_legal_candidates(position in crowded()) {
        assert_check_agrees(&position);
    }

    #[test]
    fn play_from_a_crowded_position_agrees(
        start in crowded(),
        choices in proptest::collection::vec(any::<Index>(), 0..12),
    ) {
        let mut twins = Twins::new(start);
        for choice in choices {
            match &*twins.game.legal_moves() {
                [] => twins.deal(&Vec::from_iter(CardSet::ALL)),
                moves => twins.play(*choice.get(moves)),
            }
        }
        assert_agrees(twins.game.position());
    }
}

#[test]
fn the_same_positions_are_valid() {
    let mut random = SeededRandom::new(1);
    for _ in 0..400 {
        let mut game = Game::new(random_rules(&mut random));
        assert_eq!(
            plain_twin(game.start()),
            reference::Position::start(plain_twin(game.start()).board.rules)
        );
        (0..random.below(70)).for_each(|_| _ = advance(&mut game, &mut random));
        for _ in 0..8 {
            let mut plain = plain_twin(game.position());
            (0..=random.below(2)).for_each(|_| disturb(&mut plain, &mut random));
            let read = plain.to_string().parse::<Position>();
            assert_eq!(read.is_ok(), plain.is_valid(), "{plain}: {read:?}");
        }
    }
}

fn play_in_step(start: Position, random: &mut SeededRandom) {
    let mut twins = Twins::new(start);
    while twins.game.outcome().is_none() {
        let position = *twins.game.position();
        assert_agrees(&position);
        match random.below(40) {
            0 => (0..random.below(20)).for_each(|_| twins.undo()),
            1 => twins.play(pick(&candidates(&position), random)),
            2 => assert_cards_are_conserved(&twins.game),
            act if act == 3 || position.turn() == Turn::Chance => {
                twins.deal(&shuffled(CardSet::ALL, random));
            }
            _ => twins.play(position.random_move(random).unwrap()),
        }
    }
    assert_agrees(twins.game.position());
}

#[test]
fn played_games_agree_through_undos_and_wrong_moves() {
    let mut random = SeededRandom::new(1);
    (0..8).for_each(|_| play_in_step(Position::new(random_rules(&mut random)), &mut random));
}

#[test]
#[ignore = "slow"]
fn played_games_agree_under_many_mixes() {
    let mut random = SeededRandom::new(2);
    for in_twelve in (1..12).cycle().take(150) {
        play_in_step(Position::new(random_mix(in_twelve, &mut random)), &mut random);
    }
}
