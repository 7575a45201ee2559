//! The pieces of an ending.

/// The pieces of an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Material {
    /// The kings of the side to move, and of the other side.
    pub kings: [u8; 2],
    /// Their men.
    pub men: [u8; 2],
}

impl Material {
    /// How many numbers [`code`](Self::code) gives.
    pub(super) const CODES: usize = 1 << 12;

    /// Every material of exactly `pieces` in which both sides have some.
    pub(super) fn all(pieces: usize) -> impl Iterator<Item = Self> {
        let kinds =
            (0..Self::CODES).map(|code| [0, 3, 6, 9].map(|shift| (code >> shift) as u8 % 8));
        let is_contested = |&[a, b, c, d]: &[u8; 4]| a + c > 0 && b + d > 0;
        let fits = move |kinds: &[u8; 4]| usize::from(kinds.iter().sum::<u8>()) == pieces;
        kinds
            .filter(is_contested)
            .filter(fits)
            .map(|[a, b, c, d]| Self { kings: [a, b], men: [c, d] })
    }

    #[inline]
    pub(super) fn code(self) -> usize {
        let ([a, b], [c, d]) = (self.kings.map(usize::from), self.men.map(usize::from));
        a | b << 3 | c << 6 | d << 9
    }

    #[inline]
    pub(super) fn all_men(self) -> usize {
        usize::from(self.men[0] + self.men[1])
    }

    /// The same pieces, with the other side to move.
    pub(super) const fn turned(self) -> Self {
        let Self { kings: [a, b], men: [c, d] } = self;
        Self { kings: [b, a], men: [d, c] }
    }
}
