//! The engine's network in floating point, with its gradient.

use std::iter;

use checkers_engine::training::shape::{
    MAX_WEIGHT, NEURONS, PHASES, PRODUCTS, SUM_ONE, SUMS, WEIGHT_ONE,
};
use checkers_engine::training::{Geometry, Inputs, Network};
use game_trait::Random;
use serde::{Deserialize, Serialize};

const HEAD: usize = NEURONS * (PRODUCTS + 2);
/// How many numbers are summed side by side, which fixes the order whatever the processor.
const LANES: usize = 8;

/// A position, and how it should come out for the side to move: from -1, lost, to 1, won.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Sample {
    #[serde(with = "StoredInputs")]
    pub(crate) inputs: Inputs,
    pub(crate) target: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Inputs")]
struct StoredInputs([u64; 5]);

/// The weights in the order of the engine's file. A gradient has the same shape.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Model(pub(crate) Vec<f32>);

/// What each layer made of one position.
struct Pass {
    clipped: [f32; SUMS],
    products: [f32; PRODUCTS],
    neurons: [f32; NEURONS],
    output: f32,
}

/// Squeezes an output into -1 to 1. Unlike `exp`, a square root is the same on every platform.
pub(crate) fn squash(output: f32) -> f32 {
    output / (1.0 + output * output).sqrt()
}

impl Model {
    /// A model of the same shape with every weight `value`.
    pub(crate) fn filled(&self, value: f32) -> Self {
        Self(vec![value; self.0.len()])
    }

    pub(crate) fn random(geometry: &Geometry, random: &mut impl Random) -> Self {
        let mut around =
            |middle, spread: f32| middle + spread * (random.below(2001) as f32 / 1e3 - 1.0);
        let mut weights: Vec<_> =
            (0..Network::inputs(geometry) * SUMS).map(|_| around(0.0, 0.08)).collect();
        weights.extend((0..SUMS).map(|_| around(0.25, 0.1)));
        let mut head: Vec<_> = (0..NEURONS * PRODUCTS).map(|_| around(0.0, 0.15)).collect();
        head.extend([0.1; NEURONS]);
        head.extend((0..NEURONS).map(|neuron| [0.4, -0.4][neuron % 2]));
        weights.extend(head.repeat(PHASES));
        Self(weights)
    }

    /// The model of a file of weights. `None` unless they are for this board.
    pub(crate) fn from_bytes(bytes: &[u8], geometry: &Geometry) -> Option<Self> {
        Network::from_bytes(bytes, geometry)?;
        let whole =
            Self(bytes.as_chunks().0.iter().map(|&two| i16::from_le_bytes(two).into()).collect());
        Some(Self(whole.0.iter().zip(whole.ones()).map(|(weight, one)| weight / one).collect()))
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let quantise = |(weight, one): (&f32, f32)| ((weight * one).round() as i16).to_le_bytes();
        self.0.iter().zip(self.ones()).flat_map(quantise).collect()
    }

    /// The integer that stands for 1.0 in each weight.
    fn ones(&self) -> impl Iterator<Item = f32> {
        iter::repeat_n(SUM_ONE, self.first_layer()).chain(iter::repeat(WEIGHT_ONE)).map(f32::from)
    }

    fn first_layer(&self) -> usize {
        self.0.len() - PHASES * HEAD
    }

    pub(crate) fn limit(weight: f32) -> f32 {
        weight.clamp(-f32::from(MAX_WEIGHT), MAX_WEIGHT.into())
    }

    /// The root of the mean squared error.
    pub(crate) fn error(&self, samples: &[Sample]) -> f32 {
        let miss = |sample: &Sample| squash(self.forward(sample.inputs).output) - sample.target;
        (samples.iter().map(miss).map(|miss| miss * miss).sum::<f32>() / samples.len() as f32)
            .sqrt()
    }

    /// A row for each input, and then the biases.
    fn rows(&self) -> &[[f32; SUMS]] {
        self.0[..self.first_layer()].as_chunks().0
    }

    /// The weights of each neuron, then their biases, then their shares of the output.
    fn head(&self, inputs: Inputs) -> (&[[f32; PRODUCTS]], &[f32], &[f32]) {
        let head = &self.0[self.first_layer() + inputs.phase() * HEAD..][..HEAD];
        let (weights, rest) = head.as_chunks();
        (weights, &rest[..NEURONS], &rest[NEURONS..])
    }

    fn forward(&self, inputs: Inputs) -> Pass {
        let rows = self.rows();
        let mut sums = rows[rows.len() - 1];
        inputs.for_each(|input| add(&mut sums, &rows[input], 1.0));
        let clipped = sums.map(|sum| sum.clamp(0.0, 1.0));
        let products = std::array::from_fn(|lane| clipped[lane] * clipped[PRODUCTS + lane]);
        let (weights, biases, shares) = self.head(inputs);
        let neurons: [f32; NEURONS] = std::array::from_fn(|neuron| {
            (dot(&weights[neuron], &products) + biases[neuron]).max(0.0)
        });
        let output = neurons.iter().zip(shares).map(|(neuron, share)| neuron * share).sum();
        Pass { clipped, products, neurons, output }
    }

    /// Adds the slope of one sample's error to `gradient`.
    pub(crate) fn backward(&self, sample: Sample, gradient: &mut Self) {
        let Pass { clipped, products, neurons, output } = self.forward(sample.inputs);
        // Between the squared error, which would hardly tell clear wins apart, and the log loss.
        let slope = (squash(output) - sample.target) / (1.0 + output * output).sqrt();
        let (weights, _, shares) = self.head(sample.inputs);
        let (first_layer, heads) = gradient.0.split_at_mut(self.first_layer());
        let (by_weight, rest) = heads[sample.inputs.phase() * HEAD..][..HEAD].as_chunks_mut();
        let mut by_product = [0.0; PRODUCTS];
        for neuron in (0..NEURONS).filter(|&neuron| neurons[neuron] > 0.0) {
            let by_neuron = slope * shares[neuron];
            add(&mut by_weight[neuron], &products, by_neuron);
            add(&mut by_product, &weights[neuron], by_neuron);
            rest[neuron] += by_neuron;
            rest[NEURONS + neuron] += slope * neurons[neuron];
        }
        let mut by_sum = [0.0; SUMS];
        let unless_clipped = |own: f32, slope| if own > 0.0 && own < 1.0 { slope } else { 0.0 };
        for lane in 0..PRODUCTS {
            let (left, right) = (clipped[lane], clipped[PRODUCTS + lane]);
            by_sum[lane] = unless_clipped(left, by_product[lane] * right);
            by_sum[PRODUCTS + lane] = unless_clipped(right, by_product[lane] * left);
        }
        let by_row = first_layer.as_chunks_mut().0;
        sample.inputs.for_each(|input| add(&mut by_row[input], &by_sum, 1.0));
        add(&mut by_row[by_row.len() - 1], &by_sum, 1.0);
    }
}

#[inline(always)]
fn add<const N: usize>(totals: &mut [f32; N], terms: &[f32; N], factor: f32) {
    totals.iter_mut().zip(terms).for_each(|(total, term)| *total += term * factor);
}

#[inline(always)]
fn dot(left: &[f32; PRODUCTS], right: &[f32; PRODUCTS]) -> f32 {
    let mut totals = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        (0..LANES).for_each(|lane| totals[lane] += left[lane] * right[lane]);
    }
    totals.iter().sum()
}
