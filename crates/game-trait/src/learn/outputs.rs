//! Where a vector environment writes.

use alloc::{vec, vec::Vec};

use super::error::{LearnError, check_length};

/// The caller's slices, which a [`VectorEnv`](super::VectorEnv) fills game by game.
///
/// Where a game has just ended, its reward and flags are those of the old episode, and the rest is
/// from the new one.
#[derive(Debug)]
pub struct Outputs<'a> {
    /// For each game, what the player to move sees.
    pub observations: &'a mut [u8],
    /// For each game, whether each action is legal.
    pub masks: &'a mut [bool],
    /// For each game, the number of the player to move.
    pub players: &'a mut [u8],
    /// For each game, each team's [`reward`](super::Env::reward) for this step.
    pub rewards: &'a mut [f32],
    /// For each game, whether this step ended it by the rules.
    pub terminated: &'a mut [bool],
    /// For each game, whether this step was its last only because of the limit on steps.
    pub truncated: &'a mut [bool],
}

/// Storage for [`Outputs`], from [`VectorEnv::buffers`](super::VectorEnv::buffers).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Buffers {
    /// As [`Outputs::observations`].
    pub observations: Vec<u8>,
    /// As [`Outputs::masks`].
    pub masks: Vec<bool>,
    /// As [`Outputs::players`].
    pub players: Vec<u8>,
    /// As [`Outputs::rewards`].
    pub rewards: Vec<f32>,
    /// As [`Outputs::terminated`].
    pub terminated: Vec<bool>,
    /// As [`Outputs::truncated`].
    pub truncated: Vec<bool>,
}

/// How many entries one game has in each of the slices where it has several.
#[derive(Clone, Copy, Debug)]
pub(super) struct Widths {
    pub(super) observation: usize,
    pub(super) mask: usize,
    pub(super) rewards: usize,
}

impl Widths {
    /// The bytes of all one game's outputs.
    pub(super) const fn bytes(self) -> usize {
        self.observation + self.mask + self.rewards * size_of::<f32>() + 3
    }
}

impl Buffers {
    pub(super) fn new(games: usize, widths: Widths) -> Self {
        Self {
            observations: vec![0; games * widths.observation],
            masks: vec![false; games * widths.mask],
            players: vec![0; games],
            rewards: vec![0.0; games * widths.rewards],
            terminated: vec![false; games],
            truncated: vec![false; games],
        }
    }

    /// Lends them to be written.
    pub fn outputs(&mut self) -> Outputs<'_> {
        let Self { observations, masks, players, rewards, terminated, truncated } = self;
        Outputs { observations, masks, players, rewards, terminated, truncated }
    }
}

impl Outputs<'_> {
    pub(super) fn check(&self, games: usize, widths: Widths) -> Result<(), LearnError> {
        check_length("observations", games * widths.observation, self.observations.len())?;
        check_length("masks", games * widths.mask, self.masks.len())?;
        check_length("players", games, self.players.len())?;
        check_length("rewards", games * widths.rewards, self.rewards.len())?;
        check_length("terminated", games, self.terminated.len())?;
        check_length("truncated", games, self.truncated.len())
    }

    /// Takes away the entries of the first `games`, which must be there.
    // As a call, it adds 4% to the instructions of a checkers step.
    #[inline(always)]
    pub(super) fn split_off(&mut self, games: usize, widths: Widths) -> Self {
        #[inline]
        fn front<'a, T>(slice: &mut &'a mut [T], len: usize) -> &'a mut [T] {
            slice.split_off_mut(..len).expect("the lengths were checked")
        }
        Self {
            observations: front(&mut self.observations, games * widths.observation),
            masks: front(&mut self.masks, games * widths.mask),
            players: front(&mut self.players, games),
            rewards: front(&mut self.rewards, games * widths.rewards),
            terminated: front(&mut self.terminated, games),
            truncated: front(&mut self.truncated, games),
        }
    }
}
