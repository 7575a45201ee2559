//! The snapshot for thin clients.

use checkers_rules::{
    Color, Game, GameState, IllegalMove, MoveEffects, PlacedPiece, Position, Rules, SeededRandom,
    Square, Viewer,
};

use crate::common::{CAPTURE_RULES, game, mv, under};

/// Animates a move as a client would, knowing no rule.
fn animate(pieces: &[PlacedPiece], effects: &MoveEffects) -> Vec<(Square, Color, bool)> {
    assert!(effects.victims.iter().all(|victim| pieces.contains(victim)));
    let survivors = pieces.iter().filter(|piece| !effects.victims.contains(piece));
    let mut after: Vec<_> = survivors
        .map(|piece| match piece.at == effects.from {
            true => (effects.to.square, piece.color, piece.king || effects.crowns),
            false => (piece.at.square, piece.color, piece.king),
        })
        .collect();
    after.sort();
    after
}

fn pieces_of(position: &Position) -> Vec<(Square, Color, bool)> {
    let on =
        |square| position.piece_at(square).map(|piece| (square, piece.color(), piece.is_king()));
    Square::ALL.into_iter().filter_map(on).collect()
}

#[test]
fn a_client_without_the_rules_can_play_whole_games() {
    let mut random = SeededRandom::new(1);
    for captures in CAPTURE_RULES.repeat(10) {
        let (mut game, mut told) = (Game::new(under(captures)), Vec::new());
        while let Some(chosen) = game.random_move(&mut random) {
            let side = game.position().side_to_move();
            let snapshot = game.view(side.into()).snapshot();
            assert_eq!((snapshot.side, snapshot.to_move), (Some(side), Some(side)));
            assert_eq!(snapshot.legal_moves.len(), game.count_moves());
            assert!(snapshot.huffable.iter().map(|at| at.square).eq(game.position().huffable()));
            for effects in &snapshot.legal_moves {
                let mut next = *game.position();
                next.play(effects.mv).unwrap();
                assert_eq!(animate(&snapshot.pieces, effects), pieces_of(&next));
                assert!(
                    effects
                        .path
                        .iter()
                        .map(|at| Square::at(at.row, at.column).unwrap())
                        .eq(effects.mv.path())
                );
            }
            let path = Vec::from_iter(chosen.path());
            let [mover, waiter] = [side, !side].map(|side| game.view(side.into()));
            assert!(
                mover.next_squares(&[]).contains(path[0]) && waiter.next_squares(&[]).is_empty()
            );
            assert_eq!(
                [&mover, &waiter].map(|view| view.move_with_path(&path)),
                [Some(chosen), None]
            );
            assert_eq!(game.view((!side).into()).snapshot().legal_moves, []);

            let expected = game.position().effects(chosen).unwrap();
            assert_eq!((expected.color, expected.huff), (side, chosen.is_huff()));
            game.play(chosen).unwrap();
            told.push(expected.clone());
            assert_eq!(game.view(Viewer::Spectator).snapshot().last_move, Some(expected));
        }
        for from_ply in [0, 3, told.len(), usize::MAX] {
            let expected = told.get(from_ply..).unwrap_or_default();
            assert_eq!(game.history(Viewer::Spectator, from_ply), expected);
        }
        let (last, ending) = (game.view(Viewer::Spectator).snapshot(), game.ending().unwrap());
        assert_eq!(
            (last.side, last.to_move, last.ending, last.winner),
            (None, None, Some(ending), ending.winner())
        );
    }
}

#[test]
fn victims_come_in_the_order_of_the_jumps() {
    let game = game("W:W18:B6,K14", Rules::TOURNAMENT, "");
    let effects = game.position().effects(mv("18x9x2")).unwrap();
    let victims = effects.victims.iter().map(|victim| (victim.at.square.number(), victim.king));
    assert_eq!((victims.collect(), effects.crowns), (vec![(14, true), (6, false)], true));
    assert_eq!(game.position().effects(mv("18-15")), Err(IllegalMove::CaptureForced(mv("18x9x2"))));
}

#[cfg(feature = "serde")]
#[test]
fn the_documented_sample_is_what_is_sent() {
    let page = include_str!("../../../../docs/formats/checkers.md");
    let sample = page.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let view = game("W:W30:B22", Rules::TOURNAMENT, "30-26").view(Color::Black.into());
    let sample: serde_json::Value = serde_json::from_str(sample).unwrap();
    let mut sent = serde_json::to_value(view.snapshot()).unwrap();
    let squares = sent["squares"].as_array_mut().unwrap();
    assert_eq!(squares.splice(1.., ["…".into()]).count(), 31);
    assert_eq!(sent, sample);
    assert!(postcard::to_allocvec(&view.snapshot()).is_ok());
}
