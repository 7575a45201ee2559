//! What the marbles mean under the rules: who moves them, which are protected, and who has won.

use game_trait::{Player, Team};

use crate::board::{Blockade, Board, Cells, FULL_ZONE};
use crate::rules::Rules;

impl Board {
    /// The colour that `player` moves: the partner's, once the player's own marbles are safe.
    #[inline(always)]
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
    #[inline(always)]
    pub(crate) fn is_won(&self, rules: Rules) -> bool {
        let [a, b, c, d] = self.0.map(crate::board::safe_zone);
        if rules.player_count() == 4 {
            // The first test is the cheaper, and fails for most of a game.
            (a & c | b & d) == FULL_ZONE && (a & c == FULL_ZONE || b & d == FULL_ZONE)
        } else {
            [a, b, c].contains(&FULL_ZONE)
        }
    }

    /// The marbles on the track that stand on their own base, or at the front of a blockade.
    #[inline(always)]
    pub(crate) fn protected(&self, rules: Rules) -> Cells {
        let track = rules.track;
        let mut protected = 0;
        for (number, marbles) in (0..).zip(self.0) {
            let backed = match track.blockade {
                Blockade::SameColor => track.shifted(marbles),
                Blockade::AnyColor => track.shifted(self.occupied()),
                Blockade::Off => 0,
            };
            protected |= marbles & (backed | rules.base_of(Player::new(number)).bit());
        }
        protected & track.cells()
    }
}
