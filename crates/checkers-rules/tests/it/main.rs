//! The integration tests, as one binary.

mod against_reference;
mod ballots;
mod capacity;
mod clients;
mod common;
mod conformance;
mod diagram;
mod draws;
mod evaluation;
mod fen;
mod game;
mod history;
mod illegal_moves;
mod learning;
mod long_game;
mod move_text;
mod pdn;
mod perft;
mod random_play;
mod rule_sets;
mod samples;
mod selection;
mod setup;
mod snapshot;
mod squares;
mod stability;
mod stored;
mod svg;
mod texts;
mod worked_cases;
mod wrong_moves;

use test_kit::checkers::{compare, reference};
