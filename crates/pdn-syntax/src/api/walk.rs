//! `Walk`.

/// A part of [`pdn_api!`](crate::pdn_api).
#[doc(hidden)]
#[macro_export]
macro_rules! walk_api {
    ($dialect:ty, $position:ty, $(#[$example:meta])*) => {
        /// A point in a record or a line, which steps through its moves and variations.
        ///
        /// A step that cannot be taken changes nothing. No step's cost grows with the game's length.
        ///
        $(#[$example])*
        #[derive(Clone, Debug)]
        pub struct Walk<'a>($crate::Walk<'a, $dialect>);

        impl<'a> Walk<'a> {
            /// The position here.
            pub const fn position(&self) -> &$position {
                self.0.position()
            }

            /// The notes on the move that led here, or at the start of a line, those before it.
            pub fn notes(&self) -> &'a [Note] {
                self.0.notes()
            }

            /// How many moves lead here from where the walk began.
            pub fn ply(&self) -> usize {
                self.0.ply()
            }

            /// How many variations have been entered and not left: 0 on the main line.
            pub const fn depth(&self) -> usize {
                self.0.depth()
            }

            /// The move that led to this position.
            pub fn last_move(&self) -> Option<Move> {
                self.0.last_move()
            }

            /// The move that [`forward`](Self::forward) would play.
            pub fn next_move(&self) -> Option<Move> {
                self.0.next_move()
            }

            /// The alternatives to the next move. Each starts from this position.
            pub fn variations(&self) -> impl Iterator<Item = &'a Line> + Clone + use<'a> {
                self.0.variations()
            }

            /// Plays the next move, and returns it. `None` at the end of the line.
            pub fn forward(&mut self) -> Option<Move> {
                self.0.forward()
            }

            /// Takes a move back, and returns it. `None` at the start of the line, also that of a
            /// variation: [`leave`](Self::leave) goes further.
            pub fn back(&mut self) -> Option<Move> {
                self.0.back()
            }

            /// Goes to the start of one of the [`variations`](Self::variations), counted from 0.
            /// `false` if there is none such.
            pub fn enter(&mut self, variation: usize) -> bool {
                self.0.enter(variation)
            }

            /// Returns to where this variation was entered. `false` on the main line.
            pub fn leave(&mut self) -> bool {
                self.0.leave()
            }
        }
    };
}
