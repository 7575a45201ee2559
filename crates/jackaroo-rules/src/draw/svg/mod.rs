//! The table as a picture.

mod plan;

use core::fmt;

use game_support::{padded, write_joined};
use game_trait::Player;
use plan::{PITCH, Plan, Point};

use super::diagram::{Diagram, letter};
use crate::board::{Cell, Marble};
use crate::cards::{Card, Rank};
use crate::moves::Event;

/// Each colour, the ink that reads on it, and its marble's outline.
const MARBLES: [(&str, &str, &str); 4] = [
    ("#c8281e", "#fff", "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z"),
    ("#1f5fbf", "#fff", "M-12-12h24v24h-24z"),
    ("#f2c218", "#221", "M0-16l16 16-16 16-16-16z"),
    ("#1d7a3c", "#fff", "M-15 0l7-13h16l7 13-7 13h-16z"),
];
const INK: &str = "#3a2614";
const HOLE: &str = "#f6ead0";
const ROW_HEIGHT: i32 = 46;

impl Diagram {
    /// The same table as a picture (feature `svg`).
    pub const fn svg(self) -> Svg {
        Svg(self)
    }
}

/// A table as a whole SVG document, which `Display` writes. The look may change between releases.
///
/// Each player's marbles have their own shape and letter as well as a colour. The picture of a
/// [`View`](crate::View) shows the other hands face down.
///
/// ```
/// let picture = jackaroo_rules::Position::default().diagram().svg().to_string();
/// assert!(picture.starts_with("<svg"));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Svg(Diagram);

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plan = Plan::new(self.0.position.rules());
        padded(f, |f| Painter { diagram: &self.0, plan, f }.picture())
    }
}

const fn color(player: Player) -> &'static str {
    MARBLES[player.index() % 4].0
}

struct Painter<'a, 'f> {
    diagram: &'a Diagram,
    plan: Plan,
    f: &'a mut fmt::Formatter<'f>,
}

impl Painter<'_, '_> {
    fn picture(&mut self) -> fmt::Result {
        let rules = self.diagram.position.rules();
        let edge = self.plan.reach() + PITCH * 3 / 2;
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
        write!(
            self.f,
            r##"<polygon fill="#d9b27c" stroke="{INK}" stroke-width="5" stroke-linejoin="round" points=""##
        )?;
        write_joined(self.f, self.plan.outline(), " ")?;
        self.f.write_str("\"/>\n")?;

        rules.players().try_for_each(|player| self.private_places(player))?;
        self.diagram.last_events().try_for_each(|event| self.trail(event))?;
        rules.track().try_for_each(|cell| self.track_hole(cell))?;
        for player in rules.players() {
            self.marbles(player)?;
            let (column, row) = (i32::from(player.number() % 2), i32::from(player.number() / 2));
            self.seat(
                player,
                Point((column - 1) * edge + PITCH, edge + row * ROW_HEIGHT + ROW_HEIGHT / 2),
            )?;
        }
        self.diagram.last_events().try_for_each(|event| self.kill(event))?;

        let (dealer, pile) =
            (letter(self.diagram.position.dealer()), self.diagram.position.draw_pile().len());
        self.label(Point(0, -10), 15, INK, format_args!("{dealer} deals"))?;
        self.label(Point(0, 12), 15, INK, format_args!("{pile} cards to draw"))?;
        let y = edge + rows * ROW_HEIGHT + ROW_HEIGHT / 2;
        write!(self.f, r#"<text y="{y}" font-size="18" fill="{INK}">"#)?;
        self.diagram.write_status(self.f)?;
        self.f.write_str("</text>\n</svg>\n")
    }

    fn label(
        &mut self,
        Point(x, y): Point,
        size: u8,
        ink: &str,
        text: impl fmt::Display,
    ) -> fmt::Result {
        let y = y + i32::from(size) * 3 / 8;
        writeln!(self.f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{text}</text>"#)
    }

    fn disc(
        &mut self,
        Point(x, y): Point,
        radius: u8,
        fill: &str,
        rim: &str,
        width: u8,
    ) -> fmt::Result {
        write!(self.f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" "#)?;
        writeln!(self.f, r#"stroke="{rim}" stroke-width="{width}"/>"#)
    }

    fn line(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        style: fmt::Arguments<'_>,
    ) -> fmt::Result {
        write!(
            self.f,
            r#"<polyline {style} fill="none" stroke-linecap="round" stroke-linejoin="round" points=""#
        )?;
        write_joined(self.f, points, " ")?;
        self.f.write_str("\"/>\n")
    }

    /// The ground of a player's safe zone, and of the home.
    fn private_places(&mut self, owner: Player) -> fmt::Result {
        let (plan, rules, tint) = (self.plan, self.diagram.position.rules(), color(owner));
        let ends = [rules.branch_of(owner), Cell::SAFE_ZONE[3]];
        let way_in = ends.map(|cell| plan.place(Marble { owner, cell }));
        self.line(way_in, format_args!(r#"stroke="{tint}" stroke-width="32" opacity="0.45""#))?;
        let home = plan.home(owner);
        self.disc(home, 46, "#e8cb9c", tint, 4)?;
        self.label(Point(home.0, home.1 + 60), 13, INK, format_args!("home {}", letter(owner)))
    }

    fn track_hole(&mut self, cell: Cell) -> fmt::Result {
        let rules = self.diagram.position.rules();
        let point = self.plan.place(Marble { owner: Player::new(0), cell });
        match rules.players().find(|&player| rules.base_of(player) == cell) {
            Some(owner) => self.disc(point, 17, HOLE, color(owner), 6)?,
            None => self.disc(point, 12, HOLE, INK, 1)?,
        }
        self.label(point, 12, INK, cell)
    }

    fn marbles(&mut self, owner: Player) -> fmt::Result {
        let (position, home) = (self.diagram.position, self.plan.home(owner));
        for cell in Cell::SAFE_ZONE {
            let point = self.plan.place(Marble { owner, cell });
            self.disc(point, 12, HOLE, color(owner), 2)?;
            self.label(point, 11, INK, cell)?;
        }
        for (index, (right, down)) in
            [(-17, -17), (17, -17), (-17, 17), (17, 17)].into_iter().enumerate()
        {
            let point = Point(home.0 + right, home.1 + down);
            self.disc(point, 12, HOLE, color(owner), 2)?;
            if index < position.marbles_at_home(owner) {
                self.marble(owner, point)?;
            }
        }
        for marble in position.marbles(owner).map(|cell| Marble { owner, cell }) {
            if self.diagram.has_just_moved(marble) {
                self.disc(self.plan.place(marble), 19, "#fff", INK, 2)?;
            }
            self.marble(owner, self.plan.place(marble))?;
        }
        Ok(())
    }

    fn marble(&mut self, owner: Player, point: Point) -> fmt::Result {
        let (fill, ink, shape) = MARBLES[owner.index() % 4];
        write!(self.f, r#"<path class="marble" transform="translate({point})" d="{shape}" "#)?;
        writeln!(
            self.f,
            r#"fill="{fill}" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round"/>"#
        )?;
        self.label(point, 15, ink, letter(owner))
    }

    fn trail(&mut self, event: Event) -> fmt::Result {
        let plan = self.plan;
        match event {
            Event::Moved { owner, path } => self.line(
                path.iter().map(|&cell| plan.place(Marble { owner, cell })),
                format_args!(r##"class="trail" stroke="#fff" stroke-width="34""##),
            ),
            Event::Fielded(marble) => self.flight([plan.home(marble.owner), plan.place(marble)]),
            Event::Swapped(first, second) => self.flight([plan.place(first), plan.place(second)]),
            _ => Ok(()),
        }
    }

    fn flight(&mut self, ends: [Point; 2]) -> fmt::Result {
        self.line(
            ends,
            format_args!(
                r##"class="trail" stroke="#fff" stroke-width="5" stroke-dasharray="2 10""##
            ),
        )
    }

    fn kill(&mut self, event: Event) -> fmt::Result {
        let Event::Killed(victim) = event else { return Ok(()) };
        let (point, tint) = (self.plan.place(victim), color(victim.owner));
        write!(self.f, r#"<path class="killed" d="M{point}m8-22l12 12m0-12l-12 12" "#)?;
        writeln!(self.f, r#"stroke="{tint}" stroke-width="4" stroke-linecap="round"/>"#)
    }

    /// A player's marble, name and cards, in a row from `start`.
    fn seat(&mut self, player: Player, start: Point) -> fmt::Result {
        let Point(x, y) = start;
        self.marble(player, start)?;
        self.label(Point(x + 52, y - 8), 14, INK, player)?;
        self.label(Point(x + 52, y + 9), 12, INK, self.diagram.position.rules().team_of(player))?;
        let mut faces = self.diagram.shown_hand(player).unwrap_or_default().iter();
        let places = (0..).map(|index| Point(x + 108 + 35 * index, y));
        places
            .take(self.diagram.position.hand(player).len())
            .try_for_each(|point| self.card(point, faces.next()))
    }

    fn card(&mut self, point: Point, face: Option<Card>) -> fmt::Result {
        let (x, y, fill) = (point.0 - 16, point.1 - 20, face.map_or("#6b7a99", |_| "#fff"));
        writeln!(
            self.f,
            r#"<rect x="{x}" y="{y}" width="32" height="40" rx="4" fill="{fill}" stroke="{INK}"/>"#
        )?;
        let Some(card) = face else { return Ok(()) };
        let ink = if card.suit().is_red() { "#c8281e" } else { "#111" };
        let (above, below) = (Point(point.0, point.1 - 8), Point(point.0, point.1 + 9));
        match card.rank() {
            Rank::Ten => self.label(above, 15, ink, 10)?,
            rank => self.label(above, 15, ink, rank.letter())?,
        }
        self.label(below, 15, ink, card.suit().symbol())
    }
}
