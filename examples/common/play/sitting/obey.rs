//! Carrying out what a person types.

use game_trait::Player;

use super::{Next, Sitting};
use crate::common;
use crate::play::command::{Command, help};
use crate::play::{Playable, Seat};

impl<G: Playable> Sitting<G> {
    /// Takes commands until one changes the game.
    pub(super) fn obey(&mut self, prompt: &str) -> common::Result<Next> {
        loop {
            let Some(line) = self.console.ask(prompt)? else { return Ok(Next::Quit) };
            let changed = match (Command::parse(&line), self.game.turn().player()) {
                (Command::Quit, _) => return Ok(Next::Quit),
                (Command::Nothing, _) => false,
                (Command::Board, _) => true,
                (Command::Help, _) => self.answer(help::<G>())?,
                (Command::Save(file), _) => self.save(file).map(|()| false)?,
                (Command::Undo, _) => self.undo()?,
                // A script may have any number of moves left over.
                (Command::Move(_), None) if !self.console.is_terminal() => return Ok(Next::Quit),
                (_, None) => self.answer("The game is over.")?,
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
    fn answer(&self, text: impl std::fmt::Display) -> common::Result<bool> {
        self.console.say(text).map(|()| false)
    }

    fn play_typed(&mut self, text: &str) -> common::Result<bool> {
        let moves = self.game.listed_moves();
        let mv = if text.bytes().all(|byte| byte.is_ascii_digit()) {
            let listed = text.parse().ok().and_then(|n: usize| moves.get(n.checked_sub(1)?));
            listed.copied().ok_or_else(|| format!("the list goes from 1 to {}", moves.len()).into())
        } else {
            self.game.parse_move(text)
        };
        match mv {
            Ok(mv) => self.advance(|game| game.play(mv)).map(|()| true),
            Err(reason) => self.answer(format_args!("Not played: {reason}.")),
        }
    }

    fn hint(&mut self, player: Player) -> common::Result<bool> {
        let mv = self.bots_move(player)?;
        self.answer(format_args!("Hint: {}", self.game.describe(mv)))
    }

    /// Goes back to the last time that a person was to move.
    fn undo(&mut self) -> common::Result<bool> {
        let mut earlier = self.game.clone();
        while earlier.undo().is_some() {
            if let Some(player) = earlier.turn().player().filter(|&player| self.is_person(player)) {
                self.game = earlier;
                return self
                    .announce(format!("{} takes a move back", G::name(player)))
                    .map(|()| true);
            }
        }
        self.answer("There is no move to take back.")
    }

    fn offer_draw(&mut self, player: Player) -> common::Result<bool> {
        let Some(other) = self.players().find(|&other| other != player && G::HAS_DRAWS) else {
            return self.answer("This game has no draws.");
        };
        let accepted = match self.seats[other.index()] {
            Seat::Human => self.console.confirm(&format!("{}, take a draw?", G::name(other)))?,
            Seat::Bot(_) => self.game.bot_accepts_draw(),
        };
        if !accepted {
            return self.answer(format_args!("{} declines the draw.", G::name(other)));
        }
        Ok(self.game.agree_draw().map(|()| true)?)
    }

    pub(super) fn save(&mut self, file: Option<&str>) -> common::Result {
        let path = self.saves.path(file);
        let name = path.display();
        let seats: Vec<_> = self.seats.iter().map(Seat::to_string).collect();
        let save = match self.saves.prepare(&self.game, &seats.join(","), &path) {
            Ok(save) => save,
            Err(reason) => return self.console.say(format!("Cannot save to {name}: {reason}.")),
        };
        if let Some(question) = self.saves.question(&save)
            && !self.console.confirm(&question)?
        {
            return self.console.say("Not saved.");
        }
        let flag = if save.needs_no_limits { " --no-limits" } else { "" };
        self.console.say(match self.saves.write(save) {
            Ok(()) => format!("Saved. To go on later: --resume {name}{flag}"),
            Err(reason) => format!("Cannot save to {name}: {reason}."),
        })
    }
}
