//! The board as a picture.

use core::fmt;

use game_support::padded;

use super::Diagram;
use crate::piece::{Color, Piece};
use crate::position::BoardPosition;

/// The side of a square, in the picture's units.
const SIDE: u32 = 60;

/// A board as a whole SVG document, which `Display` writes. The look may change between releases.
///
/// The sides differ in lightness and in their markings, and not only in colour.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Svg<P: BoardPosition>(Diagram<P>);

impl<P: BoardPosition> Diagram<P> {
    /// The same board as a picture (feature `svg`).
    pub const fn svg(self) -> Svg<P> {
        Svg(self)
    }
}

impl<P: BoardPosition> fmt::Display for Svg<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write_svg(f, &self.0))
    }
}

/// Neither the rules, the FEN nor the status can need escaping.
fn write_svg<P: BoardPosition>(f: &mut fmt::Formatter<'_>, scene: &Diagram<P>) -> fmt::Result {
    let position = &scene.position;
    let board = SIDE * u32::from(position.size());
    let (width, height) = (board + 24, board + 52);
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 {width} {height}" "#)?;
    writeln!(f, r#"width="{width}" height="{height}" role="img" font-family="sans-serif">"#)?;
    writeln!(f, "<title>{} ({}): {position}</title>", P::NAME, position.rules())?;
    writeln!(
        f,
        r##"<rect x="-12" y="-12" width="{width}" height="{height}" rx="8" fill="#4a3222"/>"##
    )?;
    writeln!(f, r##"<rect width="{board}" height="{board}" fill="#efe3c4"/>"##)?;
    position.squares().into_iter().try_for_each(|square| write_square(f, scene, square))?;
    if scene.last_path().next().is_some() {
        write_last_move(f, scene)?;
    }
    for square in position.squares() {
        let Some(piece) = position.piece_at(square) else { continue };
        let is_huffable = position.huffable().into_iter().any(|marked| marked == square);
        write_piece(f, centre(scene, square), piece, is_huffable)?;
    }
    let (x, y) = (board / 2, board + 26);
    write!(f, r##"<text x="{x}" y="{y}" font-size="17" text-anchor="middle" fill="#efe3c4">"##)?;
    scene.write_status(f)?;
    f.write_str("</text>\n</svg>\n")
}

fn centre<P: BoardPosition>(scene: &Diagram<P>, square: P::Square) -> (u32, u32) {
    let (row, column) = scene.turned(P::row_and_column(square));
    (u32::from(column) * SIDE + SIDE / 2, u32::from(row) * SIDE + SIDE / 2)
}

fn write_square<P: BoardPosition>(
    f: &mut fmt::Formatter<'_>,
    scene: &Diagram<P>,
    square: P::Square,
) -> fmt::Result {
    let (x, y) = centre(scene, square);
    let (left, top) = (x - SIDE / 2, y - SIDE / 2);
    let (row, column) = P::row_and_column(square);
    // Where all squares are played on, two shades tell neighbours apart.
    let is_paler = (row + column) % 2 == 0 && scene.position.square_at(row, column ^ 1).is_some();
    let fill = match is_paler {
        _ if scene.was_visited(square) => "#a08a3c",
        true => "#74996f",
        false => "#5f8560",
    };
    writeln!(f, r#"<rect x="{left}" y="{top}" width="{SIDE}" height="{SIDE}" fill="{fill}"/>"#)?;
    let (x, y) = (left + 2, top + 11);
    writeln!(f, r##"<text x="{x}" y="{y}" font-size="11" fill="#fff">{square}</text>"##)
}

fn write_last_move<P: BoardPosition>(
    f: &mut fmt::Formatter<'_>,
    scene: &Diagram<P>,
) -> fmt::Result {
    f.write_str(r##"<g fill="none" stroke="#ffe27a" stroke-width="5" stroke-linecap="round">"##)?;
    f.write_str(r#"<polyline stroke-linejoin="round" points=""#)?;
    scene.last_path().map(|on| centre(scene, on)).try_for_each(|(x, y)| write!(f, "{x},{y} "))?;
    f.write_str("\"/>\n")?;
    for (x, y) in
        scene.last_move.into_iter().flat_map(P::captured).map(|square| centre(scene, square))
    {
        writeln!(
            f,
            r##"<path class="captured" d="M{x} {y}m-14 0h28m-14-14v28" stroke="#7a1010"/>"##
        )?;
    }
    f.write_str("</g>\n")
}

fn write_piece(
    f: &mut fmt::Formatter<'_>,
    (x, y): (u32, u32),
    piece: Piece,
    is_huffable: bool,
) -> fmt::Result {
    let (class, fill, ink, rim) = match piece.color() {
        Color::Black => ("black", "#26201e", "#e8dcc4", "3 4"),
        Color::White => ("white", "#fbf5e6", "#4a3f36", "none"),
    };
    write!(f, r#"<g class="{class}" transform="translate({x} {y})">"#)?;
    if is_huffable {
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
