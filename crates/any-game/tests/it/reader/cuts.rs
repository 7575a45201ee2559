//! A game that the libraries wrote is never read as a shorter one.

use super::*;

#[test]
fn a_game_that_is_cut_among_its_moves_is_refused() {
    for rules in
        ["tournament", "casual+captures=huffing", "international", "russian", "turkish", "2n"]
    {
        let mut game = random_game(rules, 50, 5);
        _ = game.stop(any_game::Stop::Resignation(any_game::Player::new(0)));
        let written = game.record().to_string();
        let last_move = written.trim_end().trim_end_matches('*').trim_end().len();
        for end in written.find("\n\n").unwrap()..written.trim_end().len() {
            match Reader::from_text(&written[..end]).into_record() {
                Ok(record) => {
                    assert!(end >= last_move && record.to_game() == game, "{}", &written[..end])
                }
                Err(error) => assert!(error.partial().is_some(), "{error}"),
            }
        }
    }
}

#[test]
fn a_move_that_is_cut_to_a_score_is_no_draw() {
    let whole =
        "[GameType \"20\"] [FEN \"W:WK1:B46,36\"] [PlyCount \"1\"] [Result \"1-1\"] 1. 1-12";
    assert_eq!(refuse(&whole[..whole.len() - 1]).code(), "cut_short");
    assert_eq!(refuse(whole).code(), "cut_short");
    assert_eq!(read(format!("{whole}\n")).moves().len(), 1);
}

#[test]
fn a_whole_game_needs_no_terminator_and_no_true_count() {
    for text in [
        "1. 11-15 23-19",
        "[PlyCount \"9\"] 1. 11-15 23-19 1-0",
        "[PlyCount \"2\"] 1. 11-15 23-19 {fine}",
    ] {
        assert_eq!(read(text).tag("PlyCount"), Some("2"), "{text}");
    }
    assert_eq!(told("1. 11-15 23-19 2.\n\n[Event \"b\"] 1. 9-13"), ["cut_short", "tournament"]);
}
