//! Running the network. The loops are shaped for the compiler to vectorise, and wrap so that it
//! can do so in builds that check for overflow too.

use arrayvec::ArrayVec;
use checkers_rules::Position;

use super::shape::{ESTIMATE_ONE, INPUTS, PRODUCTS, SUM_ONE, SUMS, WEIGHT_ONE};
use super::{Head, Inputs, Network};
use crate::board::each_bit;
use crate::processor::{Processor, Row};
use crate::search::value::{MAX_ESTIMATE, POINT, Value};

/// How many sums stay in registers while the changed rows are applied.
const TILE: usize = 128;
/// The low bits that a product drops, so that a neuron's total fits 32 bits.
const PRODUCT_SHIFT: u32 = 4;
const PRODUCT_ONE: i32 = (SUM_ONE as i32 * SUM_ONE as i32) >> PRODUCT_SHIFT;

/// A network, and its first layer for the last position that each side was to move in.
///
/// One position of a search differs little from the last, so only the difference is added.
#[derive(Clone, Debug)]
pub(crate) struct Evaluator {
    network: Network,
    processor: Processor,
    last: [(Inputs, Row<SUMS>); 2],
}

impl Evaluator {
    pub(crate) fn new(network: Network) -> Self {
        Self {
            last: [(Inputs::default(), network.biases); 2],
            network,
            processor: Processor::detect(),
        }
    }

    /// How far the side to move is ahead, if it has no capture.
    pub(crate) fn evaluate(&mut self, position: &Position) -> Value {
        self.processor.run(
            #[inline(always)]
            |processor| self.run(position, processor),
        )
    }

    #[inline(always)]
    fn run(&mut self, position: &Position, processor: Processor) -> Value {
        let inputs = Inputs::of(position);
        let (last, sums) = &mut self.last[position.side_to_move() as usize];
        let (added, removed) = (only_in(inputs, *last), only_in(*last, inputs));
        *last = inputs;
        for (place, stored) in sums.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let weights = |input: u8| {
                &self.network.rows[usize::from(input) % INPUTS].0.as_chunks::<TILE>().0[place]
            };
            let mut tile = *stored;
            for &input in &added {
                combine(&mut tile, weights(input), i16::wrapping_add);
            }
            for &input in &removed {
                combine(&mut tile, weights(input), i16::wrapping_sub);
            }
            *stored = tile;
        }
        self.network.heads[inputs.phase()].output(sums, processor)
    }
}

#[inline(always)]
fn combine(tile: &mut [i16; TILE], weights: &[i16; TILE], operation: impl Fn(i16, i16) -> i16) {
    for lane in 0..TILE {
        tile[lane] = operation(tile[lane], weights[lane]);
    }
}

/// The inputs that are on in `these` and off in `those`.
#[inline(always)]
fn only_in(these: Inputs, those: Inputs) -> ArrayVec<u8, 32> {
    let mut inputs = ArrayVec::new();
    for word in 0..2 {
        for bit in each_bit(these.words[word] & !those.words[word]) {
            inputs.push((64 * word + bit) as u8);
        }
    }
    inputs
}

impl Head {
    #[inline(always)]
    fn output(&self, sums: &Row<SUMS>, processor: Processor) -> Value {
        const OUTPUT_ONE: i64 = PRODUCT_ONE as i64 * WEIGHT_ONE as i64 * WEIGHT_ONE as i64;
        let mut products = Row([0; PRODUCTS]);
        for (lane, product) in products.0.iter_mut().enumerate() {
            let clipped = |lane: usize| sums.0[lane].clamp(0, SUM_ONE) as u16;
            *product =
                (clipped(lane).wrapping_mul(clipped(PRODUCTS + lane)) >> PRODUCT_SHIFT) as i16;
        }
        let mut output = 0_i64;
        for (group, rows) in self.weights.as_chunks().0.iter().enumerate() {
            for (place, dot) in processor.dots(&products, rows).into_iter().enumerate() {
                let neuron = rows.len() * group + place;
                let total = dot.wrapping_add(i32::from(self.biases[neuron]) * PRODUCT_ONE);
                output =
                    output.wrapping_add(i64::from(total.max(0)) * i64::from(self.outputs[neuron]));
            }
        }
        let value = output / (OUTPUT_ONE / i64::from(ESTIMATE_ONE * POINT));
        value.clamp((-MAX_ESTIMATE).into(), MAX_ESTIMATE.into()) as Value
    }
}

#[cfg(test)]
mod tests {
    use checkers_rules::{GameState, SeededRandom};

    use super::*;

    #[test]
    fn every_processor_and_every_way_of_reaching_a_position_agree() {
        let (network, mut random) = (Network::embedded(), SeededRandom::new(1));
        let mut running = Evaluator::new(network.clone());
        for _ in 0..4 {
            let mut position = Position::default();
            while let Some(mv) = position.random_move(&mut random) {
                let fresh = Evaluator::new(network.clone()).run(&position, Processor::PORTABLE);
                assert_eq!(running.evaluate(&position), fresh, "{position}");
                assert_eq!(running.evaluate(&position.flipped()), fresh, "{position}");
                position.play_unchecked(mv);
            }
        }
    }
}
