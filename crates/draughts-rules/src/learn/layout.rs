//! What the actions and the entries of an observation mean. Trained models depend on it.
//!
//! A side's cells are the playing squares row by row from its own home row: the board as a diagram
//! shows it for Black, and turned half round for White.

use game_support::learn::{Status, write_bits};
use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{Turn, Viewer};

use super::episode::Episode;
use super::hops::Hops;
use crate::board::{Bits, Board, Color, Direction, Directions, Square, Word};
use crate::moves::Change;
use crate::position::{Partial, Position};
use crate::rules::Variant;

const VERSION: u32 = 1;
const OBSERVATION_PLANES: usize = 8;

// The planes that follow those of the viewer's men and kings, and of the other side's.
const MOVING_PLANE: usize = 4;
const TAKEN_PLANE: usize = 5;
const STEPPING_PLANE: usize = 6;
const STATUS_PLANE: usize = 7;

/// The planes of actions, as Black sees them. A game has the diagonals, the others or both.
const DIRECTIONS: [Direction; 8] = {
    use Direction::*;
    [DownRight, DownLeft, UpLeft, UpRight, Down, Left, Up, Right]
};

/// A board as one side sees it.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    board: Board,
    side: Color,
    directions: &'static [Direction],
}

impl Frame {
    #[inline]
    pub(super) fn new(variant: Variant, side: Color) -> Self {
        let directions = match variant.definition().capture_lines {
            Directions::DIAGONAL => &DIRECTIONS[..4],
            Directions::ORTHOGONAL => &DIRECTIONS[4..],
            _ => &DIRECTIONS[..],
        };
        Self { board: variant.board(), side, directions }
    }

    pub(super) fn layout(self) -> Layout {
        let rows = usize::from(self.board.size());
        let actions = self.directions.len() * self.cells();
        Layout::planes(VERSION, actions as u16, [OBSERVATION_PLANES, rows, self.cells() / rows])
    }

    /// The action of the hop between these squares, if they are on one of the game's lines.
    #[inline]
    pub(super) fn encode(self, from: Square, to: Square) -> Option<ActionId> {
        let direction = self.turned_direction(from.direction_to(to)?);
        let plane = self.directions.iter().position(|&listed| listed == direction)?;
        Some(ActionId::new((plane * self.cells() + self.cell(to.place())) as u16))
    }

    /// The direction and the landing square of an action.
    #[inline]
    pub(super) fn decode(self, action: ActionId) -> Option<(Direction, Square)> {
        let direction = *self.directions.get(action.index() / self.cells())?;
        let square = self.board.square_in_reading_order(self.turned(action.index() % self.cells()));
        Some((self.turned_direction(direction), square))
    }

    #[inline]
    pub(super) fn write_mask(self, hops: &Hops, mask: &mut [bool]) {
        mask.fill(false);
        for (plane, &direction) in self.directions.iter().enumerate() {
            self.mark(hops.landings(self.turned_direction(direction)), mask, plane, true);
        }
    }

    /// Puts `entry` in the cell of each of `squares`, in one of the planes of `entries`.
    #[inline(always)]
    fn mark<T: Copy>(self, squares: Bits, entries: &mut [T], plane: usize, entry: T) {
        if squares == 0 {
            return;
        }
        let plane = entries.get_mut(plane * self.cells()..).unwrap_or_default();
        let (low, high) = self.board.reading_orders(self.side).split_at(64);
        // Most boards use only the low half, and a `u64` is quicker to take apart.
        for (half, cells) in [(squares as u64, low), ((squares >> 64) as u64, high)] {
            for cell in half.places().map(|place| usize::from(cells[usize::from(place)])) {
                plane.get_mut(cell).into_iter().for_each(|marked| *marked = entry);
            }
        }
    }

    #[inline]
    fn cells(self) -> usize {
        self.board.square_count().into()
    }

    #[inline]
    fn cell(self, place: u8) -> usize {
        self.board.reading_orders(self.side)[usize::from(place)].into()
    }

    /// Turns one of Black's cells into this side's, or back.
    #[inline]
    fn turned(self, cell: usize) -> usize {
        if self.side == Color::Black { cell } else { self.cells() - 1 - cell }
    }

    #[inline]
    fn turned_direction(self, direction: Direction) -> Direction {
        if self.side == Color::Black { direction } else { direction.reverse() }
    }
}

pub(super) fn write_observation(episode: &Episode, viewer: Viewer, observation: &mut [u8]) {
    let position = &episode.position;
    let (seat, is_viewers_turn) = match viewer {
        Viewer::Player(player) => (
            Color::of_player(player).unwrap_or(Color::Black),
            episode.turn() == Turn::Player(player),
        ),
        Viewer::Spectator => (Color::Black, false),
    };
    let frame = Frame::new(position.variant(), seat);
    let Position { mut us, mut them, mut kings, .. } = *position;
    observation.fill(0);
    if let Some(Partial { change: Change { from, to, captured, as_king }, .. }) = episode.under_way
    {
        (us, them) = (us & !from | to, them & !captured);
        kings = kings & !(from | captured) | if as_king { to } else { 0 };
        frame.mark(to, observation, MOVING_PLANE, 1);
        frame.mark(captured, observation, TAKEN_PLANE, 1);
    }
    let (own, other) = if seat == position.side { (us, them) } else { (them, us) };
    frame.mark(own & !kings, observation, 0, 1);
    frame.mark(own & kings, observation, 1, 1);
    frame.mark(other & !kings, observation, 2, 1);
    frame.mark(other & kings, observation, 3, 1);
    let streaks = [position.streaks[seat as usize], position.streaks[!seat as usize]];
    for streak in streaks.iter().filter(|streak| streak.steps > 0) {
        frame.mark(1 << streak.place, observation, STEPPING_PLANE, 1);
    }
    let facts = Status {
        is_viewers_turn,
        is_repeated: episode.is_repeated,
        king_steps: [streaks[0].steps, streaks[1].steps],
        plies_to_draw: episode.plies_to_draw(),
    };
    let last_plane = observation.get_mut(STATUS_PLANE * frame.cells()..);
    if let Some(entries) = last_plane.and_then(<[u8]>::first_chunk_mut::<32>) {
        write_bits(&facts.bits().to_le_bytes(), entries);
    }
}
