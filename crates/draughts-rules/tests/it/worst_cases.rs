//! The slowest positions.
