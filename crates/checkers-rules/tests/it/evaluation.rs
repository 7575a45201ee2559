//! The evaluation and the search key.

use checkers_rules::{Captures, Color, Game, GameState, Position, Rules, SeededRandom, Team};

fn for_black(fen: &str) -> i32 {
    let huffing = Rules::TOURNAMENT.with_captures(Captures::Huffing);
    Position::from_fen(fen, huffing).unwrap().evaluate(Color::Black.team())
}

fn game(fen: &str, rules: Rules, moves: &str) -> Game {
    let mut game = Game::from_position(Position::from_fen(fen, rules).unwrap());
    moves.split_whitespace().for_each(|mv| _ = game.play_text(mv).unwrap());
    game
}

#[test]
fn each_term_has_its_weight() {
    for (term, better, worse, gain) in [
        ("the centre", "B:W28:B10", "B:W28:B12", 6),
        ("the back row", "B:W28:B1", "B:W28:B5", 10),
        ("no back row against kings", "B:WK28:B1,K4", "B:WK28:B5,K4", 0),
        ("the far half", "B:W28:B20", "B:W28:B12", 4),
        ("a capture at hand", "B:W9:B5", "W:W9:B5", 50),
        ("a capture to fear", "B:W9,13:B6", "W:W9,13:B6", 50),
        ("a huff", "B:W28:B5:X28", "B:W28:B5", 100),
        ("a man, with 21 pieces gone", "B:W28:B5,12", "B:W28:B5", 100 + 100 * 21 / 32),
        ("a king, two steps from its prey", "B:W28:BK20", "B:W28:B12", 40 + 40 * 22 / 32 - 3 * 2),
        ("a king four steps nearer", "B:W28:BK20", "B:W28:BK4", 3 * 4),
    ] {
        assert_eq!(for_black(better) - for_black(worse), gain, "{term}");
    }
}

#[test]
fn one_sides_gain_is_the_others_loss() {
    let (mut game, mut random) = (Game::new(Rules::TOURNAMENT), SeededRandom::new(1));
    assert_eq!(game.evaluate(Color::Black.team()), 0);
    while let Some(mv) = game.random_move(&mut random) {
        game.play(mv).unwrap();
        let [black, white, nobody] = [0, 1, 2].map(|team| game.evaluate(Team::new(team)));
        assert_eq!((black, nobody), (-white, 0));
    }
}

#[test]
fn a_turned_board_is_worth_the_same_to_the_other_side() {
    assert_eq!(for_black("B:W30,22,K9:B1,19,K26,K4"), -for_black("W:W32,14,K7,K29:B3,11,K24"));
}

#[test]
fn a_lead_fades_to_half_without_progress() {
    let after = |laps| game("B:WK32:BK1,K2", Rules::CASUAL, &"1-5 32-28 5-1 28-32 ".repeat(laps));
    let fresh = after(0).position().evaluate(Color::Black.team());
    let faded = [0, 10, 20, 30].map(|laps| after(laps).evaluate(Color::Black.team()));
    assert_eq!(faded, [fresh, fresh * 3 / 4, fresh / 2, fresh / 2]);
}

#[test]
fn the_search_key_covers_just_the_history_that_matters() {
    let key = |rules, moves| game("B:WK32:BK1,4", rules, moves).search_key();
    let (left, right) = ("1-5 32-28 5-9 28-32", "1-6 32-28 6-9 28-32");
    let no_repetition = Rules::TOURNAMENT.with_repetition_draw(false);
    assert_ne!(key(Rules::TOURNAMENT, left), key(Rules::TOURNAMENT, right));
    assert_eq!(key(no_repetition, left), key(no_repetition, right));
    assert_ne!(key(no_repetition, "1-5 32-28 5-1 28-32"), key(no_repetition, ""));
    assert_ne!(key(no_repetition, "1-5"), key(no_repetition, "1-6"));
    assert_ne!(key(no_repetition, "4-8"), key(no_repetition, ""));
    let [left, right] = [left, right].map(|moves| format!("{moves} 4-8"));
    assert_eq!(key(Rules::TOURNAMENT, &left), key(Rules::TOURNAMENT, &right));
}
