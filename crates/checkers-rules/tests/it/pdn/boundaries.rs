//! Where a word, a remark and a game end, when nothing marks it plainly.

use super::*;

#[test]
fn a_remark_takes_no_move_with_it_and_loses_no_word() {
    for (text, written) in [
        ("11-15\nthen 23-19", "1. 11-15 {then} 1... 23-19 *"),
        ("11-15 /good/ 23-19", "1. 11-15 {/good/} 1... 23-19 *"),
        ("11-15xmas 23-19", "1. 11-15 {xmas} 1... 23-19 *"),
        ("11-15 hg 23-19", "1. 11-15 {hg} 1... 23-19 *"),
        ("11-15 known in 1850. Try it 23-19", "1. 11-15 {known in 1850. Try it} 1... 23-19 *"),
        ("11-15 (9-14\n\nor 22-18) 23-19", "1. 11-15 (1. 9-14 {or} 1... 22-18) 1... 23-19 *"),
        ("11-15 {a} 23-19 }", "1. 11-15 {a} 1... 23-19 {&#125;} *"),
        ("11-15 {a {b} c} 23-19 }", "1. 11-15 {a &#123;b&#125; c} 1... 23-19 {&#125;} *"),
    ] {
        assert_eq!(movetext(&read(text)), written);
    }
}

#[test]
fn a_comment_goes_on_over_lines_that_start_no_game() {
    for remark in ["{a {b}\nc}", "(two\nlines)", "(ways:\n\n1. the old one\n\n2. 9-14 is new)"] {
        let record = read(format!("11-15 {remark} 23-19"));
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("11-15 23-19", vec![]));
        assert_eq!(record.main_line().notes(1).len(), 1, "{remark}");
    }
}

#[test]
fn a_variation_may_open_with_an_ellipsis() {
    for dots in ["...", "…"] {
        let record = read(format!("11-15 23-19 ({dots} 22-18)"));
        assert_eq!(movetext(&record), "1. 11-15 23-19 (1... 22-18) *");
    }
}

#[test]
fn a_star_before_the_next_game_is_a_result() {
    for text in ["11-15*\n[Event \"b\"] 9-14", "11-15*\n1. 9-14", "11-15 1-0 *\n9-14"] {
        let games: Vec<_> = read_all(text).into_iter().map(Result::unwrap).collect();
        assert_eq!(games.iter().map(movetext).collect::<Vec<_>>(), ["1. 11-15 *", "1. 9-14 *"]);
        assert_eq!(warnings(&games[0]), [], "{text}");
    }
}

#[test]
fn only_a_blank_line_ends_a_game_that_broke_at_its_start() {
    assert_eq!(summary("[Site \"oops\n\n[Event \"b\"] 9-14"), ["error", "9-14"]);
    assert_eq!(summary("[Site \"oops\n[Event \"b\"] 9-14"), ["error"]);
    assert_eq!(summary("1. 11-15)\n\n1. 9-14"), ["error", "9-14"]);
    assert_eq!(summary("1. 11-15)\n1. 23-19"), ["error"]);
    assert_eq!(summary("1. 11-15\n\n1. 23-19"), ["11-15 23-19"]);
}

#[test]
fn a_first_move_starts_a_game_only_on_a_new_line() {
    assert_eq!(summary("1.11-15 23-19\n1.9-14"), ["11-15 23-19", "9-14"]);
    assert_eq!(summary("1.11-15 23-19 1.9-14"), ["11-15 23-19 9-14"]);
}

#[test]
fn a_header_that_comes_again_starts_a_game() {
    let forfeit = r#"[Site "a"][Black "b"][Result "1-0"]"#;
    assert_eq!(summary(format!(r#"{forfeit}[Site "a"][Round "2"][Black "c"] 9-14"#)), ["", "9-14"]);
    assert_eq!(summary(format!("{forfeit}\n\n[Site \"b\"] 9-14")), ["", "9-14"]);
    assert_eq!(summary(format!("{forfeit}\n[Site \"b\"] 9-14")), ["9-14"]);
}

#[test]
fn what_follows_a_result_closely_belongs_to_its_game() {
    let games: Vec<_> = read_all("9-14 1-0 0-1\n{after}\n10-14").into_iter().flatten().collect();
    assert_eq!(games.iter().map(movetext).collect::<Vec<_>>(), ["1. 9-14 {after} *", "1. 10-14 *"]);
    assert_eq!(games[0].tag("Result"), Some("1-0"));
}

#[test]
fn a_huff_may_stand_among_the_moves() {
    let record = read("[Rules \"casual+captures=huffing\"] 11-15 22-18 9-13 h15 18-14");
    assert_eq!(
        (moves(&record).as_str(), warnings(&record)),
        ("11-15 22-18 9-13 h15 18-14", vec![])
    );
}

#[test]
fn a_date_above_a_game_is_no_move() {
    assert_eq!(summary("24-12-2024\n9-14"), ["9-14"]);
}

#[test]
fn an_error_quotes_its_own_move_however_long() {
    assert_eq!(refuse("11-17 23-19").move_text(), Some("11-17"));
    for long in [&format!("1{}", "é".repeat(20)), "1x10 10x19 19x26 26x17 17x10 10x1"] {
        let error = refuse(&format!("9-14 {long}"));
        assert!(error.move_text().is_some_and(|text| text.len() > 15 && long.starts_with(text)));
    }
}

#[test]
fn nothing_after_a_flaw_is_kept() {
    assert_eq!(movetext(refuse("11-15) {late} 23-19").partial()), "1. 11-15 *");
}
