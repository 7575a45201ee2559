//! A game that is played a hop at a time.

use game_support::learn::QuietPlies;
use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{GameState, Outcome, Turn, Viewer};

use super::layout::{self, ActionPlanes, HUFF_PLANE};
use crate::board::{Board, Change, Color, Direction};
use crate::game::Game;
use crate::game::draws::automatic_draw;
use crate::moves::Move;
use crate::position::Position;
use crate::rules::{Captures, Rules};

/// A game of checkers in which an action is one step, one jump or one huff.
///
/// An action is `32 × direction + landing square`, and an observation is 8 planes of 8 × 4 squares,
/// both from the viewer's side. [The manual](crate::manual::learning#layouts) gives the whole layout.
///
/// ```
/// use checkers_rules::Rules;
/// use checkers_rules::learn::{Episode, VectorEnv};
///
/// let mut games = VectorEnv::new(Episode::new(Rules::TOURNAMENT), 64, 7)?;
/// let mut buffers = games.buffers();
/// games.reset(buffers.outputs())?;
/// for _ in 0..100 {
///     let masks = buffers.masks.chunks(games.layout().action_count());
///     let first_legal = |mask: &[bool]| mask.iter().take_while(|&&legal| !legal).count() as u16;
///     let actions: Vec<u16> = masks.map(first_legal).collect();
///     games.step(&actions, buffers.outputs())?;
/// }
/// # Ok::<(), checkers_rules::learn::LearnError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Episode {
    pub(super) position: Position,
    /// The jumps so far of a capture that must go on.
    pub(super) under_way: Option<Move>,
    pub(super) legal: ActionPlanes,
    pub(super) is_repeated: bool,
    pub(super) quiet: QuietPlies<Board>,
    outcome: Option<Outcome>,
}

impl Episode {
    /// An episode from the opening position.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// An episode from any position.
    pub fn from_position(position: Position) -> Self {
        let (legal, quiet) = (ActionPlanes::default(), QuietPlies::NONE);
        let mut episode =
            Self { position, under_way: None, legal, is_repeated: false, quiet, outcome: None };
        episode.begin_turn();
        episode
    }

    /// The position after the last whole move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        let (Position { board, rules, .. }, change) = (self.position, mv.unpack());
        if change.captured == 0 && board.kings & change.from != 0 {
            self.quiet.push(rules.repetition_draw().then_some(board));
        } else {
            self.quiet.clear();
        }
        self.position.play_unchecked(mv);
        self.under_way = None;
        self.begin_turn();
    }

    /// Works out the legal actions, or else the outcome.
    #[inline]
    fn begin_turn(&mut self) {
        let Position { board, huffable, side, rules } = self.position;
        self.legal = layout::first_actions(&self.position);
        // A position with a huff due is never followed by a quiet ply, so it cannot recur.
        let occurrences = if huffable == 0 { self.quiet.occurrences(&board) } else { 1 };
        self.is_repeated = occurrences > 1;
        self.outcome = None;
        if self.legal == ActionPlanes::default() {
            let winner = if board.them == 0 { side } else { !side };
            self.outcome = Some(Outcome::Win(winner.team()));
        } else if automatic_draw(rules, self.quiet.count(), || occurrences).is_some() {
            (self.outcome, self.legal) = (Some(Outcome::Draw), ActionPlanes::default());
        }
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
            (episode.outcome, episode.legal) = (Some(outcome), ActionPlanes::default());
        }
        episode
    }

    #[inline]
    fn layout(&self) -> Layout {
        layout::layout(self.position.rules.captures() == Captures::Huffing)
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
        let (plane, square) = layout::decode(action, self.position.side);
        self.legal.get(plane).is_some_and(|legal| legal & square != 0)
    }

    fn act_unchecked(&mut self, action: ActionId) -> Option<Move> {
        let Position { board, side, .. } = self.position;
        let (plane, to) = layout::decode(action, side);
        let direction = Direction::forward_first(side)[plane % 4];
        let change = match self.under_way {
            Some(so_far) => so_far.unpack().then_jump(direction),
            None if plane == HUFF_PLANE => Change::huff(to),
            None if direction.behind(to) & board.us != 0 => Change::step(direction, to),
            None => Change::jump(direction, to),
        };
        let mv = change.pack();
        if mv.is_capture() {
            let onward = board.onward_jumps(side, change);
            if onward.ends() != 0 {
                (self.under_way, self.legal) = (Some(mv), layout::planes_of(onward, side));
                return None;
            }
        }
        self.play(mv);
        Some(mv)
    }

    fn action_toward(&self, mv: Move) -> Option<ActionId> {
        let side = self.position.side;
        if self.outcome.is_some() || self.position.check(mv).is_err() {
            return None;
        }
        if mv.is_huff() {
            return Some(layout::encode(HUFF_PLANE, mv.to(), side));
        }
        let hops_made = self.under_way.map_or(0, |so_far| so_far.captured().len());
        if self.under_way.is_some_and(|so_far| !so_far.path().eq(mv.path().take(hops_made + 1))) {
            return None;
        }
        let mut rest = mv.path().skip(hops_made);
        Some(layout::encode_hop(rest.next()?, rest.next()?, side))
    }

    fn write_observation(&self, viewer: Viewer, observation: &mut [u8]) {
        layout::write_observation(self, viewer, observation);
    }

    fn write_mask(&self, mask: &mut [bool]) {
        layout::write_mask(self, mask);
    }
}

/// By hand, so that a restart keeps the room for quiet plies and does not allocate.
impl Clone for Episode {
    fn clone(&self) -> Self {
        Self { quiet: self.quiet.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut quiet = core::mem::replace(&mut self.quiet, QuietPlies::NONE);
        quiet.clone_from(&source.quiet);
        *self = Self { quiet, ..*source };
    }
}
