//! The `serde` forms.
#![cfg(feature = "serde")]

use draughts_rules::Color::{Black, White};
use draughts_rules::{
    Endgame, Ending, Game, GameState, NextDraw, Piece, Rules, SeededRandom, Variant, Viewer,
};
use serde_json::json;
use test_kit::stored::{Samples, assert_damage_is_caught, assert_edits_are_refused, reloaded};

use crate::common::{game, position};

fn sample_game() -> Game {
    let mut game = game("frisian+giveaway", "W:W33,K50,49:B32,21,3", "33x11 3-9 50-45");
    game.time_out(White).unwrap();
    game
}

#[test]
fn everything_in_a_random_game_comes_back() {
    let mut random = SeededRandom::new(2);
    let endgame = |rules| game(rules, "W:WK30,31,32:BK2,1", "");
    let games = Variant::ALL.iter().map(|&variant| Game::new(variant.into()));
    for mut game in games.chain(["russian", "pool+no-progress=off"].map(endgame)) {
        while let Some(mv) = game.random_move(&mut random).filter(|_| game.ply() < 200) {
            game.play(mv).unwrap();
            reloaded(&(*game.position(), game.view(White.into())));
        }
        reloaded(&game);
    }
}

#[test]
fn a_loaded_view_remembers_how_long_its_ending_has_lasted() {
    let game = game("international", "W:W7,50:BK3", "50-45 3-9 7-1 9-3 45-40 3-9");
    for view in reloaded(&game.view(Viewer::Spectator)) {
        let draw = Ending::Endgame(Endgame::KingAgainstOneOrTwo);
        assert_eq!(view.snapshot().next_draw, Some(NextDraw { ending: draw, plies: 7 }));
    }
}

#[test]
fn damaged_and_edited_data_is_refused() {
    let (game, view) = (sample_game(), game("russian", "start", "c3-d4 f6-e5").view(White.into()));
    assert_damage_is_caught(&game);
    assert_damage_is_caught(&view);
    assert_edits_are_refused(
        &game,
        &[
            ("/version", "3", "format version 3, and this release reads up to version 2"),
            ("/version", "0", "format version 0"),
            ("/rules", r#""thai""#, "there is no draughts game"),
            ("/moves/0", r#""49-44""#, "move 1, `49-44`, is illegal"),
            ("/position", r#""W:W31:B1""#, "the moves lead to"),
            ("/ending", r#""repetition""#, "does not fit"),
        ],
    );
    let legal = view.legal_moves();
    let one_too_many = json!([&legal[..], &legal[..1]].concat()).to_string();
    assert_edits_are_refused(&view, &[("/legal_moves", &one_too_many, "legal moves")]);
    assert_edits_are_refused(
        &view,
        &[("/legal_moves", "[]", "legal moves"), ("/legal_moves/0", r#""a3-b4""#, "is not one")],
    );
}

#[test]
fn moves_squares_and_refusals_serialise_in_the_games_own_names() {
    let position = position("russian", "W:Wa3,h2:Bb4");
    let refusal = position.parse_move("h2-g3").unwrap_err();
    assert_eq!(json!(refusal), json!({ "illegal": { "capture_forced": "a3:c5" } }));
    assert_eq!(json!(position.pieces(White)), json!(["a3", "h2"]));
    let snapshot = json!(position.view(White.into()).snapshot());
    assert_eq!(snapshot["legal_moves"][0]["to"], json!({ "square": "c5", "row": 3, "column": 2 }));
}

/// Data that an earlier release stored must open for ever: add samples, and edit none.
#[test]
fn the_stored_samples_open() {
    use Endgame::*;
    let mut samples = Samples(include_str!("../samples/serde.tsv").lines());
    let options = Rules::TURKISH.with_giveaway(true).with_breakthrough(true);
    samples.expect("rules", (Variant::Pool, Rules::RUSSIAN, options.with_automatic_draws(false)));
    samples.expect("position", position("frisian", "W:WK28,50:B1:C28=3"));
    samples.expect_earlier("game", &sample_game());
    let view = game("russian", "W:Wb6,a1:Bb8,f6", "a1-b2 b8-c7").view(White.into());
    samples.expect_earlier("view", &view);
    samples.expect(
        "endings",
        [
            Ending::NoPieces(Black),
            Ending::Blocked(White),
            Ending::Resignation(Black),
            Ending::Timeout(White),
            Ending::Abandonment,
            Ending::Agreement,
            Ending::Repetition,
            Ending::NoProgress,
            Ending::Endgame(OnePieceEach),
            Ending::WonGiveaway(Black),
            Ending::WonBreakthrough(White),
        ],
    );
    samples.expect(
        "endgames",
        [
            KingAgainstOneOrTwo,
            KingAgainstThree,
            KingOnLongDiagonal,
            KingAgainstThreeKings,
            FourOrFivePieces,
            SixOrSevenPieces,
            KingAgainstTwoKings,
            KingAgainstKing,
        ],
    );
    assert_eq!(samples.0.next(), None);
}

#[test]
fn the_stored_adjudications_and_pieces_open() {
    let mut samples = Samples(include_str!("../samples/adjudications-and-pieces.tsv").lines());
    samples.expect("endings", [None, Some(White)].map(Ending::Adjudication));
    samples.expect("pieces", [Piece::Man(Black), Piece::King(White)]);
    assert_eq!(samples.0.next(), None);
}

#[test]
fn the_stored_samples_of_version_2_open() {
    use Endgame::*;
    let mut samples = Samples(include_str!("../samples/serde-2.tsv").lines());
    let drawn = game("czech", "W:WKc1:BKd8", CZECH_STEPS);
    samples.expect("game", sample_game());
    samples.expect("view", drawn.view(White.into()));
    samples.expect("game", drawn);
    samples.expect(
        "endgames",
        [
            KingOutlastsThreeKings,
            ThreeKingsReachedLongDiagonal,
            KingOnLongDiagonalAgainstThreeKings,
            KingOffLongDiagonalAgainstThreeKings,
        ],
    );
    assert_eq!(samples.0.next(), None);
}

#[test]
fn only_an_earlier_version_may_go_on_past_a_draw() {
    let went_on = game("czech+endgames=off", "W:WKc1:BKd8", &format!("{CZECH_STEPS} e1-f2"));
    assert_edits_are_refused(&went_on, &[("/rules", r#""czech""#, "move 11, `e1-f2`, is illegal")]);
}

const CZECH_STEPS: &str = "c1-a3 d8-h4 a3-b4 h4-g3 b4-a5 g3-h2 a5-d2 h2-b8 d2-e1 b8-c7";
