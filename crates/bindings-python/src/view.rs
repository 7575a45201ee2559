//! What one viewer may know. A view never changes, so a search of it needs no lock.

use game_bots::Level;
use game_trait::{Player, Viewer};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::analysis::{Search, choose};
use crate::by_game::{ByGame, Name, each, map};
use crate::convert::{Described, describe, load, texts, to_json};

#[pyclass(eq, frozen, module = "checkers_jackaroo._native")]
#[derive(PartialEq)]
pub(crate) struct View(
    pub(crate) ByGame<checkers_rules::View, draughts_rules::View, jackaroo_rules::View>,
);

/// The picture of a game or a view, turned so that a player sits at the bottom.
macro_rules! svg {
    ($any:expr, $player:expr) => {
        match ($any, $player) {
            (any, None) => each!(any, shown => shown.diagram().svg().to_string()),
            (ByGame::Checkers(shown), Some(player)) => {
                let side = checkers_rules::Color::of_player(Player::new(player));
                shown.diagram().seen_by(side.unwrap_or_default()).svg().to_string()
            }
            (ByGame::Draughts(shown), Some(player)) => {
                let side = draughts_rules::Color::of_player(Player::new(player));
                shown.diagram().seen_by(side.unwrap_or_default()).svg().to_string()
            }
            (ByGame::Jackaroo(shown), Some(player)) => {
                shown.diagram().svg().seen_by(Player::new(player)).to_string()
            }
        }
    };
}

pub(crate) use svg;

#[pymethods]
impl View {
    #[staticmethod]
    fn from_json(name: &str, text: &str) -> PyResult<Self> {
        Ok(Self(map!(Name::parse(name)?, () => load(name, "View", text)?)))
    }

    fn to_json(&self) -> PyResult<String> {
        each!(&self.0, view => to_json(view))
    }

    fn rules(&self) -> String {
        each!(&self.0, view => view.rules().to_string())
    }

    fn player_count(&self) -> usize {
        match &self.0 {
            ByGame::Jackaroo(view) => view.rules().player_count(),
            _ => checkers_rules::Color::ALL.len(),
        }
    }

    fn viewer(&self) -> Option<u8> {
        match each!(&self.0, view => view.viewer()) {
            Viewer::Player(player) => Some(player.number()),
            Viewer::Spectator => None,
        }
    }

    fn legal_moves(&self) -> Vec<String> {
        each!(&self.0, view => texts(view.legal_moves()))
    }

    fn player_to_move(&self) -> Option<u8> {
        each!(&self.0, view => view.turn()).player().map(Player::number)
    }

    fn outcome(&self) -> PyResult<Option<String>> {
        each!(&self.0, view => view.outcome()).as_ref().map(to_json).transpose()
    }

    fn ending(&self) -> PyResult<Option<Described>> {
        each!(&self.0, view => view.ending().as_ref().map(describe).transpose())
    }

    fn diagram(&self) -> String {
        each!(&self.0, view => view.diagram().to_string())
    }

    fn svg(&self, seen_by: Option<u8>) -> String {
        svg!(&self.0, seen_by)
    }

    fn snapshot(&self) -> PyResult<String> {
        each!(&self.0, view => to_json(&view.snapshot()))
    }

    fn choose(
        &self,
        py: Python<'_>,
        level: u8,
        seed: u64,
        seconds: Option<f64>,
    ) -> PyResult<Option<String>> {
        let level = Level::new(level).ok_or_else(|| PyValueError::new_err("no such level"))?;
        Ok(py.detach(|| match &self.0 {
            ByGame::Checkers(view) => choose::<checkers_rules::Game>(view, level, seed, seconds),
            ByGame::Draughts(view) => choose::<draughts_rules::Game>(view, level, seed, seconds),
            ByGame::Jackaroo(view) => choose::<jackaroo_rules::Game>(view, level, seed, seconds),
        }))
    }

    fn analyze(&self, py: Python<'_>, search: Search) -> PyResult<String> {
        py.detach(|| match &self.0 {
            ByGame::Checkers(view) => search.analyze::<checkers_rules::Game>(view),
            ByGame::Draughts(view) => search.analyze::<draughts_rules::Game>(view),
            ByGame::Jackaroo(view) => search.analyze::<jackaroo_rules::Game>(view),
        })
    }
}

/// A player, or with none a spectator.
pub(crate) fn viewer(player: Option<u8>) -> Viewer {
    player.map_or(Viewer::Spectator, |player| Player::new(player).into())
}
