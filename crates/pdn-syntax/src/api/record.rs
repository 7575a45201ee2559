//! `Record`, but for the methods that need a `Game`.

/// A part of [`pdn_api!`](crate::pdn_api).
#[doc(hidden)]
#[macro_export]
macro_rules! record_api {
    ($dialect:ty, $position:ty, $(#[$example:meta])*) => {
        /// One game of a PDN file: its tags, its moves and their notes.
        ///
        /// `Display` writes it, with a blank line at the end, so a collection is one record after
        /// another. `parse` reads it. Two records are equal if they have the same tags, moves and
        /// notes: warnings do not count.
        ///
        $(#[$example])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Record($crate::Record<$dialect>);

        impl Record {
            /// Reads the contents of a file of one game, as a [`Reader`] does by default.
            ///
            /// # Errors
            /// The game cannot be read, or there is not exactly one.
            pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
                Reader::from_bytes(bytes).into_record()
            }

            /// The position before the first move.
            pub const fn start(&self) -> &$position {
                self.0.line.start()
            }

            /// The position after the last move of the main line.
            pub const fn position(&self) -> &$position {
                self.0.line.position()
            }

            /// The moves of the main line, from the first.
            pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
                self.0.line.moves()
            }

            /// The moves with their notes.
            pub const fn main_line(&self) -> &Line {
                &self.0.line
            }

            /// A walk through the moves and their variations, from the start.
            pub fn walk(&self) -> Walk<'_> {
                self.0.line.walk()
            }

            /// The result as reported, or else as on the board. `None` if unfinished or unknown.
            pub const fn outcome(&self) -> Option<game_trait::Outcome> {
                self.0.outcome
            }

            /// Each tag's name and value, in their order.
            pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
                self.0.tags.iter()
            }

            /// The value of the tag called `name`, in either letter case.
            pub fn tag(&self, name: &str) -> Option<&str> {
                self.0.tags.get(name)
            }

            /// Adds or replaces a tag. The value may be any text, up to 64 KiB.
            ///
            /// # Errors
            /// The name is malformed, a limit is passed, or the tag follows from the game:
            /// `GameType`, `Rules`, `SetUp`, `FEN`, `Result` or `Termination`. Nothing has changed.
            pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), game_trait::TagError> {
                self.0.edit_tag(name, Some(value))
            }

            /// Removes a tag, if it is there.
            ///
            /// # Errors
            /// The name is one that [`set_tag`](Self::set_tag) refuses.
            pub fn remove_tag(&mut self, name: &str) -> Result<(), game_trait::TagError> {
                self.0.edit_tag(name, None)
            }

            /// Adds a note to the main line, after `ply` moves.
            ///
            /// # Errors
            /// As [`Line::annotate`].
            pub fn annotate(&mut self, ply: usize, note: Note) -> Result<(), NoteError> {
                self.0.line.annotate(ply, note)
            }

            /// Removes the main line's notes that follow `ply` moves, and returns them.
            pub fn take_notes(&mut self, ply: usize) -> alloc::vec::Vec<Note> {
                self.0.line.take_notes(ply)
            }

            /// What the reader had to repair or guess: the first 100 things, in the order of the text.
            pub fn warnings(&self) -> &[Warning] {
                &self.0.warnings
            }
        }

        impl core::fmt::Display for Record {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&self.0, f)
            }
        }

        impl core::str::FromStr for Record {
            type Err = ReadError;

            fn from_str(text: &str) -> Result<Self, ReadError> {
                Reader::from_text(text).into_record()
            }
        }
    };
}
