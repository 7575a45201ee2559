//! The integration tests, as one binary.

mod against_checkers;
mod against_reference;
mod clients;
mod common;
mod conformance;
mod draw_table;
mod drawing;
mod draws;
mod learning;
mod migration;
mod pdn;
mod perft;
mod refusals;
mod samples;
mod searching;
mod stored;
mod texts;
mod worked_cases;
mod worst_cases;

use test_kit::draughts::reference;
