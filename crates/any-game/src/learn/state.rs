//! One game, for a search or an agent.

use alloc::string::{String, ToString};
use alloc::{vec, vec::Vec};

use game_trait::learn::{ActionId, Env, Layout, Learn, LearnError};
use game_trait::{Player, SeededRandom, Team, Turn, Viewer};

use crate::refusal::{Refusal, refused};
use crate::{Game, Move, View};

/// An [`Env`] of any game: it is cheap to copy and to step, and lasts until the game ends.
///
/// It keeps all the rules, and no record. Like a game, it holds every secret.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum State {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(Env<checkers_rules::learn::Episode>),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(Env<draughts_rules::learn::Episode>),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(Env<jackaroo_rules::learn::Episode>),
}

impl State {
    /// The state that goes on from `game`, with deals from `random`. Only `max_steps` truncates it.
    pub fn new(game: &Game, random: SeededRandom, max_steps: Option<u32>) -> Self {
        wrap!(Game => Self: game, game, any => {
            any(Env::new(Learn::from_game(game), random).with_max_steps(max_steps.unwrap_or(u32::MAX)))
        })
    }

    /// As [`Env::from_view`].
    pub fn from_view(view: &View) -> Self {
        wrap!(View => Self: view, view, any => any(Env::from_view(view)))
    }

    /// The sizes of its mask and its observation.
    pub fn layout(&self) -> Layout {
        each!(Self: self, env => env.episode().layout())
    }

    /// The team of each player.
    pub fn teams(&self) -> Vec<Team> {
        each!(Self: self, env => {
            let players = (0..=u8::MAX).take(env.episode().player_count()).map(Player::new);
            players.map(|player| env.episode().team_of(player)).collect()
        })
    }

    /// Who is to move, or how the game came out.
    pub fn turn(&self) -> Turn {
        each!(Self: self, env => env.episode().turn())
    }

    /// As [`Env::is_truncated`].
    pub fn is_truncated(&self) -> bool {
        each!(Self: self, env => env.is_truncated())
    }

    /// The [`reward`](Learn::reward) of each team.
    pub fn rewards(&self) -> Vec<f32> {
        each!(Self: self, env => {
            let teams = (0..=u8::MAX).take(env.episode().team_count());
            teams.map(|team| env.reward(Team::new(team))).collect()
        })
    }

    /// The text of the position after the last whole move, with every hand.
    pub fn position(&self) -> String {
        each!(Self: self, env => env.episode().position().to_string())
    }

    /// That position as a board.
    pub fn diagram(&self) -> String {
        each!(Self: self, env => env.episode().position().diagram().to_string())
    }

    /// Whether each action is legal for the player to move.
    pub fn mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.layout().action_count()];
        each!(Self: self, env => env.episode().write_mask(&mut mask));
        mask
    }

    /// The numbers of the actions that [`step`](Self::step) takes, in order. A truncated state has
    /// none, but keeps its [`mask`](Self::mask) for an estimate of its value.
    pub fn legal_actions(&self) -> Vec<u16> {
        if self.is_truncated() {
            return Vec::new();
        }
        let mut actions = Vec::with_capacity(32);
        // Most of a mask is false, so eight entries at a time are passed over.
        for (first, eight) in (0..).step_by(8).zip(self.mask().chunks(8)) {
            if <[bool; 8]>::try_from(eight).ok() != Some([false; 8]) {
                actions.extend((first..).zip(eight).filter(|pair| *pair.1).map(|pair| pair.0));
            }
        }
        actions
    }

    /// As [`Learn::write_observation`].
    pub fn write_observation(&self, viewer: Viewer, observation: &mut [u8]) {
        each!(Self: self, env => env.episode().write_observation(viewer, observation));
    }

    /// The next action of the move that `text` means. `None` if another capture is under way.
    ///
    /// # Errors
    /// It means no legal move.
    pub fn action_toward(&self, text: &str) -> Result<Option<ActionId>, Refusal> {
        each!(Self: self, env => {
            let mv = env.episode().position().parse_move(text).map_err(refused)?;
            Ok(env.episode().action_toward(mv))
        })
    }

    /// Takes an action, and returns the move if that makes it whole.
    ///
    /// # Errors
    /// As [`Env::step`].
    pub fn step(&mut self, action: i64) -> Result<Option<Move>, LearnError> {
        wrap!(Self => Move: self, env, any => Ok(env.step(action)?.played.map(any)))
    }

    /// As [`Env::reset`].
    pub fn reset(&mut self) {
        each!(Self: self, env => env.reset());
    }

    /// As [`Env::random`].
    pub const fn random(&self) -> Option<&SeededRandom> {
        each!(Self: self, env => env.random())
    }

    /// As [`Env::reseed`].
    pub fn reseed(&mut self, random: SeededRandom) {
        each!(Self: self, env => env.reseed(random));
    }
}
