//! Every reader refuses 100 MB of rubbish, and stored data is refused once it passes its limit.
//! Checkers PDN has the same test beside its limits.

use std::fmt::{Debug, Display};
use std::io::{self, Read};
use std::str::FromStr;

use checkers_rules as checkers;
use draughts_rules as draughts;
use game_trait::{GameState, Random, SeededRandom, Viewer};
use jackaroo_rules as jackaroo;
use serde::de::DeserializeOwned;

const SIZE: usize = 100_000_000;

#[track_caller]
fn refuses(read: Result<impl Debug, impl Display>) {
    assert!(
        read.expect_err("it is refused").to_string().len() < 400,
        "the reason repeats the input"
    );
}

fn parse_refuses<T: Debug + FromStr<Err: Display>>(text: &str) {
    refuses(text.parse::<T>());
}

fn serde_refuses<T: Debug + DeserializeOwned>(bytes: &[u8]) {
    refuses(serde_json::from_slice::<T>(bytes));
    refuses(postcard::from_bytes::<T>(bytes));
}

fn assert_refused(bytes: &[u8]) {
    let text = &String::from_utf8_lossy(bytes);
    parse_refuses::<checkers::Position>(text);
    parse_refuses::<checkers::Move>(text);
    parse_refuses::<checkers::Rules>(text);
    refuses(checkers::Position::default().parse_move(text));
    refuses(checkers::messages::Messages::from_catalogue("de", text));
    serde_refuses::<checkers::Game>(bytes);
    serde_refuses::<checkers::View>(bytes);

    parse_refuses::<draughts::Position>(text);
    parse_refuses::<draughts::Rules>(text);
    parse_refuses::<draughts::Variant>(text);
    refuses(draughts::Position::default().parse_move(text));
    refuses(draughts::Rules::RUSSIAN.board().parse_square(text));
    refuses(draughts::pdn::Record::from_bytes(bytes));
    refuses(draughts::messages::Messages::from_catalogue("de", text));
    serde_refuses::<draughts::Game>(bytes);
    serde_refuses::<draughts::View>(bytes);

    parse_refuses::<jackaroo::Position>(text);
    parse_refuses::<jackaroo::Move>(text);
    parse_refuses::<jackaroo::Rules>(text);
    parse_refuses::<jackaroo::Deal>(text);
    refuses(jackaroo::record::Record::from_bytes(bytes));
    refuses(jackaroo::messages::Messages::from_catalogue("de", text));
    serde_refuses::<jackaroo::Game>(bytes);
    serde_refuses::<jackaroo::View>(bytes);
}

#[test]
#[ignore = "slow"]
fn floods_are_refused() {
    for byte in *b"1a[({" {
        assert_refused(&vec![byte; SIZE]);
    }
    let mut random = SeededRandom::new(1);
    assert_refused(&Vec::from_iter((0..SIZE / 8).flat_map(|_| random.next_u64().to_le_bytes())));
}

/// The same bytes again and again.
struct Endless<'a>(std::iter::Cycle<std::str::Bytes<'a>>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(place, byte)| *place = byte);
        Ok(buffer.len())
    }
}

/// JSON that goes on from `start` with `entry` after `entry` is refused, with its version first or
/// still to come.
fn assert_stops_reading<T: Debug + DeserializeOwned>(start: &str, entry: &str) {
    for start in [format!(r#"{{"version":1,{start}"#), format!("{{{start}")] {
        let json = start.as_bytes().chain(Endless(entry.bytes().cycle())).take(SIZE as u64);
        let error = serde_json::from_reader::<_, T>(io::BufReader::new(json)).unwrap_err();
        assert!(error.to_string().starts_with("the data is too long"), "{start}{entry}: {error}");
    }
}

#[test]
#[ignore = "slow"]
fn an_endless_list_is_refused_at_the_limit() {
    assert_stops_reading::<checkers::Game>(r#""moves":["#, r#""11-15","#);
    assert_stops_reading::<checkers::View>(r#""recent":{"moves":["#, r#""11-15","#);
    assert_stops_reading::<draughts::Game>(r#""moves":["#, &format!(r#""{}","#, "1".repeat(999)));
    assert_stops_reading::<draughts::View>(r#""legal_moves":["#, r#""32-28","#);
    assert_stops_reading::<jackaroo::Game>(r#""steps":["#, r#"{"move":"AS out"},"#);
    assert_stops_reading::<jackaroo::View>(r#""marbles":["#, r#"["1"],"#);
    assert_stops_reading::<jackaroo::View>("", r#""unknown":0,"#);
}

#[test]
fn a_caller_chooses_another_limit() {
    macro_rules! assert_limited {
        ($kind:ty, $value:expr) => {
            let value = $value;
            let (json, bytes) = (serde_json::json!(value), postcard::to_allocvec(&value).unwrap());
            for (limit, opened) in [(50, None), (usize::MAX, Some(value))] {
                let mut postcard = postcard::Deserializer::from_bytes(&bytes);
                assert_eq!(<$kind>::deserialize_with_limit(&mut postcard, limit).ok(), opened);
                assert_eq!(<$kind>::deserialize_with_limit(&json, limit).ok(), opened);
            }
        };
    }
    let (mut board, mut table) = (kings_to_and_fro(60), jackaroo::Game::default());
    let mut random = SeededRandom::new(1);
    while table.ply() < 60 {
        match table.sample_chance(&mut random) {
            Some(deal) => table.resolve(deal).unwrap(),
            None => table.play(table.random_move(&mut random).unwrap()).unwrap(),
        }
    }
    board.agree_draw().unwrap();
    assert_limited!(draughts::View, board.view(Viewer::Spectator));
    assert_limited!(draughts::Game, board);
    assert_limited!(jackaroo::Game, table);
}

fn kings_to_and_fro(plies: usize) -> draughts::Game {
    let rules = "english+giveaway+repetition=off".parse().unwrap();
    let mut game =
        draughts::Game::from_position(draughts::Position::from_fen("B:WK32:BK1", rules).unwrap());
    for text in ["1-5", "32-28", "5-1", "28-32"].into_iter().cycle().take(plies) {
        game.play_text(text).unwrap();
    }
    game
}

#[test]
#[ignore = "slow"]
fn a_game_of_two_million_plies_opens_and_a_longer_one_needs_a_higher_limit() {
    let stored = |plies| postcard::to_allocvec(&kings_to_and_fro(plies)).unwrap();
    let game: draughts::Game = postcard::from_bytes(&stored(2_000_000)).unwrap();
    assert_eq!(game.ply(), 2_000_000);
    drop(game);
    let longer = stored(2_100_000);
    refuses(postcard::from_bytes::<draughts::Game>(&longer).map(drop));
    let mut longer = postcard::Deserializer::from_bytes(&longer);
    let game = draughts::Game::deserialize_with_limit(&mut longer, 3_000_000).unwrap();
    assert_eq!(game.ply(), 2_100_000);
}
