//! A view, as a trained model sees it.

use game_trait::learn::{ActionId, Learn, LearnError};
use game_trait::{LiveGame, Observe, SeededRandom};
use pyo3::prelude::*;

use super::{Array, Checkers, Draughts, Jackaroo, Layout, layout_of, observe, refusal};
use crate::by_game::{ByGame, each, map, wrong_game};
use crate::convert::illegal_move;
use crate::view::{View, viewer};

#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct Episode(ByGame<Checkers, Draughts, Jackaroo>);

#[pymethods]
impl Episode {
    #[new]
    fn new(view: &View) -> Self {
        Self(map!(&view.0, view => Learn::from_view(view)))
    }

    fn layout(&self) -> Layout {
        each!(&self.0, episode => layout_of(episode))
    }

    fn observe<'py>(
        &self,
        py: Python<'py>,
        player: Option<u8>,
    ) -> PyResult<(Array<'py>, Array<'py>)> {
        each!(&self.0, episode => observe(py, episode, viewer(player)))
    }

    fn act(&mut self, action: i64) -> PyResult<Option<String>> {
        let id = u16::try_from(action).map(ActionId::new);
        let id = id.map_err(|_| refusal(LearnError::IllegalAction { game: None, action }))?;
        Ok(
            each!(&mut self.0, episode => episode.act(id).map_err(refusal)?.map(|mv| mv.to_string())),
        )
    }

    /// The text is read as a move of `view`, which the episode was made from.
    fn action_toward(&self, view: &View, text: &str) -> PyResult<Option<u16>> {
        match (&self.0, &view.0) {
            (ByGame::Checkers(episode), ByGame::Checkers(view)) => toward(episode, view, text),
            (ByGame::Draughts(episode), ByGame::Draughts(view)) => toward(episode, view, text),
            (ByGame::Jackaroo(episode), ByGame::Jackaroo(view)) => toward(episode, view, text),
            _ => Err(wrong_game()),
        }
    }

    fn __deepcopy__(&self, _memo: Py<PyAny>) -> Self {
        Self(self.0.clone())
    }
}

fn toward<E: Learn<Game = G>, G>(episode: &E, view: &G::View, text: &str) -> PyResult<Option<u16>>
where
    G: Observe + LiveGame<TextError: serde::Serialize>,
{
    // Every guess at the secrets allows the viewer the same moves.
    let mv = G::determinize(view, &mut SeededRandom::new(0)).parse_move(text);
    Ok(episode.action_toward(mv.map_err(illegal_move)?).map(ActionId::number))
}
