//! Who sits where, who plays with whom, and in which order.

use game_trait::{Player, Team};

use super::house_rule::HouseRule;
use super::table::Rules;
use crate::board::{Cell, Marble};

/// Where each player sits, in the form that a turn needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Seating {
    /// The cells from one player's base to the next. Two players sit opposite each other.
    spacing: u8,
    /// The bits in which partners' numbers differ: 2, or 0 where each plays alone.
    across: u8,
    /// The seats clockwise from a player to the one who comes next.
    onward: u8,
}

impl Seating {
    pub(super) const NONE: Self = Self { spacing: 0, across: 0, onward: 0 };

    #[inline]
    pub(super) const fn of(rules: Rules) -> Self {
        Self {
            spacing: rules.track.length / if rules.players == 2 { 2 } else { 4 },
            across: if rules.players == 4 && !rules.departs(HouseRule::NoTeams) { 2 } else { 0 },
            onward: if rules.departs(HouseRule::PlayRight) { rules.players - 1 } else { 1 },
        }
    }
}

impl Rules {
    /// Two with four players who have partners. Otherwise everyone plays alone.
    #[inline]
    pub const fn team_count(self) -> usize {
        if self.has_partners() { 2 } else { self.player_count() }
    }

    /// The team that `player` is on. With partners, players 0 and 2 are team 0.
    #[inline]
    pub const fn team_of(self, player: Player) -> Team {
        Team::new(if self.has_partners() { player.number() % 2 } else { player.number() })
    }

    /// The cell where the marbles of `player` enter the track. `None` if there is no such player.
    pub fn base(self, player: Player) -> Option<Cell> {
        self.seats(player).then(|| self.base_of(player))
    }

    /// The last track cell before the safe zone of `player`. `None` if there is no such player.
    pub fn branch(self, player: Player) -> Option<Cell> {
        self.seats(player).then(|| self.branch_of(player))
    }

    #[inline]
    pub(crate) const fn seats(self, player: Player) -> bool {
        player.number() < self.players
    }

    #[inline]
    pub(crate) const fn base_of(self, player: Player) -> Cell {
        Cell(self.seating.spacing.wrapping_mul(player.number()))
    }

    #[inline]
    pub(crate) const fn branch_of(self, player: Player) -> Cell {
        self.track.branch(self.base_of(player))
    }

    #[inline]
    pub(crate) const fn has_partners(self) -> bool {
        self.seating.across != 0
    }

    #[inline]
    pub(crate) const fn partner_of(self, player: Player) -> Option<Player> {
        if self.has_partners() { Some(Player::new(player.number() ^ 2)) } else { None }
    }

    /// The partner, or else `player`.
    #[inline]
    pub(crate) const fn ally_of(self, player: Player) -> Player {
        Player::new(player.number() ^ self.seating.across)
    }

    /// The neighbour of `player` to whom the turn and the deal pass.
    #[inline]
    pub(crate) const fn next_after(self, player: Player) -> Player {
        let next = player.number() + self.seating.onward;
        match self.players {
            4 => Player::new(next % 4),
            players => Player::new(if next < players { next } else { next - players }),
        }
    }

    /// Everyone once, in the order of play, so that `player` comes last.
    #[inline]
    pub(crate) fn round_after(self, mut player: Player) -> impl Iterator<Item = Player> + Clone {
        (0..self.players).map(move |_| {
            player = self.next_after(player);
            player
        })
    }

    /// The dealer after whom player 0 leads.
    pub(crate) const fn first_dealer(self) -> Player {
        Player::new(if self.departs(HouseRule::PlayRight) { 1 } else { self.players - 1 })
    }

    /// The marbles that are out of home when a game starts.
    pub(crate) fn starting_marbles(self) -> impl Iterator<Item = Marble> {
        let starters = self.players().filter(move |_| self.has(HouseRule::HeadStart));
        starters.map(move |owner| Marble { owner, cell: self.base_of(owner) })
    }
}
