//! The `server` example, as its clients meet it.

mod limits;

use std::{fs, time::Duration};

use serde_json::{Value, json};
use tempfile::tempdir;
use tokio::time::sleep;

use client::{Client, Server, command};

fn for_two(kind: &str) -> Value {
    json!({"kind": kind, "rules": (kind == "jackaroo").then_some("2n"), "seats": [{}, {}]})
}

fn first_move(news: &Value) -> Option<Value> {
    let mv = news["view"]["legal_moves"].get(0)?;
    Some(json!({"seq": news["seq"], "action": {"play": mv}}))
}

/// Plays until the connection closes, and returns every event that it was told.
async fn play_on(mut client: Client, mut news: Value) -> Vec<Value> {
    let mut told = Vec::new();
    loop {
        told.extend(news["events"].as_array().into_iter().flatten().cloned());
        let is_over = news["table"]["outcome"] != Value::Null && news["table"]["offer"].is_null();
        let rematch = json!({"seq": news["seq"], "action": "ask_rematch"});
        if let Some(request) = first_move(&news).or(is_over.then_some(rematch)) {
            client.send(&request).await;
        }
        let Some(next) = client.next().await else { return told };
        news = next;
    }
}

#[tokio::test]
async fn no_announced_move_is_lost_to_a_kill() {
    let (folder, flags) = (tempdir().unwrap(), ["--max-rate", "100000"]);
    let mut server = Server::start(folder.path(), &flags);
    let mut tables = Vec::new();
    for kind in ["checkers", "draughts", "jackaroo"] {
        let table = server.create(json!({"kind": kind, "bots": "level1"})).await;
        let mut client = server.join(&table, json!({})).await.0;
        let token = client.ask(json!({"action": {"sit": {}}})).await["token"].take();
        tables.push((table, token, Vec::new()));
    }
    for round in 0..8 {
        let mut playing = Vec::new();
        for (table, token, told) in &tables {
            let (client, news) =
                server.join(table, json!({"token": token, "since": told.len()})).await;
            assert!(news["events"].is_array(), "the table has come as far as it told: {news}");
            playing.push(tokio::spawn(play_on(client, news)));
        }
        sleep(Duration::from_millis(100 + 37 * round)).await;
        drop(server);
        for ((.., told), playing) in tables.iter_mut().zip(playing) {
            told.extend(playing.await.unwrap());
        }
        server = Server::start(folder.path(), &flags);
    }
    for (table, _, told) in &tables {
        let (_, news) = server.join(table, json!({"since": 0})).await;
        assert!(told.iter().any(|event| event["moved"].is_array()));
        assert!(news["events"].as_array().unwrap().starts_with(told));
    }
}

#[tokio::test]
async fn a_seat_is_only_for_its_token() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let table = server.create(for_two("jackaroo")).await;
    let [(_, token, news), (mut second, ..)] = server.seat_two(&table).await;
    let mut theirs = first_move(&news).unwrap();
    theirs["player"] = json!(0);
    second.send(&theirs).await;
    let refused = loop {
        let message = second.next().await.unwrap();
        assert_eq!(message["to"], 1);
        if message["view"].is_null() {
            break message;
        }
    };
    assert_eq!(refused["code"], "not_your_seat");

    let (mut watcher, seen) = server.join(&table, json!({})).await;
    assert_eq!((&seen["view"]["hand"], &seen["token"]), (&Value::Null, &Value::Null));
    assert_eq!(watcher.ask(first_move(&news).unwrap()).await["code"], "not_playing");

    let elsewhere = server.create(for_two("jackaroo")).await;
    server.seat_two(&elsewhere).await;
    assert_eq!(server.join(&elsewhere, json!({"token": token})).await.1["code"], "not_your_seat");
    assert_eq!(server.join(&table, json!({"token": token})).await.1["view"], news["view"]);
    assert_eq!(server.connect("a0").await.next().await.unwrap()["code"], "no_such_table");
}

#[tokio::test]
async fn a_clock_runs_while_a_table_is_idle_but_not_while_the_server_is_down() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--idle", "1"]);
    let table = server.create(json!({"kind": "checkers", "clock": "600", "seats": [{}, {}]})).await;
    server.seat_two(&table).await;
    sleep(Duration::from_secs(2)).await;
    let left = |news: Value| news["table"]["seats"][0]["time_left"].as_u64().unwrap();
    assert!(left(server.join(&table, json!({})).await.1) <= 598_000);

    drop(server);
    sleep(Duration::from_secs(2)).await;
    let server = Server::start(folder.path(), &[]);
    assert!(left(server.join(&table, json!({})).await.1) > 598_000);
}

#[tokio::test]
async fn a_flag_falls_with_nobody_asking() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let table = server.create(json!({"kind": "checkers", "clock": "0.2", "seats": [{}, {}]})).await;
    let [_first, (mut second, ..)] = server.seat_two(&table).await;
    assert_eq!(second.next().await.unwrap()["table"]["outcome"], json!({"win": 1}));
}

#[tokio::test]
async fn it_serves_the_page_and_nothing_beside_it() {
    let folder = tempdir().unwrap();
    let page = folder.path().join("page");
    fs::create_dir(&page).unwrap();
    fs::write(page.join("index.html"), "the page").unwrap();
    let server = Server::start(folder.path(), &["--page", page.to_str().unwrap(), "--prefix", "k"]);
    assert_eq!(server.http("GET /", "").await, (200, "the page".into()));
    assert_eq!(server.http("GET /../tables.sqlite", "").await.0, 404);
    assert_eq!(server.http("GET /tables", "").await, (200, r#"{"protocol":1}"#.into()));
    assert!(server.create(for_two("checkers")).await.starts_with('k'));

    let second = command(folder.path()).output().unwrap();
    assert!(
        String::from_utf8(second.stderr).unwrap().contains("locked") && !second.status.success()
    );
}

/// What an earlier release stored must open for ever: add samples, and edit none.
#[tokio::test]
async fn a_stored_database_opens() {
    let folder = tempdir().unwrap();
    let stored = include_bytes!("../samples/tables-1.sqlite");
    fs::write(folder.path().join("tables.sqlite"), stored).unwrap();
    let server = Server::start(folder.path(), &[]);
    let [(.., news), _] = server.seat_two("a308a1f38fae3cd5cc5944d6d5db9e98d").await;
    assert_eq!(news["view"]["rules"], "russian");
    assert_eq!(news["table"]["clock"], "300+5");
}
