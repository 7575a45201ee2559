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

#[test]
fn a_cursor_goes_stale_when_other_moves_reach_the_same_position() {
    let start: Position = "2n -/- 2S3S8S/2H3H8H - 1 0".parse().unwrap();
    let play = |game: &mut Game, cards: [&str; 3]| {
        cards.iter().for_each(|card| _ = game.play_text(&format!("{card} discard")).unwrap());
    };
    let mut game = Game::from_position(start);
    play(&mut game, ["2S", "2H", "3S"]);
    let (cursor, reached) = (game.cursor(), *game.position());
    for (cards, news) in [(["3S", "2H", "2S"], None), (["2S", "2H", "3S"], Some(vec![]))] {
        (0..3).for_each(|_| _ = game.undo());
        play(&mut game, cards);
        assert_eq!(
            (*game.position(), game.events_since(Viewer::Spectator, cursor)),
            (reached, news)
        );
    }
}

#[test]
fn a_cursor_notices_a_rewrite_before_the_last_deal() {
    let cursor_after = |cards: [&str; 4]| {
        let mut game = Game::from_position("2n -/- 2S3S/2H3H - 1 0".parse().unwrap());
        cards.iter().for_each(|card| _ = game.play_text(&format!("{card} discard")).unwrap());
        game.deal(&mut SeededRandom::new(1)).unwrap();
        (game.cursor(), game)
    };
    let ((cursor, _), (_, other)) =
        (cursor_after(["2S", "2H", "3S", "3H"]), cursor_after(["3S", "2H", "2S", "3H"]));
    assert_eq!(other.events_since(Viewer::Spectator, cursor), None);
}

#[test]
fn a_text_out_of_turn_tells_nothing_of_the_movers_hand() {
    use jackaroo_rules::PlayAsError;

    let mut game = Game::from_position("2n 10/- 2S/4H - 1 0".parse().unwrap());
    for player in [1, 7].map(Player::new) {
        for text in ["2S 10+2", "2S discard", "3S 10+3", "nonsense"] {
            let refusal = Err(PlayAsError::OutOfTurn { player, turn: Turn::Player(FIRST) });
            assert_eq!(game.play_text_as(player, text), refusal);
        }
    }
    assert!(matches!(game.play_text_as(FIRST, "3S 10+3"), Err(PlayAsError::Illegal(_))));
    assert_eq!(game.play_text_as(FIRST, "2S 10+2").ok(), game.last_move());
    assert_eq!(game.ply(), 1);
}

#[cfg(feature = "serde")]
#[test]
fn a_list_of_events_loads_without_the_unknown_kinds() {
    use jackaroo_rules::{Event, KnownEvents};
    use serde_json::{from_value, json, to_value};

    let events = crate::samples::sample_game().events(FIRST.into(), 0);
    let mut sent = to_value(&events).unwrap();
    for event in [json!("paused"), json!({"cheered": {"by": [1, 2]}})] {
        sent.as_array_mut().unwrap().insert(2, json!({"event": event, "ply": 0}));
    }
    let known: KnownEvents = from_value(sent).unwrap();
    assert_eq!((&known.events, known.skipped), (&events, 2));
    let known: KnownEvents =
        postcard::from_bytes(&postcard::to_allocvec(&events).unwrap()).unwrap();
    assert_eq!(known.events, events);

    // The refusal of an unknown kind lists the known ones. A damaged one is never skipped.
    let refusal = from_value::<Event>(json!("paused")).unwrap_err().to_string();
    let kinds: Vec<&str> = refusal.split('`').skip(3).step_by(2).collect();
    assert!(kinds.len() >= 11, "{refusal}");
    let damaged = kinds.into_iter().map(|kind| json!({kind: 5}));
    for event in damaged.chain([json!("moved"), json!({}), json!(5), json!({"a": 1, "b": 2})]) {
        assert!(from_value::<KnownEvents>(json!([{"ply": 0, "event": event}])).is_err(), "{event}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_cursor_holds_in_every_release() {
    let stored = r#"{"ply":5,"dealt":false,"stopped":true,"fingerprint":4255557456}"#;
    assert_eq!(serde_json::to_string(&crate::samples::sample_game().cursor()).unwrap(), stored);
}
