//! The tutorial: a new game on the trait, in one file.
//!
//! Once a game implements `GameState` it gets counting, random play and the conformance kit. With
//! `Observe` it gets the bots too.

use std::convert::Infallible;
use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use game_bots::{AlphaBeta, Bot};
use game_trait::conformance::Conformance;
use game_trait::{GameState, Observe, Outcome, Player, Random, Turn, Viewer};

/// A move is only the choice: here, one of the cells, numbered 0 to 8 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Cell(usize);

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A small `Copy` state lets a search copy and play, with no undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct TicTacToe {
    marks: [Option<Player>; 9],
}

impl TicTacToe {
    fn mover(&self) -> Player {
        Player::new(self.marks.iter().flatten().count() as u8 % 2)
    }

    fn winner(&self) -> Option<Player> {
        let owner = |[a, b, c]: [Option<Player>; 3]| a.filter(|_| a == b && b == c);
        LINES.iter().find_map(|line| owner(line.map(|cell| self.marks[cell])))
    }
}

/// A refusal says why, as data that an interface can match on.
#[derive(Debug)]
enum IllegalMove {
    GameOver,
    NotFree(Cell),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NotFree(Cell(cell)) => write!(f, "{cell} is not a free cell"),
        }
    }
}

impl std::error::Error for IllegalMove {}

impl GameState for TicTacToe {
    type Move = Cell;
    type Moves = Vec<Cell>;
    /// There are no dice and no cards.
    type Chance = Infallible;
    type Error = IllegalMove;

    fn player_count(&self) -> usize {
        2
    }

    fn turn(&self) -> Turn {
        match self.winner() {
            Some(winner) => Turn::Over(Outcome::Win(self.team_of(winner))),
            None if self.marks.contains(&None) => Turn::Player(self.mover()),
            None => Turn::Over(Outcome::Draw),
        }
    }

    fn legal_moves(&self) -> Vec<Cell> {
        (0..9).map(Cell).filter(|&cell| self.check(cell).is_ok()).collect()
    }

    fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        match (self.turn(), self.marks.get(cell.0)) {
            (Turn::Over(_), _) => Err(IllegalMove::GameOver),
            (_, Some(None)) => Ok(()),
            _ => Err(IllegalMove::NotFree(cell)),
        }
    }

    /// The trait builds `play` from this and `check`.
    fn play_unchecked(&mut self, cell: Cell) {
        self.marks[cell.0] = Some(self.mover());
    }

    fn resolve(&mut self, chance: Infallible) -> Result<(), IllegalMove> {
        match chance {}
    }
}

/// There are no secrets, so a view is the whole state.
impl Observe for TicTacToe {
    type View = (Self, Viewer);

    fn view(&self, viewer: Viewer) -> Self::View {
        (*self, viewer)
    }

    fn viewer(&(_, viewer): &Self::View) -> Viewer {
        viewer
    }

    fn determinize(&(state, _): &Self::View, _: &mut (impl Random + ?Sized)) -> Self {
        state
    }
}

/// Generic code knows nothing of the game.
fn complete_games(state: &impl GameState) -> u64 {
    let mut games = u64::from(state.turn().outcome().is_some());
    state.for_each_successor(|next| games += complete_games(next));
    games
}

/// Checks tic-tac-toe with the conformance kit, lets a bot play itself, and counts every game.
#[derive(clap::Parser)]
struct Arguments {}

fn main() -> ExitCode {
    common::run(|Arguments {}| {
        let (start, mut out) = (TicTacToe::default(), io::stdout());
        Conformance::new().require_ending().check_rules(&start)?;
        Conformance::new().check_views(&start)?;
        writeln!(out, "The conformance kit passes.")?;

        // The search sees to the end of the game, so it needs no evaluation to speak of.
        let (mut game, mut bot) = (start, AlphaBeta::new(|_: &TicTacToe, _| 0));
        while let Some(cell) = bot.choose(&game.view(game.mover().into())) {
            game.play(cell)?;
        }
        writeln!(out, "After best play, {}:", game.turn())?;
        for row in
            game.marks.map(|mark| mark.map_or(".", |player| ["X", "O"][player.index()])).chunks(3)
        {
            writeln!(out, "  {}", row.join(" "))?;
        }
        Ok(writeln!(out, "There are {} complete games.", complete_games(&start))?)
    })
}
