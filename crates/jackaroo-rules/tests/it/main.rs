//! The integration tests, as one binary.

mod evaluation;
mod record;
mod samples;
mod stored;
mod svg;
