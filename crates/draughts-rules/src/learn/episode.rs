//! A game that is played a hop at a time.

use arrayvec::ArrayVec;
use draughts_core::Draws;
use game_support::learn::QuietPlies;
use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{Outcome, Turn, Viewer};

use super::hops::Hops;
use super::layout::{self, Frame};
use crate::board::{Bits, Color, Direction, Square, Word};
use crate::game::{Clocks, Game};
use crate::moves::{Change, MAX_HOPS, Move, SearchMove};
use crate::position::{Partial, Position};
use crate::rules::Rules;

/// A game of draughts in which an action is one step or one jump.
///
/// An action is a direction and a landing square, and an observation is 8 planes of the board, both
/// from the viewer's side. [The manual](crate::manual::learning#layouts) gives the whole layout.
///
/// ```
/// use draughts_rules::Position;
/// use draughts_rules::learn::{Episode, Learn};
///
/// let position: Position = "W:W28:B23,13".parse()?;
/// let capture = position.parse_move("28x19x8")?;
/// let mut episode = Episode::from_position(position);
/// assert_eq!(episode.layout().action_count(), 200);
/// for played in [None, Some(capture)] {
///     let hop = episode.action_toward(capture).expect("it is legal");
///     assert_eq!(episode.act(hop)?, played);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Episode {
    pub(super) position: Position,
    /// Where the piece has stood in a capture that must go on. Otherwise it is empty.
    path: ArrayVec<Square, { MAX_HOPS + 1 }>,
    /// What the hops of `path` have done.
    pub(super) under_way: Option<Partial>,
    pub(super) is_repeated: bool,
    legal: Hops,
    /// That of the legal captures, unless each of `legal` is known to be a whole move.
    rank: Option<u64>,
    clocks: Clocks,
    quiet: QuietPlies<Position>,
    outcome: Option<Outcome>,
}

impl Episode {
    /// An episode from the opening position.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// An episode from any position.
    pub fn from_position(position: Position) -> Self {
        let mut episode = Self {
            position,
            path: ArrayVec::new(),
            under_way: None,
            is_repeated: false,
            legal: Hops::NONE,
            rank: None,
            clocks: Clocks::starting_at(&position),
            quiet: QuietPlies::NONE,
            outcome: None,
        };
        episode.begin_turn();
        episode
    }

    /// The position after the last whole move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn plies_to_draw(&self) -> Option<usize> {
        self.clocks.counted_draws(&self.position, self.quiet.count()).map(|(_, left)| left).min()
    }

    fn play(&mut self, mv: Move) {
        let before = self.position;
        if before.is_quiet(mv) {
            self.quiet.push(before.rules.repetition_draw().then_some(before));
        } else {
            self.quiet.clear();
        }
        self.position = before.after(&mv);
        self.clocks = self.clocks.after(&before, &self.position);
        self.path.clear();
        self.under_way = None;
        self.begin_turn();
    }

    /// Works out the legal actions, or else the outcome.
    fn begin_turn(&mut self) {
        let (position, occurrences) = (&self.position, self.quiet.occurrences(&self.position));
        self.is_repeated = occurrences > 1;
        let draw = self.clocks.automatic_draw(position, self.quiet.count(), || occurrences);
        self.legal = Hops::NONE;
        if draw.is_none() {
            self.rank = position.visit_first_hops(&mut |way, to| self.legal.add(way, to));
        }
        let on_board = || if self.legal.is_empty() { position.ending() } else { None };
        self.outcome = draw.or_else(on_board).map(|ending| ending.outcome());
    }

    fn frame(&self) -> Frame {
        Frame::new(self.position.variant(), self.position.side)
    }

    /// Makes the jump `hop` in `direction`, and returns the listed move if that ends the capture.
    fn jump(&mut self, hop: Change<Bits>, direction: Direction, rank: u64) -> Option<Move> {
        let position = &self.position;
        let square = |bit: Bits| position.board().square_in(bit.place());
        if self.path.is_empty() {
            self.path.push(square(hop.from));
        }
        self.path.try_push(square(hop.to)).ok()?;
        let so_far = self.under_way.get_or_insert(Partial::starting_on(position, hop.from));
        so_far.change.to = hop.to;
        so_far.change.captured |= hop.captured;
        so_far.change.as_king |= position.definition().crowns_in_passing
            && hop.to & position.board().far_row(position.side) != 0;
        so_far.haul = so_far.haul.and(position.kings & hop.captured != 0);
        so_far.last_hop = Some(direction);
        self.legal = Hops::NONE;
        position.visit_legal_jumps(*so_far, rank, &mut |way, to| self.legal.add(way, to));
        let whole = self.legal.is_empty().then_some(so_far.change)?;
        position.move_of(SearchMove::new(position.variant(), whole))
    }
}

impl Learn for Episode {
    type Game = Game;

    fn from_game(game: &Game) -> Self {
        let view = game.view(Viewer::Spectator);
        let recent = view.recent();
        let mut episode = Self::from_position(*recent.start());
        recent.moves().for_each(|mv| episode.play(mv));
        if let Some(outcome) = game.outcome() {
            (episode.outcome, episode.legal) = (Some(outcome), Hops::NONE);
        }
        episode
    }

    fn layout(&self) -> Layout {
        self.frame().layout()
    }

    #[inline]
    fn player_count(&self) -> usize {
        Color::ALL.len()
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.outcome.map_or(Turn::Player(self.position.side.player()), Turn::Over)
    }

    #[inline]
    fn is_legal(&self, action: ActionId) -> bool {
        self.frame()
            .decode(action)
            .is_some_and(|(direction, to)| self.legal.contains(direction, to))
    }

    fn act_unchecked(&mut self, action: ActionId) -> Option<Move> {
        let (position, (direction, to)) = (&self.position, self.frame().decode(action)?);
        let so_far = self.under_way.as_ref().map(|so_far| so_far.change);
        let (moving, taken) = so_far.map_or((0, 0), |so_far| (so_far.to, so_far.captured));
        // A hop passes no piece of its own side, so the nearest one behind the landing makes it.
        let movers = if moving == 0 { position.us } else { moving };
        let (passed, from) = direction.reverse().slide(to.bit(), !movers);
        if from == 0 {
            return None;
        }
        let captured = passed & position.them & !taken;
        let hop = Change { from, to: to.bit(), captured, as_king: position.kings & from != 0 };
        let mv = match self.rank {
            None => Move::hop(position.variant(), hop),
            Some(rank) => self.jump(hop, direction, rank)?,
        };
        self.play(mv);
        Some(mv)
    }

    fn action_toward(&self, mv: Move) -> Option<ActionId> {
        if self.outcome.is_some() || self.position.check(mv).is_err() {
            return None;
        }
        if !mv.path().take(self.path.len()).eq(self.path.iter().copied()) {
            return None;
        }
        let mut rest = mv.path().skip(self.path.len().saturating_sub(1));
        self.frame().encode(rest.next()?, rest.next()?)
    }

    fn write_observation(&self, viewer: Viewer, observation: &mut [u8]) {
        layout::write_observation(self, viewer, observation);
    }

    fn write_mask(&self, mask: &mut [bool]) {
        self.frame().write_mask(&self.legal, mask);
    }
}

/// By hand, so that a restart keeps the room for quiet plies and does not allocate.
impl Clone for Episode {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), quiet: self.quiet.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut quiet = core::mem::replace(&mut self.quiet, QuietPlies::NONE);
        quiet.clone_from(&source.quiet);
        *self = Self { path: source.path.clone(), quiet, ..*source };
    }
}
