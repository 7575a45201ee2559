//! Reading and writing PDN.

use std::path::PathBuf;

use draughts_rules::pdn::Flaw;
use draughts_rules::pdn::{ReadErrorKind, Reader, Record};
use draughts_rules::{
    Color, Ending, Game, Outcome, Position, Rules, SeededRandom, Variant, game_trait,
};

use crate::common::{game, position};

#[track_caller]
fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn assert_reads_back(record: &Record) {
    let written = record.to_string();
    let again = read(&written);
    assert_eq!((&again, again.to_string()), (record, written));
}

fn shared(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("GAMES_SHARED_DIR").expect("GAMES_SHARED_DIR is not set"))
        .join("data/pdn")
        .join(path)
}

#[test]
fn a_collection_of_every_game_reads_back() {
    let mut random = SeededRandom::new(3);
    let options = ["turkish+giveaway", "pool+breakthrough", "frisian+endgames=off"];
    let rules = Variant::ALL.iter().map(|&variant| Rules::new(variant));
    let games: Vec<Game> = (rules.chain(options.map(|text| text.parse().unwrap())))
        .flat_map(|rules| Color::ALL.map(|first| Position::starting_with(rules, first)))
        .map(|start| {
            let mut game = Game::from_position(start);
            game_trait::playout(&mut game, &mut random, 400);
            game
        })
        .collect();
    let text: String = games.iter().map(|game| Record::from_game(game).to_string()).collect();
    let records: Vec<Record> = Reader::from_text(&text).map(Result::unwrap).collect();
    assert_eq!(records.iter().map(Record::to_game).collect::<Vec<_>>(), games);
    assert!(records.iter().all(|record| record.warnings().is_empty()));
}

#[test]
fn an_assumed_game_is_rewritten_with_its_tag_and_in_its_own_notation() {
    let text = "[White \"A\"] 1. c3-d4 f6-e5 *";
    let record = Reader::from_text(text).assuming(Variant::English.into()).into_record().unwrap();
    let written = record.to_string();
    assert!(written.contains("[GameType \"21\"]") && written.contains("1. 11-15 22-18 *"));
    assert_reads_back(&record);
}

#[test]
fn each_game_is_written_in_its_own_way() {
    let written = |rules, moves| {
        let mut game = game(rules, "start", moves);
        game.resign(game.position().side_to_move()).unwrap();
        Record::from_game(&game).to_string()
    };
    let international = written("international", "32-28 19-23 28x19");
    assert!(international.contains("[Result \"2-0\"]") && international.contains("2. 28x19"));
    let russian = written("russian", "c3-d4 f6-e5 d4:f6");
    assert!(russian.contains("[Result \"1-0\"]") && russian.contains("2. d4:f6"), "{russian}");
    for (rules, mv) in [("pool", "11-15"), ("frisian", "32-28"), ("turkish", "a3-a4")] {
        assert!(written(rules, mv).contains("[Result \"1-0\"]"), "{rules}");
    }
}

#[test]
fn a_capture_is_written_whole_only_where_its_ends_would_not_do() {
    let written = |rules, fen, mv| Record::from_game(&game(rules, fen, mv)).to_string();
    assert!(written("czech", "W:Wc1:Bb2,d2,b4,d4", "c1xe3xc5").contains("1. c1xe3xc5"));
    assert!(written("international", "W:W33:B28,29,18,19", "33x33").contains("1. 33x33"));
}

#[test]
fn a_score_gives_its_first_number_to_the_side_that_starts() {
    for (text, winner) in [
        ("[GameType \"20\"] 1. 32-28 1-0", Color::White),
        ("[GameType \"25\"] [Result \"0-2\"] 1. c3-d4", Color::Black),
        ("[GameType \"23\"] 1. 11-15 2-0", Color::Black),
        ("[GameType \"23,W,8,8,A0,0\"] 1. c3-d4 1-0", Color::White),
    ] {
        assert_eq!(read(text).outcome(), Some(Outcome::Win(winner.team())), "{text}");
        assert_reads_back(&read(text));
    }
}

#[test]
fn real_files_stray_and_still_open() {
    for (text, rules, fen) in [
        ("[Variant \"Russian\"] 1. c3-d4 f6-e5 2. d4xf6 2-0", "russian", "B:W21,23-32,11:B1-10,12"),
        ("[GameType \"25\"] [FEN \"W:W22:B18,1.\"] 1. c3:e5", "russian", "B:We5:Bb8"),
        ("[GameType \"22\"] [Bianco \"A\"] 1. 21-17", "italian", "B:W17,22-32:B1-12"),
        ("[GameType \"96\"] 1. 32-28", "international+breakthrough", "B:W28,31,33-50:B1-20"),
        ("[GameType \"97\"] 1. 46-41", "frisian", "B:W41,47-50:B1-5"),
        ("[GameType \"98\"] 1. 32-28", "international+giveaway", "B:W28,31,33-50:B1-20"),
        ("[Variant \"Antidraughts\"] 1. 32-28", "international+giveaway", "B:W28,31,33-50:B1-20"),
        (
            "[GameType \"25\"] [Variant \"Giveaway\"] 1. a3-b4",
            "russian+giveaway",
            "B:W17,22-32:B1-12",
        ),
        ("[GameType \"40\"] [Variant \"Frysk!\"] 1. 46-41", "frisian", "B:W41,47-50:B1-5"),
        ("[GameType \"20\"] [FEN \"W:W28:B23,13,1\"] 1. 28x19 19x8", "international", "B:W8:B1"),
        ("[GameType \"20\"] [FEN \"W:W28:B23,13,12,1\"] 1. 28x19x17", "international", "B:W17:B1"),
        ("[Result \"4-6\"] 1. 32-28 4-6", "international", "B:W28,31,33-50:B1-20"),
    ] {
        assert_eq!(read(text).position(), &position(rules, fen), "{text}");
        assert_reads_back(&read(text));
    }
}

#[test]
fn one_landing_square_is_enough_to_tell_two_captures_apart() {
    let game = |capture| format!("[FEN \"W:WK2:B24,34,40,22,1\"] 1. {capture}");
    let played = |capture| read(&game(capture)).moves().next().unwrap().to_string();
    assert_eq!([played("2x30x11"), played("2x44x11")], ["2x30x39x11", "2x35x44x11"]);
    assert!(
        game("2x11 1-6").parse::<Record>().is_err() && game("2x19x11").parse::<Record>().is_err()
    );
}

#[test]
fn a_game_that_was_assumed_is_named_when_written() {
    let rules = Rules::CZECH.with_giveaway(true);
    let record = Reader::from_text("1. c3-d4").assuming(rules).into_record().unwrap();
    assert_eq!(read(&record.to_string()).rules(), rules);
}

#[test]
fn an_untagged_game_is_told_by_its_moves() {
    assert_eq!(read("1. a3-a4").rules(), Rules::TURKISH);
    assert_eq!(read("[FEN \"W:Wb6:Bc7,e7\"] 1. b6:h4").rules(), Rules::RUSSIAN);
    for damaged in ["[GameType \"20\"] 1. a3-a4", "1. 32-28 28-32"] {
        assert!(matches!(damaged.parse::<Record>().unwrap_err().kind(), ReadErrorKind::Move(_)));
    }
    let error = "1. 22-18 11-15".parse::<Record>().unwrap_err();
    assert!(
        matches!(error.kind(), ReadErrorKind::InDoubt(games) if games.contains(&Rules::ITALIAN))
    );
    let error = "[GameType \"31\"] 1. 1-2".parse::<Record>().unwrap_err();
    assert!(matches!(error.kind(), ReadErrorKind::Flaw(Flaw::OtherGameType(_))), "{error}");
}

#[test]
fn a_record_goes_on_past_an_automatic_draw() {
    let text = "[GameType \"40\"] [FEN \"W:WK46:BK4\"] 1. 46-41 4-9 2. 41-46 9-3 3. 46-41 *";
    let mut game = read(text).to_game();
    assert_eq!((game.ply(), game.rules().endgame_draws()), (5, false));
    game.adjudicate(None).unwrap();
    assert_eq!(Record::from_game(&game).to_game().ending(), Some(Ending::Adjudication(None)));
}

#[test]
#[ignore = "needs the public game files in GAMES_SHARED_DIR"]
fn the_championships_reach_their_final_positions() {
    for name in ["international", "russian", "czech"] {
        let finals = std::fs::read_to_string(shared(&format!("variants/{name}.final"))).unwrap();
        let reader = Reader::open(shared(&format!("variants/{name}.pdn"))).unwrap();
        let records: Vec<_> = reader.assuming(name.parse().unwrap()).map(Result::unwrap).collect();
        let expected: Vec<_> = finals.lines().map(|fen| position(name, fen)).collect();
        assert_eq!(records.iter().map(|record| *record.position()).collect::<Vec<_>>(), expected);
        records.iter().for_each(assert_reads_back);
    }
}

#[test]
#[ignore = "needs the public game files in GAMES_SHARED_DIR"]
fn the_other_international_collections_open() {
    for (name, games) in [("kurnik", 4), ("candidate95", 8), ("Cat.D1", 19), ("delfts", 2)] {
        let reader = Reader::open(shared(&format!("other-games/{name}.pdn"))).unwrap();
        let (sound, refused): (Vec<_>, Vec<_>) = reader.partition(Result::is_ok);
        sound.iter().flatten().for_each(assert_reads_back);
        // One game is a win by its tag, and a draw by the score after its moves.
        assert_eq!(
            (sound.len() + refused.len(), refused.len()),
            (games, usize::from(name == "candidate95"))
        );
    }
}
