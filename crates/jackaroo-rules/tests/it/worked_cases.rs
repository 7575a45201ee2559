//! One position for each point of the rules.

use crate::common::{after, assert_moves};

#[test]
fn fielding_and_compulsory_play() {
    assert_moves("4n", "-/-/-/-", "9SKS", "KS out → 0/-/-/-");
    assert_moves("4n", "-/-/-/-", "9SQS", "9S discard → -/-/-/-; QS discard → -/-/-/-");
    assert_moves("4n", "0/-/-/-", "AS", "AS 0+1 → 1/-/-/-; AS 0+11 → 11/-/-/-");
    assert_moves("4n", "0/-/-/-", "KS", "KS discard → 0/-/-/-");
    assert_moves("4n", "4/0/-/-", "4SKS", "KS out → 0,4/-/-/-");
    assert_moves("4n", "-/0,75/-/-", "KS", "KS out → 0/75/-/-");
}

#[test]
fn a_four_goes_backward() {
    assert_moves("4n", "0/-/-/-", "4S", "4S 0-4 → 72/-/-/-");
    assert_moves("4n", "2/-/-/-", "4S", "4S 2-4 → 74/-/-/-");
    assert_moves("4n", "s2/-/-/-", "4S", "4S discard → s2/-/-/-");
    assert_moves("4n", "25/20,21/-/-", "4S", "4S discard → 25/20,21/-/-");
}

#[test]
fn the_safe_zone() {
    assert_moves("4n", "72/-/-/-", "3S6S8S", "3S 72+3 → s1/-/-/-; 6S 72+6 → s4/-/-/-");
    assert_moves("4n", "75/-/-/-", "3S", "3S 75+3 → 2/-/-/-");
    assert_moves("4n", "74,s1/-/-/-", "2S", "2S s1+2 → 74,s3/-/-/-");
}

#[test]
fn marbles_in_the_way() {
    assert_moves("4n", "10,12/-/-/-", "2S3S", "2S 12+2 → 10,14/-/-/-; 3S 12+3 → 10,15/-/-/-");
    assert_moves("4n", "15/19/-/-", "3S5S6S", "3S 15+3 → 18/19/-/-");
    assert_moves("4n", "15/20,21/-/-", "5S6S8S", "5S 15+5 → 20/21/-/-");
    assert_moves("4n", "15/20/21/-", "6S", "6S 15+6 → 21/20/-/-");
}

#[test]
fn a_jack_swaps_unprotected_marbles() {
    assert_moves(
        "4n",
        "0,5/19,30/40,41/s1",
        "JS",
        "JS 5~30 → 0,30/5,19/40,41/s1; JS 5~40 → 0,40/19,30/5,41/s1",
    );
}

#[test]
fn a_seven_splits() {
    assert_moves("4n", "10/13/-/-", "7S", "7S 10+7 → 17/13/-/-");
    assert_moves(
        "4n",
        "10,12/-/-/-",
        "7S",
        "7S 12+7 → 10,19/-/-/-; 7S 12+6,10+1 → 11,18/-/-/-; 7S 12+5,10+2 → 12,17/-/-/-; \
         7S 12+4,10+3 → 13,16/-/-/-; 7S 12+3,10+4 → 14,15/-/-/-",
    );
    assert_moves("4n", "70,73,s3,s4/-/-/-", "7S", "7S 73+3,70+4 → 74,s2,s3,s4/-/-/-");
    assert_moves("4n", "74,s2,s3,s4/-/40/-", "7S", "7S 74+1,40+6 → s1,s2,s3,s4/-/46/-");
}

#[test]
fn a_finished_player_helps() {
    assert_moves("4n", "s1,s2,s3,s4/-/-/-", "KS", "KS out → s1,s2,s3,s4/-/38/-");
}

#[test]
fn bases_with_two_and_three_players() {
    assert_moves("2n", "35/38", "2S3S", "2S 35+2 → 37/38");
    assert_moves("3n", "55/-/38", "3S", "3S 55+3 → 58/-/38");
}

#[test]
fn the_complex_king_five_and_ten() {
    assert_moves("4c", "1/5/9/14", "KS", "KS out → 0,1/5/9/14; KS 1+13 → 14/-/-/-");
    assert_moves("4c", "0,10/19/-/-", "KS", "KS discard → 0,10/19/-/-");
    assert_moves("4c", "-/15/34/57", "5S", "5S 15+5 → -/20/34/57; 5S 34+5 → -/15/s3/57");
    assert_moves("4c", "-/71/0/-", "5S", "5S 71+5 → -/0/-/-; 5S 0+5 → -/71/5/-");
    assert_moves("4c", "0/-/-/-", "TS", "TS 0+10 → 10/-/-/-; TS burn → 0/-/-/-");
}

#[test]
fn a_seven_may_end_the_game_only_with_its_last_step() {
    assert_moves("2n", "74,s2,s3,s4/40", "7S", "7S discard → 74,s2,s3,s4/40");
    assert_moves("2n", "69,s1,s3,s4/-", "7S", "7S s1+1,69+6 → s1,s2,s3,s4/-");
}

#[test]
fn the_rest_of_a_seven_may_move_in_the_partners_safe_zone() {
    let finish = "7S 70+5,s1+2 → s1,s2,s3,s4/-/s3/-";
    assert_moves("4n", "70,s2,s3,s4/-/s1/-", "7S", finish);
}

#[test]
fn a_rank_is_listed_once_and_any_suit_held_is_spent() {
    assert_moves("2n", "5/-", "3H3C", "3H 5+3 → 8/-");
    assert_eq!(after("2n 5/- 3H3C/2S2H - 1 0", "3C 5+3"), "2n 8/- 3H/2S2H - 1 1");
}

#[test]
fn a_burn_costs_the_next_player_a_card_and_the_turn() {
    let start = "4c 0/-/-/- 2STS/ASKS/3S4S/5S6S - 3 0";
    assert_eq!(after(start, "TS burn"), "4c 0/-/-/- 2S/ASKS/3S4S/5S6S - 3 1b");
    assert_eq!(after(start, "TS burn; KS discard"), "4c 0/-/-/- 2S/AS/3S4S/5S6S - 3 2");
}

#[test]
fn the_last_card_passes_the_deal_unless_it_wins() {
    assert_eq!(after("2n -/- -/2S - 1 1", "2S discard"), "2n -/- -/- * 0 -");
    assert_eq!(after("2n -/36,s2,s3,s4 -/AS - 1 1", "AS 36+1"), "2n -/s1,s2,s3,s4 -/- - 1 -");
}

#[test]
fn a_stranger_on_the_base_bars_the_aces_one_and_the_kings_sweep() {
    let moves = "AS out → 0,75/-/-/-; AS 75+11 → 10/0/-/-; 2S 75+2 → 1/0/-/-; KS out → 0,75/-/-/-";
    assert_moves("4c", "75/0/-/-", "AS2SKS", moves);
}

#[test]
fn the_partner_must_be_able_to_take_the_whole_rest_of_a_seven() {
    assert_moves("4n", "73,s2,s3,s4/44,45/40/-", "7S", "7S discard → 73,s2,s3,s4/44,45/40/-");
    assert_moves("4n", "73,s2,s3,s4/45,46/40/-", "7S", "7S 73+2,40+5 → s1,s2,s3,s4/46/45/-");
}

#[test]
fn a_last_marble_that_takes_all_seven_leaves_the_partner_nothing() {
    assert_moves("4n", "68,s2,s3,s4/-/40/-", "7S", "7S 68+7 → s1,s2,s3,s4/-/40/-");
}
