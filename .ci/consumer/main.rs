//! Uses every library: plays a game of each kind, saves it and loads it, asks for a move,
//! and opens a table.

use checkers_engine::{Budget, Engine};
use checkers_rules::{SeededRandom, pdn};
use game_bots::{Bot, Level};
use game_trait::playout;
use jackaroo_rules::record;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut random = SeededRandom::new(7);

    let mut checkers = checkers_rules::Game::default();
    let outcome = playout(&mut checkers, &mut random, 100_000).outcome.ok_or("no end")?;
    let saved = pdn::Record::from_game(&checkers).to_string();
    assert_eq!(saved.parse::<pdn::Record>()?.to_game(), checkers);
    println!("checkers: {outcome} after {} moves", checkers.ply());

    let mut russian = draughts_rules::Game::new(draughts_rules::Rules::RUSSIAN);
    let outcome = playout(&mut russian, &mut random, 100_000).outcome.ok_or("no end")?;
    let saved = draughts_rules::pdn::Record::from_game(&russian).to_string();
    assert_eq!(saved.parse::<draughts_rules::pdn::Record>()?.to_game(), russian);
    println!("russian: {outcome} after {} moves", russian.ply());

    let mut jackaroo = jackaroo_rules::Game::default();
    let outcome = playout(&mut jackaroo, &mut random, 100_000).outcome.ok_or("no end")?;
    let saved = record::Record::from_game(&jackaroo).to_string();
    assert_eq!(saved.parse::<record::Record>()?.to_game(), jackaroo);
    println!("jackaroo: {outcome} after {} moves", jackaroo.ply());

    let mut checkers = checkers_rules::Game::default();
    let view = checkers.view(checkers_rules::Color::Black.into());
    checkers.play(game_bots::checkers::bot(Level::Two).choose(&view).ok_or("no move")?)?;
    let analysis = Engine::new().analyze(&checkers, Budget::nodes(100)).ok_or("no analysis")?;
    checkers.play(analysis.best_move())?;

    let record = any_game::Reader::from_text(&saved).into_record()?;
    assert_eq!(record.moves().len(), jackaroo.ply());
    let table = game_table::Table::new(game_table::Setup::new(record.kind()), [7; 32])?;
    assert_eq!(table.game().player_count(), 4);
    Ok(())
}
