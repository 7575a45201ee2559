//! Files that are easy to read wrongly, and forms that other programs could.

use checkers_rules::pdn::Flaw;
use checkers_rules::pdn::ReadErrorKind as Kind;
use checkers_rules::{Color, Ending, Outcome};

use super::*;

#[test]
fn only_a_normal_ending_is_taken_for_a_resignation_or_an_agreement() {
    for (why, score, ending) in [
        ("Abandoned", "1-0", Ending::Adjudication(Some(Color::White))),
        ("rules infraction", "0-1", Ending::Adjudication(Some(Color::Black))),
        ("adjudication", "1-1", Ending::Adjudication(None)),
        ("Normal", "1-0", Ending::Resignation(Color::White)),
        ("resignation", "0-1", Ending::Resignation(Color::Black)),
        ("agreement", "1-1", Ending::Agreement),
    ] {
        let record = read(format!("[Termination \"{why}\"] 10-14 {score}"));
        assert_eq!(
            (record.to_game().ending(), record.tag("Termination")),
            (Some(ending), Some(why))
        );
    }
}

#[test]
fn a_result_format_keeps_its_own_scores() {
    let won = Outcome::Win(Color::Black.team());
    for (format, result, outcome) in [
        ("Plus draw", "2-0", won),
        ("Plus draw", "1-1", Outcome::Draw),
        ("Plus draw", "1+ - 1-", Outcome::Draw),
        ("Delfts", "1/2 - 1 1/2", Outcome::Draw),
        ("Goes", "1.02-0.98", Outcome::Draw),
    ] {
        let record = read(format!("[ResultFormat \"{format}\"] [Result \"{result}\"] 9-14"));
        assert_eq!((record.tag("Result"), record.outcome()), (Some(result), Some(outcome)));
        assert_eq!(warnings(&record), []);
    }
    let mut record = read("9-14 0-1");
    record.set_tag("ResultFormat", "Delfts").unwrap();
    assert_eq!(record.tag("Result"), Some("0-2"));
}

#[test]
fn what_contradicts_is_kept_in_a_rewrite() {
    let record = read("[Event \"a\"]\n[Black \"b\"]\n[Event \"c\"]\n[Result \"won\"]\n\n10-14 0-1");
    assert!(matches!(
        warnings(&record)[..],
        [WarningKind::TagRepeated(_), WarningKind::UnknownResult(_)]
    ));
    assert_eq!([record.tag("Event"), record.tag("Event_2")], [Some("a"), Some("c")]);
    assert_eq!([record.tag("Result"), record.tag("Result_2")], [Some("0-1"), Some("won")]);
}

#[test]
fn a_star_before_any_first_move_ends_the_game() {
    for next in [" 1.9-13", "1. 9-13", " 01. 9-13", " 1) 9-13", " ١. 9-13"] {
        assert_eq!(summary(format!("1. 11-15 22-18*{next}")), ["11-15 22-18", "9-13"], "{next}");
    }
    assert_eq!(summary("1. 11-15* 1... 22-18"), ["11-15 22-18"]);
}

#[test]
fn a_setup_before_the_moves_is_the_start() {
    for before in ["", "9-14 *\n", "Problem 1 ", "[Event \"a\"]\n", "{Black to play}"] {
        for setup in [r#"/FEN "B:W18:B9"/"#, r#"/ fen "B:W18:B9." /"#, "/B:W18:B9/"] {
            let record = read_all(format!("{before}{setup}\n1. 9-13 *")).pop().unwrap().unwrap();
            assert_eq!(record.position().to_string(), "W:W18:B13", "{before}{setup}");
        }
    }
    assert!(matches!(refuse("/FEN \"B:W18:B9\"\n9-13").kind(), Kind::Flaw(Flaw::Unclosed('/'))));
    let two = refuse(r#"[FEN "B:W19:B9"] /FEN "B:W18:B9"/ 9-13"#);
    assert!(matches!(two.kind(), Kind::Flaw(Flaw::SetupAmongMoves)));
}

#[test]
fn braces_that_balance_are_one_comment() {
    for text in ["see {A} 22-18 {B} here", "{a}{b}{c} 22-18", "a {b {c} d {e}} 22-18 {f}"] {
        let record = read(format!("11-15 {{{text}}} 23-19 {{last}} *"));
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("11-15 23-19", vec![]));
        assert_eq!(record.main_line().notes(1), [comment(text)]);
    }
    assert_eq!(moves(&read("11-15 {a {b} 23-19 {c} 8-11 {d}")), "11-15 23-19 8-11");
}

#[test]
fn a_command_stays_one_at_the_start_of_a_line() {
    let written = read("10-14 {slow\n[%clk 0:04:31]\n [%emt 0:00:09]}").to_string();
    assert!(written.contains("{slow\n[%clk 0:04:31]\n [%emt 0:00:09]}"), "{written}");
}

#[test]
fn a_backslash_is_never_written_as_an_escape() {
    for site in [r#"D:\club\"#, r#"D:\\club\\"#] {
        let record = read(format!("[Site \"{site}\"]\n[Round \"2\"]\n10-14"));
        assert_eq!(record.tag("Site"), Some(r"D:\club\"));
        assert!(record.to_string().starts_with("[Site \"D:&#92;club&#92;\"]\n[Round"));
    }
}
