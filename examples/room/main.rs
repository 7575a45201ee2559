//! One table of any game: JSON in and out, bots in the empty seats, and a restart from disk.
//!
//! It believes each line's `player`. The `server` example has sockets and tokens in its place.

mod file;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use common::bad_argument;
use file::RoomFile;
use game_table::any_game::{Rules, SeededRandom};
use game_table::{Input, Json, Kind, Level, Millis, Player, Seat, Setup, Table, TimeControl};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::json;

/// Hosts one table. Each line of input is a request, and each line of output is for one player.
///
/// Requests: {"player":0,"action":{"play":"11-15"}}, or an action such as "look", "resign",
/// "offer_draw", "ask_take_back", "ask_rematch", "accept", "decline", "leave" or "return".
///
/// Replies: {"to":0,"ply":2,"history":[…],"view":{…},…}, or {"to":0,"error":"…","code":"…","reason":…}.
/// The history has the moves to animate: those played since the last view.
#[derive(clap::Parser)]
struct Arguments {
    /// The game to host
    #[arg(value_parser = PossibleValuesParser::new(Kind::ALL.map(Kind::name)).try_map(|name| name.parse::<Kind>()))]
    game: Kind,
    /// Where the room is kept. If the file exists, its game goes on with its own rules, people and clocks
    file: PathBuf,
    /// The rules of a new game, such as casual, russian or 2c+fold [default: the game's usual ones]
    #[arg(long, value_name = "TEXT")]
    rules: Option<String>,
    /// The seats that people take. Bots take the others
    #[arg(long, value_name = "N,N…", value_delimiter = ',', default_value = "0")]
    people: Vec<u8>,
    /// How strong the bots are: level1 to level5 [default: as in the file, or level3]
    #[arg(long)]
    bots: Option<Level>,
    /// Each player's time, and what is added after each move
    #[arg(long, value_name = "SECONDS+INCREMENT")]
    clock: Option<TimeControl>,
    /// How long a turn may last before a move is played for the slow player
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    turn: Option<Millis>,
}

fn seconds(text: &str) -> common::Result<Millis> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?.into())
}

fn main() -> ExitCode {
    common::run(host)
}

fn host(arguments: Arguments) -> common::Result {
    let mut file = RoomFile::open(&arguments.file)?;
    let mut table = open(&file, &arguments)?;
    // A file that cannot be written is found out before anyone has played.
    file.save(&table.save())?;
    let (requests, started) = (file::requests(), Instant::now());
    let now = || Millis::from(started.elapsed());
    let (mut input, mut wake_at) = (Ok(Input::Wake), None);
    loop {
        match input.and_then(|input| table.settle(input, now).map_err(|why| why.to_string())) {
            Ok(output) => {
                output.store.map_or(Ok(()), |state| file.save(&state))?;
                output.messages.iter().try_for_each(send)?;
                wake_at = output.wake_at;
            }
            Err(error) => send(&json!({ "error": error }))?,
        }
        input = match requests.recv_timeout(wake_at.map_or(Duration::MAX, |at| (at - now()).into()))
        {
            Ok(request) => request?.map(Input::Request),
            Err(RecvTimeoutError::Timeout) => Ok(Input::Wake),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
    }
}

/// The file as it was before it held a table.
#[derive(Deserialize)]
struct FirstFormat {
    game: Json,
    people: Vec<Player>,
    generator: SeededRandom,
}

fn open(file: &RoomFile, arguments: &Arguments) -> common::Result<Table> {
    let kind = arguments.game;
    let rules = Rules::new(kind, arguments.rules.as_deref()).map_err(bad_argument)?;
    let mut setup = Setup::new(kind);
    let stored = file.load(kind, |json| {
        if serde_json::from_str::<BTreeMap<String, IgnoredAny>>(json)?.contains_key("people") {
            let FirstFormat { game, people, generator } = serde_json::from_str(json)?;
            (setup.game, setup.generator) = (Some(game), Some(generator));
            return create(setup.clone(), &people);
        }
        let table = Table::restore(json)?;
        let found = table.game().kind();
        (found == kind).then_some(table).ok_or(format!("it is of {found}").into())
    });
    let mut table = match stored? {
        Some(table) => table,
        None => {
            setup.rules = Some(rules.to_string());
            (setup.clock, setup.turn_limit) = (arguments.clock.clone(), arguments.turn);
            create(setup, &Vec::from_iter(arguments.people.iter().copied().map(Player::new)))?
        }
    };
    arguments.bots.inspect(|&level| table.set_bots(level));
    Ok(table)
}

fn create(mut setup: Setup, people: &[Player]) -> common::Result<Table> {
    let seats = (0..people.iter().max().map_or(0, |last| last.index() + 1)).map(|seat| {
        let is_person = people.iter().any(|person| person.index() == seat);
        Seat { name: String::new(), level: (!is_person).then_some(Level::Three) }
    });
    setup.seats = Some(seats.collect());
    let mut secret = [0; 32];
    getrandom::fill(&mut secret)?;
    Ok(Table::new(setup, secret).map_err(bad_argument)?)
}

fn send(message: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", json!(message))
}
