//! Drawing a checkers or draughts board of any size, as text and as a picture.

mod diagram;
mod svg;

use core::fmt::{self, Display};

pub use diagram::write_diagram;
pub use svg::write_svg;

/// What is drawn. Rows and columns are the board's own, with White at the bottom.
pub trait Scene {
    /// A playing square. It displays as its name.
    type Square: Copy + Eq + Display;

    /// How many rows the board has, and how many columns.
    fn size(&self) -> u8;

    /// Which way round it is drawn.
    fn orientation(&self) -> Orientation;

    /// The playing square in this row and column.
    fn square_at(&self, row: u8, column: u8) -> Option<Self::Square>;

    /// The row and column of `square`.
    fn row_and_column(&self, square: Self::Square) -> (u8, u8);

    /// The piece on `square`.
    fn figure(&self, square: Self::Square) -> Option<Figure>;

    /// The squares of the last move, from first to last. None if there is no such move.
    fn last_path(&self) -> impl Iterator<Item = Self::Square>;

    /// The squares of the pieces that the last move took.
    fn last_victims(&self) -> impl Iterator<Item = Self::Square>;

    /// Says who is to move, or how the game ended.
    ///
    /// # Errors
    /// Those of the formatter.
    fn write_status(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

/// How a piece looks.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    /// White, or else Black.
    pub white: bool,
    /// A king, or else a man.
    pub king: bool,
    /// Whether it is marked for huffing.
    pub huffable: bool,
}

/// Which square is drawn where.
#[derive(Clone, Copy, Debug)]
pub struct Orientation {
    /// Whether left and right are swapped.
    pub mirrored: bool,
    /// Whether Black sits at the bottom.
    pub turned: bool,
}

impl Orientation {
    /// White at the bottom, and not mirrored.
    pub const PLAIN: Self = Self { mirrored: false, turned: false };
}

/// Maps the board's rows and columns to those drawn, and back.
fn turn(scene: &impl Scene, (row, column): (u8, u8)) -> (u8, u8) {
    let Orientation { mirrored, turned } = scene.orientation();
    let reverse =
        |reversed: bool, index: u8| if reversed { scene.size() - 1 - index } else { index };
    (reverse(turned, row), reverse(turned != mirrored, column))
}

fn was_visited<S: Scene>(scene: &S, square: S::Square) -> bool {
    scene.last_path().any(|visited| visited == square)
}
