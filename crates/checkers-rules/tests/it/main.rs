//! The integration tests, as one binary.

mod pdn;
mod stored;
