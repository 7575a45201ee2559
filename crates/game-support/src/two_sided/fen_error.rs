//! Why a FEN is refused.

/// Declares `ParsePositionError` with a game's own variants and sentences after the shared ones,
/// and `refusal`, which makes one of a [`FenFault`](crate::FenFault).
#[macro_export]
macro_rules! fen_error {
    (variants { $($variants:tt)* } messages { $($pattern:pat => $sentence:literal,)* }) => {
        /// Why a text is not the FEN of a valid position.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
        #[non_exhaustive]
        pub enum ParsePositionError {
            /// The first field is not `B` or `W`.
            NoSideToMove(game_trait::Excerpt),
            /// There is no field for this side's pieces.
            MissingSide(Color),
            /// A field is unknown, or comes twice.
            UnexpectedField(game_trait::Excerpt),
            /// A square does not exist.
            Square(#[from] ParseSquareError),
            /// This square is listed twice.
            SquareTwice(Square),
            /// A range runs from a higher square to a lower.
            BackwardRange {
                /// Its first square.
                first: Square,
                /// Its last.
                last: Square,
            },
            /// The text was read, but the position is not valid.
            Invalid(#[from] SetupError),
            /// The side to move is given twice, as in `W:B:W24:B10`.
            DoubledTurn {
                /// The side that the first field names.
                first: Color,
                /// The side that the second names.
                second: Color,
            },
            /// The text is longer than the reader's limit.
            TooLong {
                /// That limit.
                max_bytes: usize,
            },
            $($variants)*
        }

        impl core::fmt::Display for ParsePositionError {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::padded(f, |f| match *self {
                    Self::NoSideToMove(field) => {
                        write!(f, "a FEN starts with the side to move, B or W, and not with {field}")
                    }
                    Self::MissingSide(color) => write!(f, "the FEN has no list of {color}'s pieces"),
                    Self::UnexpectedField(field) => {
                        write!(f, "the FEN has an unknown or repeated field, {field}")
                    }
                    Self::Square(reason) => write!(f, "{reason}"),
                    Self::SquareTwice(square) => write!(f, "square {square} is listed twice"),
                    Self::BackwardRange { first, last } => {
                        write!(f, "the range {first}-{last} runs backward")
                    }
                    Self::Invalid(reason) => write!(f, "{reason}"),
                    Self::DoubledTurn { first, second } => write!(
                        f,
                        "the FEN gives the turn twice, to {first} and then to {second}: delete one of its \
                         first two fields"
                    ),
                    Self::TooLong { max_bytes } => {
                        write!(f, "the FEN is longer than the limit of {max_bytes} bytes")
                    }
                    $($pattern => write!(f, $sentence),)*
                })
            }
        }

        pub(super) fn refusal(fault: $crate::FenFault, max_bytes: usize) -> ParsePositionError {
            use $crate::FenFault::*;
            match fault {
                TooLong => ParsePositionError::TooLong { max_bytes },
                NoSideToMove(field) => ParsePositionError::NoSideToMove(field),
                DoubledTurn(first, second) => {
                    let [first, second] = [first, second].map(|side| Color::ALL[side]);
                    ParsePositionError::DoubledTurn { first, second }
                }
                MissingSide(side) => ParsePositionError::MissingSide(Color::ALL[side]),
                UnexpectedField(field) => ParsePositionError::UnexpectedField(field),
            }
        }
    };
}
