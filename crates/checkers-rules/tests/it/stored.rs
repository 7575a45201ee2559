//! The `serde` forms.
#![cfg(feature = "serde")]

use checkers_rules::Color::{Black, White};
use checkers_rules::{
    Captures, Ending, Game, GameState, Move, Outcome, Piece, Position, Random, Rules, SeededRandom,
    Square, SquareSet, Turn, Viewer,
};
use test_kit::stored::{Samples, assert_damage_is_caught, assert_edits_are_refused, reloaded};

use crate::samples::{adjudicated_game, sample_game};

const SHUFFLE: [&str; 4] = ["1-5", "32-28", "5-1", "28-32"];

/// Two kings that have stepped to and fro for `plies` moves.
fn shuffled(rules: Rules, plies: usize) -> Game {
    let mut game = Game::from_position(Position::from_fen("B:WK32:BK1", rules).unwrap());
    SHUFFLE.iter().cycle().take(plies).for_each(|mv| _ = game.play_text(mv).unwrap());
    game
}

#[test]
fn everything_in_a_random_game_comes_back() {
    let mut random = SeededRandom::new(2);
    for captures in [Captures::Forced, Captures::Optional, Captures::Huffing] {
        let mut game = Game::new(Rules::TOURNAMENT.with_captures(captures));
        while let Some(mv) = game.random_move(&mut random) {
            game.play(mv).unwrap();
            reloaded(&(mv, *game.position(), game.turn(), game.view(White.player().into())));
        }
        for mut loaded in reloaded(&game) {
            assert!(std::iter::from_fn(|| loaded.undo()).eq(game.moves().rev()));
            assert_eq!(loaded, Game::new(game.rules()));
        }
    }
}

#[test]
fn a_loaded_game_or_view_remembers_its_way_to_a_draw() {
    let no_repetition = Rules::TOURNAMENT.with_repetition_draw(false);
    for (rules, plies, draw) in
        [(Rules::TOURNAMENT, 7, Ending::Repetition), (no_repetition, 79, Ending::NoProgress)]
    {
        let game = shuffled(rules, plies);
        let views = reloaded(&game.view(Viewer::Spectator));
        let seen =
            views.map(|view| <Game as checkers_rules::Observe>::determinize(&view, &mut || 0));
        for mut loaded in reloaded(&game).into_iter().chain(seen) {
            loaded.play_text("28-32").unwrap();
            assert_eq!(reloaded(&loaded)[0].ending(), Some(draw));
        }
    }
    assert_eq!(reloaded(&shuffled(Rules::CASUAL, 400)).map(|game| game.occurrences()), [101; 2]);
}

#[test]
fn each_declared_ending_comes_back() {
    let mut games = [(); 4].map(|()| shuffled(Rules::CASUAL, 1));
    games[0].resign(Black).unwrap();
    games[1].time_out(White).unwrap();
    games[2].agree_draw().unwrap();
    games[3].abandon().unwrap();
    for game in games {
        assert_eq!(reloaded(&game).map(|loaded| loaded.ending()), [game.ending(); 2]);
        reloaded(&game.view(Black.player().into()));
    }
}

#[test]
fn damaged_data_never_gives_an_invalid_value() {
    assert_damage_is_caught(&sample_game());
    assert_damage_is_caught(sample_game().start());
    assert_damage_is_caught(&shuffled(Rules::CASUAL, 2).view(Black.player().into()));
    assert_damage_is_caught(&SeededRandom::new(1));
}

#[test]
fn edited_data_is_refused_with_the_reason() {
    assert_edits_are_refused(
        &sample_game(),
        &[
            ("/version", "2", "format version 2"),
            ("/rules", r#""casual+flying=on""#, "no option"),
            ("/rules", r#""tournament""#, "move 5, `4-8`, is illegal"),
            ("/start", r#""B:W5:B5""#, "listed twice"),
            ("/moves/1", r#""32-23""#, "move 2"),
            ("/moves/6", r#""26-22""#, "not to the stored position"),
            ("/moves", "[]", "not to the stored position"),
            ("/ending", r#""repetition""#, "ending does not fit"),
            ("/ending", r#"{"blocked":"black"}"#, "ending does not fit"),
        ],
    );
    let drawn = shuffled(Rules::TOURNAMENT, 8);
    assert_edits_are_refused(
        &drawn,
        &[("/ending", "null", "does not fit"), ("/ending", r#""agreement""#, "does not fit")],
    );
    assert_edits_are_refused(&Position::default(), &[("/fen", r#""B:W1:B9""#, "crowning row")]);
    assert_edits_are_refused(
        &Square::ALL[0],
        &[("", "33", "no square 33"), ("", "0", "no square 0")],
    );
    assert_edits_are_refused(
        &Move::huff(Square::ALL[0]),
        &[("", r#""1-32""#, "neither a step nor a jump")],
    );
    assert_edits_are_refused(
        &Game::default().view(Black.player().into()),
        &[
            ("/legal_moves/0", r#""1-5""#, "legal moves"),
            ("/viewer", r#""spectator""#, "legal moves"),
            ("/viewer/player", "2", "no seat"),
            ("/recent/moves", r#"["11-15"]"#, "not to the stored position"),
            ("/turn/player", "1", "turn does not fit"),
            ("/ending", r#""repetition""#, "ending does not fit"),
            ("/version", "0", "format version 0"),
        ],
    );
}

#[test]
fn the_stored_samples_open() {
    let mut samples = Samples(include_str!("../samples/serde.tsv").lines());
    let (game, mut random) = (sample_game(), SeededRandom::new(7).with_stream(3));
    random.next_u64();
    samples.expect(
        "rules",
        [Rules::TOURNAMENT, Rules::CASUAL, game.rules().with_repetition_draw(false)],
    );
    samples.expect("captures", [Captures::Forced, Captures::Optional, Captures::Huffing]);
    samples.expect("pieces", [Piece::Man(Black), Piece::King(White)]);
    samples.expect(
        "squares",
        (Square::ALL[31], Square::ALL[2..5].iter().copied().collect::<SquareSet>()),
    );
    samples.expect("moves", game.moves().collect::<Vec<_>>());
    samples.expect("position", Position::from_fen("W:W15,30:B1,K14:X14", game.rules()).unwrap());
    // A single legal move, since the order of a list may change.
    let forced = Game::from_position("B:W6,14:B2".parse().unwrap());
    samples.expect(
        "views",
        [
            forced.view(Black.player().into()),
            shuffled(Rules::TOURNAMENT, 2).view(Viewer::Spectator),
        ],
    );
    samples.expect("game", game);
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
        ],
    );
    samples.expect("outcomes", [Outcome::Win(White.team()), Outcome::Draw, Outcome::NoResult]);
    samples
        .expect("turns", [Turn::Player(White.player()), Turn::Chance, Turn::Over(Outcome::Draw)]);
    samples.expect("generator", random);
    assert_eq!(samples.0.next(), None);
}

#[test]
fn the_stored_adjudications_open() {
    let mut samples = Samples(include_str!("../samples/adjudicated.tsv").lines());
    samples.expect("endings", [None, Some(White)].map(Ending::Adjudication));
    samples.expect("game", adjudicated_game());
    samples.expect("view", adjudicated_game().view(Viewer::Spectator));
    assert_eq!(samples.0.next(), None);
}
