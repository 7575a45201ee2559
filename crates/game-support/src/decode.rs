//! Turning a file's bytes into text.
//!
//! The unlabelled decoder takes what release 0.1.0 promised, and must never take more: any other
//! encoding is named by its label.

use alloc::{string::String, vec::Vec};
use core::{char::REPLACEMENT_CHARACTER, fmt};

use crate::Decoded;

/// Decodes a file in pieces of any size.
///
/// By default the first four bytes tell UTF-16 and UTF-32 from UTF-8, in which a byte that is not
/// valid is taken as Windows-1252.
#[derive(Default)]
pub struct Decoder {
    #[cfg(feature = "encodings")]
    labelled: Option<encoding_rs::Decoder>,
    form: Option<Form>,
    /// The start of a character whose end has not come yet.
    pending: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Form {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
    Utf32(fn([u8; 4]) -> u32),
}

impl Decoder {
    /// A decoder of the encoding with this WHATWG label, such as `windows-1256`.
    #[cfg(feature = "encodings")]
    pub fn for_label(label: &str) -> Option<Self> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
        Some(Self { labelled: Some(encoding.new_decoder()), ..Self::default() })
    }

    /// Appends to `text` the characters that `bytes` completes, and all if they are the `last`.
    pub fn push(&mut self, bytes: &[u8], last: bool, text: &mut Decoded) {
        #[cfg(feature = "encodings")]
        if let Some(decoder) = &mut self.labelled {
            let room = decoder.max_utf8_buffer_length(bytes.len());
            let mut piece = String::with_capacity(room.unwrap_or(usize::MAX));
            let (_, _, has_errors) = decoder.decode_to_string(bytes, &mut piece, last);
            for part in piece.split_inclusive(REPLACEMENT_CHARACTER) {
                let before_error = part.strip_suffix(REPLACEMENT_CHARACTER).filter(|_| has_errors);
                text.push(before_error.unwrap_or(part));
                before_error.inspect(|_| text.push_guess(REPLACEMENT_CHARACTER));
            }
            return;
        }
        self.pending.extend_from_slice(bytes);
        if last || self.pending.len() >= 4 {
            let used = match *self.form.get_or_insert_with(|| Form::of(&self.pending)) {
                Form::Utf8 => utf8(&self.pending, last, text),
                Form::Utf16(unit) => utf16(&self.pending, unit, text),
                Form::Utf32(unit) => utf32(&self.pending, unit, text),
            };
            self.pending.drain(..used);
        }
        if last && !self.pending.is_empty() {
            text.push_guess(REPLACEMENT_CHARACTER);
        }
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}

impl Form {
    fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, 0, 0, ..] => Self::Utf32(u32::from_le_bytes),
            [0, 0, 0xFE, 0xFF, ..] => Self::Utf32(u32::from_be_bytes),
            [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }
}

// Each of these three returns how many bytes it used.

fn utf8(bytes: &[u8], last: bool, text: &mut Decoded) -> usize {
    // Most pieces are valid as a whole, and checking that is much faster than the loop below.
    if let Ok(valid) = str::from_utf8(bytes) {
        text.push(valid);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push(chunk.valid());
        used += chunk.valid().len();
        // Bad bytes at the very end may be a character that the next piece completes.
        if last || used + chunk.invalid().len() < bytes.len() {
            chunk.invalid().iter().for_each(|&byte| text.push_guess(windows_1252(byte)));
            used += chunk.invalid().len();
        }
    }
    used
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut Decoded) -> usize {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    let awaits_its_pair = matches!(units.last(), Some(0xD800..0xDC00));
    let whole = &units[..units.len() - usize::from(awaits_its_pair)];
    text.push(&String::from_utf16_lossy(whole));
    2 * whole.len()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32, text: &mut Decoded) -> usize {
    let letter = |&bytes| char::from_u32(unit(bytes)).unwrap_or(REPLACEMENT_CHARACTER);
    text.push(&bytes.as_chunks().0.iter().map(letter).collect::<String>());
    bytes.len() / 4 * 4
}

fn windows_1252(byte: u8) -> char {
    /// The bytes from 0x80, where it differs from Latin-1.
    const UPPER: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    UPPER.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPED: &str = "[Zoë “½” 𝄞]\r\n\r\nnext\rlast\n";
    const MEANT: &str = "[Zoë “½” 𝄞]\n\nnext\nlast\n";

    fn assert_decodes(new: fn() -> Decoder, bytes: &[u8], meant: &str, guess: Option<usize>) {
        for size in [1, 2, 3, 4, 5, 999] {
            let (mut decoder, mut text) = (new(), Decoded::default());
            bytes.chunks(size).for_each(|piece| decoder.push(piece, false, &mut text));
            decoder.push(&[], true, &mut text);
            assert_eq!(text.as_str(), meant, "in pieces of {size}");
            assert_eq!((text.take_guess(999), text.take_guess(999)), (guess, None));
        }
    }

    #[test]
    fn unicode_is_read_with_or_without_a_mark() {
        let assert_meant = |bytes: Vec<u8>| assert_decodes(Decoder::default, &bytes, MEANT, None);
        let marked = alloc::format!("\u{feff}{TYPED}");
        for text in [TYPED, &marked] {
            assert_meant(text.into());
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_meant(text.encode_utf16().flat_map(order).collect());
            }
        }
        for order in [u32::to_le_bytes, u32::to_be_bytes] {
            assert_meant(marked.chars().map(u32::from).flat_map(order).collect());
        }
    }

    #[test]
    fn other_bytes_are_windows_1252_even_beside_utf8() {
        let mixed = b"a\r\n\x93Zo\xEB\x94 \x80\x9F\xA0 Zo\xC3\xAB \xE9";
        assert_decodes(Decoder::default, mixed, "a\n“Zoë” €Ÿ\u{a0} Zoë é", Some(2));
        assert_decodes(Decoder::default, b"\xBD", "½", Some(0));
        assert_decodes(Decoder::default, b"", "", None);
    }

    #[test]
    fn a_cut_or_broken_character_is_marked() {
        assert_decodes(Decoder::default, b"\xFF\xFEa\0b", "a\u{fffd}", Some(1));
        let broken = b"\xFF\xFE\x00\xD8a\0\x00\xD8";
        assert_decodes(Decoder::default, broken, "\u{fffd}a\u{fffd}", Some(4));
    }

    #[test]
    #[cfg(feature = "encodings")]
    fn a_label_names_any_other_encoding() {
        assert_decodes(|| Decoder::for_label("cp1251").unwrap(), b"\xC4\xE0\r\n", "Да\n", None);
        assert_decodes(|| Decoder::for_label("sjis").unwrap(), b"\x93\xFA", "日", None);
        assert_decodes(|| Decoder::for_label("utf-8").unwrap(), b"a\xE9b", "a\u{fffd}b", Some(1));
        assert!(Decoder::for_label("klingon").is_none());
    }
}
