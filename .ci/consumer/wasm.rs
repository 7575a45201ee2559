//! Runs the libraries in plain WebAssembly, where there is no clock and a panic is a trap.

use checkers_rules::game_trait::{Observe, SeededRandom, Turn};
use checkers_rules::pdn;
use game_bots::{AlphaBeta, Bot, MonteCarlo};
use jackaroo_rules::record;

fn play_out<G: Observe>(mut game: G, mut bot: impl Bot<G>) -> G {
    let mut random = SeededRandom::new(7);
    loop {
        match game.turn() {
            Turn::Player(player) => {
                let mv = bot.choose(&game.view(player.into()));
                game.play(mv.unwrap()).unwrap();
            }
            Turn::Chance => game.resolve(game.sample_chance(&mut random).unwrap()).unwrap(),
            Turn::Over(_) => return game,
        }
    }
}

fn main() {
    let bot = AlphaBeta::new(checkers_rules::Game::evaluate).nodes(500);
    let checkers = play_out(checkers_rules::Game::default(), bot);
    let saved = pdn::Record::from_game(&checkers).to_string();
    assert_eq!(saved.parse::<pdn::Record>().unwrap().to_game(), checkers);

    let jackaroo = play_out(jackaroo_rules::Game::default(), MonteCarlo::new().nodes(50));
    let saved = record::Record::from_game(&jackaroo).to_string();
    assert_eq!(saved.parse::<record::Record>().unwrap().to_game(), jackaroo);
}
