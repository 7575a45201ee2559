//! A bot's thinking, as plain data that any thread, worker or machine can run.

use any_game::game_bots::{Analyst, Budget, Level, Score};
use any_game::{BadInput, Kind, Refusal, View};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::values::{ClientId, Millis, Seq};

/// A bot that is this far behind takes a draw. A man is about 100.
const LOSING: i32 = -50;

/// After this many plies, a bot also takes a draw unless it is that far ahead.
const LONG_GAME: usize = 60;

/// Thinking that a table wants done. It holds one player's view, so keep it from the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) kind: Kind,
    pub(crate) view: Value,
    pub(crate) task: Task,
    pub(crate) seed: u32,
    pub(crate) time: Option<Millis>,
}

/// What a [`Job`] found. An answer that comes too late, or twice, is ignored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) ticket: Ticket,
    pub(crate) found: Value,
}

/// What a job is for, and the state of the table that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ticket {
    Move(Seq),
    Draw(Seq),
    Hint(Seq, ClientId),
    Review(Seq, ClientId, usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    Choose(Level),
    WeighDraw { for_mover: bool, ply: usize },
    Analyze,
    Judge(String),
}

impl Job {
    /// Thinks, for some tens of milliseconds, or for seconds the first time that an ending needs its
    /// tables. `clock` is read to keep to a game's clock.
    ///
    /// # Errors
    /// No table made this job, or its game is not built in.
    pub fn run(&self, clock: impl Fn() -> Millis) -> Result<Answer, Refusal> {
        let view = View::load(self.kind, &self.view)?;
        let deadline = self.time.map(|time| clock() + time);
        let mut is_late = || deadline.is_some_and(|deadline| clock() >= deadline);
        let analyst = Analyst::new().seed(self.seed.into());
        let found = match &self.task {
            Task::Choose(level) => view
                .choose_until(*level, self.seed.into(), &mut is_late)
                .map(|mv| mv.to_string().into()),
            Task::WeighDraw { for_mover, ply } => view
                .analyze(analyst, Budget::default())
                .map(|found| takes_a_draw(found.score(), *for_mover, *ply).into()),
            Task::Analyze => view.analyze(analyst, Budget::default()).map(|found| json!(found)),
            Task::Judge(text) => {
                let mv = view.legal_moves().into_iter().find(|mv| mv.to_string() == *text);
                Some(json!(mv.and_then(|mv| view.judge(analyst, mv, Budget::default()))))
            }
        };
        let found = found.ok_or_else(|| BadInput::InvalidData.saying("that job has no move"))?;
        Ok(Answer { ticket: self.ticket, found })
    }
}

fn takes_a_draw(score: Score, for_mover: bool, ply: usize) -> bool {
    match score {
        Score::Draw => true,
        Score::Win(_) => !for_mover,
        Score::Loss(_) => for_mover,
        Score::Estimate(lead) => {
            let lead = if for_mover { lead } else { -lead };
            lead <= LOSING || (ply >= LONG_GAME && lead < -LOSING)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_takes_a_draw_when_behind_and_late_in_a_game_unless_ahead() {
        let cases = [(-50, 0, true), (-49, 59, false), (49, 60, true), (50, 60, false)];
        for (lead, ply, takes) in cases {
            assert_eq!(takes_a_draw(Score::Estimate(lead), true, ply), takes, "{lead}");
            assert_eq!(takes_a_draw(Score::Estimate(-lead), false, ply), takes, "{lead}");
        }
    }
}
