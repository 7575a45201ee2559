//! The examples, run as their users run them.

mod draughts;
mod engine;
#[cfg(unix)]
mod files;
mod hosting;
mod hub;
mod languages;
mod matches;
mod room;
mod saving;
mod terminal;
mod tools;
