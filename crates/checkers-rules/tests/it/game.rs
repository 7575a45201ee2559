//! A game's history, its declared endings and its views.

use checkers_rules::Color::{Black, White};
use checkers_rules::{
    Ending, Game, GameState, IllegalMove, Outcome, Position, Rules, SeededRandom, Turn, Viewer,
};

use crate::common::{game, mv};

const START: &str = "B:W21-32:B1-12";

#[test]
fn history_and_undo() {
    let mut game = game(START, Rules::CASUAL, "11-15 22-18 15-22");
    assert!(game.moves().eq(["11-15", "22-18", "15x22"].map(mv)));
    assert_eq!((game.ply(), game.last_move()), (3, Some(mv("15x22"))));
    assert_eq!((*game.start(), game.rules()), (Position::new(Rules::CASUAL), Rules::CASUAL));
    let undone: Vec<_> = std::iter::from_fn(|| game.undo()).collect();
    assert_eq!(undone, ["15x22", "22-18", "11-15"].map(mv));
    assert_eq!((game.last_move(), &game), (None, &Game::new(Rules::CASUAL)));
}

#[test]
fn a_declared_ending_stops_everything_until_an_undo() {
    type Declare = fn(&mut Game) -> Result<(), IllegalMove>;
    let declarations: [(Declare, Ending, Outcome); 4] = [
        (|game| game.resign(Black), Ending::Resignation(Black), Outcome::Win(White.team())),
        (|game| game.time_out(White), Ending::Timeout(White), Outcome::Win(Black.team())),
        (Game::agree_draw, Ending::Agreement, Outcome::Draw),
        (Game::abandon, Ending::Abandonment, Outcome::NoResult),
    ];
    for (declare, ending, outcome) in declarations {
        let mut ended = game(START, Rules::TOURNAMENT, "11-15");
        declare(&mut ended).unwrap();
        let before = ended.clone();
        assert_eq!((ended.ending(), ended.turn()), (Some(ending), Turn::Over(outcome)));
        assert_eq!((ended.legal_moves().len(), ended.count_moves()), (0, 0));
        assert_eq!(ended.random_move(&mut SeededRandom::new(0)), None);
        assert_eq!(ended.play(mv("22-18")), Err(IllegalMove::GameOver));
        assert_eq!(ended.play_text("22-18"), Err(IllegalMove::GameOver.into()));
        assert_eq!((ended.resign(White), &ended), (Err(IllegalMove::GameOver), &before));
        assert_eq!(ended.view(White.player().into()).ending(), Some(ending));
        assert_eq!((ended.undo(), ended), (Some(mv("11-15")), Game::default()));

        let mut won = game("B:W6:B2", Rules::TOURNAMENT, "2x9");
        assert_eq!(declare(&mut won), Err(IllegalMove::GameOver));
        assert_eq!(won.ending(), Some(Ending::NoPieces(White)));
    }
}

#[test]
fn endings_tell_who_won_and_why() {
    for (ending, winner, message) in [
        (Ending::NoPieces(White), Some(Black), "Black wins: White has no pieces"),
        (Ending::Blocked(Black), Some(White), "White wins: Black cannot move"),
        (Ending::Resignation(White), Some(Black), "Black wins: White resigned"),
        (Ending::Timeout(Black), Some(White), "White wins: Black ran out of time"),
        (Ending::Abandonment, None, "no result: the game was abandoned"),
        (Ending::Agreement, None, "draw by agreement"),
        (Ending::Repetition, None, "draw by repetition"),
        (Ending::NoProgress, None, "draw: 80 plies without progress"),
    ] {
        assert_eq!((ending.winner(), ending.to_string().as_str()), (winner, message));
    }
}

#[test]
fn a_view_lists_moves_for_the_side_to_move_alone() {
    let game = game(START, Rules::TOURNAMENT, "11-15");
    let viewers = [Black.player().into(), White.player().into(), Viewer::Spectator];
    assert_eq!(viewers.map(|viewer| game.view(viewer).legal_moves().len()), [0, 7, 0]);
    for viewer in viewers {
        let view = game.view(viewer);
        assert_eq!((view.viewer(), view.position()), (viewer, game.position()));
        assert_eq!((view.turn(), view.ending()), (Turn::Player(White.player()), None));
    }
}
