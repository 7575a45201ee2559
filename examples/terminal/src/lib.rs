//! Playing in the terminal: all that does not depend on the game.

mod board_games;
mod command;
mod console;
mod jackaroo;
mod saving;
mod seats;
mod sitting;
mod words;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use game_trait::{Observe, Player, Viewer};

use common::bots::{self, BotKind};
use common::{BadArgument, bad_argument};
use files::reading::Reading;
use saving::{Opened, Saves, Tag};
use seats::Seat;
use sitting::Sitting;
pub use words::Words;

/// What the terminal needs to know of a game, beyond its rules.
pub trait Playable: Observe {
    /// What the bots search. It may be cheaper to copy than the game.
    type Searched: Observe<View = Self::View, Move = Self::Move>;
    /// A saved game, with its tags and notes.
    type Record: Clone + PartialEq + std::fmt::Display;
    type Messages: Words;

    const KIND: any_game::Kind;
    const DEFAULT_FILE: &str;
    /// The id of the prompt that shows how moves are typed.
    const EXAMPLE_MOVES: &str;
    const HAS_HANDS: bool;
    const HAS_DRAWS: bool;
    /// The bot that gives hints.
    const ADVISER: BotKind;

    fn bot(kind: BotKind, nodes: Option<u64>, seed: u64) -> bots::NewBot<Self::Searched>;

    /// Whose seat `--seats` names first.
    fn first_seat(&self) -> Player {
        Player::new(0)
    }

    /// The messages for this game's table.
    fn messages(&self, language: &str) -> common::Result<Self::Messages> {
        Words::load(language)
    }

    fn board(&self, viewer: Viewer, mirrored: bool, words: &Self::Messages) -> String;

    /// What the cards of `holder` do at this table, or else every card and house rule.
    fn card_help(&self, _holder: Option<Player>, words: &Self::Messages) -> String {
        words.prompt("app-no-cards", &[])
    }

    /// The legal moves, in the order in which they are numbered.
    fn listed_moves(&self) -> Vec<Self::Move> {
        self.legal_moves().to_vec()
    }

    /// A legal move as it is typed, and perhaps what it does.
    fn describe(&self, mv: Self::Move, words: &Self::Messages) -> String;
    /// What everyone saw between `before`, one move or one deal ago, and now.
    fn commentary(&self, before: &Self, words: &Self::Messages) -> String;

    fn ply(&self) -> usize;
    /// The legal move that `text` means, or else why there is none.
    fn parse_move(&self, text: &str, words: &Self::Messages) -> Result<Self::Move, String>;
    fn undo(&mut self) -> Option<Self::Move>;
    fn resign(&mut self, player: Player) -> Result<(), Self::Error>;
    /// Ends a game between bots that is getting nowhere.
    fn end_if_stalled(&mut self) -> Result<(), Self::Error>;

    fn agree_draw(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Whether a bot takes a draw from the player to move.
    fn bot_accepts_draw(&self) -> bool {
        false
    }

    fn open(record: any_game::Record) -> Option<(Self, Self::Record)>;
    /// The record of this game, with the tags and notes of the `earlier` one, and with `tags`.
    fn record(&self, earlier: Option<&Self::Record>, tags: &[Tag]) -> common::Result<Self::Record>;
    fn tag<'a>(record: &'a Self::Record, name: &str) -> Option<&'a str>;
    /// The tag that holds the name of `player`.
    fn name_tag(player: Player) -> String;

    /// How many comments, marks and variations a record has that would go with their moves.
    fn note_count(_record: &Self::Record) -> usize {
        0
    }
}

/// The tag in which a save remembers `--seats`.
const SEATS_TAG: &str = "Seats";

#[derive(clap::Args)]
pub struct Options {
    /// Who sits in each seat: human, level1 to level5, random, greedy, search, engine (on a board) or rollouts (Jackaroo) [default: human, then search]
    #[arg(long, value_name = "WHO,WHO…", value_delimiter = ',')]
    seats: Vec<Seat>,
    /// What to call the players, in the order of --seats. A save keeps the names
    #[arg(long, value_name = "NAME,NAME…", value_delimiter = ',')]
    names: Vec<String>,
    /// ar (Arabic), en (English) or fr (French). Commands and moves are typed the same in all
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: String,
    /// How many nodes `search`, `engine`, `rollouts` and hints may try for each move [default: each bot's own]
    #[arg(long, value_name = "N", value_parser = bots::budget())]
    budget: Option<u64>,
    /// Makes the bots' choices and any deals repeatable [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Goes on with a saved game, under its rules and with its seats and names
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// The game of the file to resume, if no tag names it.
    #[arg(skip)]
    pub variant: Option<draughts_rules::Rules>,
}

impl Options {
    /// Whether `--resume` names a file with a draughts game other than checkers.
    pub fn resumes_draughts(&self) -> bool {
        // Only an ordinary file can be read twice.
        let fits = |size| self.reading.no_limits || size <= files::input::MAX_SAVE_BYTES as u64;
        let path = self.resume.as_ref();
        let path =
            path.filter(|path| path.metadata().is_ok_and(|it| it.is_file() && fits(it.len())));
        let reader =
            path.and_then(|path| self.reading.open(std::fs::File::open(path).ok()?, None).ok());
        reader.and_then(|mut games| games.next()).is_some_and(|game| {
            let record = game.as_ref().map_or_else(|error| error.partial(), Some);
            game.as_ref().is_err_and(|error| !error.candidates().is_empty())
                || record.is_some_and(|record| record.kind() == any_game::Kind::Draughts)
        })
    }
}

/// Plays `new_game`, or the one to resume, until the players quit or their input ends.
pub fn play<G: Playable>(new_game: G, options: Options, mirrored: bool) -> common::Result {
    let mut saves = Saves::new(&options.reading);
    let (game, record) = match &options.resume {
        Some(path) => {
            let name = path.display();
            let Opened { game, record, warnings, .. } =
                (saves.resume(path, &options.reading, options.variant))
                    .map_err(|why| bad_argument(format!("cannot resume {name}: {why}")))?;
            for warning in warnings {
                writeln!(io::stdout(), "warning: {name}, {warning}")?;
            }
            (game, Some(record))
        }
        None if options.reading.encoding.is_some() => {
            return Err(bad_argument("--encoding is for the file of --resume").into());
        }
        None => (new_game, None),
    };
    let saved = |tag: &str| G::tag(record.as_ref()?, tag);
    let seats =
        seats::choose(&options.seats, saved(SEATS_TAG), game.player_count(), game.first_seat())?;
    let mut words = game.messages(&options.language).map_err(bad_argument)?;
    for (player, given) in given_names(&game, &options.names)? {
        let tag = G::name_tag(player);
        // PDN has `?` for a name that is not known.
        words =
            words.named(player, given.or(saved(&tag).filter(|&name| name != "?")).unwrap_or(""));
        saves.tags.extend(given.map(|name| (tag, name.into())));
    }
    // A name that no save could hold is refused now, and not once the game has been played.
    game.record(None, &saves.tags).map_err(|why| bad_argument(format!("--names: {why}")))?;
    let seat_names = Vec::from_iter(seats.iter().map(Seat::to_string));
    saves.tags.push((SEATS_TAG.into(), seat_names.join(",")));
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    Sitting::new(game, seats, words, saves, options.budget, seed, mirrored)?.run()
}

/// Every player, with the name that `--names` gives, if any.
fn given_names<'a>(
    game: &impl Playable,
    names: &'a [String],
) -> Result<Vec<(Player, Option<&'a str>)>, BadArgument> {
    let (count, players) = (names.len(), game.player_count());
    if count > players {
        return Err(bad_argument(format!("--names names {count}, but {players} play this game")));
    }
    let name = |place: usize| Some(names.get(place)?.trim()).filter(|name| !name.is_empty());
    let seats = (0..players as u8).map(Player::new).cycle().skip(game.first_seat().index());
    Ok(seats.zip((0..players).map(name)).collect())
}
