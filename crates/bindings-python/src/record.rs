//! A game as readable text, with its tags and its notes.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::analysis::Search;
use crate::convert::{Plain, Result, outcome, plain, text, texts};
use crate::game::{Dealing, Game};

#[pyclass(eq, module = "checkers_jackaroo._native")]
#[derive(PartialEq)]
pub(crate) struct Record(pub(crate) any_game::Record);

#[pymethods]
impl Record {
    #[new]
    fn new(game: &Game) -> Self {
        Self(game.game.record())
    }

    fn name(&self) -> &'static str {
        self.0.kind().name()
    }

    fn set_game(&mut self, game: &Game) -> Result<()> {
        Ok(self.0.set_game(&game.game)?)
    }

    fn to_game(&self, dealing: Dealing) -> Game {
        Game::resumed(self.0.to_game(), dealing)
    }

    fn text(&self) -> String {
        text(&self.0)
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn rules(&self) -> String {
        text(self.0.rules())
    }

    fn moves(&self) -> Vec<String> {
        texts(self.0.moves())
    }

    fn outcome(&self) -> (Option<&'static str>, Option<u8>) {
        outcome(self.0.outcome())
    }

    fn encoding(&self) -> Option<&str> {
        self.0.encoding().into()
    }

    fn warnings(&self) -> Plain {
        plain(&self.0.warnings())
    }

    fn tag_names(&self) -> Vec<&str> {
        self.0.tags().into_iter().map(|(name, _)| name).collect()
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.0.tag(name)
    }

    fn set_tag(&mut self, name: &str, value: &str) -> Result<()> {
        Ok(self.0.set_tag(name, value)?)
    }

    fn remove_tag(&mut self, name: &str) -> Result<()> {
        Ok(self.0.remove_tag(name)?)
    }

    fn notes(&self, ply: usize) -> Plain {
        plain(&self.0.notes(ply)?)
    }

    /// Takes the JSON of a `Note`.
    fn annotate(&mut self, ply: usize, note: &str) -> Result<()> {
        Ok(self.0.annotate(ply, serde_json::from_str(note)?)?)
    }

    fn take_notes(&mut self, ply: usize) -> Plain {
        let taken = self.0.take_notes(ply)?;
        plain(&taken)
    }

    /// It works on a copy, so that Ctrl-C changes nothing, and other threads can read the record.
    fn mark_mistakes(this: &Bound<'_, Self>, search: Search) -> PyResult<()> {
        let before = this.try_borrow()?.0.clone();
        let mut marked = before.clone();
        this.py().detach(|| search.run(|analyst, budget| marked.mark_mistakes(analyst, budget)))?;
        let record = &mut this.try_borrow_mut()?.0;
        if *record != before {
            return Err(PyRuntimeError::new_err("the record was edited during its review"));
        }
        *record = marked;
        Ok(())
    }

    fn walk(&self) -> Walk {
        Walk(self.0.walk())
    }
}

#[pyclass(module = "checkers_jackaroo._native")]
pub(crate) struct Walk(any_game::Walk);

#[pymethods]
impl Walk {
    fn point(&self) -> Plain {
        plain(&self.0.point()?)
    }

    fn forward(&mut self) -> Result<bool> {
        Ok(self.0.forward()?)
    }

    fn back(&mut self) -> bool {
        self.0.back()
    }

    fn enter(&mut self, variation: usize) -> Result<bool> {
        Ok(self.0.enter(variation)?)
    }

    fn leave(&mut self) -> bool {
        self.0.leave()
    }
}
