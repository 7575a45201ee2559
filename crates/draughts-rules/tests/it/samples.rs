//! Files that an earlier release stored. They must open for ever: add samples, and edit none.

use draughts_rules::pdn::{Reader, Record};
use draughts_rules::{Color, Game};

use crate::common::{game, position};

/// The games in `games.pdn`: each way to name squares, to write a capture and to score.
fn sample_games() -> [Game; 7] {
    let mut games = [
        game("international", "start", "32-28 19-23 28x19 14x23"),
        game("international", "W:WK2:B24,34,40,22,1", "2x35x44x11"),
        game("russian+breakthrough", "start", "c3-d4 f6-e5 d4:f6"),
        game("frisian+giveaway+endgames=off", "W:WK28,50:B1:C28=3", "50-45"),
        game("turkish", "start", "a3-a4 a6-a5 a4xa6xa8"),
        game("pool", "start", "11-15"),
        game("italian", "W:W22:B18", "22x13"),
    ];
    games[0].resign(Color::Black).unwrap();
    games[1].agree_draw().unwrap();
    games[2].time_out(Color::White).unwrap();
    games[4].adjudicate(Some(Color::Black)).unwrap();
    games[5].abandon().unwrap();
    games
}

#[test]
fn the_stored_pdn_opens() {
    let stored = include_str!("../samples/games.pdn");
    let games = Reader::from_text(stored).map(|record| record.unwrap().to_game());
    assert_eq!(Vec::from_iter(games), sample_games());
    let written = sample_games().map(|game| {
        let count = format!("[PlyCount \"{}\"]\n", game.ply());
        Record::from_game(&game).to_string().replace(&count, "")
    });
    assert_eq!(written.join("\n"), stored.replace('\r', ""));
}

#[test]
fn the_stored_rules_positions_and_moves_open() {
    for line in include_str!("../samples/positions.txt").lines() {
        let [rules, fen, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position = position(rules, fen);
        assert_eq!([position.rules().to_string(), position.to_string()], [rules, fen]);
        let mut stored =
            Vec::from_iter(moves.split(' ').map(|mv| position.parse_move(mv).unwrap()));
        let mut legal = position.legal_moves().to_vec();
        stored.sort();
        legal.sort();
        assert_eq!(stored, legal, "{line}");
    }
}
