//! Plays Jackaroo in the terminal.

mod common;
#[path = "common/play/mod.rs"]
mod play;

use std::process::ExitCode;

use common::{bad_argument, bots, bots::BotKind, reading::Reading, table::Table};
use jackaroo_rules::{
    Event, Game, IllegalMove, Move, Player, Position, Setup, Viewer, record::Record,
};
use play::{Opened, Playable, SEATS_TAG};

/// Plays Jackaroo in the terminal. Of four players, 0 and 2 are a team against 1 and 3, unless
/// the house rule is `no-teams`.
#[derive(clap::Parser)]
#[command(group = clap::ArgGroup::new("rules")
    .args(["players", "complex", "house", "dealer"])
    .multiple(true)
    .conflicts_with_all(["resume", "position"]))]
struct Arguments {
    #[command(flatten)]
    options: play::Options,
    #[command(flatten)]
    table: Table,
    /// Who deals first. The next player leads [default: the last player]
    #[arg(long, value_name = "PLAYER")]
    dealer: Option<u8>,
    /// Starts from this position, such as "2n 70,s4/38 -/- * 1 -"
    #[arg(long, conflicts_with = "resume")]
    position: Option<Position>,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let rules = arguments.table.rules()?;
        let mut setup = arguments.position.map_or_else(|| Setup::new(rules), Setup::from);
        if let Some(dealer) = arguments.dealer {
            setup.set_dealer(Player::new(dealer));
        }
        let start = setup.build().map_err(bad_argument)?;
        play::play(Game::from_position(start), arguments.options, false)
    })
}

fn joined(events: impl Iterator<Item = Event>) -> String {
    events.map(|event| event.to_string()).collect::<Vec<_>>().join("; ")
}

impl Playable for Game {
    type Searched = Position;
    type Record = Record;

    const DEFAULT_FILE: &str = "jackaroo.txt";
    const EXAMPLE_MOVES: &str = "AS out, 9H 0+9, 4D 0-4, 7C 20+2,3+5, JS 3~40, TH burn, 9S discard";
    const HAS_HANDS: bool = true;
    const HAS_DRAWS: bool = false;
    const ADVISER: BotKind = BotKind::Search;

    fn bot(kind: BotKind, nodes: Option<u64>, seed: u64) -> bots::NewBot<Position> {
        bots::jackaroo(kind, nodes, seed)
    }

    fn name(player: Player) -> String {
        player.to_string()
    }

    fn board(&self, viewer: Viewer, _: bool) -> String {
        self.view(viewer).diagram().colored(true).to_string()
    }

    fn describe(&self, mv: Move) -> String {
        let effects = self.position().effects(mv);
        // The first event only repeats the move.
        let effects = joined(effects.iter().flatten().skip(1).copied());
        format!("{:<14}{effects}", mv.to_string()).trim_end().into()
    }

    fn commentary(&self, before: &Self) -> String {
        let [known, all] = [before, self].map(|game| game.events(Viewer::Spectator, before.ply()));
        joined(all.iter().skip(known.len()).map(|happened| happened.event))
    }

    fn ply(&self) -> usize {
        self.ply()
    }

    fn parse_move(&self, text: &str) -> common::Result<Move> {
        let mv = text.parse()?;
        Ok(self.check(mv).map(|()| mv)?)
    }

    fn undo(&mut self) -> Option<Move> {
        self.undo()
    }

    fn resign(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.resign(player)
    }

    /// A game lasts a few hundred moves.
    fn end_if_stalled(&mut self) -> Result<(), IllegalMove> {
        if self.ply() >= 20_000 { self.abandon() } else { Ok(()) }
    }

    fn read(bytes: &[u8], reading: &Reading) -> common::Result<Opened<Self>> {
        let record = reading.jackaroo(bytes)?.into_record()?;
        let warnings = record.warnings().iter().map(ToString::to_string).collect();
        let (game, seats) = (record.to_game(), record.tag(SEATS_TAG).map(String::from));
        Ok(Opened { record, game, seats, warnings })
    }

    fn record(&self, earlier: Option<&Record>, seats: &str) -> common::Result<Record> {
        let mut record = earlier.cloned().unwrap_or_else(|| Record::from_game(self));
        record.set_game(self);
        Ok(record.set_tag(SEATS_TAG, seats).map(|()| record)?)
    }
}
