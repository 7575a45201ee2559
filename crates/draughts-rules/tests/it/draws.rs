//! A worked case for each draw.

use draughts_rules::{Color, Endgame, Ending, Game, GameState, Move, NextDraw, Observe, Viewer};

use crate::common::game;

/// Plays kings' steps that allow no capture until the game ends, or for `most` plies. Only moves
/// that `allowed` passes are played.
fn wander_with(mut game: Game, most: usize, allowed: impl Fn(&Game, Move) -> bool) -> Game {
    fn go_on(game: &mut Game, most: usize, allowed: &dyn Fn(&Game, Move) -> bool) -> bool {
        if game.ending().is_some() || game.ply() >= most {
            return true;
        }
        for mv in game.legal_moves() {
            if game.position().kings().contains(mv.from()) && allowed(game, mv) {
                game.play(mv).unwrap();
                let is_calm = !game.position().can_capture(game.position().side_to_move())
                    && game.occurrences() < 3;
                if is_calm && go_on(game, most, allowed) {
                    return true;
                }
                game.undo();
            }
        }
        false
    }
    assert!(go_on(&mut game, most, &allowed));
    game
}

fn wander(rules: &str, fen: &str, moves: &str) -> (Option<Ending>, usize) {
    let game = wander_with(game(rules, fen, moves), 200, |_, _| true);
    (game.ending(), game.ply())
}

fn drawn(endgame: Endgame, plies: usize) -> (Option<Ending>, usize) {
    (Some(Ending::Endgame(endgame)), plies)
}

#[test]
fn a_third_repetition_draws() {
    let twice = "46-41 4-9 41-46 9-4 46-41 4-9 41-46 9-4";
    let fen = "W:WK46,50:BK4,1";
    assert_eq!(game("international", fen, twice).ending(), Some(Ending::Repetition));
    assert_eq!(game("international+repetition=off", fen, twice).occurrences(), 3);
    assert_eq!(game("international+repetition=off", fen, twice).ending(), None);
    let sideways = "a2-b2 h7-g7 b2-a2 g7-h7 a2-b2 h7-g7 b2-a2 g7-h7";
    assert_eq!(game("turkish", "W:Wa2,a3:Bh7", sideways).ending(), Some(Ending::Repetition));
}

#[test]
fn a_frisian_kings_count_is_part_of_the_position() {
    let game = game("frisian", "W:WK46,50:BK4,K3", "46-41 4-9 41-46 9-4");
    assert_eq!(game.occurrences(), 1);
}

#[test]
fn each_game_has_its_own_limit_of_quiet_plies() {
    for (games, fen, plies) in [
        ("english italian", "W:WK29,K32,28:BK1,K4,5", 80),
        ("international canadian", "W:WK48,K49,50:BK2,K3,1", 50),
        ("russian brazilian czech", "W:WK30,K31,32:BK2,K3,1", 30),
        ("pool", "W:WK30,K31,32:BK2,K3,1", 60),
        ("spanish portuguese", "W:WK2,K3,1:BK30,K31,32", 40),
        ("turkish", "W:WKa1,b2:BKh8,g7", 50),
    ] {
        for rules in games.split(' ') {
            assert_eq!(wander(rules, fen, ""), (Some(Ending::NoProgress), plies), "{rules}");
        }
    }
    assert_eq!(wander("frisian", "W:WK48,K49:BK2,K3", ""), (None, 200));
    assert_eq!(wander("czech+no-progress=off", "W:WK30,K31:BK2,K3", ""), (None, 200));
}

#[test]
fn only_a_turkish_mans_step_forward_is_progress() {
    let quiet = |moves| game("turkish", "W:Wa2,a3:Bh7", moves).plies_without_progress();
    assert_eq!((quiet("a2-b2 h7-g7"), quiet("a2-b2 h7-h6")), (2, 0));
}

#[test]
fn a_lone_king_draws_in_international_and_canadian() {
    for rules in ["international", "canadian"] {
        assert_eq!(wander(rules, "W:WK48,49,50:BK3", ""), drawn(Endgame::KingAgainstThree, 32));
        assert_eq!(wander(rules, "W:WK48,50:BK3", ""), drawn(Endgame::KingAgainstOneOrTwo, 10));
        assert_eq!(wander(rules, "W:WK48:BK3", ""), drawn(Endgame::KingAgainstOneOrTwo, 10));
    }
}

#[test]
fn an_ending_is_counted_from_when_it_arose_and_through_mens_moves() {
    let arises = wander("international", "W:W7,50:BK3", "50-45 3-9 7-1");
    assert_eq!(arises, drawn(Endgame::KingAgainstOneOrTwo, 13));
    let goes_on = wander("international", "W:WK48,7,50:BK3", "50-45 3-9 7-1");
    assert_eq!(goes_on, drawn(Endgame::KingAgainstThree, 32));
}

#[test]
fn the_russian_endings_have_their_limits() {
    for rules in ["russian", "brazilian"].map(|name| format!("{name}+no-progress=off")) {
        let wander = |fen, moves| wander(&rules, fen, moves);
        assert_eq!(wander("W:WK30,32:BK2", ""), drawn(Endgame::KingAgainstOneOrTwo, 10));
        assert_eq!(wander("W:WK30,K31,K32,K28:BK2", ""), drawn(Endgame::KingAgainstThreeKings, 30));
        assert_eq!(wander("W:WK30,32:BK2,1", ""), drawn(Endgame::FourOrFivePieces, 60));
        assert_eq!(wander("W:WK30,K31,32:BK2,K3,1", ""), drawn(Endgame::SixOrSevenPieces, 120));
        // A man's move does not start the count again, and a crowning does.
        assert_eq!(wander("W:WK30,32:BK2,1", "32-28"), drawn(Endgame::FourOrFivePieces, 60));
        assert_eq!(wander("W:WK30,5:BK2,12", "5-1"), drawn(Endgame::FourOrFivePieces, 61));
    }
}

#[test]
fn a_lone_king_draws_sooner_while_it_holds_the_long_diagonal() {
    let start = game("russian", "W:WKc1,g1,h2:BKg7", "");
    let is_long = |mv: Move| mv.to().row() + mv.to().column() == 7;
    let is_white = |game: &Game| game.position().side_to_move() == Color::White;
    let held = wander_with(start.clone(), 200, |game, mv| is_white(game) != is_long(mv));
    assert_eq!((held.ending(), held.ply()), drawn(Endgame::KingOnLongDiagonal, 10));
    let left = wander_with(start, 200, |_, mv| !is_long(mv));
    assert_eq!((left.ending(), left.ply()), (Some(Ending::NoProgress), 30));
}

#[test]
fn a_russian_game_goes_on_while_the_men_beside_three_kings_advance() {
    let moves = "c1-d2 h8-f6 g1-f2 f6-e7 f2-g3 e7-g5 d2-c3 g5-h6 c3-d4 h6-g7 d4-c5 g7-f6 g3-f4 f6-a1 \
                 c5-b6 a1-c3 f4-g5 c3-a1 e1-f2 a1-g7 g5-h6 g7-f8 f2-g3 f8-e7 b6-c7 e7-h4 g3-f4 h4-f6 \
                 a3-b4 f6-g5";
    assert_eq!(game("russian", "W:WKb8,Ka7,a3,Kh2,c1,e1,g1:BKh8", moves).ending(), None);
}

#[test]
fn a_russian_king_does_not_hold_a_long_diagonal_that_it_shares() {
    let moves = "b2-e5 a7-b8 e5-f6 b6-a7 f6-h8 b8-c7 h8-g7 a7-b8 g7-f6 b8-a7";
    assert_eq!(game("russian", "B:WKa7,b6,a1:BKb2", moves).ending(), None);
}

#[test]
fn the_czech_endings_have_their_limits() {
    assert_eq!(wander("czech", "W:WKc1:BKd8", ""), drawn(Endgame::KingAgainstOneOrTwo, 10));
    let is_long = |mv: Move| mv.to().row() + mv.to().column() == 7;
    let is_white = |game: &Game| game.position().side_to_move() == Color::White;
    let on = game("czech", "W:WKc1,Kg1,Kh2:BKg7", "");
    let on = wander_with(on, 200, |game, mv| is_white(game) != is_long(mv));
    assert_eq!((on.ending(), on.ply()), drawn(Endgame::KingOnLongDiagonalAgainstThreeKings, 10));
    let off = game("czech+no-progress=off", "W:WKc1,Kg1,Kh2:BKd8", "");
    let off = wander_with(off, 200, |_, mv| !is_long(mv));
    assert_eq!((off.ending(), off.ply()), drawn(Endgame::KingOffLongDiagonalAgainstThreeKings, 30));
}

#[test]
fn pool_draws_as_soon_as_the_lone_king_has_made_thirteen_moves() {
    let moves = "28-19 25-21 19-12 21-14 12-19 22-13 19-28 29-18 28-19 13-31 19-12 18-15 12-30 31-22 \
                 30-12 22-13 12-30 15-22 30-21 13-17 21-30 17-21 30-12 22-8 12x3x17";
    let game = game("pool", "B:WK22,K25,K29:BK28", moves);
    assert_eq!((game.ending(), game.ply()), drawn(Endgame::KingOutlastsThreeKings, 25));
    assert!(game.position().can_capture(Color::White));
    assert_eq!(
        wander("pool", "W:WK30,K31,K32:BK2", ""),
        drawn(Endgame::KingOutlastsThreeKings, 26)
    );
    assert_eq!(wander("pool", "W:WK30,K31:BK2", ""), (Some(Ending::NoProgress), 60));
}

#[test]
fn portuguese_counts_from_when_one_of_three_kings_first_stands_on_the_long_diagonal() {
    let start = game("portuguese", "W:WK1,K2,K3:BK29", "");
    let stayed = wander_with(start, 200, |_, mv| mv.from().number() != 1);
    assert_eq!((stayed.ending(), stayed.ply()), drawn(Endgame::ThreeKingsReachedLongDiagonal, 24));
    let came_and_left = wander("portuguese", "W:WK2,K3,K4:BK30", "2-5 30-27 5-2");
    assert_eq!(came_and_left, drawn(Endgame::ThreeKingsReachedLongDiagonal, 25));
    assert_eq!(wander("spanish", "W:WK1,K2,K3:BK29", ""), (Some(Ending::NoProgress), 40));
}

#[test]
fn italian_draws_at_the_fourth_occurrence() {
    let game = game("italian", "W:WK32:BK1,K2", &"32-28 1-5 28-32 5-1 ".repeat(3));
    assert_eq!((game.ending(), game.ply()), (Some(Ending::Repetition), 12));
}

#[test]
fn the_frisian_endings_have_their_limits() {
    assert_eq!(wander("frisian", "W:WK46,K47:BK4", ""), drawn(Endgame::KingAgainstTwoKings, 14));
    assert_eq!(wander("frisian", "W:WK46:BK4", ""), drawn(Endgame::KingAgainstKing, 4));
}

#[test]
fn one_turkish_piece_each_draws_at_once_unless_a_capture_is_due() {
    let draw = Some(Ending::Endgame(Endgame::OnePieceEach));
    assert_eq!(game("turkish", "W:Wa2:BKh8", "").ending(), draw);
    assert_eq!(game("turkish", "W:Wa2:Ba3,h7", "a2xa4").ending(), draw);
    assert_eq!(game("turkish", "W:Wa2:Ba3,a5,a6", "").ending(), None);
    assert_eq!(game("turkish", "W:Wb2:Bb3,Kh4", "b2xb4").ending(), None);
    assert_eq!(game("turkish+endgames=off", "W:Wa2:BKh8", "").ending(), None);
}

#[test]
fn only_repetition_draws_under_giveaway() {
    assert_eq!(wander("international+giveaway", "W:WK48:BK3", ""), (None, 200));
    let twice = game("international+giveaway", "W:WK46:BK4", &"46-41 4-9 41-46 9-4 ".repeat(2));
    assert_eq!(twice.ending(), Some(Ending::Repetition));
}

#[test]
fn a_win_on_the_same_ply_comes_first() {
    // Black's king goes to and fro in the double corner, and the eightieth ply shuts it in.
    let moves = "5-1 32-28 1-5 28-32 ".repeat(19) + "5-1 2-6 1-5";
    let mut game = game("english+repetition=off", "B:WK32,K2,9,10,14:BK5", &moves);
    assert_eq!(game.next_draw(), Some(NextDraw { ending: Ending::NoProgress, plies: 1 }));
    game.play_text("6-1").unwrap();
    assert_eq!(game.ending(), Some(Ending::Blocked(Color::Black)));
}

#[test]
fn undo_and_views_keep_the_count() {
    let mut game =
        wander_with(game("international", "W:WK48,49,50:BK3", "50-45 3-9 45-40"), 200, |_, _| true);
    let last = game.undo().unwrap();
    let ending = Ending::Endgame(Endgame::KingAgainstThree);
    assert_eq!(game.next_draw(), Some(NextDraw { ending, plies: 1 }));
    let mut seen = Game::determinize(&game.view(Viewer::Spectator), &mut || 0);
    seen.play_unchecked(last);
    assert_eq!(
        (seen.ending(), seen.reopen()),
        (Some(Ending::Endgame(Endgame::KingAgainstThree)), None)
    );
}

#[test]
fn no_ending_is_counted_without_a_king_on_each_side() {
    for (rules, fen) in [
        ("international", "W:WK48:B3"),
        ("russian", "W:WK30,K31,K32:B1,2"),
        ("russian", "W:W30,31,32:B1,2,3"),
    ] {
        assert_eq!(game(&format!("{rules}+no-progress=off"), fen, "").next_draw(), None, "{fen}");
    }
}

#[test]
fn a_search_key_tells_apart_the_pasts_that_a_draw_depends_on() {
    for counted in [
        game("international", "W:WK48,49,50:BK3", "50-45"),
        game("russian", "W:WKa1,e1,g1:BKb8,d8,f8", "g1-h2"),
    ] {
        let fresh = Game::from_position(*counted.position());
        assert_ne!(counted.search_key(), fresh.search_key());
    }

    let [one, other] = ["46-41 4-9 41-37", "46-32 4-9 32-37"]
        .map(|moves| game("international", "W:WK46,50:BK4,1", moves));
    assert_eq!(one.position(), other.position());
    assert_ne!(one.search_key(), other.search_key());
    assert_ne!(one, other);
}
