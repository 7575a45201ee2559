//! `checkers_jackaroo._native`, the private half of the Python package.
//!
//! Each class here wraps one of `any-game`, and speaks in numbers, texts and plain data. The classes
//! that users see are in `python/`, which gives the results their types. Only `State` is public as
//! it is, since a search cannot afford a second call.

#![forbid(unsafe_code)]

mod analysis;
mod convert;
mod game;
mod learn;
mod reader;
mod record;
mod table;
mod view;

#[pyo3::pymodule]
mod _native {
    use any_game::game_bots::Level;
    use any_game::game_trait::learn;

    #[pymodule_export]
    use crate::{
        analysis::grade,
        game::Game,
        learn::{State, VectorEnv},
        reader::Reader,
        record::{Record, Walk},
        table::Table,
        view::View,
    };

    #[pymodule_export]
    const DEFAULT_MAX_STEPS: u32 = learn::DEFAULT_MAX_STEPS;
    #[pymodule_export]
    const MAX_ENVS: usize = learn::MAX_ENVS;
    #[pymodule_export]
    const MAX_LEVEL: usize = Level::ALL.len();
    #[pymodule_export]
    const MAX_THREADS: usize = learn::MAX_THREADS;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
