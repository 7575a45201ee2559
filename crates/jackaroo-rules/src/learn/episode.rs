//! A game that is played by numbered actions.

use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{Player, Random, Team, Turn, Viewer};

use super::actions::{self, MAX_ACTIONS, Numbering};
use super::observation;
use crate::game::Game;
use crate::moves::{MAX_MOVES, Move, MoveList};
use crate::position::Position;
use crate::rules::Rules;

/// The version of `actions` and `observation`. Trained models depend on both.
const VERSION: u32 = 1;

/// A game of Jackaroo in which an action is one move, whatever the seat and the suit.
///
/// An action names a marble by its place in the race, and an observation is one list that starts
/// from the viewer's base. [The manual](crate::manual::learning#layouts) gives the whole layout.
///
/// ```
/// use jackaroo_rules::learn::{Env, Episode, Learn};
/// use jackaroo_rules::{Rules, SeededRandom};
///
/// let mut env = Env::new(Episode::new(Rules::default()), SeededRandom::new(7));
/// let mv = env.episode().position().legal_moves()[0];
/// let action = env.episode().action_toward(mv).expect("it is legal");
/// assert_eq!(env.step(action)?.played, Some(mv));
/// # Ok::<(), jackaroo_rules::learn::LearnError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    position: Position,
    turn: Turn,
    moves: MoveList,
    /// For each action, where its move is in `moves`, or else [`ILLEGAL`].
    places: [u8; MAX_ACTIONS],
}

const ILLEGAL: u8 = u8::MAX;
const _: () = assert!(MAX_MOVES <= ILLEGAL as usize);

/// Compiles `$body` apart for the standard tables of four, where `$rules` is nearly a constant.
macro_rules! for_table {
    ($position:expr, |$rules:ident| $body:expr) => {
        if let Some($rules) = $position.rules.as_standard_four() {
            $body
        } else {
            let $rules = $position.rules;
            $body
        }
    };
}

impl Episode {
    /// A new game, with the first deal due.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// An episode from any position.
    pub fn from_position(position: Position) -> Self {
        let mut episode = Self::without_moves(position, Turn::Chance);
        episode.begin_turn();
        episode
    }

    /// The position, which shows every hand.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    fn without_moves(position: Position, turn: Turn) -> Self {
        Self { position, turn, moves: MoveList::new(), places: [ILLEGAL; MAX_ACTIONS] }
    }

    fn begin_turn(&mut self) {
        self.turn = self.position.turn();
        self.moves.clear();
        self.places.fill(ILLEGAL);
        let Turn::Player(mover) = self.turn else { return };
        self.position.list_into(&mut self.moves);
        for_table!(self.position, |rules| {
            let numbering = Numbering::new(&self.position.board, rules, mover);
            for (place, &mv) in self.moves.iter().enumerate() {
                self.places[numbering.action(mv).index()] = place as u8;
            }
        });
    }
}

impl Learn for Episode {
    type Game = Game;

    fn from_game(game: &Game) -> Self {
        match game.turn() {
            over @ Turn::Over(_) => Self::without_moves(*game.position(), over),
            _ => Self::from_position(*game.position()),
        }
    }

    fn forget_future(game: &mut Game) {
        game.set_aside.clear();
    }

    fn layout(&self) -> Layout {
        let rules = self.position.rules;
        Layout::flat(VERSION, actions::count(rules), observation::len(rules))
    }

    #[inline]
    fn player_count(&self) -> usize {
        self.position.rules.player_count()
    }

    #[inline]
    fn team_count(&self) -> usize {
        self.position.rules.team_count()
    }

    #[inline]
    fn team_of(&self, player: Player) -> Team {
        self.position.rules.team_of(player)
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.turn
    }

    #[inline]
    fn resolve_chance(&mut self, random: &mut (impl Random + ?Sized)) {
        if self.turn == Turn::Chance && self.position.deal(random).is_ok() {
            self.begin_turn();
        }
    }

    #[inline]
    fn is_legal(&self, action: ActionId) -> bool {
        self.places.get(action.index()).is_some_and(|&place| place != ILLEGAL)
    }

    fn act_unchecked(&mut self, action: ActionId) -> Option<Move> {
        let mv = *self.moves.get(usize::from(*self.places.get(action.index())?))?;
        self.position.apply(mv);
        self.begin_turn();
        Some(mv)
    }

    fn action_toward(&self, mv: Move) -> Option<ActionId> {
        let listed = self.position.listed_move(mv).ok()?;
        let is_its_place = |&place: &u8| self.moves.get(usize::from(place)) == Some(&listed);
        self.places.iter().position(is_its_place).map(|number| ActionId::new(number as u16))
    }

    fn write_observation(&self, viewer: Viewer, observation: &mut [u8]) {
        let (position, mover) = (&self.position, self.turn.player());
        for_table!(position, |rules| observation::write(
            position,
            rules,
            mover,
            viewer,
            observation
        ));
    }

    fn write_mask(&self, mask: &mut [bool]) {
        mask.iter_mut().zip(&self.places).for_each(|(allowed, &place)| *allowed = place != ILLEGAL);
    }
}
