//! How much stronger one of two bots is.

use crate::tally::Tally;

/// A 95% interval reaches this many standard errors.
const Z: f64 = 1.96;

/// The first bot's share of the points, and that as a difference in Elo with its 95% interval.
pub(crate) struct Rating {
    pub(crate) score: f64,
    /// Infinite if one bot took every point.
    pub(crate) elo: f64,
    pub(crate) interval: [f64; 2],
}

impl Rating {
    /// A game that was cut off counts as a draw.
    pub(crate) fn of(tally: &Tally) -> Self {
        let [wins, losses, games] = [tally.wins[0], tally.wins[1], tally.games].map(|n| n as f64);
        let score = 0.5 + (wins - losses) / games / 2.0;
        // A win and a loss are added, so that a short or one-sided match does not look certain.
        let padded = games + 2.0;
        let lead = (wins - losses) / padded;
        let margin = Z * (((wins + losses + 2.0) / padded - lead * lead) / padded).sqrt();
        let [low, high] =
            [-margin, margin].map(|offset| (0.5 + (lead + offset) / 2.0).clamp(0.0, 1.0));
        Self { score, elo: elo(score), interval: [low.min(score), high.max(score)].map(elo) }
    }
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}
