//! The network in floats, and its steps down the gradient by Adam.

use game_bots::jackaroo::network::{
    INPUTS, Input, Inputs, NEURONS, Network, ONE, ROW_ONE, SUMS, WEIGHT_ONE,
};
use game_trait::{Player, Random};
use jackaroo_rules::Position;

/// No weight is further from 0, so that the integers do not overflow.
const MAX_WEIGHT: f32 = 3.0;
/// How much of the gradient's running mean, and of its mean square, is new at each step.
const FRESHNESS: [f32; 2] = [0.1, 0.002];
/// Holds back a weight that few positions speak for.
const DAMPING: f32 = 0.02;

type Floats = Box<Network<f32>>;

pub(crate) struct Model {
    weights: Floats,
    /// Of the lessons since the last step.
    gradient: Floats,
    mean: Floats,
    mean_square: Floats,
}

/// The chance of winning against this many `rivals`, for a lead in log odds.
pub(crate) fn chance(lead: f32, rivals: f32) -> f32 {
    // Close to `f32::exp`, whose last digit may differ between platforms.
    let odds = (0..10).fold(1.0 + lead.clamp(-20.0, 20.0) / 1024.0, |root, _| root * root);
    odds / (odds + rivals)
}

impl Model {
    pub(crate) fn random(random: &mut impl Random) -> Self {
        let mut weights = zeros();
        for (layer, spread) in layers(&mut weights).into_iter().zip([0.05, 0.15, 0.0, 0.4]) {
            layer.fill_with(|| spread * (random.below(2_001) as f32 / 1_000.0 - 1.0));
        }
        Self { weights, gradient: zeros(), mean: zeros(), mean_square: zeros() }
    }

    pub(crate) fn rounded(&mut self) -> Box<Network> {
        let mut network = zeros();
        let pairs = layers(&mut network).into_iter().zip(layers(&mut self.weights));
        for ((integers, floats), one) in pairs.zip([ROW_ONE, WEIGHT_ONE, WEIGHT_ONE, WEIGHT_ONE]) {
            for (integer, float) in integers.iter_mut().zip(floats) {
                *integer = (*float * one as f32 + 0.5_f32.copysign(*float)) as i16;
            }
        }
        network
    }

    /// Notes that `viewer`, against this many `rivals`, wins from `position` with the chance `target`.
    pub(crate) fn learn(&mut self, position: &Position, viewer: Player, target: f32, rivals: f32) {
        let (weights, gradient) = (&*self.weights, &mut *self.gradient);
        let (inputs, rules) = (Inputs::of(position, viewer), position.rules());
        let side_of = |player| SUMS * usize::from(rules.team_of(player) != rules.team_of(viewer));
        let amount = |input: &Input| f32::from(input.amount) / ONE as f32;
        let sum_up = |mut sums: [f32; SUMS], inputs: &[Input]| {
            for input in inputs {
                add(&mut sums, &weights.rows[usize::from(input.row)], amount(input));
            }
            sums
        };

        let (start, mut sides) = (sum_up([0.0; SUMS], inputs.table()), [0.0; 2 * SUMS]);
        let mut seats = [[0.0; SUMS]; 4];
        for (player, sums) in rules.players().zip(&mut seats) {
            *sums = sum_up(start, inputs.seat(player)).map(|sum| sum.clamp(0.0, 1.0));
            add(&mut sides[side_of(player)..], sums, 1.0);
        }
        let neurons: [f32; NEURONS] = std::array::from_fn(|neuron| {
            (weights.biases[neuron] + dot(&weights.neurons[neuron], &sides)).max(0.0)
        });
        let error = chance(dot(&neurons, &weights.outputs), rivals) - target;

        add(&mut gradient.outputs, &neurons, error);
        let mut side_errors = [0.0; 2 * SUMS];
        for neuron in (0..NEURONS).filter(|&neuron| neurons[neuron] > 0.0) {
            let error = error * weights.outputs[neuron];
            gradient.biases[neuron] += error;
            add(&mut gradient.neurons[neuron], &sides, error);
            add(&mut side_errors, &weights.neurons[neuron], error);
        }
        for (player, sums) in rules.players().zip(&seats) {
            let mut errors = [0.0; SUMS];
            for ((own, &error), &sum) in
                errors.iter_mut().zip(&side_errors[side_of(player)..]).zip(sums)
            {
                *own = if (0.0 < sum) & (sum < 1.0) { error } else { 0.0 };
            }
            for input in inputs.table().iter().chain(inputs.seat(player)) {
                add(&mut gradient.rows[usize::from(input.row)], &errors, amount(input));
            }
        }
    }

    /// Moves each weight by about `rate` at most, as the lessons since the last step ask.
    pub(crate) fn step(&mut self, rate: f32) {
        let moments = layers(&mut self.mean).into_iter().zip(layers(&mut self.mean_square));
        let layers = layers(&mut self.weights).into_iter().zip(layers(&mut self.gradient));
        for ((weights, gradient), (means, squares)) in layers.zip(moments) {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
                // The tiny number keeps an idle weight's moments from becoming slow subnormals.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += FRESHNESS[0] * (slope - *mean);
                *square += FRESHNESS[1] * (slope * slope - *square);
                let change = rate * *mean / (square.sqrt() + DAMPING);
                *weight = (*weight - change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }
}

fn zeros<T: Copy + Default>() -> Box<Network<T>> {
    let zero = T::default();
    Box::new(Network {
        rows: [[zero; SUMS]; INPUTS],
        neurons: [[zero; 2 * SUMS]; NEURONS],
        biases: [zero; NEURONS],
        outputs: [zero; NEURONS],
    })
}

fn layers<T>(network: &mut Network<T>) -> [&mut [T]; 4] {
    let Network { rows, neurons, biases, outputs } = network;
    [rows.as_flattened_mut(), neurons.as_flattened_mut(), biases, outputs]
}

#[inline(always)]
fn add(totals: &mut [f32], parts: &[f32], factor: f32) {
    totals.iter_mut().zip(parts).for_each(|(total, part)| *total += factor * part);
}

/// It keeps eight running totals, as the compiler may not reorder one to vectorise it.
#[inline(always)]
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut totals = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| totals[lane] += left[lane] * right[lane]);
    }
    totals.iter().sum()
}
