//! Episodes and environments. Their arrays leave as new `bytearray`s, which NumPy wraps without a
//! copy, so the build needs nothing of NumPy's.

mod env;
mod episode;
mod vector;

pub(crate) use env::Env;
pub(crate) use episode::Episode;
use game_trait::learn::{Learn, LearnError};
use game_trait::{Player, Team, Viewer};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
pub(crate) use vector::VectorEnv;

use crate::by_game::{ByGame, Name};
use crate::convert::{describe, exception, rules_of};

type Checkers = checkers_rules::learn::Episode;
type Draughts = draughts_rules::learn::Episode;
type Jackaroo = jackaroo_rules::learn::Episode;

type Array<'py> = Bound<'py, PyByteArray>;
/// The version, the number of actions and the shape of an observation.
type Layout = (u32, usize, Vec<usize>);

fn opening(name: &str, rules: Option<&str>) -> PyResult<ByGame<Checkers, Draughts, Jackaroo>> {
    Ok(match Name::parse(name)? {
        ByGame::Checkers(()) => ByGame::Checkers(Checkers::new(rules_of(rules)?)),
        ByGame::Draughts(()) => ByGame::Draughts(Draughts::new(rules_of(rules)?)),
        ByGame::Jackaroo(()) => ByGame::Jackaroo(Jackaroo::new(rules_of(rules)?)),
    })
}

fn refusal(error: LearnError) -> PyErr {
    let is_action = matches!(error, LearnError::IllegalAction { .. } | LearnError::EpisodeOver);
    exception(if is_action { "IllegalActionError" } else { "Error" }, None, describe(&error))
}

fn array<'py>(py: Python<'py>, entries: &[impl bytemuck::NoUninit]) -> Array<'py> {
    PyByteArray::new(py, bytemuck::cast_slice(entries))
}

fn layout_of(episode: &impl Learn) -> Layout {
    let layout = episode.layout();
    (layout.version(), layout.action_count(), layout.observation_shape().into())
}

/// The team of each player.
fn teams_of(episode: &impl Learn) -> impl Iterator<Item = Team> {
    (0..=u8::MAX).take(episode.player_count()).map(|player| episode.team_of(Player::new(player)))
}

/// The observation and the mask.
fn observe<'py>(
    py: Python<'py>,
    episode: &impl Learn,
    viewer: Viewer,
) -> PyResult<(Array<'py>, Array<'py>)> {
    let layout = episode.layout();
    let mut observation = vec![0; layout.observation_len()];
    let mut mask = vec![false; layout.action_count()];
    episode.observe(viewer, &mut observation, &mut mask).map_err(refusal)?;
    Ok((array(py, &observation), array(py, &mask)))
}
