//! Carrying out what a person types.

use std::fmt::Display;

use game_trait::Player;

use super::{Next, Sitting};
use crate::command::{Command, help};
use crate::{Playable, Seat, Words};

impl<G: Playable> Sitting<G> {
    /// Takes commands until one changes the game.
    pub(super) fn obey(&mut self, prompt: &str) -> common::Result<Next> {
        loop {
            let Some(line) = self.console.ask(prompt)? else { return Ok(Next::Quit) };
            let changed = match (Command::parse(&line), self.game.turn().player()) {
                (Command::Quit, _) => return Ok(Next::Quit),
                (Command::Nothing, _) => false,
                (Command::Board, _) => true,
                (Command::Help, _) => self.show(help::<G>(&self.words))?,
                (Command::Cards { all }, mover) => {
                    self.show(self.game.card_help(mover.filter(|_| !all), &self.words))?
                }
                (Command::Save(file), _) => self.save(file).map(|()| false)?,
                (Command::Undo, _) => self.undo()?,
                // A script may have any number of moves left over.
                (Command::Move(_), None) if !self.console.is_terminal() => return Ok(Next::Quit),
                (_, None) => self.answer("app-game-over", &[])?,
                (Command::Move(text), Some(_)) => self.play_typed(text)?,
                (Command::Hint, Some(player)) => self.hint(player)?,
                (Command::Draw, Some(player)) => self.offer_draw(player)?,
                (Command::Resign, Some(player)) => self.game.resign(player).map(|()| true)?,
            };
            if changed {
                return Ok(Next::Show);
            }
        }
    }

    /// Replies to a command that leaves the game as it was.
    fn show(&self, text: String) -> common::Result<bool> {
        self.console.say(text).map(|()| false)
    }

    /// As [`show`](Self::show), with the prompt `id`.
    fn answer(&self, id: &str, variables: &[(&str, &dyn Display)]) -> common::Result<bool> {
        self.show(self.words.prompt(id, variables))
    }

    fn play_typed(&mut self, text: &str) -> common::Result<bool> {
        let moves = self.game.listed_moves();
        let mv = if text.bytes().all(|byte| byte.is_ascii_digit()) {
            let listed = text.parse().ok().and_then(|n: usize| moves.get(n.checked_sub(1)?));
            listed
                .copied()
                .ok_or_else(|| self.words.prompt("app-not-listed", &[("last", &moves.len())]))
        } else {
            self.game.parse_move(text, &self.words)
        };
        match mv {
            Ok(mv) => self.advance(|game| game.play(mv)).map(|()| true),
            Err(reason) => self.answer("app-not-played", &[("reason", &reason)]),
        }
    }

    fn hint(&mut self, player: Player) -> common::Result<bool> {
        let mv = self.bots_move(player)?;
        self.answer("app-hint", &[("move", &self.game.describe(mv, &self.words))])
    }

    /// Goes back to the last time that a person was to move.
    fn undo(&mut self) -> common::Result<bool> {
        let mut earlier = self.game.clone();
        while earlier.undo().is_some() {
            if let Some(player) = earlier.turn().player().filter(|&player| self.is_person(player)) {
                self.game = earlier;
                return self.announce(self.about(player, "app-undone")).map(|()| true);
            }
        }
        self.answer("app-nothing-to-undo", &[])
    }

    fn offer_draw(&mut self, player: Player) -> common::Result<bool> {
        let Some(other) = self.players().find(|&other| other != player && G::HAS_DRAWS) else {
            return self.answer("app-no-draws", &[]);
        };
        let accepted = match self.seats[other.index()] {
            Seat::Human => {
                let question = self.about(other, "app-take-draw");
                self.console.confirm(&question, &self.words)?
            }
            Seat::Bot(_) => self.game.bot_accepts_draw(),
        };
        if !accepted {
            return self.show(self.about(other, "app-draw-declined"));
        }
        Ok(self.game.agree_draw().map(|()| true)?)
    }

    pub(super) fn save(&mut self, file: Option<&str>) -> common::Result {
        let path = self.saves.path(file);
        let (name, words) = (path.display(), &self.words);
        let failure = |reason: &dyn Display| {
            words.prompt("app-cannot-save", &[("file", &name), ("reason", reason)])
        };
        let save = match self.saves.prepare(&self.game, &path) {
            Ok(save) => save,
            Err(reason) => return self.console.say(failure(&reason)),
        };
        for question in self.saves.questions(&save) {
            if !self.console.confirm(&words.prompt(question, &[("file", &name)]), words)? {
                return self.console.say(words.prompt("app-not-saved", &[]));
            }
        }
        let flag = if save.needs_no_limits { " --no-limits" } else { "" };
        self.console.say(match self.saves.write(save) {
            Ok(()) => words.prompt("app-saved", &[("flags", &format!("--resume {name}{flag}"))]),
            Err(reason) => failure(&reason),
        })
    }
}
