//! What a front end needs from a game and its views.

use checkers_rules::{
    Captures, Color, Ending, Game, Observe, Outcome, Player, Position, Rules, RulesError,
    SeededRandom, SetupError, Viewer,
};

fn shuffled(rules: Rules, plies: usize) -> Game {
    let mut game = Game::from_position(Position::from_fen("B:WK32:BK1", rules).unwrap());
    for mv in ["1-5", "32-28", "5-1", "28-32"].into_iter().cycle().take(plies) {
        game.play_text(mv).unwrap();
    }
    game
}

#[test]
fn reopening_takes_back_only_what_was_declared() {
    let mut game = shuffled(Rules::TOURNAMENT, 7);
    game.agree_draw().unwrap();
    assert!(game.legal_moves().movable_pieces().is_empty() && game.parse_move("28-32").is_err());
    assert_eq!(game.view(Color::Black.into()).outcome(), Some(Outcome::Draw));
    assert_eq!((game.reopen(), game.ply()), (Some(Ending::Agreement), 7));
    game.play(game.parse_move("28-32").unwrap()).unwrap();
    assert_eq!((game.reopen(), game.ending()), (None, Some(Ending::Repetition)));
}

#[test]
fn a_view_keeps_older_moves_only_for_a_draw_and_serves_both_levels() {
    let one_draw =
        [Rules::CASUAL.with_repetition_draw(true), Rules::CASUAL.with_no_progress_draw(true)];
    for (rules, plies) in [(Rules::CASUAL, 1), (one_draw[0], 3), (one_draw[1], 3)] {
        let (game, random) = (shuffled(rules, 3), &mut SeededRandom::new(0));
        let view = game.view(Color::White.into());
        assert_eq!(Game::determinize(&view, random).ply(), plies);
        assert_eq!(Position::determinize(&view, random), *game.position());
    }
}

#[test]
fn a_view_shows_the_last_move() {
    let mut game = Game::default();
    for text in ["11-15", "22-18", "15x22"] {
        let mv = game.play_text(text).unwrap();
        let view = game.view(Viewer::Spectator);
        assert_eq!((view.last_move(), view.rules()), (Some(mv), game.rules()));
        assert_eq!(view.diagram().to_string(), game.diagram().to_string());
    }
    assert_eq!(game.position().view(Viewer::Spectator).last_move(), None);
}

#[test]
fn a_player_without_a_seat_is_a_spectator() {
    let game = Game::default();
    assert_eq!(game.view(Player::new(2).into()), game.view(Viewer::Spectator));
}

#[test]
fn either_side_is_asked_about_captures_on_any_turn() {
    for fen in ["B:W14:B5,9", "W:W14:B5,9"] {
        let position: Position = fen.parse().unwrap();
        assert_eq!(Color::ALL.map(|side| position.can_capture(side)), [true, false], "{fen}");
    }
    assert_eq!(Color::ALL.map(|side| Position::default().can_capture(side)), [false, false]);
}

#[test]
fn moves_sort_by_their_paths() {
    let mut moves = Position::default().legal_moves();
    moves.sort();
    assert_eq!(moves.to_string(), "9-13; 9-14; 10-14; 10-15; 11-15; 11-16; 12-16");
}

#[test]
fn an_option_may_not_be_given_twice() {
    let twice = "casual+captures=forced+ Captures =huffing".parse::<Rules>();
    assert!(matches!(twice, Err(RulesError::Repeated(_))), "{twice:?}");
    assert_eq!(
        "casual+captures=forced+repetition=on+no-progress=on".parse(),
        Ok(Rules::TOURNAMENT)
    );
}

#[test]
fn a_position_takes_other_rules_unless_a_huff_is_due() {
    assert_eq!(Position::default().with_rules(Rules::CASUAL), Ok(Position::new(Rules::CASUAL)));
    let huffing = Rules::CASUAL.with_captures(Captures::Huffing);
    let huff_due = Position::from_fen("W:W15,30:B1,14:X14", huffing).unwrap();
    assert_eq!(huff_due.with_rules(Rules::CASUAL), Err(SetupError::HuffWithoutHuffing));
}

#[test]
fn a_list_can_be_used_again() {
    let mut position = Position::default();
    let mut moves = position.legal_moves();
    position.play(moves[0]).unwrap();
    position.legal_moves_into(&mut moves);
    assert_eq!(moves, position.legal_moves());
}

#[cfg(feature = "serde")]
#[test]
fn a_refused_text_can_be_sent_as_data() {
    use serde_json::{json, to_value};

    let position: Position = "B:W6,7,14,15:B2,4".parse().unwrap();
    let refusal = |text| position.parse_move(text).unwrap_err();
    let sent = |text| to_value(refusal(text)).unwrap();
    assert_eq!(sent("2-40"), json!({"syntax": {"square": "40"}}));
    assert_eq!(sent("1-5"), json!({"illegal": {"no_piece": 1}}));
    let mut fitting: Vec<String> =
        serde_json::from_value(sent("2x18")["ambiguous"].take()).unwrap();
    fitting.sort();
    assert_eq!(fitting, ["2x11x18", "2x9x18"]);
    assert!(postcard::to_allocvec(&refusal("2x18")).is_ok());
}
