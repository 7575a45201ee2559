//! Turning the bytes of a text file into text, however an editor saved it.

use alloc::{string::String, vec::Vec};

/// Decodes a whole file. See [`Decoder`].
pub fn decode(bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    decoder.push(bytes, &mut text);
    decoder.finish(&mut text);
    text
}

/// Decodes a file in pieces of any size, and turns every kind of line ending into `\n`.
///
/// The first four bytes tell UTF-16 and UTF-32 from UTF-8. In UTF-8, a byte that is not valid is
/// taken as Windows-1252, which includes Latin-1: collections are often joined from both kinds.
#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character whose end has not come yet.
    pending: Vec<u8>,
    after_carriage_return: bool,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
    Utf32(fn([u8; 4]) -> u32),
}

impl Decoder {
    /// Appends to `text` the characters that `bytes` completes.
    pub fn push(&mut self, bytes: &[u8], text: &mut String) {
        self.pending.extend_from_slice(bytes);
        if self.encoding.is_some() || self.pending.len() >= 4 {
            self.drain(false, text);
        }
    }

    /// Appends what is left at the end of the file.
    pub fn finish(&mut self, text: &mut String) {
        self.drain(true, text);
    }

    fn drain(&mut self, last: bool, text: &mut String) {
        let encoding = *self.encoding.get_or_insert_with(|| {
            let (encoding, mark) = Encoding::detect(&self.pending);
            self.pending.drain(..mark);
            encoding
        });
        let mut decoded = String::with_capacity(self.pending.len());
        let used = match encoding {
            Encoding::Utf8 => utf8(&self.pending, last, &mut decoded),
            Encoding::Utf16(unit) => utf16(&self.pending, unit, &mut decoded),
            Encoding::Utf32(unit) => utf32(&self.pending, unit, &mut decoded),
        };
        self.pending.drain(..used);
        if last && !core::mem::take(&mut self.pending).is_empty() {
            decoded.push(char::REPLACEMENT_CHARACTER);
        }
        self.push_lines(&decoded, text);
    }

    fn push_lines(&mut self, decoded: &str, text: &mut String) {
        for piece in decoded.split_inclusive('\r') {
            let piece =
                piece.strip_prefix('\n').filter(|_| self.after_carriage_return).unwrap_or(piece);
            let line = piece.strip_suffix('\r');
            self.after_carriage_return = line.is_some();
            text.push_str(line.unwrap_or(piece));
            text.extend(line.map(|_| '\n'));
        }
    }
}

impl Encoding {
    /// The encoding, and the length of its byte-order mark.
    fn detect(start: &[u8]) -> (Self, usize) {
        match start {
            [0xEF, 0xBB, 0xBF, ..] => (Self::Utf8, 3),
            [0xFF, 0xFE, 0, 0, ..] => (Self::Utf32(u32::from_le_bytes), 4),
            [0, 0, 0xFE, 0xFF, ..] => (Self::Utf32(u32::from_be_bytes), 4),
            [0xFF, 0xFE, ..] => (Self::Utf16(u16::from_le_bytes), 2),
            [0xFE, 0xFF, ..] => (Self::Utf16(u16::from_be_bytes), 2),
            [1..=0xFF, 0, 1..=0xFF, 0, ..] => (Self::Utf16(u16::from_le_bytes), 0),
            [0, 1..=0xFF, 0, 1..=0xFF, ..] => (Self::Utf16(u16::from_be_bytes), 0),
            _ => (Self::Utf8, 0),
        }
    }
}

// Each of these returns how many bytes it used.

fn utf8(bytes: &[u8], last: bool, text: &mut String) -> usize {
    // Much faster than the loop, and nearly always enough.
    if let Ok(valid) = core::str::from_utf8(bytes) {
        text.push_str(valid);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        if last || used + chunk.invalid().len() < bytes.len() {
            text.extend(chunk.invalid().iter().copied().map(windows_1252));
            used += chunk.invalid().len();
        }
    }
    used
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
    let pairs = match bytes.as_chunks().0 {
        [whole @ .., last] if (0xD800..0xDC00).contains(&unit(*last)) => whole,
        pairs => pairs,
    };
    let letters = char::decode_utf16(pairs.iter().copied().map(unit));
    text.extend(letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)));
    2 * pairs.len()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32, text: &mut String) -> usize {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    text.extend(units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)));
    bytes.len() / 4 * 4
}

fn windows_1252(byte: u8) -> char {
    /// Where it differs from Latin-1: the bytes from 0x80.
    #[rustfmt::skip]
    const UPPER: [char; 32] = [
        '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
        '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
    ];
    UPPER.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPED: &str = "[Zoë “½” 𝄞]\r\n\r\nnext\rlast\n";
    const MEANT: &str = "[Zoë “½” 𝄞]\n\nnext\nlast\n";

    fn assert_decodes(bytes: &[u8], meant: &str) {
        assert_eq!(decode(bytes), meant);
        for size in 1..=5 {
            let (mut decoder, mut text) = (Decoder::default(), String::new());
            bytes.chunks(size).for_each(|piece| decoder.push(piece, &mut text));
            decoder.finish(&mut text);
            assert_eq!(text, meant, "in pieces of {size}");
        }
    }

    #[test]
    fn unicode_is_read_with_or_without_a_mark() {
        let marked = alloc::format!("\u{feff}{TYPED}");
        for text in [TYPED, &marked] {
            assert_decodes(text.as_bytes(), MEANT);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_decodes(&Vec::from_iter(text.encode_utf16().flat_map(order)), MEANT);
            }
        }
        for order in [u32::to_le_bytes, u32::to_be_bytes] {
            assert_decodes(&Vec::from_iter(marked.chars().map(u32::from).flat_map(order)), MEANT);
        }
    }

    #[test]
    fn other_bytes_are_windows_1252_even_beside_utf8() {
        assert_decodes(b"\x93Zo\xEB\x94 \x80\x9F\xA0 Zo\xC3\xAB \xE9", "“Zoë” €Ÿ\u{a0} Zoë é");
        assert_decodes(b"\xBD", "½");
        assert_decodes(b"", "");
    }

    #[test]
    fn a_cut_or_broken_character_is_marked() {
        assert_decodes(b"\xFF\xFEa\0b", "a\u{fffd}");
        assert_decodes(b"\xFF\xFE\x00\xD8a\0\x00\xD8", "\u{fffd}a\u{fffd}");
    }
}
