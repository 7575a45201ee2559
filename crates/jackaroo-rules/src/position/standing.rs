//! What the marbles mean under the rules: who moves them, which are protected, and who has won.

use game_trait::{Player, Team};

use crate::board::{Blockade, Board, Cell, Cells, Marble, Track, each_cell};
use crate::rules::{Rules, Traffic};

impl Board {
    /// The colour that `player` moves: the partner's, once the player's own marbles are safe.
    #[inline]
    pub(crate) const fn color_moved_by(&self, player: Player, rules: Rules) -> Player {
        if self.is_finished(player) { rules.ally_of(player) } else { player }
    }

    pub(crate) fn winners(&self, rules: Rules) -> impl Iterator<Item = Team> {
        let has_won = move |&player: &Player| {
            self.is_finished(player) && self.is_finished(self.color_moved_by(player, rules))
        };
        rules
            .players()
            .take(rules.team_count())
            .filter(has_won)
            .map(move |player| rules.team_of(player))
    }

    /// Whether there are [`winners`](Self::winners), found faster.
    #[inline]
    pub(crate) fn is_won(&self, rules: Rules) -> bool {
        // Adding 1 to a zone carries into bit 4 only if it is full. This tries all four at once.
        const ONES: u32 = u32::from_le_bytes([1; 4]);
        let zones = u32::from_le_bytes(self.zones);
        // A partner's zone is two bytes away, and both are full if their `&` is.
        let zones = zones & zones >> (8 * rules.ally_of(Player::new(0)).number() % 32);
        (zones + ONES) & ONES << 4 != 0
    }

    /// The marbles on the track that stand on their own base, or at the front of a blockade.
    #[inline(always)]
    pub(crate) fn protected(&self, rules: Rules) -> Cells {
        let (track, occupied) = (rules.track, self.occupied());
        let base = |number: usize| rules.base_of(Player::new(number as u8));
        // Only the last player's base can lie beyond the first word.
        let in_first_word = |number: usize| self.tracks[number] as u64 & 1 << (base(number).0 % 64);
        let mut protected = Cells::from(in_first_word(0) | in_first_word(1));
        if rules.player_count() > 2 {
            protected |= Cells::from(in_first_word(2)) | self.tracks[3] & base(3).bit();
        }
        // On most turns no two marbles are neighbours, and the colours need not be compared.
        let fronts = occupied & track.shifted(occupied);
        match track.blockade {
            _ if fronts == 0 => protected,
            Blockade::SameColor => protected | fronts & !self.changes_of_color(track),
            Blockade::AnyColor => protected | fronts,
            Blockade::Off => protected,
        }
    }

    /// Of two neighbours, marks the front one if their colours differ. Other bits mean nothing.
    #[inline]
    fn changes_of_color(&self, track: Track) -> Cells {
        // Two colours differ if their numbers differ in the low bit or in the high bit.
        let [_, one, two, three] = self.tracks;
        let changes = |cells| cells ^ track.shifted(cells);
        changes(one | three) | changes(two | three)
    }

    /// The [`safe_walls`](Self::safe_walls) that `marble` meets as it comes from the track. A shut
    /// gate counts as a wall on `s1`.
    #[inline]
    pub(super) fn entry_walls(&self, rules: Rules, traffic: Traffic, marble: Marble) -> u32 {
        let base = rules.base_of(marble.owner);
        let is_shut = traffic.gate_shuts() && self.is_gate_held(rules.track, base, marble.cell);
        self.safe_walls(marble.owner) | u32::from(is_shut)
    }

    // Few turns ask this. Inlined, the compiler would work it out ahead of time on all of them.
    #[inline(never)]
    fn is_gate_held(&self, track: Track, base: Cell, traveller: Cell) -> bool {
        let gate = track.branch(base);
        traveller != gate && self.occupied() & gate.bit() != 0
    }

    /// Whether the rules let a swap or a 4 take `marble` to the track cell `to`, for what that does
    /// to the order of its colour.
    #[inline(always)]
    pub(super) fn may_reorder(&self, rules: Rules, marble: Marble, to: Cell) -> bool {
        !rules.keeps_order() || self.reordered_with(rules, marble, to).is_none()
    }

    /// A marble of the same colour that `marble` would overtake or fall behind by going to the track
    /// cell `to`. One that stands on `to` is killed, and does not count.
    #[inline(always)]
    pub(super) fn reordered_with(&self, rules: Rules, marble: Marble, to: Cell) -> Option<Cell> {
        let branch = rules.branch_of(marble.owner);
        let to_go = |cell| rules.track.distance(cell, branch);
        let (before, after) = (to_go(marble.cell), to_go(to));
        let between = before.min(after).saturating_add(1)..before.max(after);
        each_cell(self.on_track(marble.owner)).find(|&own| between.contains(&to_go(own)))
    }
}
