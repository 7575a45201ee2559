//! The server's load benchmark, on loopback. It reads the server's memory and CPU time from Linux.

use std::time::{Duration, Instant};
use std::{fs, process::ExitCode};

use client::{Client, Server};
use futures_util::future::join_all;
use game_table::any_game::{Random, SeededRandom};
use serde::Deserialize;
use serde_json::json;
use tokio::time::sleep_until;

/// Starts the `server` that was built beside it, and plays random moves at many tables of two people.
#[derive(clap::Parser)]
struct Arguments {
    /// How many tables. A third each play checkers, draughts and Jackaroo
    #[arg(long, default_value_t = 200)]
    tables: u32,
    /// How many moves each plays, with a rematch when a game ends
    #[arg(long, default_value_t = 100)]
    moves: u32,
    /// How many moves a second are offered in all. With 0, each follows the last at once
    #[arg(long, default_value_t = 2000)]
    rate: u32,
}

#[derive(Deserialize)]
struct News {
    seq: u64,
    view: View,
}

#[derive(Deserialize)]
struct View {
    legal_moves: Vec<String>,
}

/// A seat, with its last news.
struct Person(Client, News);

impl Person {
    /// Reads until the news is of something after `seq`.
    async fn hear(&mut self, seq: u64) {
        while self.1.seq <= seq {
            self.1 = serde_json::from_str(&self.0.next_text().await.unwrap()).unwrap();
        }
    }
}

async fn act(people: &mut [Person; 2], who: usize, action: serde_json::Value) {
    let seq = people[who].1.seq;
    people[who].0.send(&json!({ "seq": seq, "action": action })).await;
    for person in people {
        person.hear(seq).await;
    }
}

/// For each move, how long it was until both people had heard of it.
async fn play(mut people: [Person; 2], seed: u32, times: Vec<Instant>) -> Vec<Duration> {
    let (mut random, mut waits) = (SeededRandom::new(seed.into()), Vec::new());
    while let Some(&time) = times.get(waits.len()) {
        let Some(who) = people.iter().position(|person| !person.1.view.legal_moves.is_empty())
        else {
            act(&mut people, 0, json!("ask_rematch")).await;
            act(&mut people, 1, json!("accept")).await;
            continue;
        };
        sleep_until(time.into()).await;
        let moves = &people[who].1.view.legal_moves;
        let action = json!({ "play": moves[random.next_u64() as usize % moves.len()] });
        let sent = Instant::now();
        act(&mut people, who, action).await;
        waits.push(sent.elapsed());
    }
    waits
}

fn cpu_time(server: &Server) -> common::Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.process.id()))?;
    let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?;
    Ok(Duration::from_millis(ticks * 10))
}

async fn measure(Arguments { tables, moves, rate }: Arguments) -> common::Result {
    let folder = tempfile::tempdir()?;
    let server = Server::start(folder.path(), &["--max-rate", "1000000"]);
    let games = [("checkers", "tournament"), ("draughts", "international"), ("jackaroo", "2n")];
    let seat = async |(kind, rules): (&str, &str)| {
        let setup = json!({ "kind": kind, "rules": rules, "clock": "3600+5", "seats": [{}, {}] });
        let people = server.seat_two(&server.create(setup).await).await;
        people.map(|(client, _, news)| Person(client, News::deserialize(news).unwrap()))
    };
    let mut seated = Vec::new();
    for batch in Vec::from_iter(games.into_iter().cycle().take(tables as usize)).chunks(100) {
        seated.extend(join_all(batch.iter().copied().map(seat)).await);
    }

    let (started, cpu_before) = (Instant::now(), cpu_time(&server)?);
    let gap = Duration::from_secs(1).checked_div(rate).unwrap_or_default();
    let playing = (0..).zip(seated).map(|(table, people)| {
        let times = (0..moves).map(|nth| started + gap * nth * tables + gap * table);
        tokio::spawn(play(people, table, times.collect()))
    });
    let mut waits = join_all(playing).await.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    let (elapsed, cpu) = (started.elapsed(), cpu_time(&server)? - cpu_before);

    waits.sort();
    let percentile =
        |share: usize| waits.get(waits.len() * share / 100).ok_or("no move was played");
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()))?;
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    println!(
        "{tables} tables: {:.0} moves a second, median {:.1?}, 99th percentile {:.1?}, {:.0?} of CPU a move, {} MB",
        waits.len() as f64 / elapsed.as_secs_f64(),
        percentile(50)?,
        percentile(99)?,
        cpu / waits.len() as u32,
        peak.ok_or("Linux tells no peak memory")?.parse::<u64>()? * 1024 / 1_000_000,
    );
    Ok(())
}

fn main() -> ExitCode {
    common::run(|arguments| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(measure(arguments))
    })
}
