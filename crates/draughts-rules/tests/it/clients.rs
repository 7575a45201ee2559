//! What an interface is given: clicks, views and snapshots.

use std::hash::{BuildHasher, RandomState};

use draughts_rules::game_trait::LiveGame;
use draughts_rules::{Color, Ending, Game, PlacedSquare, Rules, SquareSet, Viewer};

use crate::common::{game, squares};

#[test]
fn only_the_mover_of_a_live_game_can_click() {
    let mut game = game("international", "W:W33:B28,29,18,19", "");
    let (first, ring) =
        (squares(game.position(), "33"), squares(game.position(), "33 24 13 22 33"));
    let [black, white] = Color::ALL.map(|side| game.view(side.into()));
    assert_eq!(white.next_squares(&first).to_string(), "22,24");
    assert_eq!(white.move_with_path(&ring), Some(game.legal_moves()[0]));
    assert_eq!((black.next_squares(&first), black.move_with_path(&ring)), (SquareSet::EMPTY, None));
    game.agree_draw().unwrap();
    assert_eq!((game.next_squares(&first), game.move_with_path(&ring)), (SquareSet::EMPTY, None));
}

#[test]
fn a_snapshot_has_each_moves_path_and_its_victims_in_order() {
    let game = game("russian", "B:Wb6:Bb8,Kf6", "b8-c7");
    let snapshot = game.view(Color::White.into()).snapshot();
    let name = |placed: &PlacedSquare| placed.square.to_string();
    assert_eq!((snapshot.size, snapshot.squares.len(), snapshot.pieces.len()), (8, 32, 3));
    assert_eq!(snapshot.last_move.map(|last| name(&last.to)).as_deref(), Some("c7"));
    let capture = &snapshot.legal_moves[0];
    assert_eq!(capture.path.iter().map(name).collect::<Vec<_>>(), ["b6", "d8", "g5"]);
    let victims: Vec<_> =
        capture.victims.iter().map(|piece| (name(&piece.at), piece.king)).collect();
    assert_eq!(victims, [("c7".into(), false), ("f6".into(), true)]);
    assert!(capture.crowns);
    assert_eq!(snapshot.side, Some(Color::White));
    assert_eq!(game.position().effects(capture.mv).as_ref(), Ok(capture));
    assert!(game.view(Viewer::Spectator).snapshot().legal_moves.is_empty());
}

#[test]
fn a_selection_has_the_pieces_as_its_taps_leave_them() {
    for (rules, start, taps, expected) in [
        ("russian", "W:Wb6:Bc7,f6", "b6", "b6 c7 f6"),
        ("russian", "W:Wb6:Bc7,f6", "b6 d8", "Kd8 f6"),
        ("pool", "W:Wb6:Bc7,e7", "b6 d8", "26 31"),
        ("international", "W:W33:B28,29,18,19", "33 22", "18 19 22 29"),
        ("international", "W:W33:B28,29,18,19", "33 24", "18 19 24 28"),
        ("turkish", "W:WKc1:Bc3,d5,e4,d3,b3", "c1 c5 e5 e3 c3", "Kc3 b3"),
    ] {
        let game = game(rules, start, "");
        let mut selection = game.view(Color::White.into()).selection();
        squares(game.position(), taps).into_iter().for_each(|at| _ = selection.tap(at).unwrap());
        let pieces = selection.pieces().into_iter();
        let mut names: Vec<_> = pieces
            .map(|piece| format!("{}{}", if piece.king { "K" } else { "" }, piece.at.square))
            .collect();
        names.sort();
        assert_eq!(names.join(" "), expected, "{rules} {taps}");
    }
}

#[test]
fn a_long_game_counts_its_repetitions_and_undoes_to_its_start() {
    let rules = "frisian+repetition=off";
    let mut long = game(rules, "W:WK46,K47:BK4,K3", &"46-41 4-9 41-46 9-4 ".repeat(500));
    assert_eq!((long.ply(), long.occurrences(), long.clone()), (2_000, 501, long.clone()));
    while long.undo().is_some() {
        assert_eq!(long.occurrences(), 1 + long.ply() / 4);
    }
    assert_eq!(long, game(rules, "W:WK46,K47:BK4,K3", ""));
}

#[test]
fn a_declared_ending_can_be_withdrawn() {
    let mut game = Game::new(Rules::TURKISH);
    game.time_out(Color::White).unwrap();
    assert_eq!(game.ending().and_then(|ending| ending.winner()), Some(Color::Black));
    assert!(game.play_text("a3-a4").is_err() && game.reopen().is_some());
    assert_eq!(game, Game::new(Rules::TURKISH));
}

#[test]
fn the_waiting_side_is_asked_about_captures_too() {
    for fen in ["W:W28:B23,19", "B:W28:B23,19"] {
        let game = game("international", fen, "");
        assert_eq!(Color::ALL.map(|side| game.position().can_capture(side)), [true, false]);
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_snapshot_names_what_it_counts() {
    let game = game("frisian", "W:WK46,45:BK4,6", "46-41");
    let sent = serde_json::to_value(game.snapshot(Viewer::Spectator)).unwrap();
    assert_eq!(sent["king_steps"], serde_json::json!([{"square": "41", "steps": 1}]));
    let sent = serde_json::to_value(Game::default().snapshot(Viewer::Spectator)).unwrap();
    assert_eq!(sent["next_draw"], serde_json::json!({"ending": "no_progress", "plies": 50}));
}

#[test]
fn a_path_is_refused_unless_its_last_click_was_offered() {
    use draughts_rules::{GameState, IllegalMove, MoveTextError, SeededRandom, Variant};

    for &variant in Variant::ALL {
        let (mut game, mut random) = (Game::new(variant.into()), SeededRandom::new(7));
        while let Some(mv) = game.random_move(&mut random).filter(|_| game.ply() < 100) {
            let (position, path) = (game.position(), mv.path().collect::<Vec<_>>());
            for clicked in (0..=path.len()).map(|length| &path[..length]) {
                let offered = position.next_squares(clicked);
                for square in position.board().squares() {
                    let verdict = position.check_path(&[clicked, &[square]].concat());
                    assert_eq!(verdict.is_ok(), offered.contains(square), "{position:?} {square}");
                    let unfinished = matches!(
                        verdict,
                        Err(MoveTextError::Illegal(IllegalMove::CaptureUnfinished { .. }))
                    );
                    assert!(!unfinished, "{position:?} {clicked:?} {square}");
                }
            }
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn generic_code_and_a_view_see_what_the_game_does() {
    let mut game = Game::new(Rules::RUSSIAN);
    let moves = ["c3-d4", "b6-a5"].map(|text| game.play_text(text).unwrap());
    let (view, white) = (game.view(Color::Black.into()), Some(Color::White.player()));
    assert_eq!((game.player_to_move(), view.player_to_move()), (white, white));
    assert_eq!(view.rules(), Rules::RUSSIAN);
    assert!(LiveGame::ply(&game) == 2 && LiveGame::moves(&game).eq(moves));

    game.abandon().unwrap();
    let hasher = RandomState::new();
    assert_ne!(hasher.hash_one(&view), hasher.hash_one(game.view(Color::Black.into())));
    let ending = Some(Ending::Abandonment);
    assert_eq!((LiveGame::ending(&game), LiveGame::reopen(&mut game)), (ending, ending));
}
