//! A board as the side to move sees it. A position and its twin with the colours swapped are then
//! one, which halves what there is to learn and to store.

use draughts_core::Color;

use crate::games::EnginePosition;

const MAX_PLACES: usize = u128::BITS as usize;

/// Numbers the squares of a board row by row, from the home row of either side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// How many playing squares it has.
    pub squares: usize,
    /// How many playing squares a row has.
    pub(crate) row: usize,
    /// How many pieces a game starts with.
    pub pieces: usize,
    /// Whether the first square is in the corner.
    is_mirrored: bool,
    /// For each side, the number of the square that each bit stands for.
    numbers: [[u8; MAX_PLACES]; 2],
    /// The bit of each square, by Black's numbers.
    places: [u8; MAX_PLACES],
}

impl Geometry {
    /// The board of `rules`.
    pub fn of<P: EnginePosition>(rules: P::Rules) -> Self {
        let start = P::new(rules);
        let (size, squares) = (start.size(), start.squares().into_iter().count());
        let cells = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        let playing = cells.filter_map(|(row, column)| start.square_at(row, column));
        let mut geometry = Self {
            squares,
            row: squares / usize::from(size),
            pieces: start.piece_count(),
            is_mirrored: start.square_at(0, 0).is_some(),
            numbers: [[0; MAX_PLACES]; 2],
            places: [0; MAX_PLACES],
        };
        geometry
            .places
            .iter_mut()
            .zip(playing)
            .for_each(|(place, square)| *place = P::place(square));
        geometry.numbered()
    }

    /// Numbers a mirrored board from the other side of each row, so that squares with the same
    /// numbers are neighbours on every board, and one game can learn from another's network.
    pub(crate) fn unmirrored(mut self) -> Self {
        if self.is_mirrored {
            self.places[..self.squares].chunks_mut(self.row).for_each(<[u8]>::reverse);
        }
        self.numbered()
    }

    fn numbered(mut self) -> Self {
        for (number, &place) in self.places[..self.squares].iter().enumerate() {
            self.numbers[Color::Black as usize][usize::from(place)] = number as u8;
            self.numbers[Color::White as usize][usize::from(place)] =
                (self.squares - 1 - number) as u8;
        }
        self
    }

    /// The number that `side` gives the square of this bit.
    #[inline(always)]
    pub(crate) fn number(&self, side: Color, place: usize) -> usize {
        self.numbers[side as usize][place % MAX_PLACES].into()
    }

    /// The squares that `side` gives these numbers.
    pub(crate) fn bits(&self, side: Color, numbers: impl Iterator<Item = usize>) -> u128 {
        let by_black =
            |number| if side == Color::Black { number } else { self.squares - 1 - number };
        numbers.fold(0, |bits, number| bits | 1 << self.places[by_black(number)])
    }
}

/// The place of each set bit, from the lowest.
#[inline(always)]
pub(crate) fn each_bit(mut bits: u128) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        (bits != 0).then(|| {
            let lowest = bits.trailing_zeros();
            bits &= bits - 1;
            lowest as usize
        })
    })
}
