//! The options of a board that is drawn.

/// Declares `Diagram`, with this documentation. `Shown(&diagram)` must be a [`Scene`](crate::Scene).
#[macro_export]
macro_rules! diagram {
    ($(#[$doc:meta])*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        #[must_use]
        pub struct Diagram {
            pub(crate) position: Position,
            orientation: $crate::Orientation,
            colored: bool,
            last_move: Option<Move>,
            /// A game's ending, which its position may not show.
            pub(crate) ending: Option<Ending>,
        }

        impl Position {
            /// The board as text, for `println!`.
            pub const fn diagram(&self) -> Diagram {
                let (position, orientation) = (*self, $crate::Orientation::PLAIN);
                Diagram { position, orientation, colored: false, last_move: None, ending: None }
            }
        }

        impl Diagram {
            /// Swaps left and right, for a board whose dark corners lie the other way.
            pub const fn mirrored(mut self, mirrored: bool) -> Self {
                self.orientation.mirrored = mirrored;
                self
            }

            /// Turns the board so that `side` sits at the bottom. By default White does.
            pub const fn seen_by(mut self, side: Color) -> Self {
                self.orientation.turned = matches!(side, Color::Black);
                self
            }

            /// Colours the board with ANSI escape codes.
            pub const fn colored(self, colored: bool) -> Self {
                Self { colored, ..self }
            }

            /// Marks this move. In text, the squares of its path are in brackets.
            pub const fn last_move(self, last_move: Option<Move>) -> Self {
                Self { last_move, ..self }
            }
        }

        impl core::fmt::Display for Diagram {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::padded(f, |f| $crate::write_diagram(f, &Shown(self), self.colored))
            }
        }
    };
}

/// Gives `Game` and `View` their `Diagram`.
#[macro_export]
macro_rules! game_diagrams {
    () => {
        impl Game {
            /// The board as text, with the last move marked.
            pub fn diagram(&self) -> Diagram {
                let (last_move, ending) = (self.last_move(), self.ending());
                Diagram { last_move, ending, ..self.position().diagram() }
            }
        }

        impl View {
            /// The board as text, with the last move marked.
            pub fn diagram(&self) -> Diagram {
                self.recent.diagram()
            }
        }
    };
}

/// Declares `Svg` and `Diagram::svg`, from an example and the picture's title for a position.
#[macro_export]
macro_rules! svg {
    ($(#[$example:meta])* |$position:ident| $title:expr) => {
        impl Diagram {
            /// The same board as a picture (feature `svg`).
            pub const fn svg(self) -> Svg {
                Svg(self)
            }
        }

        /// A board as a whole SVG document, which `Display` writes. The look may change between releases.
        ///
        /// The sides differ in lightness and in their markings, and not only in colour.
        ///
        $(#[$example])*
        #[derive(Clone, Copy, Debug)]
        #[must_use]
        pub struct Svg(Diagram);

        impl core::fmt::Display for Svg {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $position = self.0.position;
                $crate::padded(f, |f| $crate::write_svg(f, &Shown(&self.0), $title))
            }
        }
    };
}
