//! Worked cases for the house rules from `keep-order` on, their refusals, and the ways they meet.

use jackaroo_rules::IllegalMove::{self, *};
use jackaroo_rules::{
    Card, Ending, Event, Game, GameState, Misuse, Outcome, Position, SeededRandom, Team, Viewer,
};

use crate::common::{advance, after, assert_moves, cell, holding, mv, player, position, rules};

#[track_caller]
fn assert_refused(table: &str, marbles: &str, text: &str, reason: IllegalMove, message: &str) {
    assert_eq!(holding(table, marbles, &text[..2]).check(mv(text)), Err(reason));
    assert_eq!(reason.to_string(), message);
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

#[test]
fn keep_order() {
    let table = "4n+keep-order";
    assert_moves(table, "5,20/40/-/-", "JS", "JS 20~40 → 5,40/20/-/-");
    assert_moves(table, "0,20/-/-/-", "4S", "4S 20-4 → 0,16/-/-/-");
    assert_moves(table, "0,s4/-/-/-", "4S", "4S 0-4 → 72,s4/-/-/-");
    let reason = ChangesOrder { from: cell("5"), other: cell("20") };
    let message = "the marbles on 5 and 20 must keep their order at this table";
    assert_refused(table, "5,20/40/-/-", "JS 5~40", reason, message);
    assert_refused("4n+keep-order+jack=any", "5,20/40/-/-", "JS 40~5", reason, message);
}

#[test]
fn keep_order_leaves_out_a_killed_marble_and_every_move_forward() {
    assert_moves("2n+keep-order+kill-own", "6,10/-", "4S", "4S 6-4 → 2,10/-; 4S 10-4 → 6/-");
    assert_moves("2n+keep-order+pass-own", "8,10/-", "4S", "4S 8-4 → 4,10/-");
    let overtakes = "JH 8+11 → 10,19/-; JH 10+11 → 8,21/-";
    assert_moves("2n+keep-order+pass-own+red-jack", "8,10/-", "JH", overtakes);
    assert_moves(
        "3n+keep-order+jack=any",
        "-/20,30/40",
        "JS",
        "JS 20~40 → -/30,40/20; JS 30~40 → -/20,40/30",
    );
}

#[test]
fn no_base_swap() {
    let table = "4n+no-base-swap";
    assert_moves(table, "10/0,30/57/-", "JS", "JS 10~30 → 30/0,10/57/-");
    assert_moves(table, "19/30/-/-", "JS", "JS 19~30 → 30/19/-/-");
    assert_moves("3n+no-base-swap", "10/57/-", "JS", "JS 10~57 → 57/10/-");
    assert_moves("4n+no-base-swap+jack=any", "-/0/30/-", "JS", "JS discard → -/0/30/-");
    let message = "the marble on 0 stands on a base, and cannot be swapped at this table";
    assert_refused(table, "10/0/-/-", "JS 10~0", SwapOffBase(cell("0")), message);
}

#[test]
fn one_power_of_the_complex_game() {
    let sweeps = "KS out → 0,1/5/-/-; KS 1+13 → 14/-/-/-; 5S 1+5 → 6/5/-/-";
    assert_moves("4n+king-sweeps", "1/5/-/-", "KS5S", sweeps);
    assert_moves(
        "2n+king-sweeps+king-kills-own",
        "0,10/-",
        "KS",
        "KS 0+13 → 13/-; KS 10+13 → 0,23/-",
    );
    assert_moves("2n+five-pushes", "-/34", "5STS", "5S 34+5 → -/39");
    assert_moves("2n+five-pushes+five-enters", "-/34", "5S", "5S 34+5 → -/s3");
    assert_moves("2n+ten-burns", "-/34", "5STS", "TS burn → -/34");
}

/// The size of each round's hands and the draw pile that it leaves, up to the second deck's first.
fn first_rounds(table: &str) -> Vec<(usize, usize)> {
    let (mut game, mut random) = (Game::new(rules(table)), SeededRandom::new(1));
    let (first_dealer, mut rounds) = (game.position().dealer(), Vec::new());
    while let Ok(deal) = game.deal(&mut random) {
        rounds.push((deal.hands()[0].len(), game.position().draw_pile().len()));
        if game.position().dealer() != first_dealer {
            break;
        }
        while !game.legal_moves().is_empty() {
            advance(&mut game, &mut random);
        }
    }
    let shows_spare = |event| matches!(event, Event::Dealt { spare: Some(_), .. });
    assert!(!game.events(Viewer::Spectator, 0).iter().any(|logged| shows_spare(logged.event)));
    rounds
}

#[test]
fn deal() {
    assert_eq!(first_rounds("4n+deal=4"), [(4, 36), (4, 20), (4, 4), (4, 36)]);
    assert_eq!(first_rounds("4n+deal=5"), [(5, 32), (5, 12), (5, 32)]);
    assert_eq!(first_rounds("4n+deal=6-2"), [(6, 28), (2, 20), (6, 28)]);
    assert_eq!(first_rounds("3n+deal=4-4-5"), [(4, 40), (4, 28), (5, 13), (4, 1), (4, 40)]);
}

#[test]
fn a_win_with_the_last_card_keeps_what_was_left_of_the_deck() {
    let start = "2n+deal=6 -/36,s2,s3,s4 -/AS 2S3S4S5S 1 1";
    let won = after(start, "AS 36+1");
    assert_eq!(won, "2n+deal=6 -/s1,s2,s3,s4 -/- 2S3S4S5S 1 -");
    assert_eq!(position(&won).outcome(), Some(Outcome::Win(Team::new(1))));
    assert!("2n+deal=6 -/- -/- 2S3S4S5S 1 -".parse::<Position>().is_err());
}

#[test]
fn pass_one() {
    let table = "4n+pass-one";
    assert_moves(table, "10/12/14/-", "3S6S", "3S 10+3 → 13/12/14/-");
    assert_moves(table, "10/12/13/-", "3S", "3S 10+3 → 13/12/-/-");
    assert_moves(table, "15/12/14/-", "4S", "4S discard → 15/12/14/-");
    assert_moves("4c+pass-one", "0/2/4/6", "KS", "KS 0+13 → 13/-/-/-");
    assert_moves("4c+pass-one", "-/10/12/14", "5S", "5S 12+5 → -/10/17/14; 5S 14+5 → -/10/12/19");
    let reason = PassesTwo { from: cell("10"), second: cell("14") };
    let message = "the marble on 10 may pass only one marble, and 14 holds a second";
    assert_refused(table, "10/12/14/-", "6S 10+6", reason, message);
    assert!(holding(table, "10,30/11/31/-", "7S").check(mv("7S 30+3,10+4")).is_ok());
}

#[test]
fn low_ace() {
    assert_moves("4n+low-ace", "0/-/-/-", "AS", "AS 0+1 → 1/-/-/-");
    assert_moves("2n+low-ace+red-jack", "0/-", "ASJH", "AS 0+1 → 1/-; JH 0+11 → 11/-");
    let message = "the card AS has no 11 at this table";
    assert_refused("2n+low-ace", "0/-", "AS 0+11", Misuse::LowAce(card("AS")).into(), message);
}

#[test]
fn kill_own() {
    let table = "4n+kill-own";
    assert_moves(table, "10,13/-/-/-", "3S", "3S 10+3 → 13/-/-/-; 3S 13+3 → 10,16/-/-/-");
    let protects = "AS out → 0,10,11/-/-/-; AS 11+1 → 10,12/-/-/-; AS 11+11 → 10,22/-/-/-";
    assert_moves(table, "10,11/-/-/-", "AS", protects);
    assert_moves("2c+kill-own", "0,13/20,21", "KS", "KS discard → 0,13/20,21");
    assert_moves("2n+kill-own", "73,s1,s2/-", "3S", "3S discard → 73,s1,s2/-");
    let killed_first = holding(table, "10,13/-/-/-", "7S").check(mv("7S 10+3,13+4"));
    assert_eq!(killed_first, Err(SplitSameMarble(cell("13"))));
}

#[test]
fn shut_gate() {
    assert_moves("4n+shut-gate", "72/74/-/-", "2S3S", "2S 72+2 → 74/-/-/-");
    assert_moves("4n+shut-gate+lap", "72/74/-/-", "3S", "3S 72+3 → 75/74/-/-");
    assert_moves("2n+shut-gate+pass-own", "72,74/-", "3S", "3S 74+3 → 72,s3/-");
    assert_moves("2c+shut-gate", "62,s2,s3,s4/74", "KS", "KS 62+13 → s1,s2,s3,s4/-");
    let reason = GateShut { from: cell("72"), gate: cell("74") };
    let message = "the marble on 72 cannot enter its safe zone past the marble on 74";
    assert_refused("4n+shut-gate", "72/74/-/-", "3S 72+3", reason, message);
}

#[test]
fn no_teams() {
    assert_moves("4c+no-teams", "-/-/34/-", "5S", "5S 34+5 → -/-/39/-");
    assert_moves("4n+no-teams", "74,s2,s3,s4/-/40/-", "7S", "7S discard → 74,s2,s3,s4/-/40/-");
    assert_moves("4n+no-teams+jack=rivals", "5/-/45/-", "JS", "JS 5~45 → 45/-/5/-");
    let won = position("4n+no-teams -/-/-/s1,s2,s3,s4 -/-/-/- * 3 -");
    assert_eq!((won.ending(), won.team_count()), (Some(Ending::AllSafe(Team::new(3))), 4));
    assert!(won.evaluate(Team::new(3)) > 0 && won.evaluate(Team::new(1)) < 0);
    for (table, outcome) in
        [("4n+no-teams", Outcome::NoResult), ("2n+no-teams", Outcome::Win(Team::new(1)))]
    {
        assert_eq!(Ending::Resignation(player(0)).outcome(rules(table)), outcome);
    }
}

#[test]
fn play_right() {
    let mut start = Position::new(rules("4c+play-right"));
    assert_eq!(start.dealer(), player(1));
    let deck: Vec<Card> = jackaroo_rules::CardSet::ALL.iter().collect();
    let deal = start.deal_from_deck(&deck).unwrap();
    assert_eq!(deal.to_string(), "AS2S3S4S/AC2C3C4C/AD2D3D4D/AH2H3H4H");
    let last_lap = "3c+play-right 0/-/- TS/2S/3S - 1 0";
    assert_eq!(after(last_lap, "TS burn"), "3c+play-right 0/-/- -/2S/3S - 1 2b");
    let played_out = after(last_lap, "TS 0+10; 3S discard; 2S discard");
    assert_eq!(played_out, "3c+play-right 10/-/- -/-/- * 0 -");
}

#[test]
fn jack() {
    assert_moves("4n+jack=rivals", "5/30/45/-", "JS", "JS 5~30 → 30/5/45/-");
    assert_moves("4n+jack=any", "-/30/45/-", "JS", "JS 30~45 → -/45/30/-");
    assert_moves("2n+jack=any", "50/30", "JS", "JS 50~30 → 30/50");
    assert_eq!(
        holding("2n+jack=any", "50/30", "JS").listed_move(mv("JS 30~50")),
        Ok(mv("JS 50~30"))
    );
    let message = "the marble on 45 is the partner's: at this table, swap with a rival's";
    assert_refused("4n+jack=rivals", "5/30/45/-", "JS 5~45", SwapPartner(cell("45")), message);
}

#[test]
fn red_queen_burns() {
    let table = "2n+red-queen-burns";
    assert_moves("4n+red-queen-burns", "-/-/-/-", "QSQH", "QH burn → -/-/-/-");
    assert_moves(table, "0/-", "QSQHQD", "QS 0+12 → 12/-; QH 0+12 → 12/-; QH burn → 0/-");
    assert_moves("2n+queen-burns+red-queen-burns", "0/-", "QSQH", "QS 0+12 → 12/-; QS burn → 0/-");
    let message = "only a red Queen forces a burn at this table, and QC is black";
    assert_refused(table, "0/-", "QC burn", Misuse::BlackQueen(card("QC")).into(), message);
}

#[test]
fn head_start() {
    let start = Position::new(rules("3n+head-start"));
    assert_eq!(start.to_string(), "3n+head-start 0/19/38 -/-/- * 2 -");
    let all_killed = "3n+head-start -/-/- -/-/- * 2 -";
    assert_eq!(position(all_killed).to_string(), all_killed);
}

#[test]
fn a_last_marble_that_laps_past_a_shut_gate_hands_no_steps_to_the_partner() {
    let table = "4n+lap+shut-gate";
    assert_moves(table, "71,s2,s3,s4/74/s1/-", "7S", "7S 71+7 → 2,s2,s3,s4/74/s1/-");
}

#[test]
fn a_first_part_that_clears_s1_does_not_open_a_shut_gate() {
    let only_those = "7S s1+3,70+4 → 74,s4/-";
    assert_moves("2n+shut-gate", "70,s1/74", "7S", only_those);
}
