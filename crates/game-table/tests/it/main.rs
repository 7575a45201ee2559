//! The table, through its JSON.

mod cases;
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
