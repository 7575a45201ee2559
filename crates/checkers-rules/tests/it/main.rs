//! The integration tests, as one binary.

mod evaluation;
mod pdn;
mod samples;
mod stored;
mod svg;
