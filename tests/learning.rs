//! The layouts that trained models depend on, and seeded runs of a vector environment.

use std::fmt::Display;

use checkers_rules as checkers;
use draughts_rules as draughts;
use game_trait::learn::{ActionId, Buffers, Learn, VectorEnv};
use game_trait::{GameState, Viewer};
use jackaroo_rules as jackaroo;

/// A sample's last three fields: the layout, the legal actions, and the entries that are 1.
fn describe<E>(mut episode: E, actions: &str) -> String
where
    E: Learn<Game: GameState<Move: Display>>,
{
    let mut is_under_way = false;
    for number in actions.split_whitespace() {
        is_under_way = episode.act(ActionId::new(number.parse().unwrap())).unwrap().is_none();
    }
    let (layout, mover) = (episode.layout(), episode.turn().player().unwrap());
    let mut observation = vec![0; layout.observation_len()];
    let mut mask = vec![false; layout.action_count()];
    episode.observe(Viewer::Player(mover), &mut observation, &mut mask).unwrap();
    let legal = (0..).zip(&mask).filter(|(_, legal)| **legal).map(|(number, _)| {
        // Which path of a long capture is listed is no part of the layout.
        match episode.clone().act(ActionId::new(number)).unwrap() {
            Some(mv) if !is_under_way => format!("{number}={mv}"),
            _ => number.to_string(),
        }
    });
    let ones =
        (0..).zip(&observation).filter(|(_, entry)| **entry == 1).map(|(n, _)| format!("{n}"));
    format!(
        "{} {} {:?}\t{}\t{}",
        layout.version(),
        layout.action_count(),
        layout.observation_shape(),
        Vec::from_iter(legal).join("; "),
        Vec::from_iter(ones).join(" "),
    )
}

#[test]
fn version_1_of_the_layouts_is_unchanged() {
    let samples = include_str!("samples/learning-1.tsv").lines().skip(1);
    assert!(samples.clone().count() > 40);
    for sample in samples {
        let fields = Vec::from_iter(sample.splitn(5, '\t'));
        let [game, rules, start, actions, expected] = fields[..] else { panic!("{sample}") };
        let found = match game {
            "checkers" => {
                let start = checkers::Position::from_fen(start, rules.parse().unwrap()).unwrap();
                describe(checkers::learn::Episode::from_position(start), actions)
            }
            "draughts" => {
                let start = draughts::Position::from_fen(start, rules.parse().unwrap()).unwrap();
                describe(draughts::learn::Episode::from_position(start), actions)
            }
            _ => {
                let start = format!("{rules} {start}").parse().unwrap();
                describe(jackaroo::learn::Episode::from_position(start), actions)
            }
        };
        // Pool's samples date from a draw after 30 plies. It is now 60 away, so not within 32 to 56.
        let not_so_near = if rules == "pool" { " 247 248 249 250" } else { "" };
        assert_eq!(found, expected.replace(not_so_near, ""), "{game} {rules} {start} {actions}");
    }
}

/// The outputs of each step, where every game takes its first legal action.
fn run(mut games: VectorEnv<jackaroo::learn::Episode>) -> Vec<Buffers> {
    let mut out = games.buffers();
    games.reset(out.outputs()).unwrap();
    let step = |_| {
        let first_legal = |mask: &[bool]| mask.iter().position(|&legal| legal).unwrap() as i64;
        let actions =
            Vec::from_iter(out.masks.chunks(games.layout().action_count()).map(first_legal));
        games.step(&actions, out.outputs()).unwrap();
        out.clone()
    };
    (0..400).map(step).collect()
}

#[test]
fn a_seed_gives_the_same_run_on_any_threads_and_in_any_shards() {
    let start = jackaroo::learn::Episode::new("2c".parse().unwrap());
    let shard = |games, seed| VectorEnv::shard(start.clone(), games, seed).unwrap();
    let whole = run(VectorEnv::new(start.clone(), 7, 5).unwrap());
    assert!(whole.iter().any(|out| out.terminated.contains(&true)), "no game was restarted");
    for threads in [0, 2, 3, 100] {
        assert!(run(shard(0..7, 5).with_threads(threads)) == whole, "{threads} threads");
    }
    let (front, back) = (run(shard(0..3, 5)), run(shard(3..7, 5)));
    for ((front, back), whole) in front.iter().zip(&back).zip(&whole) {
        assert!([&front.observations[..], &back.observations].concat() == whole.observations);
    }
    assert!(run(shard(0..7, 6)) != whole, "another seed gave the same run");
    assert!(run(shard(3..6, 5)) != front, "other games gave the same run");
}
