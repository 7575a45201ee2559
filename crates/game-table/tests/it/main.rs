//! The table, through its JSON.

mod clocks;
mod deals;
mod host;
mod offers;
mod one_screen;
mod online;
mod properties;
mod questions;
mod seats;
mod stored;
