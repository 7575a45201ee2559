//! A game that is played by numbered actions.

use arrayvec::ArrayVec;
use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{Player, Random, Team, Turn, Viewer};

use super::actions::{self, Numbering};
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
/// from the viewer's base. `docs/learning.md` in the repository gives the whole layout.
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
    /// The action of each of `moves`.
    actions: ArrayVec<ActionId, MAX_MOVES>,
}

impl Episode {
    /// A new game, with the first deal due.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// An episode from any position.
    pub fn from_position(position: Position) -> Self {
        let (moves, actions) = (MoveList::new(), ArrayVec::new());
        let mut episode = Self { position, turn: Turn::Chance, moves, actions };
        episode.begin_turn();
        episode
    }

    /// The position, which shows every hand.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    fn begin_turn(&mut self) {
        self.turn = self.position.turn();
        self.moves.clear();
        self.actions.clear();
        if let Turn::Player(mover) = self.turn {
            self.position.list_into(&mut self.moves);
            let numbering = Numbering::new(&self.position, mover);
            self.actions.extend(self.moves.iter().map(|&mv| numbering.action(mv)));
        }
    }
}

impl Learn for Episode {
    type Game = Game;

    fn from_game(game: &Game) -> Self {
        let (position, turn) = (*game.position(), game.turn());
        match turn {
            Turn::Over(_) => {
                Self { position, turn, moves: MoveList::new(), actions: ArrayVec::new() }
            }
            _ => Self::from_position(position),
        }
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
        self.actions.contains(&action)
    }

    fn act_unchecked(&mut self, action: ActionId) -> Option<Move> {
        let mv = self.moves[self.actions.iter().position(|&legal| legal == action)?];
        self.position.apply(mv);
        self.begin_turn();
        Some(mv)
    }

    fn action_toward(&self, mv: Move) -> Option<ActionId> {
        let listed = self.position.listed_move(mv).ok()?;
        self.moves.iter().position(|&legal| legal == listed).map(|index| self.actions[index])
    }

    fn write_observation(&self, viewer: Viewer, observation: &mut [u8]) {
        observation::write(&self.position, self.turn.player(), viewer, observation);
    }

    fn write_mask(&self, mask: &mut [bool]) {
        mask.fill(false);
        for action in &self.actions {
            if let Some(allowed) = mask.get_mut(action.index()) {
                *allowed = true;
            }
        }
    }
}
