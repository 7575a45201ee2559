//! The endings that are drawn when they last too long.

/// An ending that some games draw after a set number of plies.
// Stored data holds a variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Endgame {
    /// A lone king against one or two pieces, of which one or both are kings.
    KingAgainstOneOrTwo,
    /// A lone king against three pieces with a king among them.
    KingAgainstThree,
    /// A lone king that stands on the long diagonal, against three pieces with a king among them.
    KingOnLongDiagonal,
    /// A lone king against three or more kings, with or without men.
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
}

/// What one side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Army {
    pub(crate) pieces: usize,
    pub(crate) kings: usize,
    pub(crate) on_long_diagonal: bool,
}

impl Endgame {
    /// Whether it is this ending, where `weaker` has no more pieces than `stronger`.
    #[inline]
    pub(crate) fn fits(self, weaker: Army, stronger: Army) -> bool {
        let kings_on_both_sides = weaker.kings > 0 && stronger.kings > 0;
        let lone_king = kings_on_both_sides && weaker.pieces == 1;
        let pieces = weaker.pieces + stronger.pieces;
        match self {
            Self::KingAgainstOneOrTwo => lone_king && stronger.pieces <= 2,
            Self::KingAgainstThree => lone_king && stronger.pieces == 3,
            Self::KingOnLongDiagonal => {
                lone_king && stronger.pieces == 3 && weaker.on_long_diagonal
            }
            Self::KingAgainstThreeKings => lone_king && stronger.kings >= 3,
            Self::FourOrFivePieces => kings_on_both_sides && matches!(pieces, 4 | 5),
            Self::SixOrSevenPieces => kings_on_both_sides && matches!(pieces, 6 | 7),
            Self::KingAgainstTwoKings => lone_king && (stronger.pieces, stronger.kings) == (2, 2),
            Self::KingAgainstKing => lone_king && stronger.pieces == 1,
            Self::OnePieceEach => (weaker.pieces, stronger.pieces) == (1, 1),
        }
    }

    /// Whether a capture or a crowning starts the count again, though the ending goes on.
    #[inline]
    pub(crate) const fn restarts_with_new_material(self) -> bool {
        matches!(self, Self::FourOrFivePieces | Self::SixOrSevenPieces)
    }
}
