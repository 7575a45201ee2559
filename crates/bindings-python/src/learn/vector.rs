//! Many episodes, stepped together without the GIL.

use game_trait::learn::{Buffers, LearnError, Outputs, VectorEnv as Many, Which};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::{
    Array, Checkers, Draughts, Jackaroo, Layout, array, layout_of, opening, refusal, teams_of,
};
use crate::by_game::{ByGame, each, map};

type Games = ByGame<Many<Checkers>, Many<Draughts>, Many<Jackaroo>>;

#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct VectorEnv {
    games: Games,
    buffers: Buffers,
}

#[pymethods]
impl VectorEnv {
    #[new]
    fn new(
        name: &str,
        rules: Option<&str>,
        games: (u64, u64),
        seed: u64,
        max_steps: u32,
        threads: usize,
    ) -> PyResult<Self> {
        let games = map!(opening(name, rules)?, start => {
            let shard = Many::shard(start, games.0..games.1, seed).map_err(refusal)?;
            shard.with_max_steps(max_steps).with_threads(threads)
        });
        Ok(Self { buffers: each!(&games, games => games.buffers()), games })
    }

    fn layout(&self) -> Layout {
        each!(&self.games, games => layout_of(games.episode(0, Which::Current).expect("there is a game").0))
    }

    fn teams(&self) -> Vec<usize> {
        each!(&self.games, games => {
            teams_of(games.episode(0, Which::Current).expect("there is a game").0).map(|team| team.index()).collect()
        })
    }

    fn reset<'py>(&mut self, py: Python<'py>) -> PyResult<[Array<'py>; 6]> {
        self.arrays(py, |games, outputs| each!(games, games => games.reset(outputs)))
    }

    /// Takes the bytes of an array of `int64`.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Array<'py>; 6]> {
        let actions = actions.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes));
        let actions = Vec::from_iter(actions);
        self.arrays(py, |games, outputs| each!(games, games => games.step(&actions, outputs)))
    }

    fn __deepcopy__(&self, _memo: Py<PyAny>) -> Self {
        Self { games: self.games.clone(), buffers: self.buffers.clone() }
    }
}

impl VectorEnv {
    /// The outputs that `write` gives. The observations, by far the largest, are written in place.
    fn arrays<'py>(
        &mut self,
        py: Python<'py>,
        write: impl FnOnce(&mut Games, Outputs<'_>) -> Result<(), LearnError> + Send,
    ) -> PyResult<[Array<'py>; 6]> {
        let Self { games, buffers } = self;
        let observations = PyByteArray::new_with(py, buffers.observations.len(), |observations| {
            let outputs = Outputs { observations, ..buffers.outputs() };
            py.detach(|| write(games, outputs)).map_err(refusal)
        })?;
        Ok([
            observations,
            array(py, &buffers.masks),
            array(py, &buffers.players),
            array(py, &buffers.rewards),
            array(py, &buffers.terminated),
            array(py, &buffers.truncated),
        ])
    }
}
