//! The engine on standard input and output, in version 2 of the Hub protocol.

mod clock;
mod notation;
mod settings;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;
use std::{process::ExitCode, thread};

use checkers_engine::draughts::Engine;
use checkers_engine::{Budget, Score};
use clock::Level;
use draughts_rules::{Game, GameState, Move};
use game_trait::search::Analysis;
use notation::{Command, read_game, write_move};
use settings::Settings;

/// Plays any draughts game for a GUI that speaks version 2 of the Hub protocol.
#[derive(clap::Parser)]
struct Arguments {
    /// Ignored, as some GUIs start every engine with this word
    #[arg(value_parser = ["hub"])]
    mode: Option<String>,
}

/// The commands that are not for a search that is running, and so wait for it to end.
const BETWEEN_SEARCHES: [&str; 7] = ["hub", "set-param", "init", "new-game", "pos", "level", "go"];

struct Hub {
    input: Receiver<Command>,
    /// A command that came during a search.
    waiting: Option<Command>,
    settings: Settings,
    /// It is set up by `init`, or else by the first search after a change of the settings.
    engine: Option<Engine>,
    /// `None` after a `pos` that could not be read, so that no move is given for an earlier one.
    game: Option<Game>,
    level: Level,
}

fn main() -> ExitCode {
    common::run(|_: Arguments| {
        let (sender, input) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let lines = files::lines::lines(b"\r\n").map_while(Result::ok);
            let mut commands = lines.map(|line| match line {
                Ok(line) => Command::read(&String::from_utf8_lossy(&line)),
                Err(_) => Command::read("too-long"),
            });
            commands.try_for_each(|command| sender.send(command))
        });
        let (settings, level) = Default::default();
        let mut hub = Hub { input, waiting: None, settings, engine: None, game: None, level };
        while let Some(command) = hub.waiting.take().or_else(|| hub.input.recv().ok())
            && command.name != "quit"
        {
            match hub.obey(&command) {
                Err(error) if !error.is::<io::Error>() => {
                    say(format!("error message=\"{}\"", error.to_string().replace('"', "'")))?;
                }
                result => result?,
            }
        }
        Ok(())
    })
}

fn say(line: impl AsRef<str>) -> io::Result<()> {
    writeln!(io::stdout(), "{}", line.as_ref())
}

impl Hub {
    /// The protocol has it ignore a command that it does not know.
    fn obey(&mut self, command: &Command) -> common::Result {
        match command.name.as_str() {
            "hub" => {
                say(format!("id name=checkers-engine version={}", env!("CARGO_PKG_VERSION")))?;
                self.settings.declarations().into_iter().try_for_each(say)?;
                say("wait")?;
            }
            "set-param" => {
                self.settings.set(command.required("name")?, command.required("value")?)?;
                (self.engine, self.game) = (None, None);
            }
            "init" => {
                self.engine = Some(self.settings.engine()?);
                say("ready")?;
            }
            "new-game" => self.engine.iter_mut().for_each(Engine::clear),
            "pos" => {
                self.game = None;
                let moves = command.get("moves").unwrap_or_default();
                self.game = Some(read_game(command.required("pos")?, moves, self.settings.rules)?);
            }
            "level" => self.level = Level::read(command)?,
            "go" => self.search(command)?,
            "ping" => say("pong")?,
            "too-long" => {
                self.game = None;
                return Err(files::lines::TooLong.into());
            }
            _ => {}
        }
        Ok(())
    }

    fn search(&mut self, go: &Command) -> common::Result {
        let started = Instant::now();
        let Self { input, waiting, settings, engine, game, level } = self;
        let game = game.as_ref().ok_or("there is no position: send `pos` first")?;
        let engine = match engine {
            Some(engine) => engine,
            None => engine.insert(settings.engine()?),
        };
        // While it ponders, its own clock is not running.
        let mut thinking_since = go.get("ponder").is_none().then_some(started);
        let is_stopped = || {
            while waiting.is_none() {
                match input.try_recv() {
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return true,
                    Ok(command) => match command.name.as_str() {
                        "ping" => _ = say("pong"),
                        "ponder-hit" => _ = thinking_since.get_or_insert_with(Instant::now),
                        "stop" => return true,
                        "quit" => *waiting = Some(command),
                        name if BETWEEN_SEARCHES.contains(&name) => *waiting = Some(command),
                        _ => {}
                    },
                }
            }
            let would_not_end = thinking_since.is_none() || level.is_infinite();
            waiting.as_ref().is_some_and(|command| would_not_end || command.name == "quit")
                || thinking_since
                    .zip(level.time)
                    .is_some_and(|(since, time)| since.elapsed() >= time)
        };
        let is_forced = game.count_moves() == 1 && go.get("analyze").is_none();
        // Two plies still give a move to ponder on.
        let depth = if is_forced { 2 } else { level.depth.unwrap_or(u32::MAX) };
        let budget = Budget::nodes(level.nodes.unwrap_or(u64::MAX)).or_until(is_stopped);
        let report = |found: &Analysis<Move>| _ = say(info(found, started));
        let found =
            engine.analyze_with(game, budget.depth(depth), report).ok_or("the game is over")?;
        say(info(&found, started))?;
        let ponder = found.line().get(1).map(|&reply| format!(" ponder={}", write_move(reply)));
        Ok(say(format!(
            "done move={}{}",
            write_move(found.best_move()),
            ponder.unwrap_or_default()
        ))?)
    }
}

fn info(found: &Analysis<Move>, started: Instant) -> String {
    /// GUIs read a score this high, less a hundredth for each ply, as a win.
    const WIN: f64 = 10_000.0;
    let hundredths = match found.score() {
        Score::Estimate(lead) => lead.into(),
        Score::Win(plies) => WIN - f64::from(plies),
        Score::Loss(plies) => f64::from(plies) - WIN,
        Score::Draw => 0.0,
    };
    let (depth, nodes, time) = (found.depth(), found.nodes(), started.elapsed().as_secs_f64());
    let line: Vec<_> = found.line().iter().copied().map(write_move).collect();
    let (score, line) = (hundredths / 100.0, line.join(" "));
    format!("info depth={depth} score={score:.2} nodes={nodes} time={time:.3} pv=\"{line}\"")
}
