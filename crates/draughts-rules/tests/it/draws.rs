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
        ("russian brazilian pool czech", "W:WK30,K31,32:BK2,K3,1", 30),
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
    for rules in ["russian", "brazilian", "pool"].map(|name| format!("{name}+no-progress=off")) {
        let wander = |fen, moves| wander(&rules, fen, moves);
        assert_eq!(wander("W:WK30,32:BK2", ""), drawn(Endgame::KingAgainstOneOrTwo, 10));
        assert_eq!(wander("W:WK30,K31,K32,28:BK2", ""), drawn(Endgame::KingAgainstThreeKings, 30));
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
fn giveaway_has_no_drawn_endings() {
    assert_eq!(wander("international+giveaway", "W:WK48:BK3", ""), (Some(Ending::NoProgress), 50));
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
