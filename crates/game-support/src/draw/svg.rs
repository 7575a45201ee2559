//! The board as a picture.

use core::fmt::{self, Display};

use super::{Figure, Scene, turn, was_visited};

/// The side of a square, in the picture's units.
const SIDE: u32 = 60;

/// Writes a whole SVG document. Neither `title` nor the status may need escaping.
///
/// # Errors
/// Those of the formatter.
pub fn write_svg(
    f: &mut fmt::Formatter<'_>,
    scene: &impl Scene,
    title: impl Display,
) -> fmt::Result {
    let board = SIDE * u32::from(scene.size());
    let (width, height) = (board + 24, board + 52);
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 {width} {height}" "#)?;
    writeln!(f, r#"width="{width}" height="{height}" role="img" font-family="sans-serif">"#)?;
    writeln!(f, "<title>{title}</title>")?;
    writeln!(
        f,
        r##"<rect x="-12" y="-12" width="{width}" height="{height}" rx="8" fill="#4a3222"/>"##
    )?;
    writeln!(f, r##"<rect width="{board}" height="{board}" fill="#efe3c4"/>"##)?;
    let row = |row| (0..scene.size()).filter_map(move |column| scene.square_at(row, column));
    let squares = (0..scene.size()).flat_map(row);
    squares.clone().try_for_each(|square| write_square(f, scene, square))?;
    if scene.last_path().next().is_some() {
        write_last_move(f, scene)?;
    }
    for square in squares {
        scene.figure(square).map_or(Ok(()), |it| write_figure(f, centre(scene, square), it))?;
    }
    let (x, y) = (board / 2, board + 26);
    write!(f, r##"<text x="{x}" y="{y}" font-size="17" text-anchor="middle" fill="#efe3c4">"##)?;
    scene.write_status(f)?;
    f.write_str("</text>\n</svg>\n")
}

fn centre<S: Scene>(scene: &S, square: S::Square) -> (u32, u32) {
    let (row, column) = turn(scene, scene.row_and_column(square));
    (u32::from(column) * SIDE + SIDE / 2, u32::from(row) * SIDE + SIDE / 2)
}

fn write_square<S: Scene>(f: &mut fmt::Formatter<'_>, scene: &S, square: S::Square) -> fmt::Result {
    let (x, y) = centre(scene, square);
    let (left, top) = (x - SIDE / 2, y - SIDE / 2);
    let (row, column) = scene.row_and_column(square);
    // Where all squares are played on, two shades tell neighbours apart.
    let is_paler = (row + column) % 2 == 0 && scene.square_at(row, column ^ 1).is_some();
    let fill = match is_paler {
        _ if was_visited(scene, square) => "#a08a3c",
        true => "#74996f",
        false => "#5f8560",
    };
    writeln!(f, r#"<rect x="{left}" y="{top}" width="{SIDE}" height="{SIDE}" fill="{fill}"/>"#)?;
    let (x, y) = (left + 2, top + 11);
    writeln!(f, r##"<text x="{x}" y="{y}" font-size="11" fill="#fff">{square}</text>"##)
}

fn write_last_move(f: &mut fmt::Formatter<'_>, scene: &impl Scene) -> fmt::Result {
    f.write_str(r##"<g fill="none" stroke="#ffe27a" stroke-width="5" stroke-linecap="round">"##)?;
    f.write_str(r#"<polyline stroke-linejoin="round" points=""#)?;
    scene.last_path().map(|on| centre(scene, on)).try_for_each(|(x, y)| write!(f, "{x},{y} "))?;
    f.write_str("\"/>\n")?;
    for (x, y) in scene.last_victims().map(|square| centre(scene, square)) {
        writeln!(
            f,
            r##"<path class="captured" d="M{x} {y}m-14 0h28m-14-14v28" stroke="#7a1010"/>"##
        )?;
    }
    f.write_str("</g>\n")
}

fn write_figure(f: &mut fmt::Formatter<'_>, (x, y): (u32, u32), figure: Figure) -> fmt::Result {
    let (class, fill, ink, rim) = match figure.white {
        false => ("black", "#26201e", "#e8dcc4", "3 4"),
        true => ("white", "#fbf5e6", "#4a3f36", "none"),
    };
    write!(f, r#"<g class="{class}" transform="translate({x} {y})">"#)?;
    if figure.huffable {
        f.write_str(r##"<circle class="huffable" r="28" fill="#d83a2e"/>"##)?;
    }
    write!(f, r##"<circle r="23" fill="{fill}" stroke="#15110f" stroke-width="1.5"/>"##)?;
    write!(f, r#"<circle r="17.5" fill="none" stroke="{ink}" stroke-dasharray="{rim}"/>"#)?;
    if figure.king {
        write!(
            f,
            r#"<path class="crown" d="M-10 8l-2-14 7 6 5-10 5 10 7-6-2 14z" fill="{ink}"/>"#
        )?;
    }
    f.write_str("</g>\n")
}
