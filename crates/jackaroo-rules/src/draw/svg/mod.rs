//! The table as a picture. `board` draws the holes and the marbles, and `cards` the hands and piles.

mod board;
mod cards;

use core::fmt;

use game_support::{padded, write_joined};
use game_trait::{Player, Viewer};

use super::diagram::Diagram;
use crate::rules::{Geometry, Point};

const INK: &str = "#3a2614";
const ROW_HEIGHT: i32 = 46;

impl Diagram {
    /// The same table as a picture (feature `svg`). A view's viewer sits at the bottom.
    pub const fn svg(self) -> Svg {
        let svg = Svg { diagram: self, board: Geometry::new(self.position.rules()) };
        match self.seen_by {
            Some(Viewer::Player(viewer)) => svg.seen_by(viewer),
            _ => svg,
        }
    }
}

/// A table as a whole SVG document, which `Display` writes. The look may change between releases.
///
/// Each player's marbles have their own shape and letter as well as a colour, and a protected marble
/// lies on a shield. The picture of a [`View`](crate::View) shows the other hands face down. The fire
/// pile's top card comes from the diagram's [`last_move`](Diagram::last_move). The document's
/// coordinates are those of [`Geometry`].
///
/// ```
/// let picture = jackaroo_rules::Position::default().diagram().svg().to_string();
/// assert!(picture.starts_with("<svg"));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Svg {
    diagram: Diagram,
    board: Geometry,
}

impl Svg {
    /// Turns the board as [`Geometry::seen_by`] does. It hides no hand: for that, draw a view.
    pub const fn seen_by(self, player: Player) -> Self {
        Self { board: self.board.seen_by(player), ..self }
    }
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| Painter { diagram: &self.diagram, board: self.board, f }.picture())
    }
}

/// A point as SVG writes one.
struct Pair(Point);

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.x, self.0.y)
    }
}

struct Painter<'a, 'f> {
    diagram: &'a Diagram,
    board: Geometry,
    f: &'a mut fmt::Formatter<'f>,
}

impl Painter<'_, '_> {
    fn picture(&mut self) -> fmt::Result {
        let rules = self.diagram.position.rules();
        let edge = self.board.half_width() + Geometry::PITCH / 2;
        let rows = rules.player_count().div_ceil(2) as i32;
        let (width, height) = (2 * edge, 2 * edge + (rows + 1) * ROW_HEIGHT);
        let frame = format_args!(r#"width="{width}" height="{height}""#);
        write!(
            self.f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{edge} -{edge} {width} {height}" "#
        )?;
        writeln!(self.f, r#"{frame} role="img" font-family="sans-serif" text-anchor="middle">"#)?;
        writeln!(self.f, "<title>Jackaroo, table {rules}</title>")?;
        writeln!(self.f, r##"<rect x="-{edge}" y="-{edge}" {frame} rx="10" fill="#f7f3ea"/>"##)?;

        self.board_and_marbles()?;
        self.piles()?;
        let row_middle = |row: i32| edge + row * ROW_HEIGHT + ROW_HEIGHT / 2;
        for player in rules.players() {
            let (column, row) = (i32::from(player.number() % 2), i32::from(player.number() / 2));
            self.seat(player, Point::new((column - 1) * edge + Geometry::PITCH, row_middle(row)))?;
        }

        write!(self.f, r#"<text y="{}" font-size="18" fill="{INK}">"#, row_middle(rows))?;
        self.diagram.write_status(self.f)?;
        self.f.write_str("</text>\n</svg>\n")
    }

    fn label(&mut self, at: Point, size: u8, ink: &str, text: impl fmt::Display) -> fmt::Result {
        let Point { x, y } = at.moved(0, i32::from(size) * 3 / 8);
        writeln!(self.f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{text}</text>"#)
    }

    fn disc(&mut self, at: Point, radius: i32, fill: &str, rim: &str, width: u8) -> fmt::Result {
        write!(self.f, r#"<circle cx="{}" cy="{}" r="{radius}" fill="{fill}" "#, at.x, at.y)?;
        writeln!(self.f, r#"stroke="{rim}" stroke-width="{width}"/>"#)
    }

    fn line(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        style: fmt::Arguments<'_>,
    ) -> fmt::Result {
        write!(self.f, r#"<polyline {style} fill="none" stroke-linecap="round" "#)?;
        self.end_with_points(points)
    }

    fn end_with_points(&mut self, points: impl IntoIterator<Item = Point>) -> fmt::Result {
        self.f.write_str(r#"stroke-linejoin="round" points=""#)?;
        write_joined(self.f, points.into_iter().map(Pair), " ")?;
        self.f.write_str("\"/>\n")
    }
}
