//! The time inside `VectorEnv::step`, for 1,024 games of random legal actions on one thread.
//!
//!     cargo bench -p games-benches --bench learning -- jackaroo
//!
//! An argument keeps only the rows whose names contain it. The actions are chosen between the timed
//! calls, and the median call is reported, so that a busy machine disturbs the figure little.

use std::time::Instant;

use game_trait::learn::{Learn, VectorEnv};
use game_trait::{SeededRandom, choose};

const GAMES: usize = 1_024;
/// The games start together, and take this long to be spread over openings and endings.
const WARM_UP_STEPS: usize = 400;
const TIMED_STEPS: usize = 600;

fn measure(name: &str, start: impl Learn) {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if wanted.is_some_and(|wanted| !name.contains(&wanted)) {
        return;
    }
    let mut games = VectorEnv::new(start, GAMES, 0).expect("a valid number of games");
    let (mut buffers, mut random, mut legal) = (games.buffers(), SeededRandom::new(1), Vec::new());
    games.reset(buffers.outputs()).expect("its own buffers");
    let mut times = Vec::new();
    for _ in 0..WARM_UP_STEPS + TIMED_STEPS {
        let masks = buffers.masks.chunks(games.layout().action_count());
        let actions = Vec::from_iter(masks.filter_map(|mask| {
            legal.clear();
            legal.extend((0..mask.len() as i64).filter(|&action| mask[action as usize]));
            choose(&legal, &mut random)
        }));
        let began = Instant::now();
        games.step(&actions, buffers.outputs()).expect("legal actions");
        times.push(began.elapsed());
    }
    let timed = &mut times[WARM_UP_STEPS..];
    timed.sort();
    let nanoseconds = timed[TIMED_STEPS / 2].as_secs_f64() * 1e9 / GAMES as f64;
    println!("{name:40} {nanoseconds:6.0} ns a step {:6.1} million a second", 1e3 / nanoseconds);
}

fn main() {
    for rules in ["tournament", "casual"] {
        let start = checkers_rules::learn::Episode::new(rules.parse().expect("valid rules"));
        measure(&format!("checkers {rules}"), start);
    }
    for rules in ["international", "russian", "turkish"] {
        let start = draughts_rules::learn::Episode::new(rules.parse().expect("valid rules"));
        measure(&format!("draughts {rules}"), start);
    }
    for rules in ["4n", "4c", "2n"] {
        let start = jackaroo_rules::learn::Episode::new(rules.parse().expect("a valid table"));
        measure(&format!("jackaroo {rules}"), start);
    }
}
