//! Runs the code in the README and under `docs/` as tests.
