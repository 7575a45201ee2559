//! The board as a picture.

use core::fmt;

use game_support::padded;

use super::diagram::Diagram;
use crate::board::{Color, Piece, Square};
use crate::moves::Move;

const SIDE: u32 = 60;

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
/// ```
/// let picture = checkers_rules::Position::default().diagram().svg().to_string();
/// assert!(picture.starts_with("<svg"));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Svg(Diagram);

impl Svg {
    fn centre(&self, square: Square) -> (u32, u32) {
        let (row, column) = self.0.orientation.turn(square.row(), square.column());
        (u32::from(column) * SIDE + SIDE / 2, u32::from(row) * SIDE + SIDE / 2)
    }

    fn write_square(&self, f: &mut fmt::Formatter<'_>, square: Square) -> fmt::Result {
        let (x, y) = self.centre(square);
        let (left, top) = (x - SIDE / 2, y - SIDE / 2);
        let visited = self.0.last_move.is_some_and(|mv| mv.path().any(|on| on == square));
        let fill = if visited { "#a08a3c" } else { "#5f8560" };
        writeln!(
            f,
            r#"<rect x="{left}" y="{top}" width="{SIDE}" height="{SIDE}" fill="{fill}"/>"#
        )?;
        let (x, y) = (left + 2, top + 11);
        writeln!(f, r##"<text x="{x}" y="{y}" font-size="11" fill="#fff">{square}</text>"##)
    }

    fn write_last_move(&self, f: &mut fmt::Formatter<'_>, mv: Move) -> fmt::Result {
        f.write_str(
            r##"<g fill="none" stroke="#ffe27a" stroke-width="5" stroke-linecap="round">"##,
        )?;
        f.write_str(r#"<polyline stroke-linejoin="round" points=""#)?;
        mv.path().map(|square| self.centre(square)).try_for_each(|(x, y)| write!(f, "{x},{y} "))?;
        f.write_str("\"/>\n")?;
        for (x, y) in mv.captured().iter().map(|square| self.centre(square)) {
            writeln!(
                f,
                r##"<path class="captured" d="M{x} {y}m-14 0h28m-14-14v28" stroke="#7a1010"/>"##
            )?;
        }
        f.write_str("</g>\n")
    }

    fn write_piece(&self, f: &mut fmt::Formatter<'_>, square: Square, piece: Piece) -> fmt::Result {
        let (x, y) = self.centre(square);
        let (class, fill, ink, rim) = match piece.color() {
            Color::Black => ("black", "#26201e", "#e8dcc4", "3 4"),
            Color::White => ("white", "#fbf5e6", "#4a3f36", "none"),
        };
        write!(f, r#"<g class="{class}" transform="translate({x} {y})">"#)?;
        if self.0.position.huffable().contains(square) {
            f.write_str(r##"<circle class="huffable" r="28" fill="#d83a2e"/>"##)?;
        }
        write!(f, r##"<circle r="23" fill="{fill}" stroke="#15110f" stroke-width="1.5"/>"##)?;
        write!(f, r#"<circle r="17.5" fill="none" stroke="{ink}" stroke-dasharray="{rim}"/>"#)?;
        if piece.is_king() {
            write!(
                f,
                r#"<path class="crown" d="M-10 8l-2-14 7 6 5-10 5 10 7-6-2 14z" fill="{ink}"/>"#
            )?;
        }
        f.write_str("</g>\n")
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Diagram { position, last_move, .. } = self.0;
        f.write_str(concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 504 532" width="504" "#,
            "height=\"532\" role=\"img\" font-family=\"sans-serif\">\n"
        ))?;
        writeln!(f, "<title>Checkers: {position}</title>")?;
        writeln!(f, r##"<rect x="-12" y="-12" width="504" height="532" rx="8" fill="#4a3222"/>"##)?;
        writeln!(f, r##"<rect width="480" height="480" fill="#efe3c4"/>"##)?;
        Square::ALL.into_iter().try_for_each(|square| self.write_square(f, square))?;
        last_move.map_or(Ok(()), |mv| self.write_last_move(f, mv))?;
        for square in Square::ALL {
            position.piece_at(square).map_or(Ok(()), |piece| self.write_piece(f, square, piece))?;
        }
        f.write_str(
            r##"<text x="240" y="506" font-size="17" text-anchor="middle" fill="#efe3c4">"##,
        )?;
        self.0.write_status(f)?;
        f.write_str("</text>\n</svg>\n")
    }
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| self.write(f))
    }
}
