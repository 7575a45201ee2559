//! The declaration of each game.

use super::definition::Definition;
use super::endgame::Endgame;
use super::priority::Priority::{ByKing, HighestValue, KingsEarliest, MostKings, MostPieces};
use crate::board::{Board, Color, Directions};

pub(super) const INTERNATIONAL: Definition = Definition {
    name: "international",
    game_type: 20,
    board: Board::International,
    starting_ranks: (0, 3),
    first_to_move: Color::White,
    step_lines: Directions::DIAGONAL,
    capture_lines: Directions::DIAGONAL,
    men_take_backward: true,
    men_take_kings: true,
    kings_fly: true,
    crowns_in_passing: false,
    victims_leave_at_once: false,
    priorities: &[MostPieces],
    max_king_steps: None,
    drawing_occurrence: 3,
    no_progress_plies: Some(50),
    endgames: &[(Endgame::KingAgainstThree, 32), (Endgame::KingAgainstOneOrTwo, 10)],
    capture_sign: "x",
    win_scores_two: true,
};

pub(super) const CANADIAN: Definition = Definition {
    name: "canadian",
    game_type: 27,
    board: Board::Canadian,
    starting_ranks: (0, 4),
    ..INTERNATIONAL
};

pub(super) const FRISIAN: Definition = Definition {
    name: "frisian",
    game_type: 40,
    capture_lines: Directions::ALL,
    priorities: &[HighestValue, ByKing],
    max_king_steps: Some(3),
    no_progress_plies: None,
    endgames: &[(Endgame::KingAgainstTwoKings, 14), (Endgame::KingAgainstKing, 4)],
    win_scores_two: false,
    ..INTERNATIONAL
};

pub(super) const BRAZILIAN: Definition = Definition {
    name: "brazilian",
    game_type: 26,
    board: Board::Russian,
    starting_ranks: (0, 2),
    no_progress_plies: Some(30),
    endgames: &[
        (Endgame::KingAgainstOneOrTwo, 10),
        (Endgame::KingOnLongDiagonal, 10),
        (Endgame::KingAgainstThreeKings, 30),
        (Endgame::FourOrFivePieces, 60),
        (Endgame::SixOrSevenPieces, 120),
    ],
    win_scores_two: false,
    ..INTERNATIONAL
};

pub(super) const POOL: Definition = Definition {
    name: "pool",
    game_type: 23,
    board: Board::English,
    first_to_move: Color::Black,
    priorities: &[],
    no_progress_plies: Some(60),
    endgames: &[(Endgame::KingOutlastsThreeKings, 26)],
    ..BRAZILIAN
};

pub(super) const RUSSIAN: Definition = Definition {
    name: "russian",
    game_type: 25,
    crowns_in_passing: true,
    priorities: &[],
    capture_sign: ":",
    ..BRAZILIAN
};

pub(super) const ENGLISH: Definition = Definition {
    name: "english",
    game_type: 21,
    men_take_backward: false,
    kings_fly: false,
    no_progress_plies: Some(80),
    endgames: &[],
    ..POOL
};

pub(super) const ITALIAN: Definition = Definition {
    name: "italian",
    game_type: 22,
    board: Board::Italian,
    first_to_move: Color::White,
    men_take_kings: false,
    priorities: &[MostPieces, ByKing, MostKings, KingsEarliest],
    drawing_occurrence: 4,
    ..ENGLISH
};

pub(super) const CZECH: Definition = Definition {
    name: "czech",
    game_type: 29,
    men_take_backward: false,
    priorities: &[ByKing],
    endgames: &[
        (Endgame::KingAgainstOneOrTwo, 10),
        (Endgame::KingOnLongDiagonalAgainstThreeKings, 10),
        (Endgame::KingOffLongDiagonalAgainstThreeKings, 30),
    ],
    ..BRAZILIAN
};

pub(super) const SPANISH: Definition = Definition {
    name: "spanish",
    game_type: 24,
    board: Board::Spanish,
    priorities: &[MostPieces, MostKings],
    no_progress_plies: Some(40),
    endgames: &[],
    ..CZECH
};

pub(super) const PORTUGUESE: Definition = Definition {
    name: "portuguese",
    game_type: 28,
    endgames: &[(Endgame::ThreeKingsReachedLongDiagonal, 24)],
    ..SPANISH
};

pub(super) const TURKISH: Definition = Definition {
    name: "turkish",
    game_type: 30,
    board: Board::Turkish,
    starting_ranks: (1, 2),
    step_lines: Directions::ORTHOGONAL,
    capture_lines: Directions::ORTHOGONAL,
    men_take_backward: false,
    victims_leave_at_once: true,
    endgames: &[(Endgame::OnePieceEach, 0)],
    win_scores_two: false,
    ..INTERNATIONAL
};
