//! Files that an earlier release stored. They must open for ever: add samples, and edit none.

use jackaroo_rules::{Game, Player, Position, record::Record};

/// The game in `game.txt`.
pub(crate) fn sample_game() -> Game {
    let start = "2c+track=72+fold 5,s1/12,40 7SJS/2D4H ASAH2S2H3S3H4S5S5H6S6H7H 1 0";
    let mut game = Game::from_position(start.parse().unwrap());
    for mv in ["7S 5+6,s1+1", "4H 40-4", "JS 11~12", "2D 11+2"] {
        game.play_text(mv).unwrap();
    }
    game.deal_hands("AS2S3S4S5S6S/AH2H3H5H6H7H".parse().unwrap()).unwrap();
    game.play_text("AS out").unwrap();
    // Whichever way the round is played, the undos leave only the next deal behind.
    while let Some(&mv) = game.legal_moves().first() {
        game.play(mv).unwrap();
    }
    game.deal_hands("8S9STSJSQS/8H9HTHJHQH".parse().unwrap()).unwrap();
    while game.ply() > 5 {
        game.undo();
    }
    game.resign(Player::new(1)).unwrap();
    game
}

#[test]
fn the_stored_record_opens() {
    let stored = include_str!("../samples/game.txt");
    let record: Record = stored.parse().unwrap();
    assert_eq!(
        (record.to_game(), record.tag("Event")),
        (sample_game(), Some("The \"Winter\" Cup\nFinal"))
    );
    assert_eq!(record.to_string(), as_version_2(stored));
}

fn as_version_2(stored: &str) -> String {
    stored.replace('\r', "").replace("[Jackaroo \"1\"]", "[Jackaroo \"2\"]")
}

#[test]
fn the_stored_record_of_version_2_opens() {
    let stored = include_str!("../samples/game-2.txt");
    let (record, mut game): (Record, _) = (stored.parse().unwrap(), sample_game());
    game.reopen();
    assert_eq!((record.to_game(), record.to_string()), (game, stored.replace('\r', "")));
}

#[test]
fn the_stored_positions_and_moves_open() {
    let files =
        [include_str!("../samples/positions.txt"), include_str!("../samples/house-positions.txt")];
    for line in files.into_iter().flat_map(str::lines) {
        let (text, moves) = line.split_once('\t').unwrap_or((line, ""));
        let position: Position = text.parse().unwrap();
        assert_eq!(position.to_string(), text);
        let mut legal: Vec<String> =
            position.legal_moves().iter().map(ToString::to_string).collect();
        legal.sort();
        assert_eq!(legal.join(";"), moves);
    }
}

/// The game in `house-game.txt`, under every house rule that came after release 0.1.0.
pub(crate) fn house_game() -> Game {
    let table = "4n+keep-order+no-base-swap+king-sweeps+five-pushes+ten-burns+deal=3-2+pass-one\
                 +low-ace+kill-own+shut-gate+no-teams+play-right+jack=any+red-queen-burns+head-start";
    let mut game = Game::new(table.parse().unwrap());
    game.deal_hands("2S3S4S/2H5HJH/2DTDKD/2C3CQH".parse().unwrap()).unwrap();
    for mv in
        ["2S 0+2", "QH burn", "TD discard", "2H 19+2", "3S 2+3", "2C 57+2", "2D 38+2", "JH 5~40"]
    {
        game.play_text(mv).unwrap();
    }
    game
}

#[test]
fn the_stored_record_with_later_house_rules_opens() {
    let stored = include_str!("../samples/house-game.txt");
    assert_eq!(stored.parse::<Record>().unwrap().to_game(), house_game());
    assert_eq!(
        Record::from_game(&house_game()).to_string(),
        as_version_2(stored) + "\nend unfinished\n"
    );
}
