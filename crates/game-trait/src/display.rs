//! Writing values as text.

use core::fmt::{self, Alignment, Display, Write};

/// Writes `items` with `separator` between them.
///
/// # Errors
/// Those of the formatter.
pub fn write_joined(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item: Display>,
    separator: &str,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        write!(f, "{}{item}", if index == 0 { "" } else { separator })
    })
}

/// Displays as [`write_joined`] writes these items and this separator.
#[derive(Debug)]
pub struct Joined<I>(pub I, pub &'static str);

impl<I: IntoIterator<Item: Display> + Clone> Display for Joined<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, self.0.clone(), self.1)
    }
}

/// Lets a `Display` that writes in pieces honour a width, as in `{mv:<12}`.
///
/// With a width, `write` runs twice, first only to be measured, so no text is too long for it.
///
/// # Errors
/// Those of the formatter.
#[inline]
pub fn padded(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    match f.width() {
        None => write(f),
        Some(width) => write_in_width(f, width, Pieces(&write)),
    }
}

/// Writes `text` within the formatter's width.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    padded(f, |f| f.write_fmt(text))
}

fn write_in_width(f: &mut fmt::Formatter<'_>, width: usize, text: Pieces<'_>) -> fmt::Result {
    let alternate = f.alternate();
    let write_to = |out: &mut dyn Write| {
        if alternate { write!(out, "{text:#}") } else { write!(out, "{text}") }
    };
    let mut length = CharCount(0);
    write_to(&mut length)?;
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(Alignment::Right) => spare,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Left) | None => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write_to(f)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}

struct Pieces<'a>(&'a dyn Fn(&mut fmt::Formatter<'_>) -> fmt::Result);

impl Display for Pieces<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

struct CharCount(usize);

impl Write for CharCount {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::{format, string::ToString};

    use super::*;

    struct Dots(usize);

    impl Display for Dots {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            padded(f, |f| {
                let separator = if f.alternate() { " " } else { "" };
                write_joined(f, core::iter::repeat_n('é', self.0), separator)
            })
        }
    }

    #[test]
    fn a_text_of_any_length_is_padded_as_a_string_is() {
        for dots in [0, 3, 500].map(Dots) {
            let text = dots.to_string();
            for width in [0, 2, 8, 601] {
                assert_eq!(format!("{dots:width$}"), format!("{text:width$}"));
                assert_eq!(format!("{dots:>width$}"), format!("{text:>width$}"));
                assert_eq!(format!("{dots:*^width$}"), format!("{text:*^width$}"));
            }
        }
        assert_eq!(format!("{:>#5}", Dots(2)), "  é é");
    }
}
