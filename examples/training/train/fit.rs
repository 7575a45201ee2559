//! Gradient descent, by Adam with weight decay.

use game_trait::Random;

use crate::model::{Model, Sample};

const BATCH: usize = 1024;
/// How much of the running mean of the gradient, and of its square, each step keeps.
const KEPT: [f32; 2] = [0.9, 0.995];
const DECAY: f32 = 0.02;
/// Keeps the running means of unused weights from sinking to the numbers that processors are slow at.
const TINY: f32 = 1e-12;

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Fitter {
    model: Model,
    mean: Model,
    mean_square: Model,
}

impl Fitter {
    pub(crate) fn new(model: Model) -> Self {
        // A large start for the mean square makes the first steps small.
        Self { mean: model.filled(0.0), mean_square: model.filled(1.0), model }
    }

    pub(crate) fn model(&self) -> &Model {
        &self.model
    }

    /// Learns from `count` random samples, at a rate that falls from the first of `rates` to the last.
    pub(crate) fn fit(
        &mut self,
        samples: &[Sample],
        count: usize,
        rates: [f32; 2],
        random: &mut impl Random,
    ) {
        let steps = count.div_ceil(BATCH);
        let mut gradient = self.model.filled(0.0);
        for step in 0..steps {
            // Fetched together, so that the waits for memory overlap.
            let batch: Vec<_> = (0..BATCH).map(|_| samples[random.below(samples.len())]).collect();
            gradient.0.fill(TINY);
            batch.into_iter().for_each(|sample| self.model.backward(sample, &mut gradient));
            self.step(&gradient, rates[0] + (rates[1] - rates[0]) * step as f32 / steps as f32);
        }
    }

    fn step(&mut self, gradient: &Model, rate: f32) {
        let means = self.mean.0.iter_mut().zip(&mut self.mean_square.0);
        for ((weight, slope), (mean, square)) in self.model.0.iter_mut().zip(&gradient.0).zip(means)
        {
            *mean = KEPT[0] * *mean + (1.0 - KEPT[0]) * slope;
            *square = KEPT[1] * *square + (1.0 - KEPT[1]) * slope * slope;
            let change = *mean / (square.sqrt() + 1e-4) + DECAY * *weight;
            *weight = Model::limit(*weight - rate * change);
        }
    }
}
