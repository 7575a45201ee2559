//! What a history needs to know about its entries.

/// A move that was played, with the position before it. The sides alternate in quiet plies.
pub trait Ply: Copy {
    /// What may repeat.
    type Position: Copy + Eq;

    /// The position in which the move was played.
    fn before(&self) -> &Self::Position;

    /// Whether it can be reversed. Two positions can only be equal if all plies between them are.
    fn is_quiet(&self) -> bool;

    /// A hash of `position`.
    fn key(position: &Self::Position) -> u64;

    /// Whether it was played in `position`. A game may know a quicker way to tell that it was not.
    #[inline]
    fn starts_from(&self, position: &Self::Position) -> bool {
        self.before() == position
    }
}

/// The quiet plies at the end of `plies`.
pub(super) fn quiet_end<P: Ply>(plies: &[P]) -> &[P] {
    &plies[plies.iter().rposition(|ply| !ply.is_quiet()).map_or(0, |progress| progress + 1)..]
}

/// A hash of the positions before `plies` that does not depend on their order.
pub(super) fn key_sum<P: Ply>(plies: &[P]) -> u64 {
    plies.iter().map(|ply| P::key(ply.before())).fold(0, u64::wrapping_add)
}
