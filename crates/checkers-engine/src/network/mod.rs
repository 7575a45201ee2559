//! The evaluation: a small network in integers, which the `train` example learns from self-play.
//!
//! Each input adds its row of weights to 256 sums. Those are clipped and multiplied in pairs, so
//! that a product can mean "this and that". Sixteen neurons, chosen by the number of pieces, turn
//! the products into a value.

mod evaluator;
mod inputs;

use alloc::vec::Vec;

use crate::geometry::Geometry;
use crate::processor::Row;
pub(crate) use evaluator::Evaluator;
pub use inputs::Inputs;
use shape::{NEURONS, PHASES, PRODUCTS, SUMS};

/// The sizes of the layers, and the integer that stands for 1.0 in each.
pub mod shape {
    /// The width of the first layer.
    pub const SUMS: usize = 256;
    /// Each sum of the first half, times its partner in the second.
    pub const PRODUCTS: usize = SUMS / 2;
    /// The width of the second layer.
    pub const NEURONS: usize = 16;
    /// How many second layers there are to choose from.
    pub const PHASES: usize = 6;
    /// 1.0 in the first layer.
    pub const SUM_ONE: i16 = 255;
    /// 1.0 in the later layers.
    pub const WEIGHT_ONE: i16 = 1024;
    /// No weight is further from 0, so that no total overflows.
    pub const MAX_WEIGHT: i16 = 3;
    /// The estimate that an output of 1.0 is reported as.
    pub const ESTIMATE_ONE: i32 = 140;
}

/// The layers after the first, for one phase of the game.
#[derive(Clone, Debug)]
struct Head {
    weights: [Row<PRODUCTS>; NEURONS],
    biases: [i16; NEURONS],
    outputs: [i16; NEURONS],
}

/// The weights.
#[derive(Clone, Debug)]
pub struct Network {
    rows: Vec<Row<SUMS>>,
    biases: Row<SUMS>,
    heads: Vec<Head>,
}

impl Network {
    /// How many inputs it has on this board: four kinds of piece on each square.
    pub const fn inputs(geometry: &Geometry) -> usize {
        4 * geometry.squares
    }

    /// How many weights it has on this board.
    pub const fn weights(geometry: &Geometry) -> usize {
        (Self::inputs(geometry) + 1) * SUMS + PHASES * NEURONS * (PRODUCTS + 2)
    }

    /// Reads little-endian 16-bit weights, in the order of the fields. `None` unless there are as
    /// many as this board needs.
    pub fn from_bytes(bytes: &[u8], geometry: &Geometry) -> Option<Self> {
        let mut rest =
            (bytes.len() == 2 * Self::weights(geometry)).then_some(bytes.as_chunks().0)?;
        let rows = (0..Self::inputs(geometry)).map(|_| Row(take(&mut rest))).collect();
        let biases = Row(take(&mut rest));
        let head = |_| Head {
            weights: core::array::from_fn(|_| Row(take(&mut rest))),
            biases: take(&mut rest),
            outputs: take(&mut rest),
        };
        Some(Self { rows, biases, heads: (0..PHASES).map(head).collect() })
    }
}

fn take<const N: usize>(rest: &mut &[[u8; 2]]) -> [i16; N] {
    let taken;
    (taken, *rest) = rest.split_at(N);
    core::array::from_fn(|index| i16::from_le_bytes(taken[index]))
}
