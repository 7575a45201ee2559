//! Plays a game of each, saves it and loads it, naming only the rules crates.

use checkers_rules::game_trait::playout;
use checkers_rules::{SeededRandom, pdn};
use jackaroo_rules::record;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut random = SeededRandom::new(7);

    let mut checkers = checkers_rules::Game::default();
    let outcome = playout(&mut checkers, &mut random, 100_000).outcome.ok_or("no end")?;
    let saved = pdn::Record::from_game(&checkers).to_string();
    assert_eq!(saved.parse::<pdn::Record>()?.to_game(), checkers);
    println!("checkers: {outcome} after {} moves", checkers.ply());

    let mut jackaroo = jackaroo_rules::Game::default();
    let outcome = playout(&mut jackaroo, &mut random, 100_000).outcome.ok_or("no end")?;
    let saved = record::Record::from_game(&jackaroo).to_string();
    assert_eq!(saved.parse::<record::Record>()?.to_game(), jackaroo);
    println!("jackaroo: {outcome} after {} moves", jackaroo.ply());
    Ok(())
}
