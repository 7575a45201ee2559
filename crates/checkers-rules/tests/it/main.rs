//! The integration tests, as one binary.

mod pdn;
mod samples;
mod stored;
