//! A value of any of the three games. The rules crates share their names, so one expression
//! serves all of them.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ByGame<C, D, J> {
    Checkers(C),
    Draughts(D),
    Jackaroo(J),
}

/// Which game is meant.
pub(crate) type Name = ByGame<(), (), ()>;

impl Name {
    pub(crate) fn parse(name: &str) -> PyResult<Self> {
        match name {
            "checkers" => Ok(Self::Checkers(())),
            "draughts" => Ok(Self::Draughts(())),
            "jackaroo" => Ok(Self::Jackaroo(())),
            _ => Err(PyValueError::new_err(format!(
                "there is no game {name:?}: the games are checkers, draughts and jackaroo"
            ))),
        }
    }
}

/// For what only some of the games have. The Python classes do not offer it for the others.
pub(crate) fn wrong_game() -> PyErr {
    PyTypeError::new_err("that belongs to another game")
}

/// Evaluates the expression with whichever value is inside.
macro_rules! each {
    ($any:expr, $value:pat => $body:expr) => {
        match $any {
            ByGame::Checkers($value) => $body,
            ByGame::Draughts($value) => $body,
            ByGame::Jackaroo($value) => $body,
        }
    };
}

/// As `each`, but the result stays with its game.
macro_rules! map {
    ($any:expr, $value:pat => $body:expr) => {
        match $any {
            ByGame::Checkers($value) => ByGame::Checkers($body),
            ByGame::Draughts($value) => ByGame::Draughts($body),
            ByGame::Jackaroo($value) => ByGame::Jackaroo($body),
        }
    };
}

/// As `each`, for checkers and draughts alone.
macro_rules! each_board {
    ($any:expr, $value:pat => $body:expr) => {
        match $any {
            ByGame::Checkers($value) => $body,
            ByGame::Draughts($value) => $body,
            ByGame::Jackaroo(_) => return Err($crate::by_game::wrong_game()),
        }
    };
}

pub(crate) use {each, each_board, map};
