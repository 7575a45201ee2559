//! The examples, run as their users run them.

mod room;
mod terminal;
mod tools;
