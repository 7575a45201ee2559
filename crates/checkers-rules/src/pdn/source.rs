//! A window of decoded text that slides over the input.

use alloc::string::String;

use game_support::Decoder;

use super::{MOST_BYTES, ReadErrorKind, place::Place};

/// Reads some bytes, or none at the end. It stands in for `std::io::Read`, which `alloc` lacks.
pub(super) type Fill<S> = fn(&mut S, &mut [u8]) -> Result<usize, ReadErrorKind>;

/// The text ahead: all that is left, or more than the largest game. So a token is always whole.
pub(super) struct Source<S> {
    /// `None` once it has ended or failed.
    input: Option<S>,
    fill: Fill<S>,
    failure: Option<ReadErrorKind>,
    decoder: Decoder,
    text: String,
    used: usize,
    place: Place,
}

impl<S> Source<S> {
    pub(super) fn new(input: S, fill: Fill<S>) -> Self {
        let (decoder, text, place) = Default::default();
        Self { input: Some(input), fill, failure: None, decoder, text, used: 0, place }
    }

    pub(super) const fn place(&self) -> Place {
        self.place
    }

    /// Empty at the end of the input.
    #[inline]
    pub(super) fn ahead(&mut self) -> &str {
        if self.input.is_some() && self.text.len() - self.used <= MOST_BYTES {
            self.refill();
        }
        &self.text[self.used..]
    }

    #[inline]
    pub(super) fn advance(&mut self, bytes: usize) {
        self.place.pass(&self.text.as_bytes()[self.used..][..bytes]);
        self.used += bytes;
    }

    /// Why the input ended early, if it did.
    pub(super) const fn take_failure(&mut self) -> Option<ReadErrorKind> {
        self.failure.take()
    }

    #[cold]
    fn refill(&mut self) {
        self.text.drain(..core::mem::take(&mut self.used));
        let mut bytes = [0; 8192];
        // The margin sets how seldom the window is moved.
        while self.text.len() <= MOST_BYTES + MOST_BYTES / 2 {
            let Some(input) = &mut self.input else { return };
            match (self.fill)(input, &mut bytes) {
                Ok(count @ 1..) => self.decoder.push(&bytes[..count], &mut self.text),
                end => {
                    (self.input, self.failure) = (None, end.err());
                    self.decoder.finish(&mut self.text);
                }
            }
        }
    }
}
