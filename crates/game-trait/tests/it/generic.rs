//! The trait's defaults, perft and playouts.

use game_trait::{
    GameState, Observe, Outcome, PlayAsError, Player, SeededRandom, Team, Turn, Viewer, perft,
    perft_playing_leaves, playout,
};

use crate::duel::{Duel, Flaw, GOAL, PlainDuel, Refusal};

const START: PlainDuel = PlainDuel(Duel::ROLLED);

#[test]
fn perft_counts_the_sequences_of_exactly_that_length() {
    // The sequences of 1, 2 and 3 with a sum of at most 7.
    let expected = [1, 3, 9, 23, 31, 21, 7, 1, 0];
    for (depth, count) in (0..).zip(expected) {
        assert_eq!(
            (perft(&START, depth), perft_playing_leaves(&START, depth)),
            (count, count),
            "{depth}"
        );
    }
    assert_eq!(perft(&Duel::default(), 1), 0, "a chance event ends a line");
}

#[test]
fn a_playout_resolves_chance_and_counts_only_moves() {
    let mut game = Duel::default();
    let played = playout(&mut game, &mut SeededRandom::new(1), u64::MAX);
    assert_eq!((game.total, played.plies), (GOAL, game.plies.into()));
    assert_eq!(played.outcome.map(Turn::Over), Some(game.turn()));
}

#[test]
fn a_playout_stops_at_its_limit_or_when_stuck() {
    let mut random = SeededRandom::new(1);
    let limited = playout(&mut Duel::default(), &mut random, 2);
    assert_eq!((limited.outcome, limited.plies), (None, 2));
    let mut stuck = Duel { flaw: Some(Flaw::RefusesItsOwnRoll), ..Duel::default() };
    assert_eq!(playout(&mut stuck, &mut random, 2).plies, 0);
}

#[test]
fn by_default_everyone_plays_alone_and_nothing_is_rolled() {
    assert_eq!((START.team_count(), START.team_of(Player::new(1))), (2, Team::new(1)));
    assert_eq!((START.count_moves(), START.move_identity(2)), (3, 2));
    assert_eq!(PlainDuel::default().sample_chance(&mut SeededRandom::new(0)), None);
}

#[test]
fn a_random_move_follows_the_bits_and_draws_none_without_a_choice() {
    let drawn = [1, u64::MAX / 2, u64::MAX].map(|bits| START.random_move(&mut || bits));
    assert_eq!(drawn, [Some(1), Some(2), Some(3)]);
    let with_total = |total| {
        PlainDuel(Duel { total, ..Duel::ROLLED }).random_move(&mut || -> u64 { unreachable!() })
    };
    assert_eq!((with_total(GOAL - 1), with_total(GOAL)), (Some(1), None));
}

#[test]
fn play_as_checks_the_seat_before_the_move() {
    let (mut game, [first, second]) = (START, [0, 1].map(Player::new));
    let wrong_seat = game.play_as(second, 9).unwrap_err();
    assert_eq!(wrong_seat, PlayAsError::OutOfTurn { player: second, turn: Turn::Player(first) });
    assert_eq!(wrong_seat.to_string(), "it is not player 1's turn: player 0 is to move");
    assert_eq!(game.play_as(first, 9), Err(PlayAsError::Illegal(Refusal(None))));
    assert_eq!(game, START);
    assert_eq!((game.play_as(first, 3), game.0.total), (Ok(()), 3));
}

#[test]
fn only_the_movers_view_is_its_turn() {
    let viewers = [Player::new(0).into(), Player::new(1).into(), Viewer::Spectator];
    assert_eq!(
        viewers.map(|viewer| Duel::is_viewers_turn(&Duel::ROLLED.view(viewer))),
        [true, false, false]
    );
}

#[test]
fn turns_and_outcomes_read_as_text() {
    let outcomes = [Outcome::Win(Team::new(2)), Outcome::Draw, Outcome::NoResult];
    assert_eq!(outcomes.map(|outcome| outcome.to_string()), ["team 2 wins", "draw", "no result"]);
    assert_eq!(outcomes.map(Outcome::winner), [Some(Team::new(2)), None, None]);
    assert_eq!(Turn::Over(Outcome::Draw).to_string(), "the game is over (draw)");
    assert_eq!(Turn::Chance.to_string(), "a deal or a roll is due");
}
