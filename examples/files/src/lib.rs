//! How the examples read and write files.

pub mod claim;
pub mod input;
pub mod lines;
pub mod reading;
