//! `checkers_jackaroo._native`, the private half of the Python package.
//!
//! Each class here serves all three games, and speaks in numbers, texts and JSON. The classes that
//! users see are in `python/`: they check the arguments, and give the results their types.

#![forbid(unsafe_code)]

mod analysis;
mod by_game;
mod convert;
mod game;
mod learn;
mod notes;
mod random;
mod reader;
mod record;
mod view;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        analysis::grade,
        game::Game,
        learn::{Env, Episode, VectorEnv},
        random::Random,
        reader::Reader,
        record::Record,
        view::View,
    };

    #[pymodule_export]
    const DEFAULT_MAX_STEPS: u32 = game_trait::learn::DEFAULT_MAX_STEPS;
    #[pymodule_export]
    const MAX_ENVS: usize = game_trait::learn::MAX_ENVS;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
