//! The evaluation: a small network in integers, which the `fit_jackaroo` example learns.
//!
//! Each seat has its own inputs, and each input adds its row of weights to that seat's sums. All
//! seats share the rows, so one network serves every table. The sums are clipped, and added up for
//! the viewer's team and for its rivals. A layer of neurons turns those into the odds of winning.
//!
//! **Unstable.** Any release may change or remove it.

mod inputs;
mod scene;

use jackaroo_rules::{Player, Position};

pub use inputs::{INPUTS, Input, Inputs, ONE};
pub(super) use scene::{steps, wait};

/// How many sums a seat has.
pub const SUMS: usize = 96;
/// The width of the second layer.
pub const NEURONS: usize = 32;
/// 1.0 among the rows.
pub const ROW_ONE: i32 = 8192;
/// 1.0 among the other weights.
pub const WEIGHT_ONE: i32 = 1024;
/// 1.0 among the sums, which is where they are clipped.
const SUM_ONE: i32 = (ROW_ONE * ONE) >> 16;
/// The evaluation that multiplies the odds of winning by e.
pub const CLEAR_LEAD: i32 = 250;

/// The weights: integers for playing, and floats while they are learned.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Network<T = i16> {
    /// What each input adds to a seat's sums.
    pub rows: [[T; SUMS]; INPUTS],
    /// Each neuron's weights for the sums of the viewer's team, and then for those of its rivals.
    pub neurons: [[T; 2 * SUMS]; NEURONS],
    /// What each neuron starts from.
    pub biases: [T; NEURONS],
    /// What each neuron counts for in the result.
    pub outputs: [T; NEURONS],
}

// Every player of the npm package downloads the weights.
const _: () = assert!(size_of::<Network>() <= 256_000);

// The loops are shaped for the compiler to vectorise, and wrap so that it can do so in builds that
// check for overflow too.
impl Network {
    /// How far the team of `viewer` is ahead, knowing the viewer's hand and no other.
    pub fn evaluate(&self, position: &Position, viewer: Player) -> i32 {
        let (inputs, rules) = (Inputs::of(position, viewer), position.rules());
        let (start, mut sides) = (self.sums([0; SUMS], inputs.table()), [[0_i16; SUMS]; 2]);
        for player in rules.players() {
            let side = &mut sides[usize::from(rules.team_of(player) != rules.team_of(viewer))];
            let sums = self.sums(start, inputs.seat(player));
            for lane in 0..SUMS {
                side[lane] = side[lane].wrapping_add(sums[lane].clamp(0, SUM_ONE as i16));
            }
        }
        let mut output = 0;
        for ((weights, &bias), &share) in self.neurons.iter().zip(&self.biases).zip(&self.outputs) {
            let pairs = sides.as_flattened().iter().zip(weights);
            let products = pairs.map(|(&sum, &weight)| i32::from(sum).wrapping_mul(weight.into()));
            let total = products.fold(i32::from(bias) * SUM_ONE, i32::wrapping_add);
            output += i64::from(total.max(0)) * i64::from(share);
        }
        (output * i64::from(CLEAR_LEAD) / (i64::from(SUM_ONE) * i64::from(WEIGHT_ONE).pow(2)))
            as i32
    }

    #[inline(always)]
    fn sums(&self, mut sums: [i16; SUMS], inputs: &[Input]) -> [i16; SUMS] {
        for input in inputs {
            for (sum, &weight) in sums.iter_mut().zip(&self.rows[usize::from(input.row)]) {
                let part = i32::from(weight).wrapping_mul(input.amount.into()) >> 16;
                *sum = sum.saturating_add(part as i16);
            }
        }
        sums
    }
}
