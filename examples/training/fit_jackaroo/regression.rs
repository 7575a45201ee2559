//! One Newton step of a logistic regression.

/// Holds back a weight that few positions speak for.
const DAMPING: f64 = 30.0;

/// The equations for the step: a row for each weight, with its right-hand side last.
pub(crate) struct Regression(Vec<Vec<f64>>);

impl Regression {
    pub(crate) fn new(weights: usize) -> Self {
        let mut rows = vec![vec![0.0; weights + 1]; weights];
        (0..weights).for_each(|index| rows[index][index] = DAMPING);
        Self(rows)
    }

    /// Adds a prediction that fell short by `error`, and grows by `slope` for each unit of log
    /// odds. `amounts` lists the weights that went into it, and how much of each.
    pub(crate) fn add(&mut self, amounts: &[(usize, f64)], error: f64, slope: f64) {
        let last = self.0.len();
        for &(index, amount) in amounts {
            let row = &mut self.0[index];
            row[last] += amount * error;
            for &(other, other_amount) in amounts {
                row[other] += slope * amount * other_amount;
            }
        }
    }

    /// The change of each weight, by Gauss–Jordan elimination. The matrix is positive definite, so
    /// it needs no pivoting.
    pub(crate) fn solve(self) -> Vec<f64> {
        let mut rows = self.0;
        for index in 0..rows.len() {
            let pivot = Vec::from_iter(rows[index].iter().map(|entry| entry / rows[index][index]));
            for row in &mut rows {
                let factor = row[index];
                row.iter_mut().zip(&pivot).for_each(|(entry, part)| *entry -= factor * part);
            }
            rows[index] = pivot;
        }
        Vec::from_iter(rows.iter().map(|row| row[rows.len()]))
    }
}
