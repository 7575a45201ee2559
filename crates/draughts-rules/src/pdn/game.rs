//! From a game to its record, and back.

use game_trait::Outcome;
use pdn_syntax::{Side, Verdict};

use super::{Record, dialect::side};
use crate::board::Color;
use crate::game::Game;
use crate::moves::Ending;
use crate::position::Position;
use crate::rules::Rules;

impl Record {
    /// The record of `game`, finished or not: its rules, start, moves and ending.
    pub fn from_game(game: &Game) -> Self {
        let mut record = Self(pdn_syntax::Record::blank(*game.start()));
        record.rewrite(game);
        record
    }

    /// Makes this the record of `game`. It keeps its tags, and its notes as far as the moves agree.
    ///
    /// The tags that follow from the game are written anew, unless it is the very game that
    /// [`to_game`](Self::to_game) gives: a file may say more, such as `[Termination "emergency"]`.
    pub fn set_game(&mut self, game: &Game) {
        if self.to_game() != *game {
            self.rewrite(game);
        }
    }

    /// The game, to look through or to go on playing.
    ///
    /// If play went on past an automatic draw, the game's rules have that draw switched off. A
    /// result that is only reported ends the game as its `Termination` tag says, or with no such
    /// tag by resignation or agreement. To play on regardless, as in a problem, start a game from
    /// [`position`](Self::position).
    pub fn to_game(&self) -> Game {
        let mut game = self.replay(self.rules());
        let color = |side| if side == Side::Black { Color::Black } else { Color::White };
        // A refusal means that the moves have ended the game, and they come first.
        let _ = match self.0.verdict() {
            Some(Verdict::Resignation(loser)) => game.resign(color(loser)),
            Some(Verdict::Timeout(loser)) => game.time_out(color(loser)),
            Some(Verdict::Draw) => game.agree_draw(),
            Some(Verdict::Adjudication(loser)) => game.adjudicate(loser.map(color)),
            Some(Verdict::Abandonment) => game.abandon(),
            None => Ok(()),
        };
        game
    }

    /// The rules: the game that the tags name, with the options of the `Rules` tag.
    pub const fn rules(&self) -> Rules {
        self.start().rules()
    }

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
