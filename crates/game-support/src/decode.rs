//! Turning a file's bytes into text: `encoding_rs` decodes, and `chardetng` guesses.

use alloc::{string::String, vec::Vec};
use core::fmt;

#[cfg(feature = "encodings")]
use {
    alloc::boxed::Box,
    chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection},
    encoding_rs::Encoding,
};

use crate::decoded::{Decoded, Passage, UTF_8};

/// Decodes a file in pieces. The larger they are, the more a guess has to go by.
///
/// A byte-order mark names the encoding, or else the caller. With neither, each line that is UTF-8
/// stays so, since a collection may be pasted together from several files. The rest are guessed.
#[derive(Default)]
pub struct Decoder {
    #[cfg(feature = "encodings")]
    named: Option<encoding_rs::Decoder>,
    #[cfg(feature = "encodings")]
    detector: Option<Box<EncodingDetector>>,
    has_begun: bool,
    /// The start of a line whose end has not come yet.
    pending: Vec<u8>,
}

/// A longer line is decoded in parts, so that memory stays flat.
const MAX_PENDING_BYTES: usize = 1 << 16;

impl Decoder {
    /// A decoder of the encoding with this WHATWG label, such as `windows-1256`.
    #[cfg(feature = "encodings")]
    pub fn for_label(label: &str) -> Option<Self> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
        Some(Self { named: Some(encoding.new_decoder()), ..Self::default() })
    }

    /// Without the feature `encodings`, no label is known.
    #[cfg(not(feature = "encodings"))]
    pub fn for_label(_: &str) -> Option<Self> {
        None
    }

    /// The name of the encoding of all the text that no [`Passage`] marks.
    pub fn encoding(&self) -> &'static str {
        #[cfg(feature = "encodings")]
        if let Some(named) = &self.named {
            return named.encoding().name();
        }
        UTF_8
    }

    /// Appends to `text` the lines that `bytes` completes, and all if they are the `last`.
    pub fn push(&mut self, bytes: &[u8], last: bool, text: &mut Decoded) {
        let mut pending = core::mem::take(&mut self.pending);
        pending.extend_from_slice(bytes);
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let tail = pending.len().saturating_sub(MAX_PENDING_BYTES);
        let whole = match pending[tail..].iter().rposition(is_line_end) {
            _ if last => pending.len(),
            Some(end) => tail + end + 1,
            None => (0..=tail)
                .rev()
                .take(4)
                .find(|&at| !matches!(pending.get(at), Some(0x80..0xC0)))
                .unwrap_or(tail),
        };
        self.pending = pending.split_off(whole);
        if !pending.is_empty() || last {
            self.decode(&pending, last, text);
        }
    }

    #[cfg_attr(
        not(feature = "encodings"),
        expect(unused_variables, reason = "a named decoder needs it")
    )]
    fn decode(&mut self, lines: &[u8], last: bool, text: &mut Decoded) {
        let is_first = !core::mem::replace(&mut self.has_begun, true);
        #[cfg(feature = "encodings")]
        {
            if let Some((marked, _)) = Encoding::for_bom(lines).filter(|_| is_first) {
                self.named = (marked != encoding_rs::UTF_8).then(|| marked.new_decoder());
            }
            if let Some(named) = &mut self.named {
                return decode_named(named, lines, last, text);
            }
        }
        // No record starts with a zero byte among its letters, as UTF-16 with no mark does.
        if is_first && lines.iter().take(2).any(|&byte| byte == 0) {
            text.mark(Passage::Malformed);
        }
        match str::from_utf8(lines) {
            Ok(whole) => text.push(whole),
            Err(_) => {
                self.decode_mixed(lines.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')), text)
            }
        }
    }

    #[cfg(feature = "encodings")]
    fn decode_mixed<'a>(
        &mut self,
        lines: impl Iterator<Item = &'a [u8]> + Clone,
        text: &mut Decoded,
    ) {
        let detector = self
            .detector
            .get_or_insert_with(|| Box::new(EncodingDetector::new(Iso2022JpDetection::Deny)));
        lines
            .clone()
            .filter(|line| str::from_utf8(line).is_err())
            .for_each(|line| _ = detector.feed(line, false));
        let guess = detector.guess(None, Utf8Detection::Deny);
        for line in lines {
            match str::from_utf8(line) {
                Ok(line) => text.push(line),
                Err(_) => {
                    let (line, has_errors) = guess.decode_without_bom_handling(line);
                    text.push_marked(
                        &line,
                        if has_errors {
                            Passage::Malformed
                        } else {
                            Passage::Guessed(guess.name())
                        },
                    );
                }
            }
        }
    }

    #[cfg(not(feature = "encodings"))]
    fn decode_mixed<'a>(&mut self, lines: impl Iterator<Item = &'a [u8]>, text: &mut Decoded) {
        lines.for_each(|line| match str::from_utf8(line) {
            Ok(line) => text.push(line),
            Err(_) => text.push_marked(&String::from_utf8_lossy(line), Passage::Malformed),
        });
    }
}

#[cfg(feature = "encodings")]
fn decode_named(decoder: &mut encoding_rs::Decoder, bytes: &[u8], last: bool, text: &mut Decoded) {
    let room = decoder.max_utf8_buffer_length(bytes.len());
    let mut piece = String::with_capacity(room.unwrap_or_default());
    let (_, _, has_errors) = decoder.decode_to_string(bytes, &mut piece, last);
    for line in piece.split_inclusive(['\n', '\r']) {
        // UTF-32 starts with the mark of UTF-16, and then has a zero beside each letter.
        let is_malformed = (has_errors && line.contains(char::REPLACEMENT_CHARACTER))
            || line.starts_with("\0") && text.as_str().is_empty();
        if is_malformed { text.push_marked(line, Passage::Malformed) } else { text.push(line) }
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}

#[cfg(all(test, feature = "encodings"))]
mod tests {
    use super::*;

    const TYPED: &str = "[Zoë “½” 𝄞]\r\n\r\nnext\rlast\n";
    const MEANT: &str = "[Zoë “½” 𝄞]\n\nnext\nlast\n";

    fn decoded(mut decoder: Decoder, bytes: &[u8], size: usize) -> (String, Option<Passage>) {
        let mut text = Decoded::default();
        bytes.chunks(size).for_each(|piece| decoder.push(piece, false, &mut text));
        decoder.push(&[], true, &mut text);
        (text.as_str().into(), text.take_passage(usize::MAX).map(|(_, passage)| passage))
    }

    #[test]
    fn unicode_is_read_in_pieces_of_any_size() {
        let marked = alloc::format!("\u{feff}{TYPED}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let files: [Vec<u8>; 4] =
            [TYPED.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for (bytes, size) in
            files.iter().flat_map(|bytes| [1, 2, 3, 5, 999].map(|size| (bytes, size)))
        {
            assert_eq!(decoded(Decoder::default(), bytes, size), (MEANT.into(), None), "{size}");
        }
    }

    #[test]
    fn a_line_longer_than_is_held_back_stays_whole() {
        let line = "é𝄞".repeat(MAX_PENDING_BYTES);
        assert_eq!(decoded(Decoder::default(), line.as_bytes(), 9_973), (line, None));
    }

    #[test]
    fn only_the_lines_that_are_not_utf8_are_guessed() {
        let mixed = [
            &b"\xC8\xE2\xE0\xED\xEE\xE2 \xE8 \xCF\xE5\xF2\xF0\xEE\xE2\xE0\n"[..],
            "Zoë".as_bytes(),
        ]
        .concat();
        let guessed = Some(Passage::Guessed("windows-1251"));
        assert_eq!(
            decoded(Decoder::default(), &mixed, 999),
            ("Иванов и Петрова\nZoë".into(), guessed)
        );
    }

    #[test]
    fn what_fits_no_encoding_is_marked() {
        let utf32: Vec<u8> =
            "\u{feff}[a]".chars().map(u32::from).flat_map(u32::to_le_bytes).collect();
        for bytes in [&b"\xFF\xFEa\0b"[..], b"\xFF\xFE\x00\xD8a\0", b"[\0a\0]\0", b"\0[\0a", &utf32]
        {
            assert_eq!(
                decoded(Decoder::default(), bytes, 999).1,
                Some(Passage::Malformed),
                "{bytes:?}"
            );
        }
    }

    #[test]
    fn a_label_names_any_encoding() {
        let read = |label, bytes| decoded(Decoder::for_label(label).unwrap(), bytes, 1);
        assert_eq!(read("cp1251", b"\xC4\xE0\r\n"), ("Да\n".into(), None));
        assert_eq!(read("sjis", b"\x93\xFA"), ("日".into(), None));
        assert_eq!(read("utf-8", b"a\xE9b").1, Some(Passage::Malformed));
        assert!(Decoder::for_label("klingon").is_none());
    }
}
