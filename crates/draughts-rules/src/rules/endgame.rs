//! The endings that are drawn when they last too long.

/// An ending that some games draw after a set number of plies.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Endgame {
    /// A lone king against one or two pieces, of which one or both are kings.
    KingAgainstOneOrTwo,
    /// A lone king against three pieces with a king among them.
    KingAgainstThree,
    /// A lone king that has the long diagonal to itself, against three pieces with a king among them.
    KingOnLongDiagonal,
    /// A lone king against three or more kings and no men. A capture starts it anew.
    KingAgainstThreeKings,
    /// Four or five pieces, with a king on each side. A capture or a crowning starts it anew.
    FourOrFivePieces,
    /// Six or seven pieces, with a king on each side. A capture or a crowning starts it anew.
    SixOrSevenPieces,
    /// A lone king against two kings and no men.
    KingAgainstTwoKings,
    /// A lone king on each side.
    KingAgainstKing,
    /// One piece on each side, and no capture due.
    OnePieceEach,
    /// A lone king against three kings and no men. The count is of the lone king's moves.
    KingOutlastsThreeKings,
    /// A lone king against three kings and no men, once one of them has reached the long diagonal.
    ThreeKingsReachedLongDiagonal,
    /// A lone king that stands on the long diagonal, against three kings and no men.
    KingOnLongDiagonalAgainstThreeKings,
    /// A lone king that stands off the long diagonal, against three kings and no men.
    KingOffLongDiagonalAgainstThreeKings,
}

/// What one side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Army {
    pub(crate) pieces: usize,
    pub(crate) kings: usize,
    pub(crate) on_long_diagonal: bool,
    pub(crate) is_to_move: bool,
}

impl Endgame {
    /// Whether it is this ending, where `weaker` has no more pieces than `stronger`. It `was` so
    /// one ply before.
    #[inline]
    pub(crate) fn fits(self, weaker: Army, stronger: Army, was: bool) -> bool {
        let kings_on_both_sides = weaker.kings > 0 && stronger.kings > 0;
        let lone_king = kings_on_both_sides && weaker.pieces == 1;
        let against_kings = lone_king && stronger.kings == stronger.pieces;
        let against_three_kings = against_kings && stronger.kings == 3;
        let pieces = weaker.pieces + stronger.pieces;
        match self {
            Self::KingAgainstOneOrTwo => lone_king && stronger.pieces <= 2,
            Self::KingAgainstThree => lone_king && stronger.pieces == 3,
            Self::KingOnLongDiagonal => {
                let holds_it = weaker.on_long_diagonal && !stronger.on_long_diagonal;
                lone_king && stronger.pieces == 3 && holds_it
            }
            Self::KingAgainstThreeKings => against_kings && stronger.kings >= 3,
            Self::FourOrFivePieces => kings_on_both_sides && matches!(pieces, 4 | 5),
            Self::SixOrSevenPieces => kings_on_both_sides && matches!(pieces, 6 | 7),
            Self::KingAgainstTwoKings => against_kings && stronger.kings == 2,
            Self::KingAgainstKing => against_kings && stronger.kings == 1,
            Self::OnePieceEach => (weaker.pieces, stronger.pieces) == (1, 1),
            Self::KingOutlastsThreeKings => against_three_kings,
            Self::ThreeKingsReachedLongDiagonal => {
                against_three_kings && (was || stronger.on_long_diagonal)
            }
            Self::KingOnLongDiagonalAgainstThreeKings => {
                against_three_kings && weaker.on_long_diagonal
            }
            Self::KingOffLongDiagonalAgainstThreeKings => {
                against_three_kings && !weaker.on_long_diagonal
            }
        }
    }

    /// Whether a capture or a crowning starts the count again, though the ending goes on.
    #[inline]
    pub(crate) const fn restarts_with_new_material(self) -> bool {
        matches!(
            self,
            Self::KingAgainstThreeKings | Self::FourOrFivePieces | Self::SixOrSevenPieces
        )
    }

    /// Whether it draws as soon as the lone king has made its half of the plies, whatever the last
    /// of those moves takes.
    #[inline]
    pub(crate) const fn counts_lone_kings_moves(self) -> bool {
        matches!(self, Self::KingOutlastsThreeKings)
    }
}
