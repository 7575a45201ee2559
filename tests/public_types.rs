//! What a server needs of every type that it keeps or reports. These fail by not compiling.

use std::{error::Error, fmt::Debug};

use checkers_rules as checkers;
use draughts_rules as draughts;
use jackaroo_rules as jackaroo;

const fn shareable<T: Send + Sync + Debug>() {}
const fn error<T: Error + Send + Sync + 'static>() {}

const _: () = {
    shareable::<(game_trait::SeededRandom, game_trait::conformance::Conformance)>();
    shareable::<(checkers::Game, checkers::View, checkers::Setup, checkers::MoveListIter)>();
    shareable::<(checkers::pdn::Record, checkers::pdn::Reader<std::fs::File>)>();
    shareable::<(checkers::Svg, checkers::batch::Batch, checkers::SquareSetIter)>();
    shareable::<(draughts::Game, draughts::View, draughts::Setup, draughts::MoveListIter)>();
    shareable::<(draughts::pdn::Record, draughts::pdn::Reader<std::fs::File>, draughts::Svg)>();
    shareable::<(jackaroo::Game, jackaroo::View, jackaroo::Setup, jackaroo::MoveListIter)>();
    shareable::<(jackaroo::record::Record, jackaroo::Effects, jackaroo::Cursor, jackaroo::Svg)>();
    shareable::<(jackaroo::Selection, jackaroo::Snapshot, jackaroo::Geometry)>();
    shareable::<(game_bots::AlphaBeta<checkers::Game>, game_bots::Greedy<checkers::Game>)>();
    shareable::<(game_bots::MonteCarlo<jackaroo::Game>, game_bots::RandomBot<jackaroo::Game>)>();
    shareable::<(checkers_engine::Engine, checkers_engine::Endgames, checkers_engine::Analysis)>();
    shareable::<game_bots::checkers::EngineBot>();
    shareable::<game_trait::learn::VectorEnv<checkers::learn::Episode>>();
    shareable::<(draughts::learn::Episode, jackaroo::learn::Episode)>();

    error::<game_trait::learn::LearnError>();
    error::<checkers_engine::EndgamesError>();
    error::<game_trait::conformance::Violation>();
    error::<game_trait::PlayAsError<jackaroo::IllegalMove>>();
    error::<checkers::MoveTextError>();
    error::<checkers::ParsePositionError>();
    error::<checkers::pdn::ReadError>();
    error::<checkers::pdn::NoteError>();
    error::<draughts::MoveTextError>();
    error::<draughts::ParsePositionError>();
    error::<draughts::pdn::ReadError>();
    error::<jackaroo::MoveTextError>();
    error::<jackaroo::TapError>();
    error::<jackaroo::ParsePositionError>();
    error::<jackaroo::record::ReadError>();
};
