//! What a search is given: its own moves, lists to reuse, raw sets and turned positions.

use draughts_rules::game_trait::{choose, playout};
use draughts_rules::{
    Color, GameState, MoveList, Position, Rules, SearchMoves, SeededRandom, SetupError, SquareSet,
    Variant,
};

use crate::common::{position, squares};

/// Every position of a few random games of each kind.
fn positions() -> Vec<Position> {
    let (mut all, mut random) = (Vec::new(), SeededRandom::new(2));
    for variant in Variant::ALL.repeat(5) {
        let mut position = Position::new(variant.into());
        for _ in 0..150 {
            all.push(position);
            if playout(&mut position, &mut random, 1).plies == 0 {
                break;
            }
        }
    }
    all
}

#[test]
fn search_moves_are_the_listed_moves_without_their_paths() {
    let (mut moves, mut for_search) = (MoveList::default(), SearchMoves::default());
    for position in positions() {
        position.legal_moves_into(&mut moves);
        position.search_moves_into(&mut for_search);
        assert_eq!((&moves, for_search.len()), (&position.legal_moves(), position.count_moves()));
        for (&mv, &short) in moves.iter().zip(for_search.iter()) {
            assert_eq!((position.search_move(mv), position.move_of(short)), (short, Some(mv)));
            assert_eq!(
                (short.from(), short.to(), short.variant()),
                (mv.from(), mv.to(), mv.variant())
            );
            assert_eq!((short.captured(), short.is_capture()), (mv.captured(), mv.is_capture()));
            let mut next = position;
            next.play(mv).unwrap();
            assert_eq!((position.after_search_move(short), next.move_of(short)), (next, None));
        }
    }
}

#[test]
fn a_search_move_of_another_game_changes_nothing() {
    let [canadian, russian] = [Rules::CANADIAN, Rules::RUSSIAN].map(Position::new);
    let step = canadian.search_move(canadian.legal_moves()[0]);
    assert_eq!(russian.after_search_move(step), russian);
}

#[test]
fn a_random_move_is_the_one_that_the_list_would_give() {
    let [mut random, mut twin] = [3; 2].map(SeededRandom::new);
    for position in positions() {
        assert_eq!(position.random_move(&mut random), choose(&position.legal_moves(), &mut twin));
    }
}

#[test]
fn a_flipped_position_has_the_flipped_successors() {
    let successors = |position: Position, turn: fn(&Position) -> Position| {
        let mut all = Vec::new();
        position.for_each_successor(|next| all.push(turn(next).key()));
        all.sort_unstable();
        all
    };
    for position in positions() {
        assert_eq!(position.flipped().flipped(), position);
        assert_eq!(
            successors(position.flipped(), |&next| next),
            successors(position, Position::flipped)
        );
    }
    let resting = position("frisian", "W:WK28,50:B1:C28=3");
    assert_eq!(resting.flipped().to_string(), "B:W50:B1,K23:C23=3");
}

#[test]
fn a_position_is_rebuilt_from_its_sets_in_either_form() {
    for position in positions()
        .into_iter()
        .filter(|at| at.king_steps(Color::Black).or(at.king_steps(Color::White)).is_none())
    {
        let (board, side, rules) = (position.board(), position.side_to_move(), position.rules());
        let black = board.set_from_bits(position.pieces(Color::Black).to_bits()).unwrap();
        let white = board.set_from_raw(position.pieces(Color::White).to_raw()).unwrap();
        assert_eq!(Position::from_sets(black, white, position.kings(), side, rules), Ok(position));
    }
}

#[test]
fn each_square_has_its_stated_bits_and_no_other_bit_is_a_square() {
    for board in Variant::ALL.iter().map(|variant| variant.board()) {
        let (all, spacing) =
            (board.squares(), if board == Variant::Turkish.board() { 1 } else { 2 });
        for square in all {
            let (set, cell) = (SquareSet::from(square), 13 * square.row() + square.column());
            assert_eq!((set.to_bits(), set.to_raw()), (1 << square.index(), 1 << (cell / spacing)));
        }
        for bit in (0..128).map(|place| 1 << place) {
            assert_eq!(board.set_from_bits(bit).is_some(), all.to_bits() & bit != 0);
            assert_eq!(board.set_from_raw(bit).is_some(), all.to_raw() & bit != 0);
        }
    }
}

#[test]
fn sets_that_are_no_position_are_refused() {
    let start = Position::default();
    let refusal = |names: [&str; 3], rules| {
        let [black, white, kings] = names.map(|names| squares(&start, names).into_iter().collect());
        Position::from_sets(black, white, kings, Color::White, rules).unwrap_err()
    };
    let (rules, square) = (start.rules(), squares(&start, "6")[0]);
    assert_eq!(refusal(["5 6", "6 7", ""], rules), SetupError::BothColors(square));
    assert_eq!(refusal(["5", "7", "5 6"], rules), SetupError::KingWithoutPiece(square));
    assert_eq!(refusal(["6", "", ""], Rules::RUSSIAN), SetupError::WrongBoard(square));
    assert_eq!(refusal(["", "", ""], rules), SetupError::NoPieces);
}
