//! A game as readable text, with its tags.

use checkers_rules::pdn as checkers;
use draughts_rules::pdn as draughts;
use jackaroo_rules::record as jackaroo;
use pyo3::prelude::*;

use crate::by_game::{ByGame, each, each_board, map, wrong_game};
use crate::convert::{Described, describe, from_json, invalid_tag, texts, to_json};
use crate::game::Game;
use crate::notes;

#[pyclass(eq, module = "checkers_jackaroo._native")]
#[derive(PartialEq)]
pub(crate) struct Record(pub(crate) ByGame<checkers::Record, draughts::Record, jackaroo::Record>);

#[pymethods]
impl Record {
    #[new]
    fn new(game: PyRef<'_, Game>) -> Self {
        Self(match &game.0 {
            ByGame::Checkers(game) => ByGame::Checkers(checkers::Record::from_game(game)),
            ByGame::Draughts(game) => ByGame::Draughts(draughts::Record::from_game(game)),
            ByGame::Jackaroo(game) => ByGame::Jackaroo(jackaroo::Record::from_game(game)),
        })
    }

    fn set_game(&mut self, game: PyRef<'_, Game>) -> PyResult<()> {
        match (&mut self.0, &game.0) {
            (ByGame::Checkers(record), ByGame::Checkers(game)) => record.set_game(game),
            (ByGame::Draughts(record), ByGame::Draughts(game)) => record.set_game(game),
            (ByGame::Jackaroo(record), ByGame::Jackaroo(game)) => record.set_game(game),
            _ => return Err(wrong_game()),
        }
        Ok(())
    }

    fn to_game(&self) -> Game {
        Game(map!(&self.0, record => record.to_game()))
    }

    fn text(&self) -> String {
        each!(&self.0, record => record.to_string())
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn rules(&self) -> String {
        each!(&self.0, record => record.rules().to_string())
    }

    fn moves(&self) -> Vec<String> {
        each!(&self.0, record => texts(record.moves()))
    }

    fn outcome(&self) -> PyResult<Option<String>> {
        each!(&self.0, record => record.outcome()).as_ref().map(to_json).transpose()
    }

    fn warnings(&self) -> PyResult<Vec<Described>> {
        each!(&self.0, record => record.warnings().iter().map(describe).collect())
    }

    fn tag_names(&self) -> Vec<String> {
        each!(&self.0, record => texts(record.tags().map(|(name, _)| name)))
    }

    fn tag(&self, name: &str) -> Option<&str> {
        each!(&self.0, record => record.tag(name))
    }

    fn set_tag(&mut self, name: &str, value: &str) -> PyResult<()> {
        each!(&mut self.0, record => record.set_tag(name, value)).map_err(invalid_tag)
    }

    fn remove_tag(&mut self, name: &str) -> PyResult<()> {
        each!(&mut self.0, record => record.remove_tag(name)).map_err(invalid_tag)
    }

    fn notes(&self, ply: usize) -> PyResult<String> {
        each_board!(&self.0, record => to_json(&record.main_line().notes(ply)))
    }

    fn annotate(&mut self, ply: usize, note: &str) -> PyResult<()> {
        match &mut self.0 {
            ByGame::Checkers(record) => notes::checkers::add(record, ply, from_json(note)?),
            ByGame::Draughts(record) => notes::draughts::add(record, ply, from_json(note)?),
            ByGame::Jackaroo(_) => Err(wrong_game()),
        }
    }

    fn clear_notes(&mut self, ply: usize) -> PyResult<()> {
        each_board!(&mut self.0, record => _ = record.take_notes(ply));
        Ok(())
    }
}
