//! The integration tests, as one binary.

mod record;
mod samples;
mod stored;
