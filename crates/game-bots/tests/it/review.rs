//! Reviewing a game, and stepping through one.

use game_bots::{AlphaBeta, Judge, MonteCarlo, Score, review};
use game_trait::{LiveGame, Player, SeededRandom, Stop, StopError, Timeline, playout};

use crate::playing::movers_view;

#[test]
fn a_checkers_review_finds_the_move_that_threw_the_game_away() {
    let mut game = checkers_rules::Game::from_position("B:W23:B14".parse().unwrap());
    for text in ["14-18", "23x14"] {
        game.play_text(text).unwrap();
    }
    let reviewed = review(&game, &mut AlphaBeta::new(checkers_rules::Game::evaluate).depth(3));
    let [blunder, forced] = &reviewed[..] else { panic!("{reviewed:?}") };
    let verdict = blunder.verdict.as_ref().unwrap();
    assert_eq!((blunder.player, verdict.score()), (Player::new(0), Score::Loss(2)));
    assert_eq!(verdict.better_move().unwrap().to_string(), "14-17");
    assert!((900..1_100).contains(&verdict.loss()), "{verdict:?}");
    assert_eq!((forced.player, &forced.verdict), (Player::new(1), &None));
}

#[test]
fn a_jackaroo_verdict_knows_a_move_under_another_spelling() {
    use jackaroo_rules::Position;
    let mut bot = MonteCarlo::new().evaluation(Position::evaluate).nodes(5_000);
    let mut judge = |position: &str, mv: &str| {
        bot.judge(&movers_view(&position.parse::<Position>().unwrap()), mv.parse().unwrap())
    };
    let position = "4n 10/12/13/- 2S3S3C/9H9D9S/8S8C6S/8H8D6H - 3 0";
    let kills_the_partner = judge(position, "3C 10+3").unwrap();
    assert_eq!(kills_the_partner.better_move().unwrap().to_string(), "2S 10+2");
    assert!(kills_the_partner.loss() > 0);
    assert_eq!(judge(position, "2S 10+2").unwrap().loss(), 0);
    assert_eq!(judge(position, "KS out"), None);
    assert!(judge("2n 10,30/- 7S/9H - 1 0", "7S 10+3,30+4").is_some());
}

#[test]
fn a_jackaroo_review_covers_every_move_across_the_deals() {
    let mut game = jackaroo_rules::Game::default();
    playout(&mut game, &mut SeededRandom::new(1), 60);
    let mut bot = MonteCarlo::new().evaluation(jackaroo_rules::Position::evaluate).nodes(2_000);
    let reviewed = review(&game, &mut bot);
    assert!(reviewed.iter().map(|reviewed| reviewed.played).eq(game.moves()));
    assert!(reviewed.iter().flat_map(|reviewed| &reviewed.verdict).any(|v| v.loss() > 0));
}

fn step_back_and_forth<G: LiveGame + PartialEq + std::fmt::Debug>(mut game: G) {
    let mut at_start = Timeline::new(game.clone());
    assert_eq!((at_start.undo(), at_start), (None, Timeline::new(game.clone())));

    playout(&mut game, &mut SeededRandom::new(3), 40);
    let stranger = Player::new(9);
    assert_eq!(game.stop(Stop::Timeout(stranger)), Err(StopError::NoSuchPlayer(stranger)));
    game.stop(Stop::Resignation(Player::new(0))).unwrap();
    assert_eq!(game.turn().outcome().unwrap().winner(), Some(game.team_of(Player::new(1))));
    assert_eq!(game.stop(Stop::Abandonment), Err(StopError::GameOver));

    let mut timeline = Timeline::new(game.clone());
    assert_eq!(std::iter::from_fn(|| timeline.undo()).count(), 40);
    assert!(std::iter::from_fn(|| timeline.redo()).eq(game.moves()));
    assert_eq!(timeline.game(), &game);

    let undone = timeline.undo();
    assert!(timeline.change(|game| game.play_text_as(stranger, "")).is_err());
    assert_eq!(timeline.next_move(), undone);
    timeline.change(|game| game.stop(Stop::Abandonment)).unwrap();
    assert_eq!(timeline.redo(), None);
}

#[test]
fn either_game_can_be_stopped_undone_and_redone() {
    step_back_and_forth(checkers_rules::Game::default());
    step_back_and_forth(jackaroo_rules::Game::default());
}

#[test]
fn a_refused_stop_says_why() {
    assert_eq!(StopError::GameOver.to_string(), "the game is over");
    assert_eq!(StopError::NoSuchPlayer(Player::new(9)).to_string(), "there is no player 9");
}
