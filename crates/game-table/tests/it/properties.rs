//! Random requests, times, restarts and reconnections, at an online table and a restored twin.

use std::collections::BTreeSet;

use game_table::any_game::Game;
use game_table::{Job, Millis, Player, Table};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

const SECRET: [u8; 32] = [0x5a; 32];
const CLIENTS: usize = 5;

#[derive(Clone, Debug)]
enum Step {
    /// Whoever is to move does.
    Move(Index),
    Ask(usize, Value),
    /// An earlier move is sent again.
    Repeat(Index),
    Wait(u64),
    Drop(usize),
    Restart,
}

fn step() -> impl Strategy<Value = Step> {
    let often =
        ["offer_draw", "ask_take_back", "ask_rematch", "accept", "accept", "decline", "return"];
    let seldom = json!([
        "look", "leave", "resign", "start", "record", "take_screen", {"sit": {}}, {"replay": 1},
        {"play": "AS out"}, {"play": "2S discard"}, {"play": "fold"}, {"taps": [{"card": "KH"}]},
        {"contribute": "77".repeat(32)}, "hint", {"review": 0},
    ]);
    let seldom = select(seldom.as_array().unwrap().clone());
    prop_oneof![
        10 => any::<Index>().prop_map(Step::Move),
        10 => (0..CLIENTS, select(often.to_vec())).prop_map(|(id, action)| Step::Ask(id, action.into())),
        4 => (0..CLIENTS, seldom).prop_map(|(id, action)| Step::Ask(id, action)),
        2 => any::<Index>().prop_map(Step::Repeat),
        2 => (0..25_000_u64).prop_map(Step::Wait),
        2 => (0..CLIENTS).prop_map(Step::Drop),
        1 => Just(Step::Restart),
    ]
}

/// All that a client knows, from its messages alone.
#[derive(Default)]
struct Client {
    is_connected: bool,
    token: Value,
    seat: Value,
    events: Vec<Value>,
    moves: Vec<Value>,
    /// The cards that it has held.
    held: BTreeSet<String>,
}

struct World {
    table: Table,
    /// Restored from what was stored, at each restart.
    twin: Table,
    now: u64,
    jobs: Vec<Value>,
    clients: [Client; CLIENTS],
    sent_moves: Vec<(usize, Value)>,
    /// The cards that have lain face up.
    shown: BTreeSet<String>,
}

fn cards_in(text: &str) -> BTreeSet<String> {
    let is_card = |pair: &&[u8]| b"A23456789TJQK".contains(&pair[0]) && b"SHDC".contains(&pair[1]);
    text.as_bytes()
        .windows(2)
        .filter(is_card)
        .map(|pair| String::from_utf8_lossy(pair).into())
        .collect()
}

impl World {
    fn give(&mut self, input: &Value) -> Vec<Value> {
        let [mut output, mut twins] = [&mut self.table, &mut self.twin].map(|table| {
            let output = table.handle_json(&input.to_string(), Millis(self.now)).unwrap();
            serde_json::from_str::<Value>(&output).unwrap()
        });
        self.jobs.extend(twins["jobs"].take().as_array().unwrap().clone());
        output["jobs"].take();
        assert_eq!(output, twins, "a restored table goes on as the original does");
        let messages = output["messages"].as_array().unwrap().clone();
        for message in &messages {
            let has_events = message["events"].as_array().is_some_and(|events| !events.is_empty());
            let is_catching_up = input.to_string().contains("join");
            assert!(
                !has_events || is_catching_up || output["store"].is_string(),
                "news is stored first"
            );
            self.receive(message, input);
        }
        messages
    }

    fn receive(&mut self, message: &Value, input: &Value) {
        let id = message["client"].as_u64().unwrap() as usize;
        self.check_secrets(id, message, input);
        let client = &mut self.clients[id];
        assert!(client.is_connected);
        let Some(events) = message["events"].as_array() else {
            return assert!(message["view"].is_null(), "no client starts afresh");
        };
        client.seat = message["to"].clone();
        if message["token"].is_string() || client.seat.is_null() {
            client.token = message["token"].clone();
        }
        client.events.extend(events.clone());
        assert_eq!(message["seq"], client.events.len(), "each event comes once");

        let history = message["history"].as_array().unwrap();
        client.moves.truncate(message["ply"].as_u64().unwrap() as usize - history.len());
        client.moves.extend(history.iter().map(|effects| effects["move"].clone()));
        assert_eq!(json!(client.moves), json!(self.table.game().moves()));
    }

    fn check_secrets(&mut self, id: usize, message: &Value, input: &Value) {
        let text = message.to_string();
        let others = self.clients.iter().enumerate().filter(|&(other, _)| other != id);
        assert!(
            !others.filter_map(|(_, other)| other.token.as_str()).any(|token| text.contains(token))
        );
        assert!(!text.contains(&hex::encode(SECRET)));

        let Game::Jackaroo(game) = self.table.game() else { return };
        if game.outcome().is_some() && message["record"].is_string() {
            return;
        }
        assert!(game.outcome().is_some() || message["table"]["deals"]["secret"].is_null());
        self.shown.extend(cards_in(&format!(
            "{} {}",
            game.position().fire_pile(),
            json!(game.moves().collect::<Vec<_>>())
        )));
        let held = &mut self.clients[id].held;
        if let Some(seat) = message["to"].as_u64() {
            held.extend(cards_in(&game.position().hand(Player::new(seat as u8)).to_string()));
        }
        let known = &(&self.shown | held) | &cards_in(&input.to_string());
        assert!(cards_in(&text).is_subset(&known), "{text} has more than {known:?}");
    }

    fn ask(&mut self, id: usize, request: &Value) -> Vec<Value> {
        self.connect(id);
        self.give(&json!({"client": {"id": id, "text": request.to_string()}}))
    }

    fn connect(&mut self, id: usize) {
        let client = &mut self.clients[id];
        if !std::mem::replace(&mut client.is_connected, true) {
            let (snapshots, language) = (id.is_multiple_of(2), (id < 2).then_some("en"));
            let join = json!({"token": client.token, "since": client.events.len(), "snapshots": snapshots, "language": language});
            self.ask(id, &json!({"action": {"join": join}}));
        }
    }

    fn disconnect(&mut self, id: usize) {
        self.clients[id].is_connected = false;
        self.give(&json!({"disconnect": id}));
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Move(_) if !self.jobs.is_empty() => {
                let answer = Job::run_json(&self.jobs.remove(0).to_string(), || Millis(0));
                self.give(&serde_json::from_str(&answer.unwrap()).unwrap());
            }
            Step::Move(which) => {
                let mover = json!(self.table.game().turn().player());
                let id = self.clients.iter().position(|client| client.seat == mover);
                let Some(id) = id.filter(|_| !mover.is_null()) else { return };
                self.connect(id);
                let mv = which.get(&self.table.game().legal_moves()).to_string();
                let request = json!({"seq": self.clients[id].events.len(), "action": {"play": mv}});
                if self.ask(id, &request).iter().all(|message| message["error"].is_null()) {
                    self.sent_moves.push((id, request));
                }
            }
            Step::Ask(id, action) => {
                self.connect(id);
                let before = self.table.save();
                let messages =
                    self.ask(id, &json!({"seq": self.clients[id].events.len(), "action": action}));
                if messages.iter().any(|message| message["error"].is_string()) {
                    assert_eq!(
                        (messages.len(), self.table.save()),
                        (1, before),
                        "a refusal changes nothing"
                    );
                }
            }
            Step::Repeat(_) if self.sent_moves.is_empty() => {}
            Step::Repeat(which) => {
                let (id, request) = which.get(&self.sent_moves).clone();
                assert_eq!(self.ask(id, &request)[0]["code"], "stale");
            }
            Step::Wait(millis) => {
                self.now += millis;
                self.give(&json!("wake"));
            }
            Step::Drop(id) => self.disconnect(id),
            Step::Restart => {
                (0..CLIENTS).for_each(|id| self.disconnect(id));
                self.twin = Table::restore(&self.twin.save()).unwrap();
                self.jobs.clear();
                self.give(&json!("wake"));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: cases(), ..ProptestConfig::default() })]

    #[test]
    fn a_table_keeps_its_secrets_its_events_and_its_course(
        (kind, rules, people) in select(&[
            ("checkers", "tournament", 2), ("checkers", "tournament+captures=huffing", 1), ("draughts", "russian", 2),
            ("jackaroo", "2n+fold", 2), ("jackaroo", "3c", 3), ("jackaroo", "3n", 2), ("jackaroo", "4c", 3),
        ]),
        clock in select(&[None, Some("30+1"), Some("3/40")]),
        turn_limit in select(&[None, Some(20_000)]),
        hints in prop::bool::weighted(0.3),
        steps in prop::collection::vec(step(), 0..150),
    ) {
        let setup = json!({
            "kind": kind, "rules": rules, "mode": "online", "seats": vec![json!({}); people],
            "bots": "level1", "clock": clock, "turn_limit": turn_limit, "hints": hints,
        });
        let table = Table::new_json(&setup.to_string(), SECRET).unwrap();
        let mut world = World {
            twin: table.clone(), table, now: 0, jobs: Vec::new(), clients: Default::default(),
            sent_moves: Vec::new(), shown: BTreeSet::new(),
        };
        let sitting = (0..people).map(|id| Step::Ask(id, json!({"sit": {}})));
        sitting.chain(steps).for_each(|step| world.take(step));
        (0..CLIENTS).for_each(|id| world.connect(id));
        prop_assert!(world.clients.iter().all(|client| client.events == world.clients[0].events));
    }
}

/// `PROPTEST_CASES` asks for more.
fn cases() -> u32 {
    std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap())
}
