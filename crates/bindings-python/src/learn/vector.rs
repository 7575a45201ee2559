//! Many episodes, stepped together without the GIL.

use any_game::Team;
use any_game::learn::{self, Buffers, LearnError, Outputs, Settings, Which};
use bytemuck::cast_slice;
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::State;
use crate::analysis::level_of;
use crate::convert::{Raised, Result, alone};
use crate::game::Game;

/// The bytes of the arrays of `Outputs` that follow the observations. Python makes them first, so
/// that a shortage of memory loses no step's results.
type Arrays = [PyBuffer<u8>; 5];
type Observations<'py> = Result<Bound<'py, PyByteArray>>;

#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct VectorEnv {
    games: learn::VectorEnv,
    buffers: Buffers,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    games: (u64, u64),
    max_steps: u32,
    threads: usize,
    forfeits: bool,
    opponent: Option<u8>,
    team: Option<u8>,
}

#[pymethods]
impl VectorEnv {
    #[new]
    fn new(starts: Vec<PyRef<'_, Game>>, seed: u64, options: Options) -> Result<Self> {
        let Options { games: (first, end), max_steps, threads, forfeits, opponent, team } = options;
        let opponent =
            opponent.map(level_of).transpose()?.map(|level| (level, team.map(Team::new)));
        let settings = Settings { max_steps: Some(max_steps), threads, forfeits, opponent };
        let starts = Vec::from_iter(starts.iter().map(|start| start.game.clone()));
        Self::holding(learn::VectorEnv::new(&starts, first..end, seed, settings)?)
    }

    fn reset<'py>(this: &Bound<'py, Self>, arrays: Arrays) -> Observations<'py> {
        Self::write(this, arrays, learn::VectorEnv::reset)
    }

    /// Takes the bytes of an array of `int64`.
    fn step<'py>(this: &Bound<'py, Self>, actions: &[u8], arrays: Arrays) -> Observations<'py> {
        let actions = bytemuck::try_cast_slice(actions);
        let actions = actions.map_err(|error| PyValueError::new_err(error.to_string()))?;
        Self::write(this, arrays, |games, outputs| games.step(actions, outputs))
    }

    fn copy_games<'py>(
        this: &Bound<'py, Self>,
        pairs: Vec<(usize, usize)>,
        arrays: Arrays,
    ) -> Observations<'py> {
        Self::write(this, arrays, |games, outputs| games.copy_games(&pairs, outputs))
    }

    /// A row for each game, of zeros unless the last step ended it.
    fn last_observations<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyByteArray>> {
        let Self { games, buffers } = &*alone(this)?;
        PyByteArray::new_with(this.py(), buffers.observations.len(), |rows| {
            let width = rows.len() / buffers.players.len();
            for (game, row) in rows.chunks_mut(width).enumerate() {
                if buffers.terminated[game] || buffers.truncated[game] {
                    games.last_observation(game, row).map_err(Raised::from)?;
                }
            }
            Ok(())
        })
    }

    fn game(this: &Bound<'_, Self>, index: usize, finished: bool) -> Result<Game> {
        let (game, random) = alone(this)?.games.game(index, which(finished))?;
        Ok(Game::dealt(game, random, true))
    }

    fn state(this: &Bound<'_, Self>, index: usize, finished: bool) -> Result<State> {
        Ok(State(alone(this)?.games.state(index, which(finished))?))
    }

    fn copy(this: &Bound<'_, Self>) -> Result<Self> {
        let original = alone(this)?;
        let mut copy = Self::holding(original.games.try_clone()?)?;
        copy.buffers.terminated.copy_from_slice(&original.buffers.terminated);
        copy.buffers.truncated.copy_from_slice(&original.buffers.truncated);
        Ok(copy)
    }
}

impl VectorEnv {
    fn holding(games: learn::VectorEnv) -> Result<Self> {
        Ok(Self { buffers: games.try_buffers()?, games })
    }

    fn write<'py>(
        this: &Bound<'py, Self>,
        arrays: Arrays,
        work: impl FnOnce(&mut learn::VectorEnv, Outputs<'_>) -> std::result::Result<(), LearnError>
        + Send,
    ) -> Observations<'py> {
        let Self { games, buffers } = &mut *alone(this)?;
        // The observations, by far the largest, are written in place.
        let observations =
            PyByteArray::new_with(this.py(), buffers.observations.len(), |observations| {
                let outputs = Outputs { observations, ..buffers.outputs() };
                Ok(this.py().detach(|| work(games, outputs)).map_err(Raised::from)?)
            })?;
        let Buffers { masks, players, rewards, terminated, truncated, .. } = buffers;
        let written: [&[u8]; 5] = [
            cast_slice(masks),
            players,
            cast_slice(rewards),
            cast_slice(terminated),
            cast_slice(truncated),
        ];
        for (array, bytes) in arrays.iter().zip(written) {
            array.copy_from_slice(this.py(), bytes)?;
        }
        Ok(observations)
    }
}

const fn which(finished: bool) -> Which {
    if finished { Which::Finished } else { Which::Current }
}
