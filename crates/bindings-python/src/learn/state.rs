//! One game for a search. It is public, and `_native.pyi` documents it for editors.

use any_game::game_trait::StopError;
use any_game::{Player, Refusal, SeededRandom};
use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyList, PyTuple};

use crate::convert::{Result, mover, raised, text, viewer};

type Array<'py> = Bound<'py, PyAny>;

/// A game with numbered actions, masks, observations and rewards, that copies and steps cheaply.
///
/// It comes from `game.state()`. Like the game, it holds every secret. An action is one hop of a
/// capture, so `step` returns the move only once that is whole, and `position` changes only then.
/// `child` is a copy that has stepped. A state that `is_over` or `is_truncated` takes no step.
#[pyclass(module = "checkers_jackaroo")]
#[derive(Clone)]
pub(crate) struct State(pub(crate) any_game::learn::State);

#[pymethods]
impl State {
    #[getter]
    fn layout<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let layout = self.0.layout();
        let shape = PyTuple::new(py, layout.observation_shape())?;
        let fields = (layout.version(), layout.action_count(), shape);
        py.import("checkers_jackaroo._values")?.call_method1("Layout", fields)
    }

    #[getter]
    fn teams(&self) -> Vec<usize> {
        self.0.teams().into_iter().map(|team| team.index()).collect()
    }

    #[getter]
    fn player_to_move(&self) -> Option<u8> {
        mover(self.0.turn())
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.0.turn().outcome().is_some()
    }

    #[getter]
    fn is_truncated(&self) -> bool {
        self.0.is_truncated()
    }

    #[getter]
    fn position(&self) -> String {
        self.0.position()
    }

    fn rewards(&self) -> Vec<f32> {
        self.0.rewards()
    }

    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.legal_actions())
    }

    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        static BOOL: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let mask = self.0.mask();
        let entries = PyByteArray::new(py, bytemuck::cast_slice(&mask));
        array(&[mask.len()], BOOL.import(py, "numpy", "bool_")?, &entries)
    }

    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        self.seen_by(py, self.player_to_move())
    }

    fn observation_of<'py>(
        &self,
        py: Python<'py>,
        viewer: Option<Whole<u8>>,
    ) -> Result<Array<'py>> {
        match viewer.map(|player| player.0) {
            Some(player) if usize::from(player) >= self.0.teams().len() => {
                Err(raised("Error", &Refusal::new(&StopError::NoSuchPlayer(Player::new(player)))))
            }
            player => Ok(self.seen_by(py, player)?),
        }
    }

    fn action_toward(&self, r#move: &str) -> Result<Option<u16>> {
        Ok(self.0.action_toward(r#move)?.map(|action| action.number()))
    }

    fn step(&mut self, action: Whole<i64>) -> Result<Option<String>> {
        Ok(self.0.step(action.0)?.map(text))
    }

    fn child(&self, action: Whole<i64>) -> Result<Self> {
        let mut child = self.clone();
        child.0.step(action.0)?;
        Ok(child)
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn reseed(&mut self, seed: Whole<u64>) {
        self.0.reseed(SeededRandom::new(seed.0));
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: Py<PyAny>) -> Self {
        self.clone()
    }

    fn __str__(&self) -> String {
        self.0.diagram()
    }
}

impl State {
    fn seen_by<'py>(&self, py: Python<'py>, player: Option<u8>) -> PyResult<Array<'py>> {
        static UINT8: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let layout = self.0.layout();
        let entries = PyByteArray::new_with(py, layout.observation_len(), |entries| {
            self.0.write_observation(viewer(player), entries);
            Ok(())
        })?;
        array(layout.observation_shape(), UINT8.import(py, "numpy", "uint8")?, &entries)
    }
}

fn array<'py>(
    shape: &[usize],
    dtype: &Bound<'py, PyAny>,
    entries: &Bound<'py, PyByteArray>,
) -> PyResult<Array<'py>> {
    static NDARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = entries.py();
    NDARRAY.import(py, "numpy", "ndarray")?.call1((PyTuple::new(py, shape)?, dtype, entries))
}

/// An integer that is a `ValueError` when it is out of range, as everywhere in the package.
struct Whole<T>(T);

impl<'a, 'py, T: FromPyObject<'a, 'py, Error = PyErr>> FromPyObject<'a, 'py> for Whole<T> {
    type Error = PyErr;

    fn extract(number: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        T::extract(number).map(Self).map_err(|error| {
            match error.is_instance_of::<PyOverflowError>(number.py()) {
                true => PyValueError::new_err(format!("{} is out of range", *number)),
                false => error,
            }
        })
    }
}
