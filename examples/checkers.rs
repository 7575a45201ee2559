//! Plays checkers in the terminal.

mod common;
#[path = "common/play/mod.rs"]
mod play;

use std::process::ExitCode;

use checkers_rules::{
    Captures, Color, Game, IllegalMove, Move, Player, Position, Rules, Viewer,
    pdn::{Reader, Record},
};
use common::{bad_argument, bots, bots::BotKind, reading::Reading};
use game_bots::{AlphaBeta, Score};
use play::{Opened, Playable, SEATS_TAG};

/// Plays checkers in the terminal. The seats are Black's, then White's.
#[derive(clap::Parser)]
struct Arguments {
    #[command(flatten)]
    options: play::Options,
    /// tournament or casual, then any of +repetition=on|off and +no-progress=on|off
    #[arg(long, default_value_t, conflicts_with = "resume")]
    rules: Rules,
    /// forced, optional or huffing [default: as --rules has it]
    #[arg(long, value_name = "RULE", conflicts_with = "resume")]
    captures: Option<Captures>,
    /// White moves first
    #[arg(long, conflicts_with_all = ["resume", "fen"])]
    white_first: bool,
    /// Starts from this position, such as B:W21,K32:B1,2
    #[arg(long, conflicts_with = "resume")]
    fen: Option<String>,
    /// Shows the board with a dark square in each player's right corner
    #[arg(long)]
    mirrored: bool,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let rules = arguments.captures.into_iter().fold(arguments.rules, Rules::with_captures);
        let start = match &arguments.fen {
            Some(fen) => Position::from_fen(fen, rules).map_err(bad_argument)?,
            None if arguments.white_first => Position::starting_with(rules, Color::White),
            None => Position::new(rules),
        };
        play::play(Game::from_position(start), arguments.options, arguments.mirrored)
    })
}

fn side(player: Player) -> Color {
    Color::of_player(player).expect("checkers has two seats")
}

impl Playable for Game {
    type Searched = Self;
    type Record = Record;

    const DEFAULT_FILE: &str = "checkers.pdn";
    const EXAMPLE_MOVES: &str = "11-15, 15x22, or h14 to huff";
    const HAS_HANDS: bool = false;
    const HAS_DRAWS: bool = true;
    const ADVISER: BotKind = BotKind::Engine;

    fn bot(kind: BotKind, nodes: Option<u64>, seed: u64) -> bots::NewBot<Self> {
        bots::checkers(kind, nodes, seed)
    }

    fn name(player: Player) -> String {
        side(player).to_string()
    }

    fn board(&self, viewer: Viewer, mirrored: bool) -> String {
        let bottom = if let Viewer::Player(player) = viewer { side(player) } else { Color::White };
        self.diagram().seen_by(bottom).mirrored(mirrored).colored(true).to_string()
    }

    fn listed_moves(&self) -> Vec<Move> {
        let mut moves = self.legal_moves().to_vec();
        moves.sort();
        moves
    }

    fn describe(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn commentary(&self, before: &Self) -> String {
        let mover = before.position().side_to_move();
        self.last_move().map(|mv| format!("{mover} plays {mv}")).unwrap_or_default()
    }

    fn ply(&self) -> usize {
        self.ply()
    }

    fn parse_move(&self, text: &str) -> common::Result<Move> {
        Ok(self.position().parse_move(text)?)
    }

    fn undo(&mut self) -> Option<Move> {
        self.undo()
    }

    fn resign(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.resign(side(player))
    }

    /// Where the rules have no automatic draw, the bots agree one.
    fn end_if_stalled(&mut self) -> Result<(), IllegalMove> {
        let stalled = self.plies_without_progress() >= 2 * Rules::NO_PROGRESS_PLIES;
        if stalled { self.agree_draw() } else { Ok(()) }
    }

    fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.agree_draw()
    }

    /// It does when it is behind, or level in a game that has stopped making progress.
    fn bot_accepts_draw(&self) -> bool {
        const HALF_A_MAN: i32 = 50;
        let enough = if self.plies_without_progress() < 20 { HALF_A_MAN } else { -HALF_A_MAN };
        let view = self.view(self.position().side_to_move().player().into());
        let analysis = AlphaBeta::new(Self::evaluate).key(Self::search_key).analyze(&view);
        analysis.is_some_and(|analysis| match analysis.score() {
            Score::Estimate(offerers_lead) => offerers_lead >= enough,
            certain => matches!(certain, Score::Win(_)),
        })
    }

    fn read(bytes: &[u8], reading: &Reading) -> common::Result<Opened<Self>> {
        let record = reading.pdn(Reader::from_bytes(bytes))?.into_record()?;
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
