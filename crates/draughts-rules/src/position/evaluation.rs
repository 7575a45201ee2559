//! A simple guess at who is ahead, for bots.

use game_trait::Team;

use super::Position;
use crate::board::{Bits, Color, Word};
use crate::rules::Variant;

const MAN: i32 = 100;
const SHORT_KING: i32 = 140;
const FLYING_KING: i32 = 280;
/// Men can catch a Frisian king, and it may not run for ever.
const FRISIAN_KING: i32 = 200;
/// A piece in the centre has more moves, and controls more.
const IN_THE_CENTER: i32 = 5;
/// A man on its back row keeps the other side's men from being crowned.
const ON_THE_BACK_ROW: i32 = 7;
/// For a man that is one row from being crowned, two rows, and three.
const NEAR_THE_FAR_ROW: [i32; 3] = [40, 18, 6];
/// Under breakthrough that row wins the game.
const NEARNESS_IN_BREAKTHROUGH: i32 = 4;
/// For being to move with a capture at hand. Less than a man, as it may only start an exchange.
const CAPTURE_AT_HAND: i32 = 50;

/// For each game, the squares that are at least two from every edge.
static CENTERS: [Bits; Variant::ALL.len()] = game_support::table!(0, |variant| {
    let board = Variant::ALL[variant].board();
    board.middle(2, board.size() - 3)
});

impl Position {
    /// How far `team` is ahead, where a man is about 100. 0 for a team that is not playing.
    ///
    /// It counts the pieces and a capture that is at hand, and likes the centre, a back row that is
    /// intact and men that are near the far row. The side that leads gains from exchanges. Under
    /// giveaway it only counts the pieces, and fewer are better. It does not ask whether the game is
    /// over. The weights are not fitted, and may change between releases.
    ///
    /// ```
    /// use draughts_rules::{Color, Position};
    ///
    /// let position: Position = "W:W46,47:B5".parse()?;
    /// assert!(position.evaluate(Color::White.team()) >= 100);
    /// # Ok::<(), draughts_rules::ParsePositionError>(())
    /// ```
    pub fn evaluate(&self, team: Team) -> i32 {
        let Some(us) = Color::of_team(team) else { return 0 };
        let lead = self.material(us) - self.material(!us);
        let at_hand = if self.must_capture() { CAPTURE_AT_HAND } else { 0 };
        let threat = if us == self.side { at_hand } else { -at_hand };
        if self.rules.giveaway() {
            return -(lead + threat);
        }
        let at_the_start = 2 * self.variant().men_per_side() as i32;
        let exchanges = lead * (at_the_start - count(self.us | self.them)) / at_the_start * 3 / 4;
        lead + exchanges + threat + self.placement(us) - self.placement(!us)
    }

    fn material(&self, side: Color) -> i32 {
        let game = self.definition();
        let king = match (game.kings_fly, game.max_king_steps) {
            (false, _) => SHORT_KING,
            (true, None) => FLYING_KING,
            (true, Some(_)) => FRISIAN_KING,
        };
        let pieces = self.bits_of(side);
        MAN * count(pieces & !self.kings) + king * count(pieces & self.kings)
    }

    fn placement(&self, side: Color) -> i32 {
        let (board, pieces) = (self.board(), self.bits_of(side));
        let men = pieces & !self.kings;
        let has_men_to_stop = self.bits_of(!side) & !self.kings != 0;
        let guards = if has_men_to_stop { men & board.far_row(!side) } else { 0 };
        let rows = (1..).zip(NEAR_THE_FAR_ROW);
        let nearness: i32 =
            rows.map(|(row, worth)| worth * count(men & board.rank(!side, row))).sum();
        IN_THE_CENTER * count(pieces & CENTERS[self.variant() as usize])
            + ON_THE_BACK_ROW * count(guards)
            + nearness * if self.rules.breakthrough() { NEARNESS_IN_BREAKTHROUGH } else { 1 }
    }
}

#[inline]
fn count(pieces: Bits) -> i32 {
    pieces.count() as i32
}
