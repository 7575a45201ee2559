//! Random games end, soundly, and last as long as they should.

use jackaroo_rules::game_trait::playout;
use jackaroo_rules::{Game, GameState, Position, Random, SeededRandom, Setup, Viewer};

use crate::common::{STANDARD_TABLES, advance, position, random_mix, random_rules, rules};
use crate::reference;

const TOO_LONG: u64 = 100_000;

fn plain_game_length(table: &str, random: &mut SeededRandom) -> f64 {
    let (mut plain, mut turns) = (reference::Position::start(reference::Rules::read(table)), 0.0);
    while plain.winner().is_none() {
        let mut moves = plain.moves();
        if moves.is_empty() {
            let mut order = plain.draw_pile.clone();
            (1..order.len()).for_each(|top| order.swap(top, random.below(top + 1)));
            plain.deal(&order);
        } else {
            (plain, turns) = (moves.swap_remove(random.below(moves.len())).after, turns + 1.0);
        }
    }
    turns
}

#[test]
#[ignore = "slow"]
fn games_last_as_long_as_the_references_within_three_percent() {
    let mut random = SeededRandom::new(1);
    for table in STANDARD_TABLES {
        let length = |_| playout(&mut Position::new(rules(table)), &mut random, TOO_LONG).plies;
        let mean = (0..20_000).map(length).sum::<u64>() as f64 / 20_000.0;
        let plain = (0..1500).map(|_| plain_game_length(table, &mut random)).sum::<f64>() / 1500.0;
        println!("{table}: {mean:.1} turns, and {plain:.1} in the reference");
        assert!((mean / plain - 1.0).abs() < 0.03);
    }
}

#[test]
fn games_end_under_two_thousand_mixes_of_house_rules() {
    let (mut random, mut tables) = (SeededRandom::new(1), std::collections::HashSet::new());
    let mut longest = 0;
    while tables.len() < 2000 {
        let rules = random_mix(1 + random.below(11), &mut random);
        let mut position = Position::new(rules);
        let played = playout(&mut position, &mut random, TOO_LONG);
        assert!(played.outcome.is_some(), "{position}");
        longest = longest.max(played.plies);
        tables.insert(rules);
    }
    println!("the longest took {longest} turns");
}

/// `JACKAROO_GAMES=1000000` is the full run.
#[test]
#[ignore = "slow"]
fn many_games_end_with_every_invariant_held() {
    let games = std::env::var("JACKAROO_GAMES").map_or(20_000, |games| games.parse().unwrap());
    let mut random = SeededRandom::new(1);
    for _ in 0..games {
        let mut position = Position::new(random_rules(&mut random));
        let safe =
            |position: &Position, owner| position.marbles(owner).filter(|on| on.is_safe()).count();
        let ends = (0..TOO_LONG).any(|_| {
            let before = position;
            match position.random_move(&mut random) {
                Some(mv) => position.play(mv).unwrap(),
                None => _ = position.deal(&mut random).unwrap(),
            }
            // Validation counts the marbles and the cards, and holds the hands to the turn order.
            assert_eq!(Setup::from(position).build(), Ok(position));
            assert!(
                before
                    .rules()
                    .players()
                    .all(|owner| safe(&position, owner) >= safe(&before, owner))
            );
            position.outcome().is_some()
        });
        assert!(ends, "{position}");
        let winner = position.outcome().and_then(|outcome| outcome.winner());
        let winners =
            position.rules().players().filter(|&seat| Some(position.team_of(seat)) == winner);
        let marbles = 4 * position.player_count() / position.team_count();
        assert_eq!(winners.map(|owner| safe(&position, owner)).sum::<usize>(), marbles);
    }
}

/// Were a ply's cost to grow with the history, this would not finish.
#[test]
#[ignore = "slow"]
fn a_game_of_a_million_plies() {
    const PLIES: usize = 1_000_000;
    let (start, mut random) = (position("2c+lap -/- -/- * 1 -"), SeededRandom::new(1));
    let mut game = Game::from_position(start);
    while game.ply() < PLIES {
        advance(&mut game, &mut random);
        // Take back a third marble's arrival, and enough play to find another way.
        let is_ahead = |owner| game.position().marbles(owner).filter(|on| on.is_safe()).count() > 2;
        if game.rules().players().any(is_ahead) {
            (0..=random.below(30)).for_each(|_| _ = game.undo());
        }
    }
    assert_eq!(game.events(Viewer::Spectator, PLIES - 1).first().map(|at| at.ply), Some(PLIES - 1));
    assert!(game.events(Viewer::Spectator, 0).len() > PLIES);
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), PLIES);
    assert!(game.rules().players().all(|owner| game.position().marbles_at_home(owner) == 4));
}

/// A position has its own loop for playouts, and a game has the trait's.
#[test]
fn a_position_and_a_game_play_out_alike() {
    let mut random = SeededRandom::new(4);
    for max_plies in [0, 1, 16, 100, 5_000].into_iter().cycle().take(100) {
        let mut position = Position::new(crate::common::random_rules(&mut random));
        let (mut game, mut twin) = (Game::from_position(position), random.clone());
        let played = game_trait::playout(&mut position, &mut random, max_plies);
        assert_eq!(game_trait::playout(&mut game, &mut twin, max_plies), played);
        assert_eq!((game.position(), twin), (&position, random.clone()));
    }
}
