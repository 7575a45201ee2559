//! The table as text.

use core::fmt;

use game_trait::{Player, Viewer};

use crate::{Cell, Marble, Phase, Position, View};

impl Position {
    /// The table as text, for `println!`, with every hand shown.
    pub const fn diagram(&self) -> Diagram {
        Diagram {
            view: View { viewer: Viewer::Spectator, stand_in: *self, stopped: None },
            open: true,
            colored: false,
        }
    }
}

impl View {
    /// The table as text, for `println!`, with the viewer's hand shown.
    pub const fn diagram(&self) -> Diagram {
        Diagram { view: *self, open: false, colored: false }
    }
}

#[cfg(feature = "alloc")]
impl crate::Game {
    /// The table as text, for `println!`, with every hand shown.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = self.position().diagram();
        diagram.view.stopped = self.ending();
        diagram
    }
}

/// The track in four rows of numbered cells, then a line for each player.
///
/// The marbles of players 0 to 3 are `A` to `D`. A base is in brackets, and `>` follows the last
/// cell before a safe zone. The layout is for people, and may change between releases.
///
/// ```
/// use jackaroo_rules::Position;
///
/// println!("{}", Position::default().diagram());
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Diagram {
    view: View,
    /// The view's cards are the true ones, and all are shown.
    open: bool,
    colored: bool,
}

impl Diagram {
    /// Colours the marbles with ANSI escape codes.
    pub const fn colored(self, colored: bool) -> Self {
        Self { colored, ..self }
    }

    /// Writes `sign` in the colour of `owner`.
    fn paint(&self, f: &mut fmt::Formatter<'_>, owner: Option<Player>, sign: char) -> fmt::Result {
        const STYLES: [&str; 4] = ["1;31", "1;34", "1;33", "1;32"];
        match owner.filter(|_| self.colored) {
            Some(owner) => write!(f, "\x1b[{}m{sign}\x1b[0m", STYLES[owner.index() % 4]),
            None => write!(f, "{sign}"),
        }
    }

    fn write_marble(&self, f: &mut fmt::Formatter<'_>, owner: Option<Player>) -> fmt::Result {
        self.paint(f, owner, owner.map_or('.', |owner| char::from(b'A' + owner.number())))
    }

    fn write_quarter(
        &self,
        f: &mut fmt::Formatter<'_>,
        cells: impl Iterator<Item = Cell> + Clone,
    ) -> fmt::Result {
        let rules = self.view.rules();
        cells.clone().try_for_each(|cell| write!(f, "{cell:>3}"))?;
        f.write_str("\n ")?;
        for cell in cells {
            let base = rules.players().find(|&player| rules.base(player) == Some(cell));
            let branch = rules.players().find(|&player| rules.branch(player) == Some(cell));
            self.paint(f, base, if base.is_some() { '[' } else { ' ' })?;
            self.write_marble(f, self.view.marble_at(cell).map(|marble| marble.owner))?;
            self.paint(
                f,
                base.or(branch),
                base.map(|_| ']').or(branch.map(|_| '>')).unwrap_or(' '),
            )?;
        }
        f.write_str("\n")
    }

    fn write_player(&self, f: &mut fmt::Formatter<'_>, player: Player) -> fmt::Result {
        let (position, rules) = (&self.view.stand_in, self.view.rules());
        self.write_marble(f, Some(player))?;
        write!(f, " {player}, {}  base {:>2}", rules.team_of(player), rules.base_of(player))?;
        write!(f, "  home {}  safe", position.marbles_at_home(player))?;
        for cell in Cell::SAFE_ZONE {
            f.write_str(" ")?;
            self.write_marble(
                f,
                position.board.holds(Marble { owner: player, cell }).then_some(player),
            )?;
        }
        let hand = position.hand(player);
        if self.open || hand.is_empty() || self.view.viewer == Viewer::Player(player) {
            writeln!(f, "  hand {hand:#}")
        } else {
            f.write_str("  hand")?;
            hand.iter().try_for_each(|_| f.write_str(" ??"))?;
            f.write_str("\n")
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (view, rules) = (&self.view, self.view.rules());
        let quarter = rules.track_length() / 4;
        (0..4).try_for_each(|row| {
            self.write_quarter(f, rules.track().skip(row * quarter).take(quarter))
        })?;
        rules.players().try_for_each(|player| self.write_player(f, player))?;
        write!(
            f,
            "table {rules}, {} deals, {} cards to draw: ",
            view.dealer(),
            view.draw_pile_size()
        )?;
        match (view.ending(), view.phase()) {
            (Some(ending), _) => write!(f, "{}, {ending}", ending.outcome(rules)),
            (None, Phase::Deal) => f.write_str("a deal is due"),
            (None, Phase::Play(player)) => write!(f, "{player} to move"),
            (None, Phase::Burn(player)) => write!(f, "{player} to burn a card"),
        }
    }
}
