//! A simple guess at who is ahead, for bots.

use game_trait::{Player, Team};

use super::state::Position;
use crate::board::{Cell, each_cell};

/// For having left home, which takes an Ace or a King.
const FIELDED: i32 = 40;

/// For being where nothing can kill it.
const SAFE: i32 = 40;

/// For each step into the safe zone after the first, which makes room for the others.
const STEP_DEEPER: i32 = 6;

/// For standing where a 4 backward takes it to the end of its lap.
const BEFORE_SHORT_CUT: i32 = 12;

impl Position {
    /// How far `team` is ahead of its best rival. 0 for a team that is not playing.
    ///
    /// A marble scores for leaving home, for each step of its way and for being safe: about 100
    /// near the end of its lap. It looks at no card, so it gives no secret away, and not at whether
    /// the game is over. The weights may change between releases.
    ///
    /// ```
    /// use jackaroo_rules::{Position, Team};
    ///
    /// let position: Position = "4n 60/19/-/- -/-/-/- * 3 -".parse()?;
    /// assert!(position.evaluate(Team::new(0)) > 0);
    /// # Ok::<(), jackaroo_rules::ParsePositionError>(())
    /// ```
    #[inline]
    pub fn evaluate(&self, team: Team) -> i32 {
        if team.index() >= self.rules.team_count() {
            return 0;
        }
        let mut totals = [0; 4];
        for player in self.rules.players() {
            totals[self.rules.team_of(player).index()] += self.progress(player);
        }
        let ours = core::mem::take(&mut totals[team.index()]);
        ours - totals.into_iter().fold(0, i32::max)
    }

    #[inline]
    fn progress(&self, owner: Player) -> i32 {
        let track = self.rules.track;
        let (branch, lap) = (self.rules.branch_of(owner), i32::from(track.length));
        let worth = |cell: Cell| match cell.safe_number() {
            Some(number) => lap + SAFE + STEP_DEEPER * i32::from(number - 1),
            None => match lap - i32::from(track.distance(cell, branch)) {
                past_branch @ ..=4 => BEFORE_SHORT_CUT + past_branch,
                past_branch => past_branch,
            },
        };
        each_cell(self.board.marbles(owner)).map(|cell| FIELDED + worth(cell)).sum()
    }
}
