//! From a game to a record and back.

use checkers_rules::{Captures, Color, Ending, Game, GameState, Position, Rules, SeededRandom};

use super::*;

const KINGS: &str = r#"[FEN "B:WK32:BK1"]"#;
const SHUFFLE: &str = "1-5 32-28 5-1 28-32 ";

fn resumed(game: &Game) -> Game {
    let record = read(Record::from_game(game).to_string());
    assert_eq!(
        (record.outcome(), record.rules(), record.warnings()),
        (game.outcome(), game.rules(), &[][..])
    );
    record.to_game()
}

#[test]
fn random_games_come_back_whole() {
    let mut random = SeededRandom::new(3);
    for captures in [Captures::Forced, Captures::Optional, Captures::Huffing] {
        for (preset, first) in [(Rules::TOURNAMENT, Color::Black), (Rules::CASUAL, Color::White)] {
            for plies in [0, 1, 9, 30, 400, 400] {
                let mut game = Game::from_position(Position::starting_with(
                    preset.with_captures(captures),
                    first,
                ));
                while let Some(mv) = game.random_move(&mut random).filter(|_| game.ply() < plies) {
                    game.play(mv).unwrap();
                }
                assert_eq!(resumed(&game), game);
                assert!(
                    Record::from_game(&game)
                        .to_string()
                        .lines()
                        .all(|line| line.len() < 80 || line.starts_with('['))
                );
            }
        }
    }
}

#[test]
fn a_declared_ending_keeps_its_reason() {
    type Declare = fn(&mut Game) -> Result<(), checkers_rules::IllegalMove>;
    let endings: [(Declare, _); 7] = [
        (|game| game.resign(Color::Black), ["0-1", "normal"]),
        (|game| game.resign(Color::White), ["1-0", "normal"]),
        (|game| game.time_out(Color::Black), ["0-1", "time forfeit"]),
        (Game::agree_draw, ["1/2-1/2", "normal"]),
        (|game| game.adjudicate(Some(Color::White)), ["1-0", "adjudication"]),
        (|game| game.adjudicate(None), ["1/2-1/2", "adjudication"]),
        (Game::abandon, ["*", "abandoned"]),
    ];
    for (declare, tags) in endings {
        let mut game = read("11-15").to_game();
        declare(&mut game).unwrap();
        let record = Record::from_game(&game);
        assert_eq!([record.tag("Result"), record.tag("Termination")], tags.map(Some));
        assert_eq!(resumed(&game), game);
    }
    let on_time = read(r#"[Termination "Black won on time"] 11-15 1-0"#).to_game();
    assert_eq!(on_time.ending(), Some(Ending::Timeout(Color::White)));
}

#[test]
fn an_automatic_draw_comes_back_as_one() {
    let game = read(format!("{KINGS} {} 1/2-1/2", SHUFFLE.repeat(2))).to_game();
    assert_eq!((game.ending(), game.rules()), (Some(Ending::Repetition), Rules::TOURNAMENT));
    assert_eq!(Record::from_game(&game).tag("Termination"), Some("normal"));
    assert_eq!(resumed(&game), game);
}

#[test]
fn a_record_goes_on_past_the_automatic_draws() {
    let no_repetition = Rules::TOURNAMENT.with_repetition_draw(false);
    for (laps, result, rules, ending) in [
        (2, "*", no_repetition, None),
        (3, "1/2-1/2", no_repetition, Some(Ending::Agreement)),
        (20, "1/2-1/2", no_repetition, Some(Ending::NoProgress)),
        (
            21,
            "1-0",
            no_repetition.with_no_progress_draw(false),
            Some(Ending::Resignation(Color::White)),
        ),
    ] {
        let game = read(format!("{KINGS} {} {result}", SHUFFLE.repeat(laps))).to_game();
        assert_eq!((game.ply(), game.rules(), game.ending()), (4 * laps, rules, ending));
    }
}

#[test]
fn a_huff_is_a_comment_command() {
    let tags = r#"[Rules "tournament+captures=huffing"] [FEN "B:W15,30:B1,10"]"#;
    let record = read(format!("{tags} 1. 10-14 {{late [%huff 14!] ha}} 30-26"));
    assert_eq!(moves(&record), "10-14 h14 30-26");
    assert_eq!(movetext(&record), "1. 10-14 {late} {[%huff 14!]} {ha} 1... 30-26 *");
    assert_eq!(moves(&read(format!("{tags} 1. 10-14 h14 30-26"))), moves(&record));
}

#[test]
fn another_programs_rules_tag_is_kept_unless_it_names_another_game() {
    let record = read(r#"[Rules "3-move ballot"] 11-15"#);
    assert_eq!((record.rules(), record.tag("Rules")), (Rules::TOURNAMENT, Some("3-move ballot")));
    assert_eq!(warnings(&record), []);
    for unplayable in ["english+giveaway", "Suicide", "Pool", "3-move+breakthrough"] {
        refuse(&format!("[Rules \"{unplayable}\"] 11-15"));
    }
}

#[test]
fn a_capture_is_written_whole_only_where_its_ends_are_not_enough() {
    for (fen, capture, written) in [
        ("B:W6,14:B2", "2x9x18", "2x18"),
        ("B:W6,7,14,15:B2", "2x9x18", "2x9x18"),
        ("B:W6,7,14,15,16:BK11", "11x20", "11x20"),
        ("B:W6,7,14,15,16:BK11", "11x2x9x18x11x20", "11x2x9x18x11x20"),
    ] {
        assert_eq!(
            movetext(&read(format!("[FEN \"{fen}\"] {capture}"))),
            format!("1. {written} *")
        );
    }
}

#[test]
fn playing_on_keeps_the_tags_and_the_notes_that_still_apply() {
    let mut record = read(r#"[Event "a"] [Termination "time"] 11-15 {kept} 23-19 {lost} 1-0"#);
    let mut game = record.to_game();
    game.undo();
    game.play_text("22-18").unwrap();
    record.set_game(&game);
    assert_eq!(
        record,
        read(r#"[Event "a"] [PlyCount "2"] [Result "*"] [GameType "21"] 11-15 {kept} 22-18 *"#)
    );
    assert_eq!(record.to_game(), game);
    record.set_game(&read(format!("{KINGS} 1-5")).to_game());
    assert_eq!(movetext(&record), "1. 1-5 *");
}

#[test]
fn saving_the_same_game_again_changes_no_tag() {
    for tags in
        [r#"[Result "0-0"]"#, r#"[Result "1-0"]"#, r#"[Result "1-0"] [Termination "adjudication"]"#]
    {
        let original = read(format!("{tags} 11-15"));
        let mut record = original.clone();
        record.set_game(&original.to_game());
        assert_eq!(record, original);
    }
}

#[test]
fn another_programs_rules_tag_stays_until_ours_is_needed() {
    let mut record: Record = r#"[Rules "3-move ballot"] 11-15"#.parse().unwrap();
    record.set_game(&Game::default());
    assert_eq!(record.tag("Rules"), Some("3-move ballot"));
    record.set_game(&Game::new(Rules::CASUAL));
    assert_eq!(record.tag("Rules"), Some("casual"));
    record.set_game(&Game::default());
    assert_eq!(record.tag("Rules"), None);
}

#[test]
fn records_differ_in_their_tags_moves_and_notes() {
    let texts = ["1. 11-15 *", "1. 9-13 *", "[Event \"A\"] 1. 11-15 *", "1. 11-15 {good} *"];
    let records = texts.map(super::read);
    for record in &records {
        assert_eq!(records.iter().filter(|&other| other == record).count(), 1);
    }
}
