//! A position in the form that the terms read: cells as numbers, and marbles in running order.

use jackaroo_rules::{CardSet, Cell, HouseRule, Mode, Phase, Player, Position, Rules, Team};

use super::hand::{Hand, Sight};

pub(super) const MAX_PLAYERS: usize = 4;
const MARBLES_EACH: usize = 4;
/// How many cards the next deal is taken to bring.
const USUAL_DEAL: usize = 4;

/// A marble on the track.
#[derive(Clone, Copy, Default)]
pub(super) struct Runner {
    pub(super) cell: i32,
    pub(super) to_branch: i32,
}

/// One player's marbles.
#[derive(Clone, Copy, Default)]
pub(super) struct Color {
    runners: [Runner; MARBLES_EACH],
    on_track: usize,
    /// The track cells that they stand on, as bits.
    pub(super) cells: u128,
    /// The safe cells that they stand on, with `s1` as bit 0.
    pub(super) zone: u32,
    pub(super) safe: usize,
    pub(super) base: i32,
    pub(super) branch: i32,
}

impl Color {
    /// From the nearest to its branch to the farthest.
    pub(super) fn runners(&self) -> &[Runner] {
        &self.runners[..self.on_track]
    }

    pub(super) fn at_home(&self) -> usize {
        MARBLES_EACH - self.on_track - self.safe
    }

    fn add_runner(&mut self, runner: Runner) {
        let mut place = self.on_track;
        while place > 0 && self.runners[place - 1].to_branch > runner.to_branch {
            self.runners[place] = self.runners[place - 1];
            place -= 1;
        }
        self.runners[place] = runner;
        self.on_track += 1;
        self.cells |= 1 << runner.cell;
    }
}

pub(super) struct Scene<'a> {
    position: &'a Position,
    pub(super) rules: Rules,
    /// The team whose cards are known.
    team: Team,
    /// The cards that it cannot place.
    unseen: CardSet,
    pub(super) lap: i32,
    colors: [Color; MAX_PLAYERS],
    pub(super) occupied: u128,
    pub(super) protected: u128,
}

impl<'a> Scene<'a> {
    pub(super) fn new(position: &'a Position, team: Team) -> Self {
        let rules = position.rules();
        let mut scene = Self {
            position,
            rules,
            team,
            unseen: position.draw_pile(),
            lap: rules.track_length() as i32,
            colors: Default::default(),
            occupied: 0,
            protected: 0,
        };
        for player in rules.players() {
            scene.place_marbles(player);
            if rules.team_of(player) != team {
                scene.unseen |= position.hand(player);
            }
        }
        scene
    }

    fn place_marbles(&mut self, owner: Player) {
        let number = |cell: Option<Cell>| cell.and_then(Cell::track_number).map_or(0, i32::from);
        let (base, branch) = (number(self.rules.base(owner)), number(self.rules.branch(owner)));
        let mut color = Color { base, branch, ..Color::default() };
        for place in self.position.marbles(owner) {
            if let Some(depth) = place.safe_number() {
                color.zone |= 1 << (depth - 1);
                color.safe += 1;
            } else {
                let cell = number(Some(place));
                color.add_runner(Runner { cell, to_branch: self.steps(cell, branch) });
                self.protected |= u128::from(self.position.is_protected(place)) << cell;
            }
        }
        self.occupied |= color.cells;
        self.colors[owner.index()] = color;
    }

    pub(super) fn color(&self, owner: Player) -> &Color {
        &self.colors[owner.index() % MAX_PLAYERS]
    }

    /// The steps forward from one track cell to another.
    pub(super) fn steps(&self, from: i32, to: i32) -> i32 {
        if to < from { to - from + self.lap } else { to - from }
    }

    pub(super) fn is_protected(&self, cell: i32) -> bool {
        self.protected >> cell & 1 != 0
    }

    pub(super) fn are_rivals(&self, one: Player, other: Player) -> bool {
        self.rules.team_of(one) != self.rules.team_of(other)
    }

    pub(super) fn king_sweeps(&self) -> bool {
        self.rules.mode() == Mode::Complex || self.rules.has(HouseRule::KingSweeps)
    }

    /// Who will next play a card on the board.
    pub(super) fn next_to_play(&self) -> Player {
        match self.position.phase() {
            Phase::Play(player) => player,
            Phase::Burn(player) => self.after(player),
            _ => self.after(self.position.dealer()),
        }
    }

    /// Whether the next turn of `one` comes before that of `other`.
    pub(super) fn plays_before(&self, one: Player, other: Player) -> bool {
        let mut player = self.next_to_play();
        while player != one && player != other {
            player = self.after(player);
        }
        player == one
    }

    fn after(&self, player: Player) -> Player {
        let players = self.rules.player_count() as u8;
        let step = if self.rules.has(HouseRule::PlayRight) { players - 1 } else { 1 };
        let next = player.number() + step;
        Player::new(if next < players { next } else { next - players })
    }

    /// What is known of the cards that `player` will play next.
    pub(super) fn hand_of(&self, player: Player) -> Hand {
        let held = self.position.hand(player);
        let (sight, pool, size) = match held.len() {
            0 if self.position.draw_pile().is_empty() => (Sight::Undealt, CardSet::ALL, USUAL_DEAL),
            0 => (Sight::Undealt, self.unseen, USUAL_DEAL),
            size if self.rules.team_of(player) == self.team => (Sight::Known, held, size),
            1 => (Sight::OneHidden, self.unseen, 1),
            size => (Sight::Hidden, self.unseen, size),
        };
        Hand::new(player, self.color_moved_by(player), sight, pool, size)
    }

    fn color_moved_by(&self, player: Player) -> Player {
        if self.color(player).safe < MARBLES_EACH {
            return player;
        }
        let is_partner = |&other: &Player| other != player && !self.are_rivals(player, other);
        self.rules.players().find(is_partner).unwrap_or(player)
    }
}
