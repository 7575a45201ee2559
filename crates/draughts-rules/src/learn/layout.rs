//! What the actions and the entries of an observation mean. Trained models depend on it.
//!
//! A side's cells are the playing squares row by row from its own home row: the board as a diagram
//! shows it for Black, and turned half round for White.

use game_support::learn::{Status, write_bits};
use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{Turn, Viewer};

use super::episode::Episode;
use crate::board::{Bits, Board, Color, Direction, Directions, Square, Word};
use crate::position::Position;
use crate::rules::Variant;

const VERSION: u32 = 1;
const OBSERVATION_PLANES: usize = 8;

/// Frisian draughts has eight directions and 50 squares.
const MAX_ACTIONS: usize = 8 * 50;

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
        Some(ActionId::new((self.plane(from.direction_to(to)?)? + self.cell(to.place())) as u16))
    }

    /// Adds the actions of the hops in `direction` to each of `landings`.
    #[inline]
    pub(super) fn add(self, actions: &mut ActionSet, direction: Direction, landings: Bits) {
        let Some(plane) = self.plane(direction) else { return };
        self.for_each_cell(landings, |cell| actions.extend([ActionId::new((plane + cell) as u16)]));
    }

    /// The first action of the hops in `direction`.
    #[inline]
    fn plane(self, direction: Direction) -> Option<usize> {
        let direction = self.turned_direction(direction);
        Some(self.directions.iter().position(|&listed| listed == direction)? * self.cells())
    }

    /// The direction and the landing square of an action.
    #[inline]
    pub(super) fn decode(self, action: ActionId) -> Option<(Direction, Square)> {
        let direction = *self.directions.get(action.index() / self.cells())?;
        let square = self.board.square_in_reading_order(self.turned(action.index() % self.cells()));
        Some((self.turned_direction(direction), square))
    }

    #[inline]
    fn for_each_cell(self, squares: Bits, mut visit: impl FnMut(usize)) {
        // In halves, as most boards use only the first, and a `u64` is quicker to take apart.
        for (half, first) in [(squares as u64, 0), ((squares >> 64) as u64, 64)] {
            half.places().for_each(|place| visit(self.cell(first + place)));
        }
    }

    #[inline]
    fn cells(self) -> usize {
        self.board.square_count().into()
    }

    #[inline]
    fn cell(self, place: u8) -> usize {
        self.turned(self.board.reading_order(place).into())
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

/// A set of actions, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ActionSet([u8; MAX_ACTIONS / 8]);

impl ActionSet {
    pub(super) const EMPTY: Self = Self([0; MAX_ACTIONS / 8]);

    #[inline]
    pub(super) fn contains(&self, action: ActionId) -> bool {
        self.0.get(action.index() / 8).is_some_and(|byte| byte >> (action.index() % 8) & 1 != 0)
    }

    #[inline]
    pub(super) fn extend(&mut self, actions: impl IntoIterator<Item = ActionId>) {
        for action in actions {
            self.0[action.index() / 8] |= 1 << (action.index() % 8);
        }
    }

    pub(super) fn write(&self, mask: &mut [bool]) {
        write_bits(&self.0, mask);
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
    let streaks = [seat, !seat].map(|color| position.king_steps(color));
    let stepping = streaks.iter().flatten().fold(0, |all, king| all | king.square.bit());
    let (mut moving, mut taken): (Bits, Bits) = (0, 0);
    if let Some(so_far) = episode.under_way {
        (moving, taken) = (so_far.to, so_far.captured);
        (us, them) = (us & !so_far.from | moving, them & !taken);
        kings = kings & !(so_far.from | taken) | if so_far.as_king { moving } else { 0 };
    }
    let (own, other) = if seat == position.side { (us, them) } else { (them, us) };
    let squares =
        [own & !kings, own & kings, other & !kings, other & kings, moving, taken, stepping];

    observation.fill(0);
    let mut planes = observation.chunks_exact_mut(frame.cells());
    for (squares, plane) in squares.into_iter().zip(&mut planes) {
        frame.for_each_cell(squares, |cell| plane[cell] = 1);
    }
    let facts = Status {
        is_viewers_turn,
        is_repeated: episode.is_repeated,
        king_steps: streaks.map(|streak| streak.map_or(0, |king| king.steps)),
        plies_to_draw: episode.plies_to_draw(),
    };
    write_bits(&facts.bits().to_le_bytes(), planes.next().unwrap_or_default());
}
