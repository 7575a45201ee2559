//! Honouring a width, as in `{player:<12}`.

use core::fmt::{self, Write};

use arrayvec::ArrayString;

/// Room for the longest text that this crate pads: an excerpt with every character escaped.
const MAX_BYTES: usize = 256;

/// Writes `text` as one string, which is what the formatter knows how to pad.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_none() {
        return f.write_fmt(text);
    }
    let mut whole = ArrayString::<MAX_BYTES>::new();
    whole.write_fmt(text)?;
    f.pad(&whole)
}
