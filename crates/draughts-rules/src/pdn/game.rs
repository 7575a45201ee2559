//! From a game to its record, and back.

use game_trait::Outcome;
use pdn_syntax::Verdict;

use super::{Record, dialect::side};
use crate::board::Color;
use crate::game::Game;
use crate::moves::Ending;
use crate::position::Position;
use crate::rules::Rules;

pdn_syntax::game_api!();

impl Record {
    fn rewrite(&mut self, game: &Game) {
        let verdict = game.ending().and_then(|ending| match ending {
            Ending::NoPieces(_)
            | Ending::Blocked(_)
            | Ending::WonGiveaway(_)
            | Ending::WonBreakthrough(_) => None,
            Ending::Resignation(loser) => Some(Verdict::Resignation(side(loser))),
            Ending::Timeout(loser) => Some(Verdict::Timeout(side(loser))),
            Ending::Agreement | Ending::Repetition | Ending::NoProgress | Ending::Endgame(_) => {
                Some(Verdict::Draw)
            }
            Ending::Adjudication(loser) => Some(Verdict::Adjudication(loser.map(side))),
            Ending::Abandonment => Some(Verdict::Abandonment),
        });
        let opening = Position::new(game.rules());
        self.0.rewrite(opening, *game.start(), game.moves(), game.outcome(), verdict);
    }

    /// Calls itself at most three times, once for each kind of automatic draw.
    fn replay(&self, rules: Rules) -> Game {
        let start = self.start().with_rules(rules).unwrap_or(*self.start());
        let mut game = Game::from_position(start);
        let all_played = self.moves().all(|mv| game.play(mv).is_ok());
        match game.ending() {
            _ if all_played && self.outcome() == Some(Outcome::Draw) => game,
            Some(Ending::Repetition) => self.replay(rules.with_repetition_draw(false)),
            Some(Ending::NoProgress) => self.replay(rules.with_no_progress_draw(false)),
            Some(Ending::Endgame(_)) => self.replay(rules.with_endgame_draws(false)),
            _ => game,
        }
    }
}
