//! Jackaroo done slowly and plainly: marbles walk one cell at a time. It uses nothing from the
//! library, and meets it only through text, so that the two can be held against each other here and
//! in the fuzzers.

mod board;
mod cards;
mod text;
mod turns;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blockade {
    SameColour,
    Any,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) players: usize,
    pub(crate) complex: bool,
    pub(crate) track: usize,
    pub(crate) branch: usize,
    pub(crate) blockade: Blockade,
    pub(crate) pass_own: bool,
    pub(crate) lap: bool,
    pub(crate) fold: bool,
    pub(crate) five_enters: bool,
    pub(crate) king_kills_own: bool,
    pub(crate) queen_burns: bool,
    pub(crate) red_jack: bool,
}

/// Ordered as a position's text lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Track(usize),
    /// From 1 to 4.
    Safe(usize),
    Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) rules: Rules,
    /// Each colour's four marbles, in order.
    pub(crate) marbles: [[Place; 4]; 4],
}

/// A card's number in the order `AS`, `AH`, `AD`, `AC`, `2S`, …
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Card(pub(crate) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Play(usize),
    Burn(usize),
    Deal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) board: Board,
    /// One for each player, in order.
    pub(crate) hands: Vec<Vec<Card>>,
    /// In order.
    pub(crate) draw_pile: Vec<Card>,
    pub(crate) dealer: usize,
    pub(crate) turn: Turn,
}

/// One accepted spelling of a legal move.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub(crate) text: String,
    /// The spelling that stands for it in the move list.
    pub(crate) listed: String,
    pub(crate) after: Position,
}

impl Rules {
    pub(crate) fn base(&self, colour: usize) -> usize {
        colour * self.track / if self.players == 2 { 2 } else { 4 }
    }

    /// The last track cell before a colour's safe zone.
    pub(crate) fn branch_cell(&self, colour: usize) -> usize {
        (self.base(colour) + self.track - self.branch) % self.track
    }

    pub(crate) fn team(&self, player: usize) -> usize {
        if self.players == 4 { player % 2 } else { player }
    }

    /// The size of the draw pile before each round, and the cards each player then gets.
    pub(crate) fn rounds(&self) -> &'static [(usize, usize)] {
        match self.players {
            2 => &[(52, 5), (42, 5), (32, 5), (22, 5), (12, 6)],
            3 => &[(52, 4), (40, 4), (28, 4), (16, 5)],
            _ => &[(52, 4), (36, 4), (20, 5)],
        }
    }
}

impl Card {
    pub(crate) fn deck() -> Vec<Self> {
        (0..52).map(Self).collect()
    }

    fn rank(self) -> char {
        char::from(b"A23456789TJQK"[self.0 / 4])
    }

    fn suit(self) -> char {
        char::from(b"SHDC"[self.0 % 4])
    }
}
