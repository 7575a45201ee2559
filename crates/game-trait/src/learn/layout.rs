//! The numbers that a trained model depends on.

use core::fmt;

use crate::display::pad;

/// The number of an action: its index in a mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct ActionId(u16);

impl ActionId {
    /// The action with this number, counted from 0.
    #[inline]
    pub const fn new(number: u16) -> Self {
        Self(number)
    }

    /// The number, counted from 0.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0
    }

    /// The number, as an index into a mask.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<ActionId> for i64 {
    #[inline]
    fn from(action: ActionId) -> Self {
        action.0.into()
    }
}

impl fmt::Display for ActionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("action {}", self.0))
    }
}

/// The sizes of a table's masks and observations, and the version of their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    version: u32,
    action_count: u16,
    /// The first `axes` are used, and the rest are 1.
    shape: [usize; 3],
    axes: usize,
}

impl Layout {
    /// A layout whose observation is a list of `len` entries.
    #[inline]
    pub const fn flat(version: u32, action_count: u16, len: usize) -> Self {
        Self { version, action_count, shape: [len, 1, 1], axes: 1 }
    }

    /// A layout whose observation has this many planes, rows and columns.
    #[inline]
    pub const fn planes(version: u32, action_count: u16, shape: [usize; 3]) -> Self {
        Self { version, action_count, shape, axes: 3 }
    }

    /// The version of what the actions and the entries mean. Store it with a trained model.
    #[inline]
    pub const fn version(&self) -> u32 {
        self.version
    }

    /// How many actions there are: the length of a mask.
    #[inline]
    pub const fn action_count(&self) -> usize {
        self.action_count as usize
    }

    /// The length of each axis of an observation. The last axis varies fastest.
    #[inline]
    pub fn observation_shape(&self) -> &[usize] {
        &self.shape[..self.axes]
    }

    /// How many entries an observation has.
    #[inline]
    pub const fn observation_len(&self) -> usize {
        self.shape[0] * self.shape[1] * self.shape[2]
    }
}
