//! The draughts games, held against the plain reference.

use draughts_rules::{Color, Game, Piece, Position, Rules, Setup, Variant, View, pdn};
use game_trait::{GameState, Observe, SeededRandom, Viewer};
use test_kit::draughts::reference;

use crate::{accepted, pick, play_on, stored};

pub fn check_position(position: &Position) {
    play_on(*position, 1, |position| {
        assert_eq!(Position::from_fen(&position.to_string(), position.rules()), Ok(*position));
        // The reference does not know that a king ends a game of breakthrough.
        reference::compare(&position.with_rules(position.variant().into()).unwrap());
    });
}

pub fn check_game(game: &Game) {
    check_position(game.position());
    let mut played_on = play_on(game.clone(), 2, |_| ());
    stored::assert_reloads(&played_on);
    stored::assert_reloads(&played_on.view(Viewer::Spectator));
    let record: pdn::Record = pdn::Record::from_game(&played_on).to_string().parse().unwrap();
    assert!(record.moves().eq(played_on.moves()), "{record}");
    assert_eq!((record.position(), record.outcome()), (played_on.position(), played_on.outcome()));
    while played_on.undo().is_some() {}
    assert_eq!(played_on.position(), game.start());
}

pub fn check_view(view: &View) {
    let game = Game::determinize(view, &mut SeededRandom::new(0));
    assert_eq!(game.view(view.viewer()), *view);
    assert_eq!(view.snapshot().legal_moves.len(), view.legal_moves().len());
    check_game(&game);
}

/// Reads a byte each for the game, its options and the number of pieces, and two for each piece.
/// Returns the rest of the script too.
pub fn set_up(script: &[u8]) -> Option<(Position, &[u8])> {
    let (&[variant, options, count], rest) = script.split_first_chunk()?;
    let (pieces, acts) = rest.split_at_checked(2 * usize::from(count % 32))?;
    let has = |bit: u8| options >> bit & 1 == 1;
    let rules = (Rules::new(*pick(Variant::ALL, variant)?).with_giveaway(has(0)))
        .with_breakthrough(has(1))
        .with_repetition_draw(!has(2))
        .with_no_progress_draw(!has(3))
        .with_endgame_draws(!has(4));
    let (board, first) = (rules.board(), Color::ALL[usize::from(has(5))]);
    let mut setup = Setup::default();
    for &[square, kind] in pieces.as_chunks().0 {
        let (square, color) = (pick(board.squares(), square)?, pick(Color::ALL, kind)?);
        let far_row = if color == Color::White { 0 } else { board.size() - 1 };
        let is_king = kind & 2 != 0 || square.row() == far_row;
        setup.put(square, if is_king { Piece::King(color) } else { Piece::Man(color) });
    }
    let start = accepted(setup.set_side_to_move(first).build(rules));
    Some((start.unwrap_or(Position::starting_with(rules, first)), acts))
}

/// A position, then a byte for each move or undo, or for a move that was legal before.
pub fn play_script(script: &[u8]) -> Option<()> {
    let (start, acts) = set_up(script)?;
    let (mut game, mut earlier) = (Game::from_position(start), Vec::new());
    for &act in acts {
        let before = game.clone();
        if act >= 0xF0 {
            game.undo();
            assert_eq!(game, earlier.pop().unwrap_or(before));
            continue;
        }
        let source = if act >= 0xE0 { earlier.iter().nth_back(1) } else { Some(&game) };
        let Some(mv) = source.and_then(|game| pick(game.legal_moves(), act)) else { continue };
        if accepted(game.play(mv)).is_none() {
            assert!(game == before && !game.legal_moves().contains(&mv));
            continue;
        }
        // A view has dropped the older moves, and must still see each draw coming.
        let mut seen = Game::determinize(&before.view(Viewer::Spectator), &mut || 0);
        seen.play_unchecked(mv);
        assert_eq!((seen.ending(), seen.next_draw()), (game.ending(), game.next_draw()));
        earlier.push(before);
    }
    check_game(&game);
    Some(())
}
