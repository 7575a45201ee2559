use std::{cell::Cell, time::Duration};

use game_table::{Job, Millis, Table, TimeControl};
use serde_json::{Value, json};

use crate::host::Host;

fn timed(mut timing: Value) -> Host {
    (timing["kind"], timing["seats"]) = (json!("checkers"), json!([{"name": "Ada"}, {}]));
    Host::new(timing)
}

fn times(news: &Value) -> [u64; 2] {
    [0, 1].map(|seat| news["table"]["seats"][seat]["time_left"].as_u64().unwrap())
}

#[test]
fn a_move_costs_its_time_beyond_the_delay_and_earns_the_increment() {
    let mut host = timed(json!({"clock": "60+2", "delay": 3_000}));
    assert_eq!(host.output["wake_at"], host.now + 63_000);
    host.now += 2_000;
    assert_eq!(host.ask(0, "look")["table"]["delay_left"], 1_000);
    assert_eq!(times(&host.play(0, "11-15")), [62_000, 60_000]);
    host.now += 10_000;
    assert_eq!(times(&host.ask(0, "look")), [62_000, 53_000]);
    assert_eq!(times(&host.play(1, "24-20")), [62_000, 55_000]);

    let record = host.ask(0, "record")["record"].as_str().unwrap().to_owned();
    for part in
        ["[Black \"Ada\"]", "[TimeControl \"60+2\"]", "[TimeDelay \"3\"]", "11-15 {[%clk 0:01:02]}"]
    {
        assert!(record.contains(part), "{record}");
    }
    assert!(record.contains("24-20 {[%clk 0:00:55]}"), "{record}");
}

#[test]
fn a_counted_period_brings_the_next_and_the_last_repeats() {
    for (clock, expected) in [("2/60:30+1", [60, 90, 91, 92]), ("2/60", [60, 120, 120, 180])] {
        let mut host = timed(json!({"clock": clock}));
        let after_each_move = [(); 4].map(|()| (host.play_any(), times(&host.play_any())).1);
        assert_eq!(after_each_move, expected.map(|seconds| [seconds * 1000; 2]));
    }
}

#[test]
fn a_move_that_comes_after_the_flag_is_too_late() {
    let mut host = timed(json!({"clock": "60"}));
    assert_eq!(host.wait(59_999), [] as [Value; 0]);
    host.now += 1;
    assert_eq!(host.ask(0, json!({"play": "11-15"}))["code"], "out_of_turn");
    let news = host.ask(1, "look");
    assert_eq!((times(&news), &news["table"]["outcome"]), ([0, 60_000], &json!({"win": 1})));
    assert_eq!(host.output["wake_at"], Value::Null);
}

#[test]
fn a_move_is_played_for_a_slow_player() {
    let mut host = timed(json!({"turn_limit": 10_000}));
    let news = &host.wait(10_000)[0];
    assert_eq!((&news["events"][0], &news["ply"]), (&json!({"slow": 0}), &json!(1)));
    assert_eq!(news["table"]["turn_left"], 10_000);
    host.play(1, "24-20");
}

#[test]
fn a_bot_is_charged_no_more_than_it_was_allowed() {
    let mut host = Host::new(json!({"kind": "checkers", "clock": "20"}));
    host.handle(json!({"request": {"player": 0, "action": {"play": "11-15"}}}));
    assert_eq!(
        (&host.output["jobs"][0]["time"], &host.output["wake_at"]),
        (&json!(1000), &Value::Null)
    );
    let answer = host.answer();
    host.now += 3_600_000;
    assert_eq!(times(&host.handle(answer.clone())[0]), [20_000, 19_000]);
    assert_eq!(host.handle(answer), [] as [Value; 0], "an answer counts once");
}

#[test]
fn a_bot_has_half_of_a_turns_limit_and_thinks_until_then() {
    let mut host = Host::new(
        json!({"kind": "checkers", "position": "B:W22-32:B1-11", "bots": "level5", "turn_limit": 10_000}),
    );
    host.handle(json!({"request": {"player": 0, "action": {"play": "8-12"}}}));
    let job = &host.output["jobs"][0];
    assert_eq!(job["time"], 5_000);

    let readings_with = |step: u64| {
        let readings = Cell::new(0);
        let clock = || Millis(50_000 + step * readings.replace(readings.get() + 1));
        Job::run_json(&job.to_string(), clock).unwrap();
        readings.get()
    };
    let [unhurried, hurried] = [0, 1_000].map(readings_with);
    assert!(unhurried > 100 && (6..20).contains(&hurried), "{unhurried} and {hurried}");
}

#[test]
fn waking_late_charges_the_time_on_both_sides_of_a_deadline() {
    let mut host = timed(json!({"clock": "300"}));
    host.ask(1, "offer_draw");
    assert_eq!(times(&host.wait(100_000)[0]), [200_000, 300_000]);
}

#[test]
fn no_clock_runs_before_the_start() {
    let mut host = timed(json!({"clock": "60", "mode": "online"}));
    host.wait(100_000);
    assert_eq!(times(&host.send(0, json!({"action": {"join": {}}}))), [60_000; 2]);
    assert_eq!(host.output["wake_at"], Value::Null);
}

#[test]
fn milliseconds_and_durations_convert() {
    assert_eq!(Duration::from(Millis(1_500)), Duration::from_secs_f32(1.5));
    assert_eq!(
        [Duration::from_secs(2), Duration::MAX].map(Millis::from),
        [2_000, u64::MAX].map(Millis)
    );
}

#[test]
fn time_down_and_a_clock_that_goes_back_are_charged_to_nobody() {
    let mut host = timed(json!({"clock": "60"}));
    host.wait(4_000);
    host.now -= 3_000;
    host.wait(0);
    host.wait(3_000);
    let mut later =
        Host { table: Table::restore(&host.table.save()).unwrap(), now: 1 << 40, ..host };
    assert_eq!(times(&later.ask(0, "look")), [56_000, 60_000]);
}

#[test]
fn a_time_control_reads_as_it_is_written() {
    for text in ["300", "300+5", "0.5+0.25", "50/7200:25/3600:900+30", "40/100"] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
    }
    for text in ["", "0", "-1", "NaN", "inf", "60+", "0/60", "60:30", "1e10", &"1/1:".repeat(9)] {
        assert!(
            text.parse::<TimeControl>().unwrap_err().to_string().contains("is no clock"),
            "{text}"
        );
    }
}
