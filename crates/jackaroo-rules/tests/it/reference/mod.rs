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
    pub(crate) keep_order: bool,
    pub(crate) no_base_swap: bool,
    pub(crate) king_sweeps: bool,
    pub(crate) five_pushes: bool,
    pub(crate) ten_burns: bool,
    pub(crate) pass_one: bool,
    pub(crate) low_ace: bool,
    pub(crate) kill_own: bool,
    pub(crate) shut_gate: bool,
    pub(crate) no_teams: bool,
    pub(crate) play_right: bool,
    pub(crate) red_queen_burns: bool,
    pub(crate) head_start: bool,
    /// The sizes that `deal` gives, then zeros.
    pub(crate) deal: [usize; 3],
    pub(crate) jack: Jack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Jack {
    Own,
    Rivals,
    Any,
}

/// The size of the draw pile before a deal, the cards each player gets, and the pile that is left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) pile: usize,
    pub(crate) each: usize,
    pub(crate) left: usize,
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

    pub(crate) fn has_partners(&self) -> bool {
        self.players == 4 && !self.no_teams
    }

    pub(crate) fn team(&self, player: usize) -> usize {
        if self.has_partners() { player % 2 } else { player }
    }

    /// Who plays `turns` after `player`.
    pub(crate) fn seat_after(&self, player: usize, turns: usize) -> usize {
        (player + turns * if self.play_right { self.players - 1 } else { 1 }) % self.players
    }

    pub(crate) fn burns_with(&self, card: Card) -> bool {
        match card.rank() {
            'T' => self.complex || self.ten_burns,
            'Q' => self.queen_burns || (self.red_queen_burns && card.is_red()),
            _ => false,
        }
    }

    pub(crate) fn rounds(&self) -> Vec<Round> {
        let round = |&(pile, each, left)| Round { pile, each, left };
        let standard: &[_] = match self.players {
            2 => &[(52, 5, 42), (42, 5, 32), (32, 5, 22), (22, 5, 12), (12, 6, 0)],
            3 => &[(52, 4, 40), (40, 4, 28), (28, 4, 16), (16, 5, 0)],
            _ => &[(52, 4, 36), (36, 4, 20), (20, 5, 0)],
        };
        let (mut rounds, mut pile) = (Vec::new(), 52);
        for each in self.deal.into_iter().filter(|&each| each > 0).cycle() {
            if each * self.players > pile {
                return rounds;
            }
            rounds.push(Round { pile, each, left: pile - each * self.players });
            pile -= each * self.players;
        }
        standard.iter().map(round).collect()
    }
}

impl Card {
    pub(crate) fn deck() -> Vec<Self> {
        (0..52).map(Self).collect()
    }

    fn rank(self) -> char {
        char::from(b"A23456789TJQK"[self.0 / 4])
    }

    fn is_red(self) -> bool {
        "HD".contains(self.suit())
    }

    fn suit(self) -> char {
        char::from(b"SHDC"[self.0 % 4])
    }
}
