use std::time::Duration;

use futures_util::SinkExt;
use serde_json::json;
use tempfile::tempdir;
use tokio::time::{sleep, timeout};

use crate::{first_move, for_two};
use client::Server;

#[tokio::test]
async fn bad_setups_and_too_many_tables_are_refused() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--max-tables", "1"]);
    server.create(for_two("checkers")).await;
    for (body, status, code) in [
        ("{".to_owned(), 400, "invalid_data"),
        (r#"{"kind":"checkers","rules":"chess"}"#.to_owned(), 422, "invalid_rules"),
        (" ".repeat(65_537), 413, "invalid_data"),
        (for_two("checkers").to_string(), 503, "server_full"),
    ] {
        let answer = server.http("POST /tables", &body).await;
        assert!(answer.0 == status && answer.1.contains(code), "{answer:?}");
    }
}

#[tokio::test]
async fn connections_are_limited_and_an_idle_table_leaves_memory() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--max-connections", "1", "--idle", "1"]);
    let (one, other) =
        (server.create(for_two("checkers")).await, server.create(for_two("checkers")).await);
    let (only, _) = server.join(&one, json!({})).await;
    assert_eq!(server.join(&one, json!({})).await.1["error"], "there are too many connections");
    drop(only);
    // There is room for one table in memory, so the other opens only once the first has left.
    for _ in 0..300 {
        let (_, first) = server.join(&other, json!({})).await;
        if first["view"].is_object() {
            return;
        }
        assert_eq!(first["code"], "server_full");
        sleep(Duration::from_millis(100)).await;
    }
    panic!("the idle table is still in memory");
}

#[tokio::test]
async fn messages_that_are_too_long_or_too_fast_are_refused() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--max-rate", "4"]);
    let table = server.create(for_two("checkers")).await;
    let (mut client, _) = server.join(&table, json!({})).await;
    assert_eq!(client.ask(json!("x".repeat(5_000))).await["code"], "invalid_data");
    let mut looks = 0;
    while client.ask(json!({"action": "look"})).await["code"] != "too_fast" {
        looks += 1;
        assert!(looks < 100);
    }
    assert!(looks >= 6, "a burst is allowed");
    assert!(client.ask(json!({"action": "look"})).await["view"].is_object());

    _ = client.0.send("x".repeat(20_000).into()).await;
    while let Some(message) = client.next().await {
        assert_eq!(message["code"], "invalid_data");
    }
}

#[tokio::test]
async fn a_client_that_reads_nothing_holds_up_nobody_and_is_dropped() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &["--max-rate", "100000"]);
    let table = server.create(for_two("jackaroo")).await;
    let [(mut first, _, news), (mut stalled, ..)] = server.seat_two(&table).await;
    // It asks for long answers until the pipes in both directions are full.
    let join = json!({"action": {"join": {"snapshots": true}}, "padding": " ".repeat(3_000)});
    while timeout(Duration::from_secs(1), stalled.send(&join)).await == Ok(true) {}

    assert_eq!(first.ask(first_move(&news).unwrap()).await["ply"], 1);
    assert_eq!(first.next().await.unwrap()["table"]["seats"][1]["connected"], false);
}
