//! The five levels, in every game.

use game_bots::{Bot, Greedy, Level, LevelBot, checkers, draughts, jackaroo};
use game_trait::{Observe, Player, Team, Viewer};

use crate::playing::{movers_view, random_states, score};

fn jackaroo_at(table: &str) -> jackaroo_rules::Position {
    jackaroo_rules::Position::new(table.parse().unwrap())
}

fn draughts_named(name: &str) -> draughts_rules::Game {
    draughts_rules::Game::new(name.parse::<draughts_rules::Rules>().unwrap())
}

#[test]
fn a_level_reads_back_and_is_typed_in_several_ways() {
    for (number, level) in (1..).zip(Level::ALL) {
        assert_eq!((Level::new(number), level.number()), (Some(level), number));
        assert_eq!(level.to_string(), format!("level{number}"));
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    for text in [" Level 3\n", "3", "level٣"] {
        assert_eq!(text.parse(), Ok(Level::Three), "{text}");
    }
    assert_eq!(format!("{:>8}", Level::One), "  level1");
}

#[test]
fn there_are_no_other_levels() {
    assert_eq!([0, 6].map(Level::new), [None; 2]);
    for text in ["", "level", "level0", "level6", "level257", "level+1", "easy"] {
        let refusal = text.parse::<Level>().unwrap_err().to_string();
        assert_eq!(refusal, format!("there is no level `{text}`: the levels are level1 to level5"));
    }
}

#[test]
fn a_level_is_stored_as_its_text() {
    assert_eq!(serde_json::to_string(&Level::Two).unwrap(), r#""level2""#);
    assert_eq!(serde_json::from_str::<Level>(r#""level2""#).unwrap(), Level::Two);
    assert!(serde_json::from_str::<Level>(r#""level9""#).is_err());
}

fn check_moves_are_legal_and_repeatable<G: Observe>(start: G, bot: fn(Level) -> LevelBot<G>) {
    let states = random_states(start, 3);
    for level in Level::ALL {
        let (mut bot, samples) = (bot(level).seed(5), if level == Level::Five { 1 } else { 6 });
        for state in states.iter().skip(states.len() / 3).step_by(3).take(samples) {
            let mv = bot.clone().choose(&movers_view(state));
            assert_eq!(bot.choose(&state.view(Viewer::Spectator)), None);
            assert_eq!(bot.choose(&movers_view(state)), mv);
            assert!(state.legal_moves().contains(&mv.unwrap()));
        }
    }
}

#[test]
fn every_level_moves_legally_and_as_its_clone_does() {
    for captures in ["forced", "optional", "huffing"] {
        let rules = checkers_rules::Rules::TOURNAMENT.with_captures(captures.parse().unwrap());
        check_moves_are_legal_and_repeatable(checkers_rules::Game::new(rules), checkers::bot);
    }
    for name in ["international", "turkish"] {
        check_moves_are_legal_and_repeatable(draughts_named(name), draughts::bot);
    }
    for table in ["4n", "3c+fold+play-right"] {
        check_moves_are_legal_and_repeatable(jackaroo_at(table), jackaroo::bot);
    }
}

fn check_openings_vary<G: Observe>(start: G, bot: fn(Level) -> LevelBot<G>) {
    for level in Level::ALL {
        let opening = |seed| bot(level).seed(seed).choose(&movers_view(&start));
        assert!((1..12).any(|seed| opening(seed) != opening(0)), "{level}");
    }
    let openings = Level::ALL.map(|level| bot(level).choose(&movers_view(&start)));
    assert_ne!(openings, [openings[0]; 5]);
}

#[test]
fn every_level_varies_its_opening() {
    check_openings_vary(checkers_rules::Game::default(), checkers::bot);
    check_openings_vary(draughts_named("international"), draughts::bot);
}

/// How many different games `bots` play against `rival`. A game that is alone is not played on.
fn distinct_games<G: Observe + Clone>(
    game: G,
    bots: Vec<LevelBot<G>>,
    mut rival: impl Bot<G> + Clone,
) -> usize {
    let Some(player) = game.turn().player().filter(|_| bots.len() > 1) else { return 1 };
    let view = movers_view(&game);
    let reply = (player.index() == 1).then(|| rival.choose(&view).unwrap());
    let mut branches: Vec<(G::Move, Vec<_>)> = Vec::new();
    for mut bot in bots {
        let mv = reply.or_else(|| bot.choose(&view)).unwrap();
        match branches.iter_mut().find(|(other, _)| *other == mv) {
            Some((_, alike)) => alike.push(bot),
            None => branches.push((mv, vec![bot])),
        }
    }
    let after = |(mv, alike)| {
        let mut game = game.clone();
        game.play_unchecked(mv);
        distinct_games(game, alike, rival.clone())
    };
    branches.into_iter().map(after).sum()
}

#[test]
#[ignore = "slow"]
fn nine_games_in_ten_differ_against_a_fixed_opponent() {
    for level in Level::ALL {
        let bots = (0..300).map(|seed| checkers::bot(level).seed(seed)).collect();
        let rival = Greedy::new(checkers_rules::Game::evaluate);
        let checkers = distinct_games(checkers_rules::Game::default(), bots, rival);
        let bots = (0..300).map(|seed| draughts::bot(level).seed(seed)).collect();
        let rival = Greedy::new(draughts_rules::Game::evaluate);
        let russian = distinct_games(draughts_named("russian"), bots, rival);
        println!("{level}: {checkers} in checkers, {russian} in Russian");
        assert!(checkers.min(russian) >= 270);
    }
}

#[test]
#[ignore = "builds the tables of four pieces"]
fn the_top_level_wins_the_endings_of_flying_kings() {
    let russian = |fen| {
        let position = draughts_rules::Position::from_fen(fen, draughts_rules::Rules::RUSSIAN);
        draughts_rules::Game::from_position(position.unwrap())
    };
    // A deadline in the middle of the build is kept, and leaves a move.
    let (game, mut asked) = (russian("W:WKa1,Kh2,Ka7:BKh4"), 0);
    let mut is_late = || {
        asked += 1;
        asked > 1_000
    };
    let hurried = draughts::bot(Level::Five).choose_until(&movers_view(&game), &mut is_late);
    assert!(game.legal_moves().contains(&hurried.unwrap()) && asked < 1_010, "{asked}");

    for fen in [
        "W:WKa1,Kh2,Ka7:BKh4",
        "W:WKh6,Kc5,Kc1:BKg3",
        "W:WKf8,Kb6,Ke3:BKb8",
        "W:WKg5,Kd4,Ke3:BKf8",
        "W:WKd8,Kf6,Ka5:BKh2",
        "W:WKa7,g7,Kg5:BKc1",
        "W:WKd6,c5,f2:Bb2",
        "W:Wh6,Kh4,e3:BKg1",
        "W:Wa7,f2,a1:BKb4",
        "W:WKf6,g3,g1:BKb4",
    ] {
        let mut game = russian(fen);
        let perfect = draughts::checkers_engine::draughts::Engine::new().small_endgames();
        let mut bots: [Box<dyn Bot<_>>; 2] =
            [Box::new(draughts::EngineBot::from(perfect)), Box::new(draughts::bot(Level::Five))];
        while let Some(player) = game.turn().player() {
            game.play(bots[player.index()].choose(&movers_view(&game)).unwrap()).unwrap();
        }
        assert_eq!(game.ending().unwrap().winner(), Some(draughts_rules::Color::White), "{fen}");
    }
}

#[test]
fn the_lowest_level_takes_a_win() {
    let last_step: jackaroo_rules::Position = "2n 74,s2,s3,s4/1 AS4S/9H9D - 1 0".parse().unwrap();
    for seed in 0..20 {
        let mv = jackaroo::bot(Level::One).seed(seed).choose(&movers_view(&last_step));
        assert_eq!(mv, Some("AS 74+1".parse().unwrap()));
    }
}

#[test]
fn the_lowest_level_never_sends_its_partner_home_by_choice() {
    let position: jackaroo_rules::Position =
        "4n 10/-/13/- 2S3S/9H9D/8S8C/8H8D - 3 0".parse().unwrap();
    for seed in 0..50 {
        let mv = jackaroo::bot(Level::One).seed(seed).choose(&position.view(Player::new(0).into()));
        assert_eq!(mv, Some("2S 10+2".parse().unwrap()));
    }
}

#[test]
fn a_level_can_be_logged_and_sent_to_another_thread() {
    let bot = jackaroo::bot(Level::Two).seed(1);
    let logged = std::thread::spawn(move || (bot.level(), format!("{bot:?}"))).join().unwrap();
    assert_eq!(logged, (Level::Two, "LevelBot { level: Two, .. }".into()));
}

/// The top level is left to the matches in the docs, which take minutes.
fn check_ladder<G: Observe>(
    start: G,
    bot: fn(Level) -> LevelBot<G>,
    evaluate: fn(&G, Team) -> i32,
    games: u64,
) {
    let lowest = score(&start, &mut bot(Level::One), &mut Greedy::new(evaluate), 400);
    assert!((0.1..=0.35).contains(&lowest), "level1 scores {lowest} against greedy");
    for pair in Level::ALL[..4].windows(2) {
        let share = score(&start, &mut bot(pair[1]).seed(1), &mut bot(pair[0]).seed(2), games);
        assert!(share >= 0.6, "{} scores {share} against {}", pair[1], pair[0]);
    }
}

#[test]
#[ignore = "slow"]
fn each_of_the_first_four_levels_beats_the_one_below() {
    for table in ["4n", "4c"] {
        check_ladder(jackaroo_at(table), jackaroo::bot, jackaroo_rules::Position::evaluate, 1_000);
    }
    let start = checkers_rules::Game::default();
    check_ladder(start, checkers::bot, checkers_rules::Game::evaluate, 60);
    for name in ["international", "russian"] {
        check_ladder(draughts_named(name), draughts::bot, draughts_rules::Game::evaluate, 60);
    }
}
