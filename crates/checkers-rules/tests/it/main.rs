//! The integration tests, as one binary.

mod against_reference;
mod capacity;
mod common;
mod compare;
mod conformance;
mod diagram;
mod draws;
mod evaluation;
mod fen;
mod game;
mod illegal_moves;
mod long_game;
mod move_text;
mod pdn;
mod perft;
mod random_play;
mod reference;
mod rule_sets;
mod samples;
mod selection;
mod squares;
mod stability;
mod stored;
mod svg;
mod worked_cases;
mod wrong_moves;
