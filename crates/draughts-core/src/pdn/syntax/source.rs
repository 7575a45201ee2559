//! A window of text that slides over the input.

use alloc::vec::Vec;

use game_support::{Decoded, Decoder, Passage, UTF_8};

use super::place::Place;
use crate::pdn::flaw::{Flaw, Limits};

/// Reads some bytes, or none at the end. It stands in for `std::io::Read`, which `alloc` lacks.
type Fill<S> = fn(&mut S, &mut [u8]) -> Result<usize, Flaw>;

/// An input `S`.
///
/// It holds all the text that is left, or more than the largest game, so a token is always whole.
#[derive(Debug)]
pub(crate) struct Source<S> {
    /// `None` once it has ended or failed.
    input: Option<S>,
    fill: Fill<S>,
    /// `None` if the input is text already.
    pub(crate) decoder: Option<Decoder>,
    pub(crate) limits: Limits,
    /// Why the input ended early.
    pub(crate) failure: Option<Flaw>,
    window: Decoded,
    used: usize,
    place: Place,
}

impl<'a> Source<&'a [u8]> {
    /// The contents of a file.
    pub(crate) fn bytes(bytes: &'a [u8]) -> Self {
        Self::stream(bytes, |rest, buffer| Ok(take(rest, rest.len().min(buffer.len()), buffer)))
    }

    /// A text, which needs no decoding.
    pub(crate) fn text(text: &'a str) -> Self {
        let whole_characters: Fill<&[u8]> = |rest, buffer| {
            let starts_character = |&at: &usize| !matches!(rest.get(at), Some(0x80..0xC0));
            let length = (0..=rest.len().min(buffer.len())).rfind(starts_character);
            Ok(take(rest, length.unwrap_or(0), buffer))
        };
        Self { decoder: None, ..Self::stream(text.as_bytes(), whole_characters) }
    }
}

fn take(rest: &mut &[u8], length: usize, buffer: &mut [u8]) -> usize {
    buffer[..length].copy_from_slice(&rest[..length]);
    *rest = &rest[length..];
    length
}

impl<S> Source<S> {
    /// The bytes that `fill` reads from `input`, until it gives none.
    pub(crate) fn stream(input: S, fill: Fill<S>) -> Self {
        let (decoder, limits) = (Some(Decoder::default()), Limits::DEFAULT);
        let (failure, window, used, place) = Default::default();
        Self { input: Some(input), fill, decoder, limits, failure, window, used, place }
    }

    pub(super) const fn place(&self) -> Place {
        self.place
    }

    /// Empty at the end of the input.
    #[inline]
    pub(super) fn ahead(&mut self) -> &str {
        if self.input.is_some() && self.window.as_str().len() - self.used <= self.limits.bytes {
            self.refill();
        }
        &self.window.as_str()[self.used..]
    }

    #[inline]
    pub(super) fn advance(&mut self, bytes: usize) {
        self.place.pass(&self.window.as_str().as_bytes()[self.used..][..bytes]);
        self.used += bytes;
    }

    pub(super) fn has_ended(&self) -> bool {
        self.input.is_none() && self.used == self.window.as_str().len()
    }

    /// What the decoder says of the text that was passed since the last call.
    #[inline]
    pub(super) fn take_passage(&mut self) -> Option<Passage> {
        self.window.take_passage(self.used).map(|(_, passage)| passage)
    }

    pub(super) fn encoding(&self) -> &'static str {
        self.decoder.as_ref().map_or(UTF_8, Decoder::encoding)
    }

    #[cold]
    fn refill(&mut self) {
        self.window.drop_start(core::mem::take(&mut self.used));
        // Reads half as much again as one game may take, so that refills are rare.
        let wanted = self.limits.bytes.saturating_add(self.limits.bytes / 2);
        while self.input.is_some() && self.window.as_str().len() <= wanted {
            let bytes = self.read(wanted - self.window.as_str().len());
            match &mut self.decoder {
                Some(decoder) => decoder.push(&bytes, self.input.is_none(), &mut self.window),
                None => self.window.push(str::from_utf8(&bytes).unwrap_or_default()),
            }
        }
    }

    /// More than `wanted` bytes, or all that are left. A guess at their encoding sees them together.
    fn read(&mut self, wanted: usize) -> Vec<u8> {
        let (mut bytes, mut buffer) = (Vec::new(), [0; 8192]);
        while let Some(input) = self.input.as_mut().filter(|_| bytes.len() <= wanted) {
            match (self.fill)(input, &mut buffer) {
                Ok(0) => self.input = None,
                Ok(count) => bytes.extend_from_slice(&buffer[..count]),
                Err(failure) => (self.input, self.failure) = (None, Some(failure)),
            }
        }
        bytes
    }
}
