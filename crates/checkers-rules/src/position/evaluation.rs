//! A simple guess at who is ahead, for bots.

use game_trait::Team;

use super::Position;
use crate::board::{Bits, Color, crowning_row, each_bit, region, square_of};

const MAN: i32 = 100;
const KING: i32 = 140;
/// A piece in the centre has more moves, and controls more.
const IN_THE_CENTER: i32 = 6;
/// A man on its back row keeps the other side's men from being crowned.
const ON_THE_BACK_ROW: i32 = 10;
const PAST_HALFWAY: i32 = 4;
/// For each step between a king of the side that leads and its nearest prey.
const STEP_FROM_PREY: i32 = 3;
/// For being to move with a capture at hand. Less than a man, as it may only start an exchange.
const CAPTURE_AT_HAND: i32 = 50;

const CENTER: Bits = region((2, 5), (2, 5));

impl Position {
    /// How far `team` is ahead, where a man is about 100. 0 for a team that is not playing.
    ///
    /// It counts the pieces and a capture or huff that is at hand, and likes the centre and a back
    /// row that is intact. The side that leads gains from exchanges, and from bringing its kings
    /// near. It does not ask whether the game is over. The weights may change between releases.
    ///
    /// ```
    /// use checkers_rules::{Color, Position};
    ///
    /// let position: Position = "B:W30:B1,2".parse()?;
    /// assert!(position.evaluate(Color::Black.team()) >= 100);
    /// # Ok::<(), checkers_rules::ParsePositionError>(())
    /// ```
    #[inline]
    pub fn evaluate(&self, team: Team) -> i32 {
        let Some(us) = Color::of_team(team) else { return 0 };
        let lead = self.material(us) - self.material(!us);
        let pieces = count(self.board.us | self.board.them);
        let pursuit = match lead {
            0 => 0,
            1.. => -self.steps_from_prey(us),
            _ => self.steps_from_prey(!us),
        };
        let exchanges = lead * (24 - pieces) / 32;
        let threat = if us == self.side { self.threat() } else { -self.threat() };
        let placement = self.placement(us) - self.placement(!us);
        lead + exchanges + threat + placement + STEP_FROM_PREY * pursuit
    }

    /// What the side to move is about to take.
    #[inline]
    fn threat(&self) -> i32 {
        let can_capture = self.board.jumps(self.side).ends() != 0;
        MAN * i32::from(self.huffable != 0) + CAPTURE_AT_HAND * i32::from(can_capture)
    }

    #[inline]
    fn material(&self, side: Color) -> i32 {
        let pieces = self.pieces(side).0;
        MAN * count(pieces & !self.board.kings) + KING * count(pieces & self.board.kings)
    }

    #[inline]
    fn placement(&self, side: Color) -> i32 {
        let far_half = match side {
            Color::Black => const { region((4, 7), (0, 7)) },
            Color::White => const { region((0, 3), (0, 7)) },
        };
        let pieces = self.pieces(side).0;
        let men = pieces & !self.board.kings;
        let has_men_to_stop = self.pieces(!side).0 & !self.board.kings != 0;
        let guards = if has_men_to_stop { men & crowning_row(!side) } else { 0 };
        IN_THE_CENTER * count(pieces & CENTER)
            + ON_THE_BACK_ROW * count(guards)
            + PAST_HALFWAY * count(men & far_half)
    }

    /// The steps from each king of `hunter` to the nearest piece of the other side, added up.
    fn steps_from_prey(&self, hunter: Color) -> i32 {
        let to_nearest = |king| {
            let steps = each_bit(self.pieces(!hunter).0).map(square_of).map(|prey| {
                let king = square_of(king);
                king.row().abs_diff(prey.row()).max(king.column().abs_diff(prey.column()))
            });
            i32::from(steps.min().unwrap_or(0))
        };
        each_bit(self.pieces(hunter).0 & self.board.kings).map(to_nearest).sum()
    }
}

#[inline]
fn count(pieces: Bits) -> i32 {
    pieces.count_ones() as i32
}
