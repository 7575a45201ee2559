//! The `serde` forms.
#![cfg(feature = "serde")]

use jackaroo_rules::{
    CardSet, Cell, Ending, Event, Game, HouseRule, JackSwaps, Move, Phase, Place, Player, Point,
    Position, RoundSizes, Rules, SeededRandom, Tap, Team, Viewer,
};
use test_kit::stored::{Samples, assert_damage_is_caught, assert_edits_are_refused, reloaded};

use crate::record::{assert_go_on_alike, play_on, varied_games};
use crate::samples::{house_game, sample_game};

const FIRST: Viewer = Viewer::Player(Player::new(0));

fn from(position: &str, moves: &[&str]) -> Game {
    let mut game = Game::from_position(position.parse().unwrap());
    moves.iter().for_each(|mv| _ = game.play_text(mv).unwrap());
    game
}

/// The game as version 1 of a view knew it.
fn without_past(game: &Game) -> Game {
    let mut bare = Game::from_position(*game.position());
    if let Some(Ending::Resignation(player)) = game.ending() {
        bare.resign(player).unwrap();
    }
    bare
}

#[test]
fn the_stored_view_with_a_past_opens() {
    let mut samples = Samples(include_str!("../samples/view-2.tsv").lines());
    let view = from("2n -/- 2S9S/3HAH - 1 0", &["9S discard"]).view(Player::new(1).into());
    samples.expect("view", view);
    assert_damage_is_caught(&view);
}

#[test]
fn a_loaded_game_goes_on_as_the_saved_one() {
    for game in varied_games() {
        reloaded(&(
            game.rules(),
            game.view(FIRST),
            game.view(Viewer::Spectator),
            game.events(FIRST, 0),
        ));
        reloaded(&game).into_iter().for_each(|loaded| assert_go_on_alike(game.clone(), loaded));
    }
}

#[test]
fn every_position_and_view_of_a_game_comes_back() {
    for table in ["3c+queen-burns", "4c+fold"] {
        let (mut game, mut random) = (Game::new(table.parse().unwrap()), SeededRandom::new(4));
        for plies in 1..150 {
            play_on(&mut game, plies, &mut random);
            reloaded(&(*game.position(), game.view(FIRST), game.view(Viewer::Spectator)));
        }
    }
}

#[test]
fn a_restarted_server_deals_what_it_would_have() {
    let (mut game, mut random) = (Game::default(), SeededRandom::from_key([7; 32]));
    play_on(&mut game, 20, &mut random);
    let copies = reloaded(&(game.clone(), random.clone()));
    play_on(&mut game, 80, &mut random);
    for (mut loaded, mut random) in copies {
        play_on(&mut loaded, 80, &mut random);
        assert_eq!(loaded, game);
    }
}

#[test]
fn damaged_data_never_gives_an_invalid_value() {
    let game = sample_game();
    assert_damage_is_caught(&game);
    assert_damage_is_caught(game.start());
    assert_damage_is_caught(&game.start().legal_moves().to_vec());
    assert_damage_is_caught(&Game::from_position(*game.start()).view(FIRST));
    assert_damage_is_caught(&game.events(FIRST, 0));
}

#[test]
fn an_edited_game_is_refused_with_the_reason() {
    assert_edits_are_refused(
        &sample_game(),
        &[
            ("/version", "2", "format version 2"),
            ("/start", r#""2n 5/5 -/- * 0 -""#, "two marbles stand on 5"),
            ("/steps/1/move", r#""4H 40+4""#, "step 2 is illegal"),
            ("/steps/4/deal", r#""AS/AH""#, "step 5 is illegal"),
            ("/steps/5/move", r#""AS 12+11""#, "do not lead to the stored position"),
            ("/steps", "[]", "do not lead to the stored position"),
            ("/set_aside/0", r#""8S/8H""#, "set aside does not fit"),
            ("/ending", r#"{"all_safe":0}"#, "ending does not fit"),
            ("/ending", r#"{"timeout":2}"#, "player 2"),
        ],
    );
    assert_edits_are_refused(
        &Rules::default(),
        &[("", r#""4n+fly""#, "no house rule"), ("", r#""5n""#, "2 to 4")],
    );
    assert_edits_are_refused(&CardSet::EMPTY, &[("", r#"["AS","AS"]"#, "twice")]);
}

#[test]
fn an_edited_view_is_refused_with_the_reason() {
    let view = Game::from_position(*sample_game().start()).view(FIRST);
    let every_rank = Vec::from_iter(1..=13);
    let all_but_one =
        serde_json::json!([every_rank, every_rank, every_rank[1..], every_rank]).to_string();
    assert_edits_are_refused(
        &view,
        &[
            ("/version", "3", "format version 3"),
            ("/version", "1", "a past exactly if"),
            ("/past", "null", "a past exactly if"),
            ("/past/ruled_out", "[[[],[],[],[]]]", "past does not fit"),
            ("/past/ruled_out/0", "[[7],[],[],[]]", "past does not fit"),
            ("/past/ruled_out/0", "[[0],[],[],[]]", "a rank is from 1 to 13"),
            ("/past/ruled_out/0", "[[],[],[],[14]]", "a rank is from 1 to 13"),
            ("/past/ruled_out/1", &all_but_one, "past does not fit"),
            ("/past/top_card", r#""7S""#, "past does not fit"),
            ("/viewer", r#""spectator""#, "holds a hand exactly if"),
            ("/viewer/player", "2", "holds a hand exactly if"),
            ("/hand", "null", "holds a hand exactly if"),
            ("/marbles", "[[]]", "for each player"),
            ("/marbles/1/0", r#""5""#, "two marbles stand on 5"),
            ("/hand_sizes/0", "1", "one deck"),
            ("/draw_pile_size", "13", "one deck"),
            ("/layout/bases/1", r#""19""#, "layout"),
            ("/legal_moves", "[]", "legal moves"),
            ("/ending", r#"{"all_safe":1}"#, "ending does not fit"),
        ],
    );
}

#[test]
fn the_stored_samples_open() {
    let mut samples = Samples(include_str!("../samples/serde.tsv").lines());
    let (game, second) = (sample_game(), Player::new(1));
    let every_rule = "3c+track=72+branch=1+blockade=any+pass-own+lap+fold+five-enters+king-kills-own\
                      +queen-burns+red-jack";
    samples.expect("rules", [Rules::default(), every_rule.parse().unwrap()]);
    samples.expect("house rules", [HouseRule::Track(72), HouseRule::Lap]);
    let moves =
        ["AS out", "AS 0+11", "4H 0-4", "7D 20+2,s1+5", "JC 3~40", "TH burn", "9S discard", "fold"];
    samples.expect("moves", moves.map(|mv| mv.parse::<Move>().unwrap()));
    samples.expect("positions", [Position::default(), *game.position()]);
    samples.expect("phases", [Phase::Deal, Phase::Play(second), Phase::Burn(second)]);
    samples.expect(
        "endings",
        [
            Ending::AllSafe(Team::new(1)),
            Ending::Resignation(second),
            Ending::Timeout(second),
            Ending::Abandonment,
        ],
    );
    // A single legal move, since the order of a list may change.
    samples.expect_earlier(
        "views",
        &[
            from("2n 72/- 3S/2D - 1 0", &[]).view(FIRST),
            without_past(&game).view(Viewer::Spectator),
        ],
    );
    samples.expect("events", game.events(FIRST, 0));
    let rarer =
        from("2c+fold 0/3 3SKSTS/2D4H5H - 1 0", &["TS burn", "5H discard", "3S 0+3", "fold"]);
    let rarer: Vec<Event> =
        rarer.events(Viewer::Spectator, 0).iter().map(|seen| seen.event).collect();
    samples.expect("rarer events", rarer);
    samples.expect("game", game.clone());
    samples.expect("reshuffle", Event::Reshuffled { dealer: second });
    // The first release hashed the position alone. Later cursors hash the moves too.
    let first = r#"{"ply":5,"dealt":false,"stopped":true,"fingerprint":649524898}"#;
    let first: jackaroo_rules::Cursor = serde_json::from_str(first).unwrap();
    samples.expect("cursor", first);
    assert_eq!(game.events_since(Viewer::Spectator, first), Some(Vec::new()));
    assert_eq!(samples.0.next(), None);
}

#[test]
fn the_stored_samples_of_later_house_rules_and_taps_open() {
    let mut samples = Samples(include_str!("../samples/house-rules-and-taps.tsv").lines());
    let (game, owner) = (house_game(), Player::new(1));
    let jacks = [JackSwaps::Own, JackSwaps::Rivals].map(HouseRule::Jack);
    samples.expect("house rules", (jacks, HouseRule::Deal(RoundSizes::STANDARD)));
    samples.expect("game", game.clone());
    samples.expect_earlier("view", &without_past(&game).view(Viewer::Spectator));
    samples.expect("events", game.events(FIRST, 0));
    samples.expect("cursor", game.cursor());
    let safe = Place::Safe { owner, cell: Cell::SAFE_ZONE[1] };
    let places = [Place::Home(owner), Place::Track("12".parse().unwrap()), safe].map(Tap::Place);
    let others = [Tap::Card("7H".parse().unwrap()), Tap::Burn, Tap::Discard, Tap::Fold];
    samples.expect("taps", (places, others));
    samples.expect("point", Point { x: -20, y: 300 });
    assert_eq!(samples.0.next(), None);
}
