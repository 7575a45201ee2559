//! The time, on platforms that can tell it.

use core::time::Duration;
#[cfg(not(feature = "browser-clock"))]
use std::time::Instant;

#[cfg(feature = "browser-clock")]
use web_time::Instant;

/// In plain WebAssembly, `std` has an `Instant` that panics.
const HAS_CLOCK: bool =
    cfg!(any(feature = "browser-clock", not(all(target_family = "wasm", target_os = "unknown"))));

/// A function that tells whether `time` has passed since this call. `None` without a clock.
pub(crate) fn timer(time: Duration) -> Option<impl FnMut() -> bool> {
    let started = HAS_CLOCK.then(Instant::now)?;
    Some(move || started.elapsed() >= time)
}
