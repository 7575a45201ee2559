//! A host for the tests, with a clock that they set.

use game_table::{Job, Millis, Table};
use serde_json::{Value, json};

pub(crate) struct Host {
    pub(crate) table: Table,
    pub(crate) now: u64,
    /// The last output.
    pub(crate) output: Value,
}

impl Host {
    /// The bots are of level 1, unless the setup says otherwise.
    pub(crate) fn new(mut setup: Value) -> Self {
        setup.as_object_mut().unwrap().entry("bots").or_insert(json!("level1"));
        Self::of(Table::new_json(&setup.to_string(), [9; 32]).unwrap())
    }

    pub(crate) fn of(table: Table) -> Self {
        let mut host = Self { table, now: 5_000, output: Value::Null };
        host.give(json!("wake"));
        host
    }

    /// Gives an input, lets the bots move, and returns the messages.
    pub(crate) fn give(&mut self, input: Value) -> Vec<Value> {
        let output = self.table.settle_json(&input.to_string(), || Millis(self.now));
        self.keep(&output.unwrap())
    }

    /// Gives an input, and runs no job.
    pub(crate) fn handle(&mut self, input: Value) -> Vec<Value> {
        let output = self.table.handle_json(&input.to_string(), Millis(self.now));
        self.keep(&output.unwrap())
    }

    fn keep(&mut self, output: &str) -> Vec<Value> {
        self.output = serde_json::from_str(output).unwrap();
        self.output["messages"].as_array().unwrap().clone()
    }

    /// The input that answers the last output's job.
    pub(crate) fn answer(&self) -> Value {
        let answer = Job::run_json(&self.output["jobs"][0].to_string(), || Millis(0));
        serde_json::from_str(&answer.unwrap()).unwrap()
    }

    /// The last message for `player`, who takes this action at a hosted table.
    pub(crate) fn ask(&mut self, player: u8, action: impl Into<Value>) -> Value {
        let messages = self.give(json!({"request": {"player": player, "action": action.into()}}));
        messages.into_iter().rfind(|message| message["to"] == player).unwrap()
    }

    pub(crate) fn play(&mut self, player: u8, mv: &str) -> Value {
        let news = self.ask(player, json!({"play": mv}));
        assert!(news["error"].is_null(), "{news}");
        news
    }

    /// Plays the first legal move for whoever is to move, and returns that player's news.
    pub(crate) fn play_any(&mut self) -> Value {
        let game = self.table.game();
        let (player, mv) = (game.turn().player().unwrap(), game.legal_moves()[0]);
        self.play(player.number(), &mv.to_string())
    }

    /// The last message for a connection that sends this.
    pub(crate) fn send(&mut self, id: u64, request: Value) -> Value {
        let messages = self.give(json!({"client": {"id": id, "text": request.to_string()}}));
        messages.into_iter().rfind(|message| message["client"] == id).unwrap()
    }

    /// The one message for a screen that takes this action.
    pub(crate) fn tap(&mut self, action: impl Into<Value>) -> Value {
        let mut messages = self.give(json!({"request": {"action": action.into()}}));
        assert_eq!(messages.len(), 1);
        messages.remove(0)
    }

    pub(crate) fn wait(&mut self, millis: u64) -> Vec<Value> {
        self.now += millis;
        self.give(json!("wake"))
    }
}

pub(crate) fn two_people(kind: &str) -> Host {
    Host::new(json!({"kind": kind, "seats": [{}, {}]}))
}

pub(crate) fn can(news: &Value, action: &str) -> bool {
    news["can"].as_array().unwrap().contains(&json!(action))
}
