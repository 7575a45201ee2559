//! What the marbles mean under the rules: who moves them, which are protected, and who has won.

use game_trait::{Player, Team};

use crate::board::{Blockade, Board, Cell, Cells, Marble, Track, each_cell};
use crate::rules::{Rules, Traffic};

impl Board {
    /// The colour that `player` moves: the partner's, once the player's own marbles are safe.
    #[inline]
    pub(crate) const fn color_moved_by(&self, player: Player, rules: Rules) -> Player {
        match rules.partner_of(player) {
            Some(partner) if self.is_finished(player) => partner,
            _ => player,
        }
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
        let zones = if rules.has_partners() { zones & zones >> 16 } else { zones };
        (zones + ONES) & ONES << 4 != 0
    }

    /// The marbles on the track that stand on their own base, or at the front of a blockade.
    #[inline(always)]
    pub(crate) fn protected(&self, rules: Rules) -> Cells {
        let (track, occupied) = (rules.track, self.occupied());
        let mut protected = 0;
        for (number, marbles) in (0..).zip(self.tracks) {
            protected |= marbles & rules.base_of(Player::new(number)).bit();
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
        let is_shut = traffic.gate_shuts() && {
            let gate = rules.branch_of(marble.owner);
            marble.cell != gate && self.occupied() & gate.bit() != 0
        };
        self.safe_walls(marble.owner) | u32::from(is_shut)
    }

    /// Whether the rules let a swap or a 4 take `marble` to the track cell `to`, for what that does
    /// to the order of its colour.
    #[inline]
    pub(super) fn may_reorder(&self, rules: Rules, marble: Marble, to: Cell) -> bool {
        !rules.keeps_order() || self.reordered_with(rules, marble, to).is_none()
    }

    /// A marble of the same colour that `marble` would overtake or fall behind by going to the track
    /// cell `to`. One that stands on `to` is killed, and does not count.
    pub(super) fn reordered_with(&self, rules: Rules, marble: Marble, to: Cell) -> Option<Cell> {
        let branch = rules.branch_of(marble.owner);
        let to_go = |cell| rules.track.distance(cell, branch);
        let (before, after) = (to_go(marble.cell), to_go(to));
        let between = before.min(after).saturating_add(1)..before.max(after);
        each_cell(self.on_track(marble.owner)).find(|&own| between.contains(&to_go(own)))
    }
}
