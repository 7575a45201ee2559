use core::fmt::{self, Display, Write};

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

/// Lets a `Display` that writes in pieces honour a width, as in `{mv:<12}`.
///
/// # Errors
/// Those of the formatter.
pub fn padded(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    struct Pieces<F>(F);

    impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> Display for Pieces<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }

    if f.width().is_none() {
        return write(f);
    }
    let mut text = arrayvec::ArrayString::<64>::new();
    write!(text, "{}", Pieces(write))?;
    f.pad(&text)
}

/// Reading text as people type and paste it.
pub trait Lenient {
    /// Without the white space, byte-order marks and direction marks around it.
    fn trimmed(&self) -> &str;

    /// What follows `prefix`, in either letter case, trimmed.
    fn after(&self, prefix: &str) -> Option<&str>;

    /// Whether this is `word`, in either letter case, once trimmed.
    fn is(&self, word: &str) -> bool {
        self.trimmed().eq_ignore_ascii_case(word)
    }

    /// The value of a run of digits, if it fits a byte. Unlike `parse`, it takes no sign.
    fn number(&self) -> Option<u8> {
        let digits = self.trimmed();
        digits.parse().ok().filter(|_| !digits.starts_with('+'))
    }
}

impl Lenient for str {
    #[inline]
    fn trimmed(&self) -> &str {
        self.trim_matches(|letter: char| {
            letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}')
        })
    }

    fn after(&self, prefix: &str) -> Option<&str> {
        let (start, rest) = self.trimmed().split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then(|| rest.trimmed())
    }
}
