//! What a server needs to keep a client in step.

use jackaroo_rules::game_trait::playout;
use jackaroo_rules::{Ending, Game, Outcome, Player, Position, SeededRandom, Team, Turn, Viewer};

const FIRST: Player = Player::new(0);

#[test]
fn every_earlier_cursor_gives_each_later_event_once() {
    let (mut game, mut random) = (Game::new("3c".parse().unwrap()), SeededRandom::new(1));
    let mut cursors = Vec::new();
    while game.ending().is_none() {
        cursors.push((game.cursor(), game.events(FIRST.into(), 0).len()));
        match game.turn() {
            Turn::Chance => _ = game.deal(&mut random).unwrap(),
            _ if game.ply() == 24 => game.resign(FIRST).unwrap(),
            _ => _ = playout(&mut game, &mut random, 1),
        }
    }
    let all = game.events(FIRST.into(), 0);
    for (cursor, seen) in cursors.into_iter().chain([(game.cursor(), all.len())]) {
        assert_eq!(game.events_since(FIRST.into(), cursor).unwrap(), all[seen..]);
    }
}

#[test]
fn a_cursor_goes_stale_when_the_game_takes_another_course() {
    let mut game = Game::from_position("2n 10/- 2S3S/4H5H - 1 0".parse().unwrap());
    game.play_text("2S 10+2").unwrap();
    let cursor = game.cursor();
    game.undo();
    assert_eq!(game.events_since(Viewer::Spectator, cursor), None);
    game.play_text("3S 10+3").unwrap();
    assert_eq!(game.events_since(Viewer::Spectator, cursor), None);

    game.abandon().unwrap();
    let stopped = game.cursor();
    assert_eq!(game.reopen(), Some(Ending::Abandonment));
    assert_eq!(game.events_since(Viewer::Spectator, stopped), None);
    game.play_text("4H discard").unwrap();
    game.abandon().unwrap();
    assert_eq!(game.events_since(Viewer::Spectator, stopped), None);
}

#[test]
fn a_cursor_does_not_depend_on_the_hands() {
    let cursor =
        |hands| Game::from_position(format!("2n 10/- {hands} - 1 0").parse().unwrap()).cursor();
    assert_eq!(cursor("2S3S/4H5H"), cursor("2S4H/3S5H"));
}

#[test]
fn reopening_keeps_the_moves_and_cannot_undo_a_win() {
    let mut game = Game::from_position("2n 74,s2,s3,s4/- AS/4H - 1 0".parse().unwrap());
    game.time_out(FIRST).unwrap();
    assert_eq!(game.view(Viewer::Spectator).outcome(), Some(Outcome::Win(Team::new(1))));
    assert!(game.parse_move("AS 74+1").is_err());
    assert_eq!(game.reopen(), Some(Ending::Timeout(FIRST)));
    game.play(game.parse_move("AS 74+1").unwrap()).unwrap();
    assert_eq!((game.reopen(), game.ending()), (None, Some(Ending::AllSafe(Team::new(0)))));
}

#[test]
fn each_card_held_has_its_own_moves() {
    let position: Position = "2n+red-jack 10/20 2S2HJSJD/3S4S5S6S - 1 0".parse().unwrap();
    let moves =
        |card: &str| position.view(FIRST.into()).moves_with(card.parse().unwrap()).to_string();
    assert_eq!(
        ["2S", "2H", "2D", "JS", "JD"].map(moves),
        ["2S 10+2", "2H 10+2", "", "JS 10~20", "JD 10+11"]
    );
}

#[cfg(feature = "serde")]
#[test]
fn lists_effects_and_refusals_can_be_sent_as_data() {
    use jackaroo_rules::GameState;
    use serde_json::{json, to_value};

    let mut position: Position = "2n 10/- 2S/4H - 1 0".parse().unwrap();
    let moves = position.legal_moves();
    assert_eq!(to_value(&moves).unwrap(), json!(["2S 10+2"]));
    let moved = json!({"moved": {"owner": 0, "path": ["10", "11", "12"]}});
    assert_eq!(to_value(position.effects(moves[0]).unwrap()).unwrap()[1], moved);
    let refusal = position.play_as(FIRST, "3S 10+3".parse().unwrap()).unwrap_err();
    assert_eq!(to_value(refusal).unwrap(), json!({"illegal": {"card_not_held": "3S"}}));
    let unread = position.play_text("2S s9+2").unwrap_err();
    assert_eq!(to_value(unread).unwrap(), json!({"syntax": {"cell": "s9"}}));
}

#[test]
fn a_list_can_be_used_again() {
    let mut position = "2n 10/- 2S3S/4H5H - 1 0".parse::<Position>().unwrap();
    let mut moves = position.legal_moves();
    position.play(moves[0]).unwrap();
    position.legal_moves_into(&mut moves);
    assert_eq!(moves, position.legal_moves());
}
