//! Running the network. The loops are shaped for the compiler to vectorise, and wrap so that it
//! can do so in builds that check for overflow too.

use alloc::sync::Arc;

use super::inputs::Reader;
use super::shape::{ESTIMATE_ONE, PRODUCTS, SUM_ONE, SUMS, WEIGHT_ONE};
use super::{Head, Network};
use crate::games::{Searchable, Sets};
use crate::geometry::Geometry;
use crate::processor::{Processor, Row};
use crate::search::value::{MAX_ESTIMATE, POINT, Value};

/// How many sums stay in registers while the changed rows are applied.
const TILE: usize = 128;
/// The low bits that a product drops, so that a neuron's total fits 32 bits.
const PRODUCT_SHIFT: u32 = 4;
const PRODUCT_ONE: i32 = (SUM_ONE as i32 * SUM_ONE as i32) >> PRODUCT_SHIFT;

/// More inputs than a position has on.
const MAX_ACTIVE: usize = 64;

/// A network, and its first layer for the last position that each side was to move in.
///
/// One position of a search differs little from the last, so only the difference is added.
#[derive(Clone, Debug)]
pub(crate) struct Evaluator {
    network: Arc<Network>,
    reader: Reader,
    processor: Processor,
    last: [(Sets, Row<SUMS>); 2],
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>, geometry: Geometry) -> Self {
        let (last, reader) = ([([0; 4], network.biases); 2], Reader::new(geometry));
        Self { network, reader, processor: Processor::detect(), last }
    }

    /// How far the side to move is ahead, if it has no capture.
    pub(crate) fn evaluate<P: Searchable>(&mut self, position: &P) -> Value {
        self.processor.run(
            #[inline(always)]
            |processor| self.run(position, processor),
        )
    }

    #[inline(always)]
    fn run<P: Searchable>(&mut self, position: &P, processor: Processor) -> Value {
        let (side, (sets, phase)) = (position.side_to_move(), self.reader.read(position));
        let (last, sums) = &mut self.last[side as usize];
        // The inputs that have gone off, and those that have come on.
        let (mut changes, mut counts) = ([[0_u16; MAX_ACTIVE]; 2], [0; 2]);
        for half in 0..8 {
            let [now, before] =
                [&sets, &*last].map(|sets| (sets[half / 2] >> (half % 2 * 64)) as u64);
            let mut changed = now ^ before;
            while changed != 0 {
                let bit = changed.trailing_zeros() as usize;
                let is_on = (now >> bit & 1) as usize;
                changes[is_on][counts[is_on] % MAX_ACTIVE] =
                    self.reader.input(side, half / 2, half % 2 * 64 + bit) as u16;
                counts[is_on] += 1;
                changed &= changed - 1;
            }
        }
        *last = sets;
        for (place, stored) in sums.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let weights =
                |input: u16| &self.network.rows[usize::from(input)].0.as_chunks::<TILE>().0[place];
            let mut tile = *stored;
            for &input in &changes[0][..counts[0]] {
                combine(&mut tile, weights(input), i16::wrapping_sub);
            }
            for &input in &changes[1][..counts[1]] {
                combine(&mut tile, weights(input), i16::wrapping_add);
            }
            *stored = tile;
        }
        self.network.heads[phase].output(sums, processor)
    }
}

#[inline(always)]
fn combine(tile: &mut [i16; TILE], weights: &[i16; TILE], operation: impl Fn(i16, i16) -> i16) {
    for lane in 0..TILE {
        tile[lane] = operation(tile[lane], weights[lane]);
    }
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
    use checkers_rules::{GameState, Position, Rules, SeededRandom};

    use super::*;

    #[test]
    fn every_processor_and_every_way_of_reaching_a_position_agree() {
        let (rules, mut random) = (Rules::TOURNAMENT, SeededRandom::new(1));
        let geometry = Geometry::of::<Position>(rules);
        let network = Network::from_bytes(Position::weights(rules).unwrap(), &geometry).unwrap();
        let new = Evaluator::new(network.into(), geometry);
        let mut running = new.clone();
        for _ in 0..4 {
            let mut position = Position::default();
            while let Some(mv) = position.random_move(&mut random) {
                let fresh = new.clone().run(&position, Processor::PORTABLE);
                assert_eq!(running.evaluate(&position), fresh, "{position}");
                assert_eq!(running.evaluate(&position.flipped()), fresh, "{position}");
                position.play_unchecked(mv);
            }
        }
    }
}
