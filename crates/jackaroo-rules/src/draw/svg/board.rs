//! The holes, the marbles and the last move.

use core::fmt;

use game_trait::Player;

use super::{INK, Painter, Pair};
use crate::board::{Cell, Marble, Place};
use crate::draw::diagram::letter;
use crate::moves::Event;
use crate::rules::{Geometry, Point};

/// Each colour, the ink that reads on it, and its marble's outline.
const MARBLES: [(&str, &str, &str); 4] = [
    ("#c8281e", "#fff", "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z"),
    ("#1f5fbf", "#fff", "M-12-12h24v24h-24z"),
    ("#f2c218", "#221", "M0-16l16 16-16 16-16-16z"),
    ("#1d7a3c", "#fff", "M-15 0l7-13h16l7 13-7 13h-16z"),
];
const HOLE: &str = "#f6ead0";

const fn color(player: Player) -> &'static str {
    MARBLES[player.index() % 4].0
}

impl Painter<'_, '_> {
    pub(super) fn board_and_marbles(&mut self) -> fmt::Result {
        let rules = self.diagram.position.rules();
        write!(self.f, r##"<polygon fill="#d9b27c" stroke="{INK}" stroke-width="5" "##)?;
        self.end_with_points(self.board.outline())?;
        rules.players().try_for_each(|player| self.private_places(player))?;
        self.diagram.last_events().try_for_each(|event| self.trail(event))?;
        rules.track().try_for_each(|cell| self.track_hole(cell))?;
        rules.players().try_for_each(|player| self.marbles(player))?;
        self.diagram.last_events().try_for_each(|event| self.kill(event))
    }

    /// The ground of a player's safe zone, and of the home.
    fn private_places(&mut self, owner: Player) -> fmt::Result {
        let (board, rules, tint) = (self.board, self.diagram.position.rules(), color(owner));
        let ends = [rules.branch_of(owner), Cell::SAFE_ZONE[3]];
        let way_in = ends.map(|cell| board.locate(Marble { owner, cell }.into()));
        self.line(way_in, format_args!(r#"stroke="{tint}" stroke-width="32" opacity="0.45""#))?;
        let home = board.locate(Place::Home(owner));
        self.disc(home, Geometry::HOME_RADIUS, "#e8cb9c", tint, 4)?;
        self.label(home.moved(0, 60), 13, INK, format_args!("home {}", letter(owner)))
    }

    fn track_hole(&mut self, cell: Cell) -> fmt::Result {
        let (rules, point) = (self.diagram.position.rules(), self.board.locate(Place::Track(cell)));
        match rules.players().find(|&player| rules.base_of(player) == cell) {
            Some(owner) => self.disc(point, 17, HOLE, color(owner), 6)?,
            None => self.disc(point, 12, HOLE, INK, 1)?,
        }
        self.label(point, 12, INK, cell)
    }

    fn marbles(&mut self, owner: Player) -> fmt::Result {
        let position = self.diagram.position;
        for cell in Cell::SAFE_ZONE {
            let point = self.board.locate(Place::Safe { owner, cell });
            self.disc(point, 12, HOLE, color(owner), 2)?;
            self.label(point, 11, INK, cell)?;
        }
        for (index, point) in self.board.home_holes(owner).into_iter().flatten().enumerate() {
            self.disc(point, 12, HOLE, color(owner), 2)?;
            if index < position.marbles_at_home(owner) {
                self.marble(owner, point)?;
            }
        }
        for marble in position.marbles(owner).map(|cell| Marble { owner, cell }) {
            let point = self.board.locate(marble.into());
            if self.diagram.has_just_moved(marble) {
                self.disc(point, 19, "#fff", INK, 2)?;
            }
            if position.is_protected(marble.cell) {
                self.shield(point)?;
            }
            self.marble(owner, point)?;
        }
        Ok(())
    }

    pub(super) fn marble(&mut self, owner: Player, point: Point) -> fmt::Result {
        let ((fill, ink, shape), at) = (MARBLES[owner.index() % 4], Pair(point));
        write!(self.f, r#"<path class="marble" transform="translate({at})" d="{shape}" "#)?;
        writeln!(
            self.f,
            r#"fill="{fill}" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round"/>"#
        )?;
        self.label(point, 15, ink, letter(owner))
    }

    fn shield(&mut self, point: Point) -> fmt::Result {
        let (at, shape) = (Pair(point), "m0-22l19 4v17q0 17-19 25q-19-8-19-25v-17z");
        write!(self.f, r#"<path class="protected" d="M{at}{shape}" "#)?;
        writeln!(self.f, r##"fill="#d5dde8" stroke="{INK}" stroke-width="2.5"/>"##)
    }

    fn trail(&mut self, event: Event) -> fmt::Result {
        let board = self.board;
        match event {
            Event::Moved { owner, path } => self.line(
                path.iter().map(|&cell| board.locate(Marble { owner, cell }.into())),
                format_args!(r##"class="trail" stroke="#fff" stroke-width="34""##),
            ),
            Event::Fielded(marble) => self.flight([Place::Home(marble.owner), marble.into()]),
            Event::Swapped(first, second) => self.flight([first.into(), second.into()]),
            _ => Ok(()),
        }
    }

    fn flight(&mut self, ends: [Place; 2]) -> fmt::Result {
        self.line(
            ends.map(|place| self.board.locate(place)),
            format_args!(
                r##"class="trail" stroke="#fff" stroke-width="5" stroke-dasharray="2 10""##
            ),
        )
    }

    fn kill(&mut self, event: Event) -> fmt::Result {
        let Event::Killed(victim) = event else { return Ok(()) };
        let (at, tint) = (Pair(self.board.locate(victim.into())), color(victim.owner));
        write!(self.f, r#"<path class="killed" d="M{at}m8-22l12 12m0-12l-12 12" "#)?;
        writeln!(self.f, r#"stroke="{tint}" stroke-width="4" stroke-linecap="round"/>"#)
    }
}
