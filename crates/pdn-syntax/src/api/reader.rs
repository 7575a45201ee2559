//! `Reader`.

/// A part of [`pdn_api!`](crate::pdn_api).
#[doc(hidden)]
#[macro_export]
macro_rules! reader_api {
    ($dialect:ty, $(#[$example:meta])*) => {
        /// The games of a PDN collection, each read and replayed as it is asked for.
        ///
        /// A bad game is an error for that game alone. The reader looks about 1.5 MiB ahead, and its
        /// memory does not grow with the number of games. It needs no `BufReader`. It reads UTF-8,
        /// UTF-16 and UTF-32, and takes other bytes as Windows-1252, with a warning.
        ///
        $(#[$example])*
        pub struct Reader<S>($crate::Reader<$dialect, S>);

        impl<'a> Reader<&'a [u8]> {
            /// Reads a text.
            pub fn from_text(text: &'a str) -> Self {
                Self::of($crate::Source::text(text))
            }

            /// Reads the contents of a file.
            pub fn from_bytes(bytes: &'a [u8]) -> Self {
                Self::of($crate::Source::bytes(bytes))
            }
        }

        #[cfg(feature = "std")]
        impl Reader<std::fs::File> {
            /// Reads a file.
            ///
            /// # Errors
            /// It cannot be opened.
            pub fn open(path: impl AsRef<std::path::Path>) -> std::io::Result<Self> {
                std::fs::File::open(path).map(Self::new)
            }
        }

        #[cfg(feature = "std")]
        impl<S: std::io::Read> Reader<S> {
            /// Reads any stream of bytes.
            pub fn new(input: S) -> Self {
                Self::of($crate::Source::stream(input, |input, buffer| loop {
                    match input.read(buffer) {
                        Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                        count => return count.map_err(ReadErrorKind::Io),
                    }
                }))
            }
        }

        impl<S> Reader<S> {
            fn of(source: $crate::Source<S, ReadErrorKind>) -> Self {
                Self($crate::Reader::new(Default::default(), source))
            }

            /// Takes games of up to this much text, in place of 1 MiB, and looks half as far again
            /// ahead. With both limits at `usize::MAX`, no record that was written is too large.
            #[must_use]
            pub fn with_max_bytes(mut self, bytes: usize) -> Self {
                self.0.limits().bytes = bytes;
                self
            }

            /// Takes games of up to this many notes, in place of 50,000.
            #[must_use]
            pub fn with_max_notes(mut self, notes: usize) -> Self {
                self.0.limits().notes = notes;
                self
            }

            /// Decodes the bytes in the encoding that has this WHATWG label, such as
            /// `windows-1256`. Call it before the first game. A text needs no decoding.
            ///
            /// # Errors
            /// No encoding has this label.
            #[cfg(feature = "encodings")]
            pub fn with_encoding(mut self, label: &str) -> Result<Self, ReadErrorKind> {
                let unknown = ReadErrorKind::UnknownEncoding(game_trait::Excerpt::new(label));
                self.0.set_encoding(label).then_some(self).ok_or(unknown)
            }

            /// Reads an input of one game.
            ///
            /// # Errors
            /// The game cannot be read, or there is not exactly one.
            pub fn into_record(self) -> Result<Record, ReadError> {
                self.0.only_game().map(Record).map_err(|refusal| ReadError::of(*refusal))
            }
        }

        impl<S> Iterator for Reader<S> {
            type Item = Result<Record, ReadError>;

            fn next(&mut self) -> Option<Self::Item> {
                Some(self.0.next()?.map(Record).map_err(|refusal| ReadError::of(*refusal)))
            }
        }

        impl<S> core::iter::FusedIterator for Reader<S> {}

        impl<S> core::fmt::Debug for Reader<S> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Debug::fmt(&self.0, f)
            }
        }
    };
}
