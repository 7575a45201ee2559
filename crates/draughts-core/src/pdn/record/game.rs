//! From a game to its record, and back.

use alloc::string::ToString;

use game_support::UTF_8;
use game_trait::{Outcome, Stop};

use super::Record;
use crate::ending::BoardEnding;
use crate::game::Game;
use crate::pdn::header::{self, Style};
use crate::pdn::{Dialect, Line, syntax::tag};
use crate::position::Draws;

impl<P: Dialect> Record<P> {
    /// The record of `game`, finished or not: its rules, start, moves and ending.
    pub fn from_game(game: &Game<P>) -> Self {
        let (titles, tags, outcome, warnings) = Default::default();
        let (line, style) = (Line::new(*game.start()), Style::usual(&game.start().convention()));
        let mut record = Self { titles, tags, line, outcome, warnings, style, encoding: UTF_8 };
        record.rewrite(game);
        record
    }

    /// Makes this the record of `game`. It keeps its tags, and its notes as far as the moves agree.
    ///
    /// The tags that follow from the game are written anew, unless it is the very game that
    /// [`to_game`](Self::to_game) gives: a file may say more, such as `[Termination "emergency"]`.
    pub fn set_game(&mut self, game: &Game<P>) {
        if self.to_game() != *game {
            self.rewrite(game);
        }
    }

    /// The game, to look through or to go on playing.
    ///
    /// If play went on past an automatic draw, the game's rules have that draw switched off. A
    /// result that is only reported ends the game as its `Termination` tag says, or with no such
    /// tag by resignation or agreement; with no move either, it is an adjudication. To play on
    /// regardless, as in a problem, start a game from [`position`](Self::position).
    pub fn to_game(&self) -> Game<P> {
        let mut game = self.replay(self.rules());
        // A refusal means that the moves have ended the game, and they come first.
        let _ = self
            .outcome
            .map(|outcome| game.declare(header::declared(&self.tags, outcome, game.ply() > 0)));
        game
    }

    fn rewrite(&mut self, game: &Game<P>) {
        let mut line = Line::with_capacity(*game.start(), game.ply());
        game.moves().for_each(|mv| line.push_legal(mv));
        line.inherit_notes(&mut self.line);
        let convention = game.start().convention();
        (self.line, self.outcome, self.style) = (line, game.outcome(), Style::usual(&convention));
        header::describe(&mut self.tags, game.start());
        self.tags.put(tag::PLY_COUNT, Some(&game.ply().to_string()));
        header::restate_result(&mut self.tags, self.outcome, self.style, &convention);
        let is_drawn = self.outcome == Some(Outcome::Draw);
        let why =
            game.ending().and_then(BoardEnding::declared).or(is_drawn.then_some(Stop::Agreement));
        self.tags.put(tag::TERMINATION, why.map(header::termination));
    }

    /// Calls itself at most once for each kind of automatic draw, to switch it off.
    fn replay(&self, rules: P::Rules) -> Game<P> {
        let mut game = Game::from_position(self.start().with_rules(rules).unwrap_or(*self.start()));
        let all_played = self.moves().all(|mv| game.play(mv).is_ok());
        match game.ending().and_then(|ending| P::Draws::without(rules, ending)) {
            Some(rules) if !(all_played && self.outcome == Some(Outcome::Draw)) => {
                self.replay(rules)
            }
            _ => game,
        }
    }
}
