//! Why a FEN is refused.

use game_trait::Excerpt;

use super::board::ParseSquareError;
use crate::board::{Color, Square};
use crate::position::SetupError;

game_support::fen_error! {
    variants {
        /// A range of algebraic names does not keep to one rank.
        RangeAcrossRanks {
            /// Its first square.
            first: Square,
            /// Its last.
            last: Square,
        },
        /// An item of the field that counts kings' steps is not a square and a number.
        NotKingSteps(Excerpt),
    } messages {
        Self::RangeAcrossRanks { first, last } => "the range {first}-{last} does not keep to one rank",
        Self::NotKingSteps(item) => "{item} is not a king's square and its steps, as in `C28=3`",
    }
}
