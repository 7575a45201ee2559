//! One case for each rule that sets a game apart, worked out on a board.

use draughts_rules::{Color, Ending, GameState, Rules, Variant};

use crate::common::{game, listed, position};

#[track_caller]
fn assert_moves(rules: &str, fen: &str, moves: &str) {
    assert_eq!(listed(&position(rules, fen)), moves, "{rules}");
}

#[track_caller]
fn assert_leads_to(rules: &str, fen: &str, moves: &str, after: &str) {
    assert_eq!(game(rules, fen, moves).position().to_string(), after, "{rules}");
}

#[test]
fn each_game_starts_on_its_own_squares() {
    for (rules, fen) in [
        ("international frisian", "W:W31-50:B1-20"),
        ("english pool", "B:W21-32:B1-12"),
        ("italian russian brazilian czech", "W:W21-32:B1-12"),
        ("spanish portuguese", "W:W1-12:B21-32"),
        ("canadian", "W:W43-72:B1-30"),
        ("turkish", "W:Wa2-h2,a3-h3:Ba6-h6,a7-h7"),
    ] {
        rules
            .split(' ')
            .for_each(|rules| assert_eq!(position(rules, "start"), position(rules, fen)));
    }
    let corner = |variant: Variant, row, column| variant.board().square_at(row, column).unwrap();
    assert_eq!(corner(Variant::Italian, 0, 0).to_string(), "1");
    assert_eq!(corner(Variant::Spanish, 7, 7).to_string(), "1");
    assert_eq!(corner(Variant::International, 9, 0).to_string(), "46");
    assert_eq!(corner(Variant::Turkish, 7, 0).to_string(), "a1");
}

#[test]
fn men_take_backward_in_some_games_only() {
    assert_moves("brazilian", "W:Wd4:Bc3", "d4xb2");
    assert_moves("czech", "W:Wd4:Bc3", "d4-c5 d4-e5");
}

#[test]
fn the_longest_capture_is_forced_in_some_games_only() {
    assert_moves("brazilian", "W:Wa3,h2:Bb4,d6,g3", "a3xc5xe7");
    assert_moves("russian", "W:Wa3,h2:Bb4,d6,g3", "a3:c5:e7 h2:f4");
}

#[test]
fn a_man_that_passes_the_far_row_is_crowned_only_in_russian() {
    assert_leads_to("brazilian", "W:Wb6:Bc7,e7", "b6xf6", "B:Wf6:B");
    assert_leads_to("pool", "W:W9:B6,7", "9x11", "B:W11:B");
    assert_moves("russian", "W:Wb6:Bc7,e7", "b6:d8:f6 b6:d8:g5 b6:d8:h4");
    assert_leads_to("russian", "W:Wb6:Bc7,e7", "b6:f6", "B:WKf6:B");
    assert_leads_to("czech", "W:Wb6:Bc7,e7", "b6xd8", "B:WKd8:Be7");
}

#[test]
fn a_flying_king_lands_where_it_can_go_on() {
    assert_moves("russian", "W:WKa1:Bc3", "a1:d4 a1:e5 a1:f6 a1:g7 a1:h8");
    assert_moves("russian", "W:WKa1:Bc3,f4", "a1:e5:g3 a1:e5:h2");
}

#[test]
fn victims_block_until_the_move_ends() {
    // With c3 gone, the king could go on from d2 over b4.
    assert_moves("brazilian", "W:WKa1:Bc3,f4,f2,b4,a7", "a1xe5xg3xe1");
    // Here the king passes c1's own square and the place of its first victim.
    assert_moves("turkish", "W:WKa4:Bc4,e6,d7,c2", "a4xe4xe7xc7xc1");
}

#[test]
fn a_ring_is_one_move_that_either_path_plays() {
    let ring = position("international", "W:W33:B28,29,18,19");
    let [mv] = ring.legal_moves()[..] else { panic!() };
    for text in ["33x22x13x24x33", "33x24x13x22x33", "33x33"] {
        assert_eq!(ring.parse_move(text), Ok(mv));
    }
}

#[test]
fn italian_captures_have_four_priorities_and_spare_kings() {
    assert_moves("italian", "W:W22:BK18", "22-19");
    assert_moves("italian", "W:WK29,24:B25,20,11", "24x15x6");
    assert_moves("italian", "W:WK29,24:B26,20", "29x22");
    assert_moves("italian", "W:WK29,K24:B26,K20", "24x15");
    assert_moves("italian", "W:WK29,K24:BK26,18,20,K12", "29x22x13");
}

#[test]
fn spanish_prefers_kings_as_victims_and_czech_as_capturers() {
    assert_moves("spanish", "W:W9,4:B13,K7", "4x11");
    assert_moves("czech", "W:Wa3,Kh4:Bb4,d6,g3,Ke1", "h4xf2");
}

#[test]
fn frisian_captures_go_along_ranks_and_files_by_value() {
    assert_moves("frisian", "W:W33:B32,23", "33x13 33x31");
    assert_moves("frisian", "W:W33:B32,K23", "33x13");
    assert_moves("frisian", "W:W33:B32,21,K34", "33x31x11");
    assert_moves("frisian", "W:W36,K50:B31,40", "50x10 50x20 50x30");
}

#[test]
fn a_frisian_king_rests_after_three_steps_while_its_side_has_men() {
    let steps = "50-45 1-6 45-40 6-11 40-35 11-16";
    assert_leads_to("frisian", "W:WK50,46:B1", steps, "W:WK35,46:B16:C35=3");
    assert_moves("frisian", "W:WK28,50:B1:C28=3", "50-44 50-45");
    assert_leads_to("frisian", "W:WK28,50:B1:C28=3", "50-45", "B:WK28,45:B1");
    assert_leads_to("frisian", "W:WK28,K46,50:B1:C28=3", "46-41", "B:WK28,K41,50:B1:C41=1");
    assert_leads_to("frisian", "W:WK28,50:B1,23:C28=3", "28x19", "B:WK19,50:B1");
    assert_leads_to("frisian", "W:WK50:B1", steps, "W:WK35:B16");
}

#[test]
fn turkish_pieces_move_along_ranks_and_files() {
    assert_moves("turkish", "W:Wd4:Bh7", "d4-c4 d4-d5 d4-e4");
    assert_moves("turkish", "W:Wd4:Bd3,h7", "d4-c4 d4-d5 d4-e4");
    // It never turns straight back.
    assert_moves("turkish", "W:WKc1:BKb1,Kg1", "c1xa1 c1xh1");
    // On the far row a man takes on sideways, and does not fly.
    assert_leads_to("turkish", "W:Wa6:Ba7,b8,f8", "a6xc8", "B:WKc8:Bf8");
}

#[test]
fn giveaway_is_won_by_having_no_move() {
    let ending = |rules, fen, moves| game(rules, fen, moves).ending().unwrap();
    assert_eq!(ending("russian", "W:Wc3:Bd4", "c3:e5"), Ending::NoPieces(Color::Black));
    assert_eq!(ending("russian", "W:Wa1:Bb2,c3", ""), Ending::Blocked(Color::White));
    let won = ending("russian+giveaway", "W:Wc3:Bd4", "c3:e5");
    assert_eq!((won, won.winner()), (Ending::WonGiveaway(Color::Black), Some(Color::Black)));
    assert_eq!(ending("russian+giveaway", "W:Wa1:Bb2,c3", "").winner(), Some(Color::White));
}

#[test]
fn breakthrough_is_won_by_the_first_king() {
    let game = game("international+breakthrough", "W:W6:B45", "6-1");
    assert_eq!(game.ending(), Some(Ending::WonBreakthrough(Color::White)));
    assert!(game.position().legal_moves().is_empty());
    assert_eq!(game.position().with_rules(Rules::INTERNATIONAL).unwrap().ending(), None);
}

#[test]
fn two_frisian_kings_outweigh_three_men() {
    assert_eq!(listed(&position("frisian", "W:W46,50:BK41,K32,44,34,24")), "46x37x28");
}

#[test]
fn a_count_follows_a_russian_man_through_its_crowning() {
    assert_eq!(position("russian", "W:Wb6:Bc7,e7").count_moves(), 3);
}

#[test]
fn only_a_man_that_reaches_the_far_row_is_crowned() {
    let position = position("international", "W:W6,K9,50:B26");
    let crowns = |text| position.crowns(position.parse_move(text).unwrap());
    assert_eq!(["6-1", "9-4", "50-45"].map(crowns), [true, false, false]);
}

#[test]
fn a_side_with_no_pieces_has_lost_though_it_is_not_to_move() {
    assert_eq!(position("international", "W:W28:B").ending(), Some(Ending::NoPieces(Color::Black)));
}
