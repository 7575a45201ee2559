//! Bots against bots: `simulate --bots`, and the self-play of `fit_jackaroo`.

use crate::room::Room;
use crate::terminal::assert_in_order;

#[test]
fn levels_play_in_every_game_and_a_match_times_them() {
    let room = Room::new();
    for game in ["checkers", "jackaroo"] {
        let text = room.play(&format!("simulate {game} --bots level2,level1 --games 2"), "");
        assert_in_order(&text, &["won by level2", "won by level1", "level2 took", "level1 took"]);
    }
}

#[test]
fn a_seed_repeats_the_fitted_weights_and_another_does_not() {
    let room = Room::new();
    let fit = |seed| room.play(&format!("fit_jackaroo --rounds 1 --games 2 --seed {seed}"), "");
    let weights = fit(1);
    assert_in_order(&weights, &["NETWORK", "rows: [[", "neurons: [[", "outputs: ["]);
    assert_eq!(fit(1), weights);
    assert_ne!(fit(2), weights);
}

#[test]
fn a_match_lists_wins_by_bot_on_any_number_of_threads() {
    let room = Room::new();
    let wins = |flags: &str| -> Vec<u64> {
        let text = room.play(&format!("simulate {flags} --games 12 --json"), "");
        let report: serde_json::Value = serde_json::from_str(&text).unwrap();
        serde_json::from_value(report["wins"].clone()).unwrap()
    };
    assert_eq!(wins("checkers --bots random,search --budget 500"), [0, 12]);
    let three = "jackaroo --players 3 --house lap,fold --bots random,greedy,random";
    let on_one_thread = wins(&format!("{three} --threads 1"));
    assert!(on_one_thread[1] >= 9, "{on_one_thread:?}");
    assert_eq!(wins(&format!("{three} --threads 3")), on_one_thread);
}
