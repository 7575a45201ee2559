//! Reading text as people type and paste it. Every reader in every game starts here.

use core::ops::Deref;

use arrayvec::ArrayString;

/// The longest position text that a reader takes unless its caller raises the limit. The longest
/// that a game writes has a few hundred bytes.
pub const MAX_POSITION_BYTES: usize = 1 << 16;

/// More than any position, move or rules text has, once its runs of spaces are closed up.
const MAX_PLAIN_BYTES: usize = 1024;

/// What `letter` stands for in a game's notation, or `None` if it only steers how text is shown.
#[inline]
pub const fn plain_char(letter: char) -> Option<char> {
    const fn digit(letter: char, zero: char) -> char {
        (b'0' + (letter as u32 - zero as u32) as u8) as char
    }
    Some(match letter {
        '\0'..='\x7f' => letter,
        // Arabic-Indic digits, then Persian ones.
        '\u{660}'..='\u{669}' => digit(letter, '\u{660}'),
        '\u{6f0}'..='\u{6f9}' => digit(letter, '\u{6f0}'),
        // The Arabic comma, and the thousands separator that looks like one.
        '\u{60c}' | '\u{66c}' => ',',
        // The Arabic decimal separator and full stop.
        '\u{66b}' | '\u{6d4}' => '.',
        // Hyphens, dashes and the minus sign.
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        // Direction marks, embeddings and isolates.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            return None;
        }
        // Joiners and other characters of no width, and the selectors that make `♥` an emoji.
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' | '\u{fe00}'..='\u{fe0f}' => return None,
        _ => letter,
    })
}

/// A short text with [`plain_char`] applied throughout. It derefs to `str`, and never allocates.
#[derive(Debug)]
pub struct Plain<'a> {
    typed: &'a str,
    rewritten: Option<ArrayString<MAX_PLAIN_BYTES>>,
}

impl Deref for Plain<'_> {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.rewritten.as_deref().unwrap_or(self.typed)
    }
}

/// `None` if the result is too long to be any notation, so that the reader will refuse it anyway.
fn rewrite(typed: &str) -> Option<ArrayString<MAX_PLAIN_BYTES>> {
    let mut plain = ArrayString::new();
    for letter in typed.chars().filter_map(plain_char) {
        if !(letter.is_whitespace() && plain.ends_with(char::is_whitespace)) {
            plain.try_push(letter).ok()?;
        }
    }
    Some(plain)
}

/// Reading text as people type and paste it.
pub trait Lenient {
    /// In the characters of the notation. A public reader calls this once, before all else.
    fn plain(&self) -> Plain<'_>;

    /// Without the white space and invisible marks around it.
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
    fn plain(&self) -> Plain<'_> {
        Plain { typed: self, rewritten: if self.is_ascii() { None } else { rewrite(self) } }
    }

    #[inline]
    fn trimmed(&self) -> &str {
        self.trim_matches(|letter: char| plain_char(letter).is_none_or(char::is_whitespace))
    }

    fn after(&self, prefix: &str) -> Option<&str> {
        let (start, rest) = self.trimmed().split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then(|| rest.trimmed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arabic_and_persian_digits_and_commas_become_western() {
        assert_eq!(&*"٠١٢٣٤٥٦٧٨٩،۰۱۲۳۴۵۶۷۸۹".plain(), "0123456789,0123456789");
    }

    #[test]
    fn invisible_marks_go_even_inside_a_number() {
        assert_eq!(&*"\u{2067}1\u{200f}0♥\u{fe0f}\u{2069} \u{61c} 4\u{2010}8".plain(), "10♥ 4-8");
        assert_eq!("\u{202b} x\u{202c}".trimmed(), "x");
    }

    #[test]
    fn padding_does_not_count_towards_the_length() {
        let padded = [&" \u{200f}".repeat(5_000), "٧"].concat();
        assert_eq!(&*padded.plain(), " 7");
        let endless = "٧".repeat(5_000);
        assert_eq!(*endless.plain(), endless);
    }
}
