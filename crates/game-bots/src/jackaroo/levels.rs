//! What plays at each level.

use alloc::format;

use jackaroo_rules::{Game, Move, Position, Team, View, record::Record};

use super::{evaluation::evaluate, rollouts::Rollouts};
use crate::levels::{Blurred, Level, LevelBot};
use crate::{Analyst, Bot, Budget, Judge, Playable};

/// The opponent of this level, with seed 0, for any table. It takes the view of a `Game` too.
pub fn bot(level: Level) -> LevelBot<Position> {
    LevelBot::new(level, choose)
}

impl Playable for Game {
    type Searched = Position;

    fn bot(level: Level) -> LevelBot<Self> {
        LevelBot::new(level, choose)
    }

    fn judge(analyst: Analyst) -> impl Judge<Position> {
        Rollouts::new().seed(analyst.seed)
    }

    fn mark_mistakes(record: &mut Record, analyst: Analyst, budget: Budget<'_>) {
        for (index, reviewed) in analyst.review(&record.to_game(), budget).into_iter().enumerate() {
            let Some(verdict) = reviewed.verdict else { continue };
            if let Some((mark, better)) = verdict.grade().mark().zip(verdict.better_move()) {
                let (played, best) = (verdict.score(), verdict.best_score());
                record.comment(index, &format!("{mark} {played}, against {best} after {better}"));
            }
        }
    }
}

fn choose(level: Level, seed: u64, view: &View, budget: Budget<'_>) -> Option<Move> {
    match level {
        Level::One => Blurred::new(as_a_beginner, 360, seed).choose(view),
        Level::Two => Blurred::new(as_a_beginner, 195, seed).choose(view),
        Level::Three => Blurred::new(as_a_beginner, 95, seed).choose(view),
        Level::Four => Rollouts::new().nodes(0).seed(seed).choose(view),
        Level::Five => Rollouts::new().nodes(45_000).seed(seed).choose_on(view, budget),
    }
}

/// Puts first what anyone can see, so that no blur hides it: field a marble, bring one to safety,
/// and send none of the team's home.
fn as_a_beginner(position: &Position, team: Team) -> i32 {
    const MILESTONE: i32 = 5_000;
    let rules = position.rules();
    let players = rules.players().filter(|&player| rules.team_of(player) == team);
    let marbles = players.flat_map(|player| position.marbles(player));
    let milestones: i32 = marbles.map(|cell| 1 + i32::from(cell.is_safe())).sum();
    MILESTONE * milestones + evaluate(position, team)
}
