//! One sitting: bots move, people are asked.

mod obey;

use std::ops::ControlFlow::{self, Break, Continue};

use game_bots::Bot;
use game_trait::{Player, Random, SeededRandom, Turn, Viewer};

use super::command::Command;
use super::{Playable, Saves, Seat, Words, console::Console};

/// What follows a command.
enum Next {
    /// The game has changed, or is to be shown again.
    Show,
    Quit,
}

pub(super) struct Sitting<G: Playable> {
    game: G,
    seats: Vec<Seat>,
    words: G::Messages,
    /// One for each seat. A person's gives the hints.
    bots: Vec<Box<dyn Bot<G::Searched>>>,
    deals: SeededRandom,
    saves: Saves<G>,
    console: Console,
    mirrored: bool,
    /// Whose hand may be on the screen.
    at_keyboard: Option<Player>,
    /// The commentary so far, to repeat when the screen is wiped.
    log: Vec<String>,
}

impl<G: Playable> Sitting<G> {
    pub(super) fn new(
        game: G,
        seats: Vec<Seat>,
        words: G::Messages,
        saves: Saves<G>,
        budget: Option<u64>,
        seed: u64,
        mirrored: bool,
    ) -> common::Result<Self> {
        // A resumed game must not repeat the deals that its seed began with.
        let mut deals = SeededRandom::new(seed).with_stream(game.ply() as u64);
        let bot = |&seat| {
            let kind = if let Seat::Bot(kind) = seat { kind } else { G::ADVISER };
            G::bot(kind, budget, deals.next_u64())
        };
        let (bots, console) = (seats.iter().map(bot).collect::<Result<_, _>>()?, Console::new()?);
        let (at_keyboard, log) = (None, Vec::new());
        Ok(Self { game, seats, words, bots, deals, saves, console, mirrored, at_keyboard, log })
    }

    pub(super) fn run(mut self) -> common::Result {
        let seated = self.players().map(|player| {
            let (name, seat) = (self.words.name(player), self.seats[player.index()]);
            self.words.prompt("app-seat", &[("player", &name), ("seat", &seat)])
        });
        self.console.say(seated.collect::<Vec<_>>().join(", "))?;
        if self.people().next().is_some() {
            self.console.say(self.words.prompt("app-greeting", &[]))?;
        }
        while let Next::Show = self.step()? {}
        Ok(())
    }

    fn step(&mut self) -> common::Result<Next> {
        let unattended = self.people().next().is_none();
        if unattended && self.game.turn().outcome().is_none() {
            self.game.end_if_stalled()?;
        }
        match self.game.turn() {
            Turn::Chance => {
                let deal = self.game.sample_chance(&mut self.deals).ok_or("no deal was drawn")?;
                self.advance(|game| game.resolve(deal))?;
            }
            Turn::Player(player) if self.is_person(player) => return self.persons_turn(player),
            Turn::Player(player) => {
                let mv = self.bots_move(player)?;
                self.advance(|game| game.play(mv))?;
            }
            Turn::Over(_) => {
                let only_person = self.people().next().filter(|_| self.people().count() == 1);
                self.show_board(only_person.map_or(Viewer::Spectator, Viewer::Player))?;
                let prompt = self.words.prompt("app-over-prompt", &[]);
                return if unattended { Ok(Next::Quit) } else { self.obey(&format!("{prompt}> ")) };
            }
        }
        Ok(Next::Show)
    }

    fn persons_turn(&mut self, player: Player) -> common::Result<Next> {
        let shares_a_screen = G::HAS_HANDS && self.people().count() > 1;
        if shares_a_screen && self.at_keyboard != Some(player) && self.hand_over(player)?.is_break()
        {
            return Ok(Next::Quit);
        }
        self.show_board(player.into())?;
        let moves = self.game.listed_moves();
        self.console
            .say(menu(moves.iter().map(|&mv| self.game.describe(mv, &self.words)).collect()))?;
        self.obey(&format!("{}> ", self.words.name(player)))
    }

    /// Wipes the last person's hand off the screen, and waits for the next to sit down.
    fn hand_over(&mut self, player: Player) -> common::Result<ControlFlow<()>> {
        if self.at_keyboard.replace(player).is_some() && self.console.forget()? {
            let last_round = &self.log[self.log.len().saturating_sub(self.seats.len() + 1)..];
            self.console.say(last_round.join("\n"))?;
        }
        let prompt = self.about(player, "app-pass-keyboard") + " ";
        loop {
            match self.console.ask(&prompt)?.as_deref().map_or(Command::Quit, Command::parse) {
                Command::Quit => return Ok(Break(())),
                Command::Save(file) => self.save(file)?,
                _ => return Ok(Continue(())),
            }
        }
    }

    /// Makes a move or a deal, and tells everyone.
    fn advance(&mut self, step: impl FnOnce(&mut G) -> Result<(), G::Error>) -> common::Result {
        let before = self.game.clone();
        step(&mut self.game)?;
        self.announce(self.game.commentary(&before, &self.words))
    }

    fn announce(&mut self, line: String) -> common::Result {
        self.console.say(&line).map(|()| self.log.push(line))
    }

    /// The prompt `id`, which names a player.
    fn about(&self, player: Player, id: &str) -> String {
        self.words.prompt(id, &[("player", &self.words.name(player))])
    }

    fn show_board(&self, viewer: Viewer) -> common::Result {
        self.console.say(format_args!("\n{}", self.game.board(viewer, self.mirrored, &self.words)))
    }

    fn bots_move(&mut self, player: Player) -> common::Result<G::Move> {
        let view = self.game.view(player.into());
        Ok(self.bots[player.index()].choose(&view).ok_or("a bot gave no move")?)
    }

    fn players(&self) -> impl Iterator<Item = Player> + use<G> {
        (0..self.seats.len() as u8).map(Player::new)
    }

    fn people(&self) -> impl Iterator<Item = Player> {
        self.players().filter(|&player| self.is_person(player))
    }

    fn is_person(&self, player: Player) -> bool {
        self.seats[player.index()] == Seat::Human
    }
}

/// The moves, numbered from 1, in as many columns as fit.
fn menu(moves: Vec<String>) -> String {
    const SCREEN_WIDTH: usize = 80;
    let width = moves.iter().map(|mv| mv.chars().count()).max().unwrap_or(0) + 1;
    // A terminal would reorder columns of right-to-left text, which always has isolates.
    let has_isolates = moves.iter().any(|mv| mv.contains('\u{2068}'));
    let columns = if has_isolates { 1 } else { SCREEN_WIDTH / (width + "999) ".len()) };
    let entries: Vec<_> = (1..).zip(moves).map(|(n, mv)| format!("{n:>3}) {mv:width$}")).collect();
    let rows = entries.chunks(columns.max(1));
    rows.map(|row| row.concat().trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
