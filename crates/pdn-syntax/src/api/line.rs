//! `Line`, `Note` and `NoteError`.

/// A part of [`pdn_api!`](crate::pdn_api).
#[doc(hidden)]
#[macro_export]
macro_rules! line_api {
    ($dialect:ty, $position:ty, $(#[$example:meta])*) => {
        /// Legal moves from a position, with notes: the main line of a game, or a variation.
        ///
        /// Notes are found by *ply*: those of ply 1 follow the first move, and those of ply 0
        /// precede it.
        ///
        $(#[$example])*
        #[derive(Clone, PartialEq, Eq)]
        pub struct Line($crate::Tree<$dialect>);

        /// Something written about a move.
        ///
        /// It displays as in PDN, such as `{a comment}`, with a variation's moves numbered from 1.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
        #[non_exhaustive]
        pub enum Note {
            /// Marks such as `!`, `?!` or `(?)`. A move has at most one strength, and it comes first.
            Strength(alloc::string::String),
            /// A numbered glyph: `$14` is `Glyph(14)`.
            Glyph(u8),
            /// Any text. It is kept without the white space around it, and not at all if that is all.
            Comment(alloc::string::String),
            /// What might have been played in place of the move.
            Variation(Line),
        }

        impl Line {
            /// A line with no moves yet.
            pub fn new(start: $position) -> Self {
                Self($crate::Tree::new(start))
            }

            /// The position before the first move.
            pub const fn start(&self) -> &$position {
                self.0.start()
            }

            /// The position after the last move.
            pub const fn position(&self) -> &$position {
                self.0.position()
            }

            /// The moves, from the first.
            pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
                self.0.moves().iter().copied()
            }

            /// The notes that follow `ply` moves, in their order.
            pub fn notes(&self, ply: usize) -> &[Note] {
                self.0.notes(ply)
            }

            /// A walk through this line and its variations, from its start.
            pub fn walk(&self) -> Walk<'_> {
                Walk($crate::Walk::new(self))
            }

            /// Appends `mv` if it is legal.
            ///
            /// # Errors
            /// It is not. Nothing has changed.
            pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
                self.0.play(mv)
            }

            /// Adds a note after `ply` moves. A strength replaces the one that was there.
            ///
            /// # Errors
            /// There is no such move, or the note does not fit it. Nothing has changed.
            pub fn annotate(&mut self, ply: usize, note: Note) -> Result<(), NoteError> {
                self.0.annotate(ply, note).map_err(NoteError::of)
            }

            /// Removes the notes that follow `ply` moves, and returns them.
            pub fn take_notes(&mut self, ply: usize) -> alloc::vec::Vec<Note> {
                self.0.take_notes(ply)
            }

            fn notes_with_plies(&self) -> alloc::vec::Vec<(usize, &Note)> {
                let at = |ply| self.notes(ply).iter().map(move |note| (ply, note));
                (0..=self.moves().len()).flat_map(at).collect()
            }
        }

        impl core::fmt::Debug for Line {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct("Line")
                    .field("start", self.start())
                    .field("moves", &self.0.moves())
                    .field("notes", &self.notes_with_plies())
                    .finish()
            }
        }

        /// Its `moves`, and its `notes` as pairs of a ply and a note. This is for showing a line: to
        /// store one, store its record.
        #[cfg(feature = "serde")]
        impl serde::Serialize for Line {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeStruct;
                let mut line = serializer.serialize_struct("Line", 2)?;
                line.serialize_field("moves", self.0.moves())?;
                line.serialize_field("notes", &self.notes_with_plies())?;
                line.end()
            }
        }

        impl core::fmt::Display for Note {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::write_note::<$dialect>(self, f)
            }
        }

        /// Why a note cannot be added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
        #[non_exhaustive]
        pub enum NoteError {
            /// The line is shorter than this, or the note needs a move and the ply is 0.
            NoSuchPly(usize),
            /// The strength is not made of `!` and `?`.
            NotAStrength(game_trait::Excerpt),
            /// The variation is empty, or starts from another position.
            NotAnAlternative,
            /// The text is over 64 KiB.
            TooLong,
            /// The variations would be nested too deeply to be read again.
            TooDeep,
        }

        $crate::twins!(Misfit => NoteError:
            NoSuchPly(ply), NotAStrength(marks), NotAnAlternative, TooLong, TooDeep);

        impl core::fmt::Display for NoteError {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let (bytes, depth) = (game_trait::TagError::MAX_VALUE_BYTES, $crate::MAX_DEPTH);
                game_support::padded(f, |f| match self {
                    Self::NoSuchPly(ply) => write!(f, "the line has no move at ply {ply}"),
                    Self::NotAStrength(marks) => {
                        write!(f, "{marks} is not a move strength: write one as !, ?! or (?)")
                    }
                    Self::NotAnAlternative => f.write_str(
                        "a variation needs a move, from the position before the move that it replaces",
                    ),
                    Self::TooLong => write!(f, "a note may have at most {bytes} bytes"),
                    Self::TooDeep => write!(f, "variations may be nested {depth} deep at most"),
                })
            }
        }
    };
}
