//! Deals, guesses and random moves are fair, by chi-squared tests.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use jackaroo_rules::{Game, GameState, Observe, Position, SeededRandom, Viewer};

use crate::common::{holding, player, position, rules};

/// Asserts that `samples` fall evenly on `kinds` values, at a level of one in ten thousand.
#[track_caller]
fn assert_uniform<T: Eq + Hash>(kinds: usize, samples: impl Iterator<Item = T>) {
    let mut counts = HashMap::<T, f64>::new();
    samples.for_each(|sample| *counts.entry(sample).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);
    let mean = counts.values().sum::<f64>() / kinds as f64;
    let chi_squared: f64 = counts.values().map(|count| (count - mean).powi(2) / mean).sum();
    // The Wilson–Hilferty approximation of the critical value.
    let (freedom, variance) = (kinds as f64 - 1.0, 2.0 / (9.0 * (kinds as f64 - 1.0)));
    let critical = freedom * (1.0 - variance + 3.72 * variance.sqrt()).powi(3);
    assert!(chi_squared < critical, "{chi_squared} against {critical}");
}

#[test]
fn each_card_goes_to_each_seat_equally_often() {
    let mut random = SeededRandom::new(1);
    for table in ["2n", "3n", "4n"] {
        let start = Position::new(rules(table));
        let seats_and_cards = (0..4000).flat_map(|_| {
            let hands = start.sample_chance(&mut random).unwrap().hands().to_vec();
            (0..).zip(hands).flat_map(|(seat, hand)| hand.iter().map(move |card| (seat, card)))
        });
        assert_uniform(52 * start.player_count(), seats_and_cards);
    }
}

#[test]
fn every_split_of_the_last_twelve_cards_is_equally_likely() {
    let (last, mut random) =
        (position("2n -/- -/- ASAHADAC2S2H2D2C3S3H3D3C 1 -"), SeededRandom::new(1));
    assert_uniform(924, (0..30_000).map(|_| last.sample_chance(&mut random)));
}

#[test]
fn every_position_that_fits_a_view_is_equally_likely() {
    let mut random = SeededRandom::new(1);
    for (text, arrangements) in [
        ("4n -/-/-/- AS2S/3S4S/5S6S/7S8S - 3 0", 90),
        ("2n -/- KSKH/QSQH ASAHADAC2S2H2D2C3S3H3D3C 1 0", 91),
    ] {
        let view = position(text).view(player(0).into());
        assert_uniform(arrangements, (0..5000).map(|_| Position::determinize(&view, &mut random)));
    }
}

#[test]
fn every_position_that_the_discards_allow_is_equally_likely() {
    // Neither set of cards that is ruled out holds the other: 4s, against Kings.
    let mut game = Game::from_position(position("4n 74,s1,s3,s4/19/-/- 8S9S/KS4H/2H9H/6S4S - 3 0"));
    for mv in ["8S discard", "4H 19-4", "9H discard"] {
        game.play_text(mv).unwrap();
    }
    let (start, mut random) = (*game.start(), SeededRandom::new(1));
    for viewer in [Viewer::Spectator, player(1).into()] {
        let view = game.view(viewer);
        let fits = |guess: &Position| {
            start.rules().players().all(|it| (guess.hand(it) & view.ruled_out(it)).is_empty())
        };
        let blind = game.position().view(viewer);
        let all: HashSet<_> =
            (0..2000).map(|_| Position::determinize(&blind, &mut random)).collect();
        let fitting = all.iter().filter(|guess| fits(guess)).count();
        assert!(1 < fitting && fitting < all.len());
        let guesses = (0..5000).map(|_| Position::determinize(&view, &mut random));
        assert_uniform(fitting, guesses.inspect(|guess| assert!(fits(guess))));
        assert!(fits(&Position::determinize(&view, &mut || u64::MAX)));
    }
}

#[test]
fn each_legal_move_is_equally_likely() {
    let mut random = SeededRandom::new(1);
    for position in [
        holding("4c", "3,20,70/25/40/60", "AS5S7SJSTS"),
        holding("2n+lap", "3,72/25", "4S7S7H8S"),
        holding("2n", "-/-", "2S2H3S9S"),
    ] {
        let moves = position.legal_moves();
        let drawn = (0..100 * moves.len()).map(|_| position.random_move(&mut random).unwrap());
        assert_uniform(moves.len(), drawn.inspect(|mv| assert!(moves.contains(mv))));
    }
}
