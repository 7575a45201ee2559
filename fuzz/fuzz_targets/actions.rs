//! Actions given to the learning environments of all three games, with the game played beside them.
//!
//! After a position, two bytes take an action that the mask allows or, from 0xE000, any number.

#![no_main]

use std::fmt::Debug;

use game_trait::learn::{ActionId, Learn, VectorEnv, Which};
use game_trait::{GameState, SeededRandom};
use games_fuzz::{accepted, checkers, draughts, jackaroo, pick};

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    if let Some((start, acts)) = checkers::set_up(script) {
        play::<checkers_rules::learn::Episode>(&checkers_rules::Game::from_position(start), acts);
    }
    if let Some((start, acts)) = draughts::set_up(script) {
        play::<draughts_rules::learn::Episode>(&draughts_rules::Game::from_position(start), acts);
    }
    if let Some((start, acts)) = jackaroo::set_up(script) {
        play::<jackaroo_rules::learn::Episode>(&jackaroo_rules::Game::from_position(start), acts);
    }
});

/// Short enough for a script to reach the restart.
const MAX_STEPS: u32 = 100;

fn play<E: Learn + PartialEq + Debug>(start: &E::Game, acts: &[u8]) {
    let Some(envs) = accepted(VectorEnv::new(E::from_game(start), 1, 0)) else { return };
    let mut envs = envs.with_max_steps(MAX_STEPS);
    let (mut game, mut dealer, mut seen) = (start.clone(), SeededRandom::new(0), envs.buffers());
    // The environment has dealt once already, and deals again as it is reset.
    deal(&mut start.clone(), &mut dealer);
    envs.reset(seen.outputs()).unwrap();
    for &[kind, choice] in acts.as_chunks().0.iter().take(300) {
        deal(&mut game, &mut dealer);
        let (mut episode, seen_before) =
            (envs.episode(0, Which::Current).unwrap().0.clone(), seen.clone());
        assert_eq!(episode.turn(), game.turn());
        assert!(seen.observations.iter().all(|&entry| entry <= 1));
        let allowed = (0..).zip(&seen.masks).filter_map(|(action, &is)| is.then_some(action));
        let number = i64::from(kind % 4) << 8 | i64::from(choice);
        let action = match kind {
            0xFC.. => number - 1024,
            0xF8.. => number + (1 << 16),
            0xE0.. => number,
            _ => pick(allowed.clone(), choice).expect("the mask allows nothing"),
        };
        let is_allowed = allowed.into_iter().any(|allowed| allowed == action);
        assert_eq!(accepted(envs.step(&[action], seen.outputs())).is_some(), is_allowed);
        if !is_allowed {
            assert_eq!(
                (envs.episode(0, Which::Current).unwrap().0, &seen),
                (&episode, &seen_before)
            );
            // It may leave a wrong state, but must return.
            episode.act_unchecked(ActionId::new(action as u16));
            continue;
        }
        if let Some(mv) = episode.act(ActionId::new(action as u16)).unwrap() {
            game.play(mv).unwrap();
        }
        deal(&mut game, &mut dealer);
        assert_eq!(seen.terminated[0], game.turn().outcome().is_some());
        if seen.terminated[0] || seen.truncated[0] {
            assert_eq!(episode.turn().outcome(), game.turn().outcome());
            game = start.clone();
        }
    }
}

fn deal(game: &mut impl GameState, dealer: &mut SeededRandom) {
    if let Some(chance) = game.sample_chance(dealer) {
        game.resolve(chance).unwrap();
    }
}
