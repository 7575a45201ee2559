//! The weights while they are fitted, and as source code.

use game_trait::Team;
use jackaroo_rules::Position;

use game_bots::jackaroo::terms::{self, Term, WEIGHT_OF_A_POINT};

const MAX_CASES: usize = 16;
pub(crate) const COUNT: usize = Term::ALL.len() * MAX_CASES;
/// A lead of this many points multiplies the odds of winning by e.
pub(crate) const POINTS_PER_LOG_ODDS: f64 = 250.0;

/// The place of a weight among all of them.
pub(crate) fn index(term: Term, case: usize) -> usize {
    assert!(case < MAX_CASES, "{term:?} has too many cases");
    term as usize * MAX_CASES + case
}

#[derive(Default)]
pub(crate) struct Weights([[i16; MAX_CASES]; Term::ALL.len()]);

impl Weights {
    pub(crate) fn lead(&self, position: &Position, team: Team) -> (i32, Team) {
        terms::lead(position, team, &self.0)
    }

    /// Makes a `share` of `changes`, which are in log odds.
    pub(crate) fn shift(&mut self, changes: &[f64], share: f64) {
        let scale = share * POINTS_PER_LOG_ODDS * f64::from(WEIGHT_OF_A_POINT);
        for (weight, change) in self.0.as_flattened_mut().iter_mut().zip(changes) {
            *weight = weight.saturating_add((change * scale).round() as i16);
        }
    }

    /// A Rust item called `name`. Each row ends at its last weight that is not 0.
    pub(crate) fn source(&self, name: &str) -> String {
        let rows = String::from_iter(Term::ALL.iter().zip(&self.0).map(|(term, row)| {
            let length = row.iter().rposition(|&weight| weight != 0).map_or(0, |last| last + 1);
            format!("    /* {term:?} */ &{:?},\n", &row[..length])
        }));
        let item = format!("pub(super) static {name}: [&[i16]; Term::ALL.len()]");
        format!("#[rustfmt::skip]\n{item} = [\n{rows}];\n")
    }
}
