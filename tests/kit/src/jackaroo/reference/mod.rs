//! Jackaroo done slowly and plainly: marbles walk one cell at a time. It uses nothing from the
//! library, and meets it only through text, so that the two can be held against each other here and
//! in the fuzzers.

mod board;
mod cards;
mod text;
mod turns;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blockade {
    SameColour,
    Any,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub players: usize,
    pub complex: bool,
    pub track: usize,
    pub branch: usize,
    pub blockade: Blockade,
    pub pass_own: bool,
    pub lap: bool,
    pub fold: bool,
    pub five_enters: bool,
    pub king_kills_own: bool,
    pub queen_burns: bool,
    pub red_jack: bool,
    pub keep_order: bool,
    pub no_base_swap: bool,
    pub king_sweeps: bool,
    pub five_pushes: bool,
    pub ten_burns: bool,
    pub pass_one: bool,
    pub low_ace: bool,
    pub kill_own: bool,
    pub shut_gate: bool,
    pub no_teams: bool,
    pub play_right: bool,
    pub red_queen_burns: bool,
    pub head_start: bool,
    /// The sizes that `deal` gives, then zeros.
    pub deal: [usize; 3],
    pub jack: Jack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jack {
    Own,
    Rivals,
    Any,
}

/// The size of the draw pile before a deal, the cards each player gets, and the pile that is left.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub pile: usize,
    pub each: usize,
    pub left: usize,
}

/// Ordered as a position's text lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Track(usize),
    /// From 1 to 4.
    Safe(usize),
    Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub rules: Rules,
    /// Each colour's four marbles, in order.
    pub marbles: [[Place; 4]; 4],
}

/// A card's number in the order `AS`, `AH`, `AD`, `AC`, `2S`, …
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Play(usize),
    Burn(usize),
    Deal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// One for each player, in order.
    pub hands: Vec<Vec<Card>>,
    /// In order.
    pub draw_pile: Vec<Card>,
    pub dealer: usize,
    pub turn: Turn,
}

/// One accepted spelling of a legal move.
#[derive(Clone, Debug)]
pub struct Move {
    pub text: String,
    /// The spelling that stands for it in the move list.
    pub listed: String,
    pub after: Position,
}

impl Rules {
    pub fn base(&self, colour: usize) -> usize {
        colour * self.track / if self.players == 2 { 2 } else { 4 }
    }

    /// The last track cell before a colour's safe zone.
    pub fn branch_cell(&self, colour: usize) -> usize {
        (self.base(colour) + self.track - self.branch) % self.track
    }

    pub fn has_partners(&self) -> bool {
        self.players == 4 && !self.no_teams
    }

    pub fn team(&self, player: usize) -> usize {
        if self.has_partners() { player % 2 } else { player }
    }

    /// Who plays `turns` after `player`.
    pub fn seat_after(&self, player: usize, turns: usize) -> usize {
        (player + turns * if self.play_right { self.players - 1 } else { 1 }) % self.players
    }

    pub fn burns_with(&self, card: Card) -> bool {
        match card.rank() {
            'T' => self.complex || self.ten_burns,
            'Q' => self.queen_burns || (self.red_queen_burns && card.is_red()),
            _ => false,
        }
    }

    pub fn rounds(&self) -> Vec<Round> {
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
    pub fn deck() -> Vec<Self> {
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
