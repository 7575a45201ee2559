//! Handing out jobs, and taking their answers.

use std::mem;

use any_game::{BadInput, Game, Player, Refusal};
use serde_json::json;

use super::Table;
use crate::denied::Denied;
use crate::event::Offer;
use crate::job::{Answer, Job, Task, Ticket};
use crate::output::Body;
use crate::values::{ClientId, Json};

impl Table {
    /// The bot that the game waits for, and what for. It answers an offer before it moves.
    fn awaited(&self) -> Option<(Player, Ticket)> {
        let (mover, seq) = (self.mover()?, self.state.position_seq);
        let draw = self.state.offer.iter().filter(|offer| offer.kind == Offer::Draw);
        let bot = draw.flat_map(|offer| &offer.waiting_for).find(|&&p| !self.seat(p).is_attended());
        match bot {
            Some(&bot) => Some((bot, Ticket::Draw(seq))),
            None => self.person_to_move().is_none().then_some((mover, Ticket::Move(seq))),
        }
    }

    pub(super) fn ask_bots(&mut self) {
        let awaited = self.awaited();
        let asked = mem::replace(&mut self.run.asked, awaited.map(|(_, ticket)| ticket));
        let Some((bot, ticket)) = awaited.filter(|&(_, ticket)| asked != Some(ticket)) else {
            return;
        };
        let seat = self.seat(bot);
        let task = match ticket {
            Ticket::Move(_) => Task::Choose(seat.level.unwrap_or(self.state.stand_in)),
            _ => Task::WeighDraw { for_mover: self.mover() == Some(bot), ply: self.game.ply() },
        };
        // One who has lost has no clock to keep to.
        let time = self.state.clocks.allowance(bot).filter(|_| !seat.is_out);
        self.run.jobs.push(Job { time, ..self.job(&self.game, ticket, task) });
    }

    /// A job on the view of the mover in `game`. Its seed is the same after a take-back.
    fn job(&self, game: &Game, ticket: Ticket, task: Task) -> Job {
        let key = self.state.secret.derive("bots", self.state.games.into());
        let [a, b, c, d, ..] = key.derive("ply", game.ply() as u64).0;
        let view = json!(game.player_to_move().map(|mover| game.view(mover.into())));
        let seed = u32::from_le_bytes([a, b, c, d]);
        Job { ticket, kind: game.kind(), view, task, seed, time: None }
    }

    pub(super) fn ask_hint(&mut self, id: ClientId) -> Result<(), Refusal> {
        let ticket = Ticket::Hint(self.state.position_seq, id);
        self.ask_for(id, self.job(&self.game, ticket, Task::Analyze))
    }

    pub(super) fn ask_review(&mut self, id: ClientId, ply: usize) -> Result<(), Refusal> {
        let mv = self.game.moves().get(ply).ok_or_else(|| self.no_such_ply())?.to_string();
        let ticket = Ticket::Review(self.state.position_seq, id, ply);
        self.ask_for(id, self.job(&self.game_at(ply)?, ticket, Task::Judge(mv)))
    }

    fn ask_for(&mut self, id: ClientId, job: Job) -> Result<(), Refusal> {
        let asked = &mut self.client_mut(id).asked;
        Denied::Busy.unless(asked.is_none())?;
        *asked = Some(job.ticket);
        self.run.jobs.push(job);
        Ok(())
    }

    pub(super) fn take_answer(&mut self, Answer { ticket, found }: Answer) -> Result<(), Refusal> {
        let bot = self.awaited().filter(|&(_, awaited)| awaited == ticket).map(|(bot, _)| bot);
        let (seq, id, body) = match (ticket, bot) {
            (Ticket::Hint(seq, id), _) => (seq, id, Body::Hint { hint: Json(found) }),
            (Ticket::Review(seq, id, review), _) => {
                (seq, id, Body::Review { review, verdict: Json(found) })
            }
            (_, None) => return Ok(()),
            (Ticket::Move(_), Some(bot)) => {
                // If the answer was damaged on its way, the job is handed out again.
                self.run.asked = None;
                return self.play(bot, found.as_str().unwrap_or_default());
            }
            (Ticket::Draw(_), Some(bot)) if found == true => return self.accept(bot),
            (Ticket::Draw(_), Some(bot)) => {
                self.decline(bot);
                return Ok(());
            }
        };
        let client = self.run.clients.get_mut(&id);
        if client.and_then(|client| client.asked.take_if(|asked| *asked == ticket)).is_some() {
            let is_current = Denied::Stale.unless(seq == self.state.position_seq);
            self.reply(id, is_current.map(|()| body).map_err(Refusal::from));
        }
        Ok(())
    }

    /// The game as it was after `ply` moves.
    pub(super) fn game_at(&self, ply: usize) -> Result<Game, Refusal> {
        let later = self.game.ply().checked_sub(ply).ok_or_else(|| self.no_such_ply())?;
        let mut game = self.game.clone();
        (0..later).for_each(|_| _ = game.undo());
        Ok(game)
    }

    fn no_such_ply(&self) -> Refusal {
        BadInput::InvalidArgument.saying(format_args!("the game has {} moves", self.game.ply()))
    }
}
