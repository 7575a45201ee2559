//! A game that is played a hop at a time.

use arrayvec::ArrayVec;
use draughts_core::Draws;
use game_support::learn::QuietPlies;
use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{Outcome, Turn, Viewer};

use super::hops;
use super::layout::{self, ActionSet, Frame};
use crate::board::{Bits, Color, Square, Word};
use crate::game::{Clocks, Game};
use crate::moves::{Change, MAX_HOPS, Move, MoveList};
use crate::position::Position;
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
    pub(super) under_way: Option<Change<Bits>>,
    pub(super) is_repeated: bool,
    legal: ActionSet,
    /// Whether each of `legal` is known to be a whole move.
    are_hops_whole: bool,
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
            legal: ActionSet::EMPTY,
            are_hops_whole: true,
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
        self.clocks = self.clocks.after(&before, mv, &self.position);
        self.path.clear();
        self.under_way = None;
        self.begin_turn();
    }

    /// Works out the legal actions, or else the outcome.
    fn begin_turn(&mut self) {
        let (position, occurrences) = (&self.position, self.quiet.occurrences(&self.position));
        self.is_repeated = occurrences > 1;
        let draw = self.clocks.automatic_draw(position, self.quiet.count(), || occurrences);
        (self.legal, self.are_hops_whole) =
            if draw.is_some() { (ActionSet::EMPTY, true) } else { hops::first(position) };
        let on_board = || if self.legal == ActionSet::EMPTY { position.ending() } else { None };
        self.outcome = draw.or_else(on_board).map(|ending| ending.outcome());
    }

    fn frame(&self) -> Frame {
        Frame::new(self.position.variant(), self.position.side)
    }

    /// Makes `jump`, and returns the listed move if that ends the capture.
    fn jump(&mut self, jump: Change<Bits>) -> Option<Move> {
        let (position, mut moves) = (&self.position, MoveList::default());
        let square = |bit: Bits| position.board().square_in(bit.place());
        if self.path.is_empty() {
            self.path.push(square(jump.from));
        }
        self.path.try_push(square(jump.to)).ok()?;
        let Change { from, captured, as_king, .. } = self.under_way.unwrap_or(jump);
        let is_crowned = position.definition().crowns_in_passing
            && jump.to & position.board().far_row(position.side) != 0;
        let (captured, as_king) = (captured | jump.captured, as_king || is_crowned);
        (self.under_way, self.legal) =
            (Some(Change { from, captured, as_king, ..jump }), ActionSet::EMPTY);
        position.legal_moves_into(&mut moves);
        // No legal path is the start of another.
        let whole = moves.iter().find(|mv| Some(position.change(mv)) == self.under_way).copied();
        if whole.is_none() {
            hops::add_onward(position, &self.path, &moves, &mut self.legal);
        }
        whole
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
            (episode.outcome, episode.legal) = (Some(outcome), ActionSet::EMPTY);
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
        self.legal.contains(action)
    }

    fn act_unchecked(&mut self, action: ActionId) -> Option<Move> {
        let (position, (direction, to)) = (&self.position, self.frame().decode(action)?);
        let (moving, taken) = self.under_way.map_or((0, 0), |so_far| (so_far.to, so_far.captured));
        // A hop passes no piece of its own side, so the nearest one behind the landing makes it.
        let movers = if moving == 0 { position.us } else { moving };
        let (passed, from) = direction.reverse().slide(to.bit(), !movers);
        let captured = passed & position.them & !taken;
        let hop = Change { from, to: to.bit(), captured, as_king: position.kings & from != 0 };
        let mv =
            if self.are_hops_whole { Move::hop(position.variant(), hop) } else { self.jump(hop)? };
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
        self.legal.write(mask);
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
