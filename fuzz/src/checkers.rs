//! Checkers, held against the plain reference.

use checkers_rules::{Captures, Color, Game, Piece, Position, Rules, Setup, Square, View, pdn};
use game_trait::{Observe, SeededRandom, Viewer};
use test_kit::checkers::compare::{EVERY_MOVE, Twins, assert_agrees, assert_check_agrees};

use crate::{play_on, stored};

/// The capture rule under which the most positions are valid.
pub const HUFFING: Rules = Rules::TOURNAMENT.with_captures(Captures::Huffing);

pub fn check_position(position: &Position) {
    play_on(*position, 2, assert_agrees);
}

pub fn check_game(game: &Game) {
    let mut replay = Twins::new(*game.start());
    game.moves().take(40).for_each(|mv| replay.play(mv));
    let mut game = play_on(game.clone(), 2, |game| assert_agrees(game.position()));
    assert_saves(&game);
    while game.undo().is_some() {}
    assert_eq!(game.position(), replay.game.start());
}

pub fn check_view(view: &View) {
    let game = Game::determinize(view, &mut SeededRandom::new(0));
    assert_eq!(game.view(view.viewer()), *view);
    check_game(&game);
}

fn assert_saves(game: &Game) {
    stored::assert_reloads(game);
    stored::assert_reloads(&game.view(Viewer::Spectator));
    let record: pdn::Record = pdn::Record::from_game(game).to_string().parse().unwrap();
    assert!(record.moves().eq(game.moves()), "{record}");
    assert_eq!((record.position(), record.outcome()), (game.position(), game.outcome()));
}

/// Reads a byte for the rules and one for each square, and returns the rest of the script too.
pub fn set_up(script: &[u8]) -> Option<(Position, &[u8])> {
    let (&[options, ref squares @ ..], acts) = script.split_first_chunk::<33>()?;
    let captures = [Captures::Forced, Captures::Optional, Captures::Huffing];
    let rules = (Rules::TOURNAMENT.with_captures(captures[usize::from(options >> 4) % 3]))
        .with_repetition_draw(options & 1 == 0)
        .with_no_progress_draw(options & 2 == 0);
    let first = Color::ALL[usize::from(options >> 2 & 1)];
    let mut setup = Setup::default();
    for (square, byte) in Square::ALL.into_iter().zip(squares) {
        let [men, kings] = [Piece::Man, Piece::King].map(|kind| Color::ALL.map(kind));
        if let Some(&piece) = [men, kings].as_flattened().get(usize::from(byte % 8)) {
            setup.put(square, piece);
        }
    }
    let start = setup.set_side_to_move(first).build(rules);
    Some((start.unwrap_or(Position::starting_with(rules, first)), acts))
}

/// A position, then two bytes for each legal move, wrong move or undo.
pub fn play_script(script: &[u8]) -> Option<()> {
    let (start, acts) = set_up(script)?;
    let mut twins = Twins::new(start);
    for act in acts.chunks_exact(2) {
        let (pick, moves) = (usize::from(act[1]), twins.game.legal_moves());
        match act[0] {
            0xF0.. => twins.undo(),
            0xE0.. => twins.play(EVERY_MOVE[(usize::from(act[0]) << 8 | pick) % EVERY_MOVE.len()]),
            _ if moves.is_empty() => break,
            _ => twins.play(moves[pick % moves.len()]),
        }
        assert_agrees(twins.game.position());
    }
    assert_check_agrees(twins.game.position());
    assert_saves(&twins.game);
    Some(())
}
