//! The two automatic draws.

use checkers_rules::{
    Color, Ending, Game, GameState, IllegalMove, NextDraw, Observe, Outcome, Position, Rules,
    SeededRandom, Viewer,
};

use crate::common::{game, mv};
use crate::compare::Twins;

const KINGS: &str = "B:WK32,21:BK1,4";
const THERE_AND_BACK: &str = "1-5 32-28 5-1 28-32 ";

#[test]
fn the_third_occurrence_draws_until_it_is_undone() {
    let mut game = game(KINGS, Rules::TOURNAMENT, &THERE_AND_BACK.repeat(2));
    assert_eq!((game.occurrences(), game.ending()), (3, Some(Ending::Repetition)));
    assert_eq!((game.outcome(), game.count_moves()), (Some(Outcome::Draw), 0));
    assert_eq!(game.play(mv("1-5")), Err(IllegalMove::GameOver));
    game.undo();
    assert_eq!((game.occurrences(), game.ending()), (2, None));
}

#[test]
fn eighty_quiet_plies_draw() {
    let rules = Rules::TOURNAMENT.with_repetition_draw(false);
    let mut game = game(KINGS, rules, &THERE_AND_BACK.repeat(20));
    assert_eq!((game.plies_without_progress(), game.ending()), (80, Some(Ending::NoProgress)));
    assert_eq!(game.next_draw(), None);
    game.undo();
    assert_eq!((game.plies_without_progress(), game.ending()), (79, None));
    assert_eq!(game.next_draw(), Some(NextDraw { ending: Ending::NoProgress, plies: 1 }));
    assert_eq!(Game::new(Rules::CASUAL).next_draw(), None);
    game.play(mv("21-17")).unwrap();
    assert_eq!((game.plies_without_progress(), game.ending()), (0, None));
    game.undo();
    assert_eq!(game.plies_without_progress(), 79);
}

#[test]
fn a_win_on_the_eightieth_ply_comes_first() {
    // After 28-32 White would have the draw; 9-5 shuts Black's king in instead.
    let rules = Rules::TOURNAMENT.with_repetition_draw(false);
    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(19) + "1-5 32-28 5-1 ";
    let mut game = game("B:WK6,K9,K10,K14,K32:BK1", rules, &shuffle);
    let mut drawn = game.clone();
    drawn.play(mv("28-32")).unwrap();
    assert_eq!(drawn.ending(), Some(Ending::NoProgress));
    game.play(mv("9-5")).unwrap();
    assert_eq!(game.plies_without_progress(), 80);
    assert_eq!(game.ending(), Some(Ending::Blocked(Color::Black)));
}

#[test]
fn long_shuffles_are_counted_right_going_forward_and_back() {
    let mut twins = Twins::new(Position::from_fen(KINGS, Rules::CASUAL).unwrap());
    let detour = "1-6 32-27 6-1 27-32 ".to_owned();
    let moves = detour + &THERE_AND_BACK.repeat(36) + "1-6 32-27 6-1 27-32 4-8 21-17 1-5";
    let moves = || moves.split_whitespace().map(mv);
    moves().for_each(|mv| twins.play(mv));
    moves().for_each(|_| twins.undo());
    assert_eq!(twins.game, Game::from_position(*twins.game.start()));
}

#[test]
fn a_game_made_from_a_view_sees_the_draw_coming() {
    let moves = format!("4-8 21-17 {THERE_AND_BACK} 1-5 32-28 5-1");
    let view = game(KINGS, Rules::TOURNAMENT, &moves).view(Viewer::Spectator);
    let mut guess = Game::determinize(&view, &mut SeededRandom::new(0));
    assert_eq!(guess.ply(), 7);
    guess.play(mv("28-32")).unwrap();
    assert_eq!(guess.ending(), Some(Ending::Repetition));
}

#[test]
fn the_first_position_of_a_long_shuffle_still_counts() {
    let rules = Rules::CASUAL.with_repetition_draw(true);
    let (mut game, mut random) =
        (game("B:WK29,K30,K31,K32:BK1,K2,K3,K4", rules, "1-6 32-27"), SeededRandom::new(1));
    while game.ply() < 66 {
        let mv = game.random_move(&mut random).unwrap();
        let is_new = |game: &mut Game| game.plies().all(|(before, _)| before != game.position());
        if !mv.is_capture() && game.peek(mv, is_new) {
            game.play_unchecked(mv);
        } else if game.ply() > 2 {
            game.undo();
        }
    }
    for pair in Vec::from_iter(game.moves()).rchunks(2) {
        for mv in pair {
            game.play_text(&format!("{}-{}", mv.to(), mv.from())).unwrap();
        }
    }
    for text in THERE_AND_BACK.split_whitespace() {
        game.play_text(text).unwrap();
    }
    assert_eq!((game.ply(), game.ending()), (136, Some(Ending::Repetition)));
}
