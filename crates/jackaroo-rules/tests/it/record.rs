//! The text record.

use jackaroo_rules::record::{ReadError, ReadErrorKind as Kind, Record, TagError, is_record};
use jackaroo_rules::{Game, GameState, Player, SeededRandom, Turn};
use proptest::prelude::*;

const TAGS: &str = "[Jackaroo \"2\"]\n[Rules \"2n\"]\n";
const STEPS: &str = "\ndeal AS2S3S4STS/AH2H3H4H5H\n1. AS out\n2. AH out\n3. TS 0+10\n";

/// Plays at random until the game has `plies` moves, or ends.
pub(crate) fn play_on(game: &mut Game, plies: usize, random: &mut SeededRandom) {
    while game.ply() < plies && game.ending().is_none() {
        match game.turn() {
            Turn::Chance => _ = game.deal(random).unwrap(),
            _ => game.play(game.random_move(random).unwrap()).unwrap(),
        }
    }
}

/// Games at several tables: new, under way, with deals set aside, stopped and won.
pub(crate) fn varied_games() -> Vec<Game> {
    let (mut games, mut random) = (Vec::new(), SeededRandom::new(5));
    for table in ["2n", "3c", "4c+track=72+fold"] {
        let mut game = Game::new(table.parse().unwrap());
        games.push(game.clone());
        play_on(&mut game, 70, &mut random);
        games.extend([game.clone(), Game::from_position(*game.position())]);
        (0..45).for_each(|_| _ = game.undo());
        let mut stopped = [game.clone(), game.clone(), game.clone()];
        stopped[0].resign(Player::new(1)).unwrap();
        stopped[1].time_out(Player::new(0)).unwrap();
        stopped[2].abandon().unwrap();
        games.extend(stopped.into_iter().chain([game.clone()]));
        play_on(&mut game, usize::MAX, &mut random);
        games.push(game);
    }
    games
}

/// Both games take the same moves and undos, with the same random bits, and stay equal.
pub(crate) fn assert_go_on_alike(mut saved: Game, mut loaded: Game) {
    assert_eq!(loaded, saved);
    let plies = saved.ply() + 50;
    assert_eq!(loaded.undo(), saved.undo());
    play_on(&mut saved, plies, &mut SeededRandom::new(9));
    play_on(&mut loaded, plies, &mut SeededRandom::new(9));
    assert!(loaded.steps().eq(saved.steps()));
}

fn refuse(text: &str) -> ReadError {
    text.parse::<Record>().expect_err(text)
}

#[test]
fn a_resumed_game_goes_on_as_the_saved_one() {
    let mut set_aside = 0;
    for game in varied_games() {
        let written = Record::from_game(&game).to_string();
        set_aside += written.matches("\nset-aside ").count();
        let record: Record = written.parse().unwrap();
        assert_eq!(record.to_string(), written);
        assert_eq!((record.rules(), record.outcome()), (game.rules(), game.outcome()));
        assert_eq!((record.start(), record.position()), (game.start(), game.position()));
        assert!(record.moves().eq(game.moves()));
        assert_go_on_alike(game, record.to_game());
    }
    assert!(set_aside > 20, "{set_aside}");
}

#[test]
fn a_record_is_read_as_people_save_and_type_it() {
    let plain = format!("{TAGS}[Event \"Zoë's #1\"]\n{STEPS}\nend resignation 1\n");
    let saved: [Vec<u8>; 10] = [
        format!("\u{feff}{plain}\u{1a}").into(),
        plain.replace('\n', "\r\n").into(),
        plain.replace('\n', "\r").trim_end().into(),
        plain.chars().map(|letter| letter as u8).collect(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        plain.replace(" \"", " “").replace("\"]", "”]").into(),
        plain.replace('\n', "\t\n\n  ").replace("]\t\n\n", "]").into(),
        plain
            .replace("1. AS", "as")
            .replace("2. AH", "2)A♥")
            .replace("3. TS 0+", "3 10s 0 + ")
            .into(),
        plain.replace("deal AS2S", "Deal: 2s, as ").replace("/", " / ").into(),
        plain.replace("end r", "END  R").replace("Rules \"2n", "rules \" 2N").into(),
    ];
    for bytes in saved {
        let record = Record::from_bytes(&bytes).map_err(|error| error.to_string());
        assert_eq!(
            record.map(|r| r.to_string()),
            Ok(plain.clone()),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_record_that_is_cut_at_any_byte_is_refused() {
    for game in
        varied_games().iter().filter(|game| game.rules().player_count() == 2 || game.ply() < 30)
    {
        let written = Record::from_game(game).to_string();
        let (tags_end, whole) = (written.find("\n\n").unwrap(), written.trim_end().len());
        for cut in 0..whole {
            let error = refuse(&written[..cut]);
            assert!(cut < tags_end || *error.kind() == Kind::CutShort, "{cut}: {error}");
            assert!(error.partial().steps().zip(game.steps()).all(|(read, played)| read == played));
        }
        assert_eq!(written[..whole].parse::<Record>().unwrap().to_game(), *game);
    }
}

#[test]
fn a_record_is_told_from_its_start() {
    for above in
        ["", "\u{feff}", "\r\n \r\n", "Our game\r% 1. 11-15\r", "[Event \"a\"]\r\n", "AS out\n"]
    {
        for tag in ["[Jackaroo \"1\"]", "[jackaroo “99”]\n[Rul"] {
            assert!(is_record(&format!("{above}{tag}")), "{above:?} {tag}");
        }
        for other in ["", "1. 11-15", "[Site \"Jackaroo\"]\n1. 11-15 {\n[Jackaroo \"1\"]}"] {
            assert!(!is_record(&format!("{above}{other}")), "{above:?} {other}");
        }
    }
}

#[test]
fn a_start_position_names_its_own_table() {
    let record: Record = "[Jackaroo \"1\"][Start \"2c 5/- -/- * 0 -\"]".parse().unwrap();
    assert_eq!(record.tag("Rules"), Some("2c"));
}

#[test]
fn an_error_names_the_line_and_the_reason() {
    let game = |more: &str| format!("{TAGS}{STEPS}{more}\n");
    let many: String = (0..257).map(|n| format!("[T{n} \"\"]")).collect();
    let aside = "set-aside 6S7S8S9SJS/6H7H8H9HJH";
    for (text, message) in [
        (String::new(), "line 1: the text is not a Jackaroo record"),
        (
            "[Rules \"3\"][Rules \"3\"]\n1. 11-15".into(),
            "line 1: the text is not a Jackaroo record",
        ),
        ("\n[Jackaroo \"3\"][A \"\"][A \"\"]".into(), "line 2: the record has format version `3`"),
        ("[Jackaroo \"1\"]".into(), "line 1: the record does not name its rules"),
        (TAGS.replace("2n", "2n+fly"), "line 2: in the Rules tag, there is no house rule `fly`"),
        (format!("{TAGS}[Start \"2n\"]"), "line 3: in the Start tag, a position has 6 fields"),
        (
            format!("{TAGS}[Start \"2c -/- -/- * 0 -\"]"),
            "line 3: the Start position has other rules than the Rules tag",
        ),
        (format!("{TAGS}[Event \"oops\n\n"), "line 3: the tag `[Event \"oops` never ends"),
        (format!("{TAGS}{TAGS}"), "line 3: the tag `Jackaroo` comes twice"),
        (format!("{TAGS}{many}"), "line 3: the record has more than the limit of 256 tags"),
        (format!("AS out\n{TAGS}"), "line 1: this line is out of place"),
        (game(TAGS), "line 8: this line is out of place"),
        (game("4. 2H jump"), "line 8: `jump` is not a use of a card"),
        (game("deal AS"), "line 8: a deal is 2 to 4 hands"),
        (game(&aside.replace("set-aside", "deal")), "line 8: no deal is due"),
        (
            game(&format!("{aside}\n{aside}\n{aside}")),
            "line 9: the card 6S is not in the draw pile",
        ),
        (game(&aside.replace("6S", "AS")), "line 8: the card AS is not in the draw pile"),
        (game(&format!("{aside}\n2H 38+2")), "line 9: this line is out of place"),
        (game("end abandonment\n2H 38+2"), "line 9: this line is out of place"),
        (game("end timeout 0\nend timeout 1"), "line 9: this line is out of place"),
        (game("4. 2H 38+2"), "line 9: the record is cut short"),
        (game("end draw"), "line 8: `draw` is not an ending"),
        (game("end all-safe 0"), "line 8: the ending does not fit"),
        (game("end resignation 2"), "line 8: the ending does not fit"),
    ] {
        let error = refuse(&text).to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let illegal = refuse(&game("\n4. 9H 38+9"));
    assert!(matches!((illegal.line(), illegal.kind()), (9, Kind::Move(_))));
    assert_eq!(illegal.partial().to_string(), game("\nend unfinished"));
}

#[test]
fn playing_on_keeps_the_tags() {
    let mut record =
        Record::from_game(&Game::from_position("4c 5/-/-/- -/-/-/- * 0 -".parse().unwrap()));
    record.set_tag("Event", "a").unwrap();
    record.set_tag("Site", "b").unwrap();
    record.remove_tag("site").unwrap();
    for name in ["Jackaroo", "rules", "Start"] {
        assert!(matches!(record.set_tag(name, "x"), Err(TagError::Reserved(_))));
        assert!(record.remove_tag(name).is_err());
    }
    record.set_game(&Game::new("2n".parse().unwrap()));
    assert!(record.tags().eq([("Jackaroo", "2"), ("Rules", "2n"), ("Event", "a")]));
}

proptest! {
    #[test]
    fn text_stays_text(value in r#"(["”\\\]\[\r\n %#;a]|&#10;|\[Rules "4c"\]|end abandonment){0,8}"#) {
        let mut record: Record = format!("{TAGS}{STEPS}end unfinished").parse().unwrap();
        record.set_tag("Event", &value).unwrap();
        prop_assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    }

    #[test]
    fn whatever_is_read_from_a_damaged_record_survives_writing(at in 0..90_usize, byte: u8) {
        let mut bytes = format!("{TAGS}{STEPS}end timeout 1").into_bytes();
        bytes[at] = byte;
        let record = Record::from_bytes(&bytes).unwrap_or_else(|error| error.partial().clone());
        prop_assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    }
}
