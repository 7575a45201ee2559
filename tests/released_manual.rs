//! The Rust programs in the last release's manual. `.ci/released-manual` takes them from git.
#![allow(unused, reason = "the manual shows some functions without calling them")]

include!(env!("RELEASED_PROGRAMS"));
