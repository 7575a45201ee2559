use any_game::{BadInput, Game, Kind, Player, Refusal, checkers_rules};
use serde_json::json;

#[test]
fn the_code_and_the_reason_are_those_of_the_innermost_variant() {
    let mut game = Game::new(Kind::Checkers, None, Some("B:W18:B15,1")).unwrap();
    let refusal = game.play_text_as(Player::new(0), "1-5").unwrap_err();
    assert_eq!(refusal.reason_json(), r#"{"capture_forced":"15x22"}"#);
    assert_eq!(refusal.bad_input(), None);
    let reason = json!({ "illegal": { "illegal": { "capture_forced": "15x22" } } });
    let mut sent =
        json!({ "error": refusal.to_string(), "code": "capture_forced", "reason": reason });
    assert_eq!(json!(refusal), sent);

    sent.as_object_mut().unwrap().remove("code");
    assert_eq!(serde_json::from_value::<Refusal>(sent).unwrap(), refusal);
}

#[test]
fn bad_input_has_the_code_of_its_kind() {
    for kind in Kind::ALL {
        let refusals = [
            (Game::new(kind, Some("chess"), None), BadInput::InvalidRules, "invalid_rules"),
            (Game::new(kind, None, Some("?")), BadInput::InvalidPosition, "invalid_position"),
            (Game::from_json(kind, "{}"), BadInput::InvalidData, "invalid_data"),
        ];
        for (result, input, code) in refusals {
            let refusal = result.unwrap_err();
            assert_eq!((refusal.bad_input(), refusal.code()), (Some(input), code));
            assert_eq!(serde_json::from_value::<Refusal>(json!(refusal)).unwrap(), refusal);
        }
    }
    assert_eq!("chess".parse::<Kind>().unwrap_err().code(), "invalid_argument");
}

#[test]
fn an_ambiguous_checkers_move_loads_with_its_captures() {
    for (fen, text) in [
        ("B:W6,7,14,15:B2", "2x18"),
        ("W:WK2:B6,7,14,15", "2x2"),
        ("W:WK1:B6,14,15,22,23,7", "1x3"),
    ] {
        let position: checkers_rules::Position = fen.parse().unwrap();
        let error = position.parse_move(text).unwrap_err();
        assert_eq!(Refusal::new(&error).code(), "ambiguous");
        assert_eq!(serde_json::from_value(json!(error)).ok(), Some(error));
    }
    for captures in [json!([]), json!(["2x9x18"]), json!(["2x9x18", "11-15"])] {
        let sent = json!({ "ambiguous": captures });
        assert!(serde_json::from_value::<checkers_rules::MoveTextError>(sent).is_err());
    }
}
