//! A worked case for each house rule, and for each way in which two of them meet.

use crate::common::{after, assert_moves, position};

#[test]
fn track() {
    assert_moves("4n+track=64", "0/-/-/-", "4S", "4S 0-4 → 60/-/-/-");
    assert_moves("4n+track=100", "22,97/25/-/-", "3S", "3S 97+3 → 22,s2/25/-/-");
    assert_moves("2n+track=72", "34/36", "AS", "AS out → 0,34/36; AS 34+1 → 35/36");
}

#[test]
fn branch() {
    assert_moves("4n+branch=1", "75/-/-/-", "3S", "3S 75+3 → s3/-/-/-");
}

#[test]
fn blockade() {
    assert_moves("4n+blockade=any", "15/20/21/-", "5S6S", "5S 15+5 → 20/-/21/-");
    assert_moves("4n+blockade=off", "15/20,21/-/-", "6S", "6S 15+6 → 21/20/-/-");
    assert_moves("4n+blockade=off", "15/19/-/-", "6S", "6S discard → 15/19/-/-");
}

#[test]
fn under_any_blockade_a_marble_protects_the_one_it_would_pass() {
    assert_moves("4n+blockade=any", "15/16/-/-", "3S", "3S discard → 15/16/-/-");
}

#[test]
fn pass_own() {
    let passes = "2S 12+2 → 10,14/-; 3S 12+3 → 10,15/-; 3S 10+3 → 12,13/-";
    assert_moves("2n+pass-own", "10,12/-", "2S3S", passes);
    assert_moves("2n+pass-own", "10,11/-", "3S", "3S 11+3 → 10,14/-");
    assert_moves("2n+pass-own", "74,s1/-", "2S", "2S s1+2 → 74,s3/-");
}

#[test]
fn lap() {
    assert_moves("2n+lap", "72/-", "6S8S", "6S 72+6 → s4/-; 8S 72+8 → 4/-");
    assert_moves("2n+lap", "74,s1/-", "2S", "2S 74+2 → 0,s1/-; 2S s1+2 → 74,s3/-");
    assert_moves("2n+lap", "s3/-", "2S", "2S discard → s3/-");
}

#[test]
fn lap_holds_for_a_king_and_for_a_five_that_would_turn_in() {
    assert_moves("2c+lap", "0,s1,s2,s3/-", "KS", "KS 0+13 → 13,s1,s2,s3/-");
    assert_moves("2c+lap", "70,s2,s3,s4/3", "KS", "KS 70+13 → 7,s2,s3,s4/-");
    assert_moves("4c+lap", "-/-/36/-", "5S", "5S 36+5 → -/-/41/-");
    assert_moves("2c+lap+five-enters", "-/36", "5S", "5S 36+5 → -/41");
}

#[test]
fn a_seven_whose_orders_leave_different_boards_is_listed_in_both() {
    let listed = position("2n+lap 72,s1/- 7S/2S - 1 0").legal_moves().to_string();
    assert!(listed.contains("7S 72+4,s1+3") && listed.contains("7S s1+3,72+4"), "{listed}");
    let start = "2n+lap 72,s1/- 7S/2S - 1 0";
    assert_eq!(after(start, "7S 72+4,s1+3"), "2n+lap 0,s4/- -/2S - 1 1");
    assert_eq!(after(start, "7S s1+3,72+4"), "2n+lap s2,s4/- -/2S - 1 1");
}

#[test]
fn fold() {
    assert_moves("4n+fold", "-/-/-/-", "9SQS", "fold → -/-/-/-");
    assert_moves("4n+fold", "-/-/-/-", "9SKS", "KS out → 0/-/-/-");
    let start = "2n+fold -/40 9SQS/2S3S - 1 0";
    assert_eq!(after(start, "fold; 2S 40+2"), "2n+fold -/42 -/3S - 1 1");
    assert_eq!(after(start, "fold; 2S 40+2; 3S 42+3"), "2n+fold -/45 -/- * 0 -");
}

#[test]
fn a_burn_skips_a_folded_hand_and_is_still_one_discard() {
    let start = "3c+fold 0/-/- 2STS/-/8S9S - 2 0";
    assert_eq!(after(start, "TS burn"), "3c+fold 0/-/- 2S/-/8S9S - 2 2b");
    assert_eq!(after(start, "TS burn; 9S discard"), "3c+fold 0/-/- 2S/-/8S - 2 0");
    assert_eq!(position("2c+fold -/- 2STS/- - 1 0").legal_moves().to_string(), "fold");
}

#[test]
fn five_enters() {
    assert_moves("4c+five-enters", "-/15/-/-", "5S", "5S 15+5 → -/s3/-/-");
    assert_moves("4c+five-enters", "-/17/-/-", "5S", "5S discard → -/17/-/-");
    let lost = position(&after("2c+five-enters -/32,s2,s3,s4 5S/2S - 1 0", "5S 32+5"));
    assert_eq!(lost.outcome().unwrap().to_string(), "team 1 wins");
}

#[test]
fn king_kills_own() {
    let table = "2c+king-kills-own";
    assert_moves(table, "0,10/20,21", "KS", "KS 0+13 → 13/20,21");
    assert_moves(table, "0,13/20,21", "KS", "KS 0+13 → 13/20,21");
    assert_moves(table, "0,9,10/20,21", "KS", "KS discard → 0,9,10/20,21");
    assert_moves(table, "64,s2,s3,s4/-", "KS", "KS discard → 64,s2,s3,s4/-");
    assert_moves("2c+pass-own", "0,10/20,21", "KS", "KS discard → 0,10/20,21");
}

#[test]
fn queen_burns() {
    for table in ["2n+queen-burns", "2c+queen-burns"] {
        assert_moves(table, "0/-", "QS", "QS 0+12 → 12/-; QS burn → 0/-");
    }
    assert_moves("2n+queen-burns", "0/-", "TS", "TS 0+10 → 10/-");
}

#[test]
fn red_jack() {
    assert_moves("2n+red-jack", "5/30", "JHJDJC", "JH 5+11 → 16/30; JC 5~30 → 30/5");
    assert_moves("2n+red-jack", "-/-", "JSJDJC", "JS discard → -/-; JD discard → -/-");
}

#[test]
fn lap_lists_both_orders_whatever_is_in_the_partners_safe_zone() {
    let moves = "7S 69+7 → 0,s1,s3,s4/-/s1/-; 7S s1+1,69+6 → s1,s2,s3,s4/-/s1/-; \
                 7S 69+6,s1+1 → 75,s2,s3,s4/-/s1/-";
    assert_moves("4n+lap", "69,s1,s3,s4/-/s1/-", "7S", moves);
}

#[test]
fn the_cases_on_the_rules_page_hold() {
    let page = include_str!("../../../../docs/jackaroo-rules.md");
    let (_, house_rules) = page.split_once("## House rules").unwrap();
    let mut shown = std::collections::BTreeSet::new();
    for row in house_rules.lines().filter(|line| line.starts_with("| `")) {
        let fields: Vec<_> = row.split('|').map(|field| field.trim().trim_matches('`')).collect();
        shown.insert(fields[1].parse::<jackaroo_rules::HouseRule>().expect(row).option());
        let [_, rule, _, marbles, mv, leaves, _] = fields[..] else { continue };
        let card = if mv == "fold" { "9S" } else { &mv[..2] };
        let needs_complex = ["five-enters", "king-kills-own"].contains(&rule);
        let table = format!("{}+{rule}", if needs_complex { "4c" } else { "4n" });
        let mut position = crate::common::holding(&table, marbles, card);
        position.play_text(mv).expect(row);
        assert_eq!(position.to_string().split(' ').nth(1), Some(leaves), "{row}");
    }
    assert!(shown.into_iter().eq(jackaroo_rules::HouseOption::all()));
}

#[test]
fn four_rules_that_change_how_a_card_moves_work_together() {
    let position = position("2c+pass-own+lap+king-kills-own+red-jack 10,12/- JD/2S - 1 0");
    let moves = position.legal_moves();
    assert!(moves.len() == 2 && moves.contains(&"JD 10+11".parse().unwrap()), "{moves}");
}

#[test]
fn a_hand_may_be_all_the_cards_that_a_rule_changes() {
    assert_moves("2n+red-jack", "10/20", "JSJHJDJC", "JS 10~20 → 20/10; JH 10+11 → 21/20");
}
