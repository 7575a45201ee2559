//! Reading and writing PDN, on collections of random games.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::fmt::Write;
use std::hint::black_box;

use checkers_rules::pdn::{Reader, Record};
use checkers_rules::{Game, SeededRandom};
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

fn records(count: u64) -> impl Iterator<Item = Record> {
    let mut random = SeededRandom::new(1);
    (1..=count).map(move |round| {
        let mut game = Game::default();
        game_trait::playout(&mut game, &mut random, u64::MAX);
        let mut record = Record::from_game(&game);
        let round = round.to_string();
        for (name, value) in
            [("Event", "Benchmark"), ("Round", &round), ("Black", "One"), ("White", "Two")]
        {
            record.set_tag(name, value).expect("the names are valid");
        }
        record
    })
}

fn collection<R: std::fmt::Display>(records: impl IntoIterator<Item = R>) -> String {
    let mut text = String::new();
    records.into_iter().for_each(|record| write!(text, "{record}").expect("a string grows"));
    text
}

fn pdn(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("pdn");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    // The same rate at both sizes shows that time is proportional to the number of games.
    for games in [7_000, 70_000] {
        group.throughput(Throughput::Elements(games));
        let mut text = None;
        group.bench_function(BenchmarkId::new("read", games), |bencher| {
            let text = text.get_or_insert_with(|| collection(records(games)));
            bencher.iter(|| {
                assert_eq!(Reader::from_text(black_box(text)).flatten().count() as u64, games)
            });
        });
    }
    let records: Vec<Record> = records(7_000).collect();
    group.throughput(Throughput::Elements(records.len() as u64));
    group.bench_function("write", |bencher| bencher.iter(|| collection(black_box(&records))));
}

criterion_group!(benches, pdn);
criterion_main!(benches);
