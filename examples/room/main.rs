//! One room for any game: JSON in and out, bots in the empty seats, and a restart from disk.
//!
//! A real server would put a socket and a login in place of each line's `player` and `to`.

mod file;

use std::collections::BTreeSet;
use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use common::{Kind, bad_argument};
use file::RoomFile;
use game_bots::{Bot, Level, LevelBot};
use game_trait::{LiveGame, Observe, Player, Random, SeededRandom, Stop, Turn};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// Hosts one game. Each line of input is a request, and each line of output is for one player.
///
/// Requests: {"player":0,"action":{"play":"11-15"}}, or the action "look" or "resign".
///
/// Replies: {"to":0,"ply":2,"history":[…],"view":{…}}, or {"to":0,"error":"…","reason":…}. The
/// history has the moves to animate: those played since the last view.
#[derive(clap::Parser)]
struct Arguments {
    /// The game to host
    game: Kind,
    /// Where the room is kept. If the file exists, its game goes on with its own rules and people
    file: PathBuf,
    /// The rules of a new game, such as casual, russian or 2c+fold [default: the game's usual ones]
    #[arg(long, value_name = "TEXT")]
    rules: Option<String>,
    /// The seats that people take. Bots take the others
    #[arg(long, value_name = "N,N…", value_delimiter = ',', default_value = "0")]
    people: Vec<u8>,
    /// How strong the bots are: level1 to level5
    #[arg(long, default_value = "level3")]
    bots: Level,
}

#[derive(Deserialize)]
struct Request {
    player: Player,
    action: Action,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Play(String),
    Resign,
    Look,
}

/// What the room needs of a game beyond `LiveGame`.
trait Hosted:
    LiveGame<View: Serialize, TextError: Serialize> + Default + Serialize + DeserializeOwned
{
    const NAME: &str;

    /// The moves from that ply on, with their paths and victims as they lie on this player's screen.
    fn history_for(&self, player: Player, from_ply: usize) -> Value;
}

macro_rules! hosted {
    ($name:literal, $library:ident) => {
        impl Hosted for $library::Game {
            const NAME: &str = $name;

            fn history_for(&self, player: Player, from_ply: usize) -> Value {
                json!(self.history(player.into(), from_ply))
            }
        }
    };
}

hosted!("checkers", checkers_rules);
hosted!("draughts", draughts_rules);
hosted!("Jackaroo", jackaroo_rules);

/// All that a restart needs. It holds every hand and foretells the deals, so it stays on the server.
#[derive(Serialize, Deserialize)]
struct Room<G> {
    game: G,
    people: Vec<Player>,
    generator: SeededRandom,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| match arguments.game {
        Kind::Checkers => host::<checkers_rules::Game, _>(&arguments, game_bots::checkers::bot),
        Kind::Draughts => host::<draughts_rules::Game, _>(&arguments, game_bots::draughts::bot),
        Kind::Jackaroo => host::<jackaroo_rules::Game, _>(&arguments, game_bots::jackaroo::bot),
    })
}

/// The bots search `S`, which may be cheaper to copy than the game.
fn host<G, S>(arguments: &Arguments, bot: fn(Level) -> LevelBot<S>) -> common::Result
where
    G: Hosted,
    S: Observe<View = G::View, Move = G::Move>,
{
    let mut file = RoomFile::open(&arguments.file)?;
    let mut room = Room::<G>::open(&file, arguments)?;
    let mut bot = bot(arguments.bots).seed(unguessable()?.next_u64());
    room.advance(&mut bot, &mut file, room.game.ply())?;
    for request in file::requests() {
        match request? {
            Ok(request) => {
                let told_ply = room.game.ply();
                if room.answer(&request)? {
                    room.advance(&mut bot, &mut file, told_ply)?;
                }
            }
            Err(error) => send(&json!({ "error": error }))?,
        }
    }
    Ok(())
}

impl<G: Hosted> Room<G> {
    fn open(file: &RoomFile, arguments: &Arguments) -> common::Result<Self> {
        let rules = arguments.rules.as_deref().map(str::parse::<G::Rules>);
        let rules = rules.transpose().map_err(bad_argument)?;
        let room = match file.load(G::NAME)? {
            Some(room) => room,
            None => {
                let seats: BTreeSet<u8> = arguments.people.iter().copied().collect();
                let people = seats.into_iter().map(Player::new).collect();
                let game = G::with_rules(rules.unwrap_or_default(), None)?;
                Self { game, people, generator: unguessable()? }
            }
        };
        match room.people.iter().find(|person| person.index() >= room.game.player_count()) {
            Some(person) => Err(bad_argument(format!("this game has no {person}")).into()),
            None => Ok(room),
        }
    }

    /// Whether the request changed the game.
    fn answer(&mut self, &Request { player, ref action }: &Request) -> io::Result<bool> {
        let refusal = |reason: &dyn Error, code| json!({ "to": player, "error": reason.to_string(), "reason": code });
        let reply = match action {
            _ if !self.people.contains(&player) => {
                json!({ "error": format!("no person sits as {player}") })
            }
            Action::Look => self.news_for(player, self.game.ply()),
            Action::Play(text) => match self.game.play_text_as(player, text) {
                Ok(_) => return Ok(true),
                Err(reason) => refusal(&reason, json!(reason)),
            },
            Action::Resign => match self.game.stop(Stop::Resignation(player)) {
                Ok(()) => return Ok(true),
                Err(reason) => refusal(&reason, json!(reason)),
            },
        };
        send(&reply).map(|()| false)
    }

    /// Deals and lets the bots move until a person must. Then saves, and only then tells anyone.
    fn advance<S>(
        &mut self,
        bot: &mut impl Bot<S>,
        file: &mut RoomFile,
        told_ply: usize,
    ) -> common::Result
    where
        S: Observe<View = G::View, Move = G::Move>,
    {
        loop {
            if let Some(deal) = self.game.sample_chance(&mut self.generator) {
                self.game.resolve(deal)?;
            }
            let Turn::Player(player) = self.game.turn() else { break };
            if self.people.contains(&player) {
                break;
            }
            let mv = bot.choose(&self.game.view(player.into())).ok_or("the bot has no move")?;
            self.game.play_as(player, mv)?;
        }
        file.save(self)?;
        for &person in &self.people {
            send(&self.news_for(person, told_ply))?;
        }
        Ok(())
    }

    /// A view does not tell how the pieces got there, and several bots may move between two views.
    fn news_for(&self, person: Player, told_ply: usize) -> Value {
        let history = self.game.history_for(person, told_ply);
        let view = self.game.view(person.into());
        json!({ "to": person, "ply": self.game.ply(), "history": history, "view": view })
    }
}

/// Players could work a small seed out from their cards.
fn unguessable() -> common::Result<SeededRandom> {
    let mut key = [0; 32];
    getrandom::fill(&mut key)?;
    Ok(SeededRandom::from_key(key))
}

fn send(message: &serde_json::Value) -> io::Result<()> {
    writeln!(io::stdout(), "{message}")
}
