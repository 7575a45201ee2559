//! The examples, run as their users run them.

mod engine;
mod room;
mod terminal;
mod tools;
