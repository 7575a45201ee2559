//! Learning. Arrays cross as buffers, so the build needs nothing of NumPy's.

mod state;
mod vector;

pub(crate) use state::State;
pub(crate) use vector::VectorEnv;
