//! One room for any game: JSON in and out, bots in the empty seats, and a restart from disk.
//!
//! A real server would put a socket and a login in place of each line's `player` and `to`.

mod file;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use any_game::game_bots::Level;
use any_game::{Game, Kind, Player, Random, Refusal, Rules, SeededRandom, Stop};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use common::bad_argument;
use file::RoomFile;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Hosts one game. Each line of input is a request, and each line of output is for one player.
///
/// Requests: {"player":0,"action":{"play":"11-15"}}, or the action "look" or "resign".
///
/// Replies: {"to":0,"ply":2,"history":[…],"view":{…}}, or {"to":0,"error":"…","code":"…","reason":…}.
/// The history has the moves to animate: those played since the last view.
#[derive(clap::Parser)]
struct Arguments {
    /// The game to host
    #[arg(value_parser = PossibleValuesParser::new(Kind::ALL.map(Kind::name)).try_map(|name| name.parse::<Kind>()))]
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

/// All that a restart needs. It holds every hand and foretells the deals, so it stays on the server.
#[derive(Serialize, Deserialize)]
struct Room<G = Game> {
    game: G,
    people: Vec<Player>,
    generator: SeededRandom,
}

fn main() -> ExitCode {
    common::run(host)
}

fn host(arguments: Arguments) -> common::Result {
    let mut file = RoomFile::open(&arguments.file)?;
    let mut room = Room::open(&file, &arguments)?;
    room.advance(arguments.bots, &mut file, room.game.ply())?;
    for request in file::requests() {
        match request? {
            Ok(request) => {
                let told_ply = room.game.ply();
                if room.answer(&request)? {
                    room.advance(arguments.bots, &mut file, told_ply)?;
                }
            }
            Err(error) => send(&json!({ "error": error }))?,
        }
    }
    Ok(())
}

impl Room {
    fn open(file: &RoomFile, arguments: &Arguments) -> common::Result<Self> {
        let (kind, rules) = (arguments.game, arguments.rules.as_deref());
        Rules::new(kind, rules).map_err(bad_argument)?;
        let stored = file.load(kind, |Room::<Value> { game, people, generator }| {
            Game::load(kind, game).map(|game| Self { game, people, generator })
        });
        let room = match stored? {
            Some(room) => room,
            None => {
                let seats: BTreeSet<u8> = arguments.people.iter().copied().collect();
                let people = seats.into_iter().map(Player::new).collect();
                Self { game: Game::new(kind, rules, None)?, people, generator: unguessable()? }
            }
        };
        match room.people.iter().find(|person| person.index() >= room.game.player_count()) {
            Some(person) => Err(bad_argument(format!("this game has no {person}")).into()),
            None => Ok(room),
        }
    }

    /// Whether the request changed the game.
    fn answer(&mut self, &Request { player, ref action }: &Request) -> io::Result<bool> {
        let refusal = |refusal: Refusal| {
            let mut reply = json!(refusal);
            reply["to"] = json!(player);
            reply
        };
        let reply = match action {
            _ if !self.people.contains(&player) => {
                json!({ "error": format!("no person sits as {player}") })
            }
            Action::Look => self.news_for(player, self.game.ply()),
            Action::Play(text) => match self.game.play_text_as(player, text) {
                Ok(_) => return Ok(true),
                Err(reason) => refusal(reason),
            },
            Action::Resign => match self.game.stop(Stop::Resignation(player)) {
                Ok(()) => return Ok(true),
                Err(reason) => refusal(reason),
            },
        };
        send(&reply).map(|()| false)
    }

    /// Deals and lets the bots move until a person must. Then saves, and only then tells anyone.
    fn advance(&mut self, bots: Level, file: &mut RoomFile, told_ply: usize) -> common::Result {
        self.game.deal_if_due(&mut self.generator);
        while let Some(bot) = self.game.turn().player().filter(|seat| !self.people.contains(seat)) {
            let mv = self.game.view(bot.into()).choose(bots, unguessable()?.next_u64());
            self.game.play(mv.ok_or("the bot has no move")?)?;
            self.game.deal_if_due(&mut self.generator);
        }
        file.save(self)?;
        for &person in &self.people {
            send(&self.news_for(person, told_ply))?;
        }
        Ok(())
    }

    /// A view does not tell how the pieces got there, and several bots may move between two views.
    fn news_for(&self, person: Player, told_ply: usize) -> Value {
        let history = self.game.history(person.into(), told_ply);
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
