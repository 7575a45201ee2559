//! One episode at a time, for PettingZoo.

use game_trait::Player;
use game_trait::learn::{self, Learn};
use pyo3::prelude::*;

use super::{
    Array, Checkers, Draughts, Jackaroo, Layout, layout_of, observe, opening, refusal, teams_of,
};
use crate::by_game::{ByGame, each, map};
use crate::random::Random;

#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct Env(ByGame<learn::Env<Checkers>, learn::Env<Draughts>, learn::Env<Jackaroo>>);

#[pymethods]
impl Env {
    #[new]
    fn new(name: &str, rules: Option<&str>, random: &Random, max_steps: u32) -> PyResult<Self> {
        Ok(Self(map!(opening(name, rules)?, start => {
            learn::Env::new(start, random.0.clone()).with_max_steps(max_steps)
        })))
    }

    fn layout(&self) -> Layout {
        each!(&self.0, env => layout_of(env.episode()))
    }

    fn player_to_move(&self) -> Option<u8> {
        each!(&self.0, env => env.episode().turn()).player().map(Player::number)
    }

    fn observe<'py>(&self, py: Python<'py>, player: u8) -> PyResult<(Array<'py>, Array<'py>)> {
        each!(&self.0, env => observe(py, env.episode(), Player::new(player).into()))
    }

    /// Each player's reward.
    fn rewards(&self) -> Vec<f32> {
        each!(&self.0, env => teams_of(env.episode()).map(|team| env.reward(team)).collect())
    }

    fn diagram(&self) -> String {
        each!(&self.0, env => env.episode().position().diagram().to_string())
    }

    fn reset(&mut self) {
        each!(&mut self.0, env => env.reset());
    }

    /// Tells whether the episode was terminated, and whether it was truncated.
    fn step(&mut self, action: i64) -> PyResult<(bool, bool)> {
        each!(&mut self.0, env => env.step(action).map(|step| (step.terminated, step.truncated)))
            .map_err(refusal)
    }

    fn __deepcopy__(&self, _memo: Py<PyAny>) -> Self {
        Self(self.0.clone())
    }
}
