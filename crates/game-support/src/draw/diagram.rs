//! The board as text.

use core::fmt;

use super::{Figure, Scene, turn, was_visited};

/// Writes the board beside a map of the squares' names, with ANSI escape codes if `colored`.
///
/// # Errors
/// Those of the formatter.
pub fn write_diagram(f: &mut fmt::Formatter<'_>, scene: &impl Scene, colored: bool) -> fmt::Result {
    for row in 0..scene.size() {
        let squares = (0..scene.size()).map(|column| {
            let (row, column) = turn(scene, (row, column));
            scene.square_at(row, column)
        });
        squares.clone().try_for_each(|square| write_square(f, scene, square, colored))?;
        f.write_str("  |")?;
        let mut width = 0;
        for square in squares {
            width += 3;
            if let Some(square) = square {
                write!(f, "{square:>width$}")?;
                width = 0;
            }
        }
        f.write_str("\n")?;
    }
    scene.write_status(f)
}

fn write_square<S: Scene>(
    f: &mut fmt::Formatter<'_>,
    scene: &S,
    square: Option<S::Square>,
    colored: bool,
) -> fmt::Result {
    const LIGHT: &str = "48;5;180";
    const DARK: &str = "38;5;180;48;5;22";
    const BLACK_PIECE: &str = "1;38;5;210;48;5;22";
    const WHITE_PIECE: &str = "1;38;5;231;48;5;22";
    let (letter, style) = match square.map(|square| scene.figure(square)) {
        None => (' ', LIGHT),
        Some(None) => ('.', DARK),
        Some(Some(Figure { white: false, king, .. })) => {
            (if king { 'B' } else { 'b' }, BLACK_PIECE)
        }
        Some(Some(Figure { white: true, king, .. })) => (if king { 'W' } else { 'w' }, WHITE_PIECE),
    };
    let marked = square.is_some_and(|square| was_visited(scene, square));
    let (left, right) = if marked { ('[', ']') } else { (' ', ' ') };
    if colored {
        write!(f, "\x1b[{style}m{left}{letter}{right}\x1b[0m")
    } else {
        write!(f, "{left}{letter}{right}")
    }
}
