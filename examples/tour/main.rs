//! Plays whole games of checkers, international draughts and Jackaroo, through one generic function.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use game_trait::{LiveGame, Outcome, SeededRandom, playout};

const GAMES: u32 = 2_000;
/// No game comes near this length.
const MAX_PLIES: u64 = 1_000_000;

const NEXT: &str = "\
To play against a bot:  cargo run --release --example checkers (or jackaroo)
For other rules, bots and more games:  cargo run --release --example simulate -- --help";

fn main() -> io::Result<()> {
    let (sides, partners) = (["Black", "White"], ["players 0 and 2", "players 1 and 3"]);
    let pages = [
        play("Checkers", sides, checkers_rules::Game::diagram),
        play("International draughts", sides, draughts_rules::Game::diagram),
        play("Jackaroo", partners, jackaroo_rules::Game::diagram),
    ];
    match writeln!(io::stdout(), "{}\n\n{NEXT}", pages.join("\n\n")) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Plays random games under the usual rules, and tells how they came out and how the last one ended.
fn play<G: LiveGame + Default, D: Display>(
    name: &str,
    [first, second]: [&str; 2],
    diagram: fn(&G) -> D,
) -> String {
    let (mut game, mut random) = (G::default(), SeededRandom::new(7));
    let (mut wins, mut draws, mut moves) = ([0; 2], 0, 0);
    let started = Instant::now();
    for _ in 0..GAMES {
        game = G::default();
        moves += playout(&mut game, &mut random, MAX_PLIES).plies;
        match game.outcome() {
            Some(Outcome::Win(team)) => wins[team.index()] += 1,
            Some(Outcome::Draw) => draws += 1,
            _ => {}
        }
    }
    let (time, board) = (started.elapsed(), diagram(&game));
    format!(
        "{name}: {GAMES} random games, {moves} moves, in {time:.0?}\n\
         {} won by {first}, {} by {second}, {draws} drawn. The last one:\n\n{board}",
        wins[0], wins[1]
    )
}
