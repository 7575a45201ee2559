//! The table as text.

use core::fmt;

use game_support::padded;
use game_trait::{Player, Viewer};

use crate::board::{Cell, Marble};
use crate::cards::{Card, CardSet};
use crate::game::View;
use crate::moves::{Effects, Ending, Event};
use crate::position::{Phase, Position};

const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

impl Position {
    /// The table as text, for `println!`, with every hand shown.
    pub const fn diagram(&self) -> Diagram {
        Diagram {
            position: *self,
            stopped: None,
            seen_by: None,
            colored: false,
            signs: LETTERS,
            last_move: [None; Effects::MAX_EVENTS],
            top_card: None,
        }
    }
}

impl View {
    /// The table as text, for `println!`, with the viewer's hand shown.
    pub const fn diagram(&self) -> Diagram {
        Diagram { stopped: self.stopped, seen_by: Some(self.viewer), ..self.stand_in.diagram() }
    }
}

#[cfg(feature = "alloc")]
impl crate::game::Game {
    /// The table as text, for `println!`, with every hand shown and the last move marked.
    pub fn diagram(&self) -> Diagram {
        let events = self.events(Viewer::Spectator, self.ply().saturating_sub(1));
        Diagram { stopped: self.stopped, ..self.position().diagram() }
            .last_move(events.iter().map(|logged| &logged.event))
    }
}

/// The track in four rows of numbered cells, then a line for each player.
///
/// The marbles of players 0 to 3 are `A` to `D`. A base is in brackets, and `>` follows the last
/// cell before a safe zone. A `*` is in front of a marble that has just moved.
///
/// The layout is for people, and may change between releases.
///
/// ```
/// use jackaroo_rules::Position;
///
/// println!("{}", Position::default().diagram());
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Diagram {
    pub(crate) position: Position,
    /// An ending that the position alone does not show.
    pub(crate) stopped: Option<Ending>,
    /// The viewer whose hand alone is shown. `None` shows every hand.
    pub(super) seen_by: Option<Viewer>,
    colored: bool,
    /// What stands for each player's marbles.
    pub(crate) signs: [char; 4],
    last_move: [Option<Event>; Effects::MAX_EVENTS],
    pub(super) top_card: Option<Card>,
}

impl Diagram {
    /// Colours the marbles with ANSI escape codes.
    pub const fn colored(self, colored: bool) -> Self {
        Self { colored, ..self }
    }

    /// Marks the move that had these events, from [`Position::effects`] or a game's events.
    /// A picture also takes the fire pile's top card from them.
    pub fn last_move<'a>(self, events: impl IntoIterator<Item = &'a Event>) -> Self {
        let on_the_board = |event: &Event| {
            matches!(
                event,
                Event::Fielded(_) | Event::Moved { .. } | Event::Swapped(..) | Event::Killed(_)
            )
        };
        let mut marked = Self { last_move: [None; Effects::MAX_EVENTS], top_card: None, ..self };
        let mut slots = marked.last_move.iter_mut();
        for event in events {
            marked.top_card = Event::top_card_after(marked.top_card, event);
            if on_the_board(event)
                && let Some(slot) = slots.next()
            {
                *slot = Some(*event);
            }
        }
        marked
    }

    pub(crate) fn last_events(&self) -> impl Iterator<Item = Event> + use<> {
        self.last_move.into_iter().flatten()
    }

    pub(crate) fn has_just_moved(&self, marble: Marble) -> bool {
        self.last_events().any(|event| match event {
            Event::Fielded(fielded) => fielded == marble,
            Event::Moved { owner, path } => Marble { owner, cell: path.to() } == marble,
            Event::Swapped(first, second) => [first.cell, second.cell].contains(&marble.cell),
            _ => false,
        })
    }

    /// The cards of `player`, if they are shown.
    pub(crate) fn shown_hand(&self, player: Player) -> Option<CardSet> {
        self.seen_by
            .is_none_or(|viewer| viewer == player.into())
            .then(|| self.position.hand(player))
    }

    pub(crate) fn write_status(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.stopped.or(self.position.ending()), self.position.phase()) {
            (Some(ending), _) => write!(f, "{}: {ending}", ending.outcome(self.position.rules())),
            (None, Phase::Deal) => f.write_str("a deal is due"),
            (None, Phase::Play(player)) => write!(f, "{player} to move"),
            (None, Phase::Burn(player)) => write!(f, "{player} to burn a card"),
        }
    }

    /// Writes `sign` in the colour of `owner`.
    fn paint(&self, f: &mut dyn fmt::Write, owner: Option<Player>, sign: char) -> fmt::Result {
        const STYLES: [&str; 4] = ["1;31", "1;34", "1;33", "1;32"];
        match owner.filter(|_| self.colored) {
            Some(owner) => write!(f, "\x1b[{}m{sign}\x1b[0m", STYLES[owner.index() % 4]),
            None => write!(f, "{sign}"),
        }
    }

    pub(crate) fn write_marble(
        &self,
        f: &mut dyn fmt::Write,
        owner: Option<Player>,
    ) -> fmt::Result {
        self.paint(f, owner, owner.map_or('.', |owner| self.signs[owner.index() % 4]))
    }

    pub(crate) fn write_track(&self, f: &mut dyn fmt::Write) -> fmt::Result {
        let rules = self.position.rules();
        let quarter = rules.track_length() / 4;
        (0..4).try_for_each(|row| {
            self.write_quarter(f, rules.track().skip(row * quarter).take(quarter))
        })
    }

    fn write_quarter(
        &self,
        f: &mut dyn fmt::Write,
        cells: impl Iterator<Item = Cell> + Clone,
    ) -> fmt::Result {
        let rules = self.position.rules();
        cells.clone().try_for_each(|cell| write!(f, "{cell:>3}"))?;
        f.write_str("\n ")?;
        for cell in cells {
            let base = rules.players().find(|&player| rules.base(player) == Some(cell));
            let branch = rules.players().find(|&player| rules.branch(player) == Some(cell));
            let marble = self.position.marble_at(cell);
            let moved = marble.filter(|&marble| self.has_just_moved(marble));
            self.paint(f, base, moved.map(|_| '*').or(base.map(|_| '[')).unwrap_or(' '))?;
            self.write_marble(f, marble.map(|marble| marble.owner))?;
            self.paint(
                f,
                base.or(branch),
                base.map(|_| ']').or(branch.map(|_| '>')).unwrap_or(' '),
            )?;
        }
        f.write_str("\n")
    }

    fn write_player(&self, f: &mut fmt::Formatter<'_>, player: Player) -> fmt::Result {
        let (position, rules) = (&self.position, self.position.rules());
        self.write_marble(f, Some(player))?;
        write!(f, " {player}, {}  base {:>2}", rules.team_of(player), rules.base_of(player))?;
        write!(f, "  home {}  safe", position.marbles_at_home(player))?;
        self.write_safe_zone(f, player)?;
        f.write_str("  hand")?;
        self.write_hand(f, player)?;
        f.write_str("\n")
    }

    pub(crate) fn write_safe_zone(&self, f: &mut dyn fmt::Write, player: Player) -> fmt::Result {
        Cell::SAFE_ZONE.into_iter().try_for_each(|cell| {
            let is_taken = self.position.board.holds(Marble { owner: player, cell });
            f.write_str(" ")?;
            self.write_marble(f, is_taken.then_some(player))
        })
    }

    pub(crate) fn write_hand(&self, f: &mut dyn fmt::Write, player: Player) -> fmt::Result {
        match (self.shown_hand(player), self.position.hand(player).len()) {
            (Some(hand), _) => write!(f, " {hand:#}"),
            (None, 0) => f.write_str(" -"),
            (None, size) => (0..size).try_for_each(|_| f.write_str(" ??")),
        }
    }
}

#[cfg(feature = "svg")]
pub(crate) fn letter(player: Player) -> char {
    LETTERS[player.index() % 4]
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            let (position, rules) = (&self.position, self.position.rules());
            self.write_track(f)?;
            rules.players().try_for_each(|player| self.write_player(f, player))?;
            write!(
                f,
                "table {rules}, {} deals, {} cards to draw: ",
                position.dealer(),
                position.draw_pile().len()
            )?;
            self.write_status(f)
        })
    }
}

/// It leaves out the position, whose hidden cards are made up if the diagram is of a view.
impl fmt::Debug for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Diagram").field("seen_by", &self.seen_by).finish_non_exhaustive()
    }
}
