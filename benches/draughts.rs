//! Generating and playing draughts moves.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use draughts_rules::{Game, GameState, Position, Rules, SearchMoves, SeededRandom, Variant};
use game_trait::{perft, playout};

/// The slowest positions that `worst_captures` has found, one on each line after its game.
const WORST: &str = include_str!("../crates/draughts-rules/tests/worst.tsv");

fn each_game(criterion: &mut Criterion) {
    for &variant in Variant::ALL {
        let (start, mut random) = (Game::new(variant.into()), SeededRandom::new(0));
        let mut middle = *start.position();
        playout(&mut middle, &mut random, 20);
        let mut group = criterion.benchmark_group(format!("draughts/{variant}"));
        group.bench_function("list", |b| b.iter(|| black_box(&middle).legal_moves().len()));
        let mut moves = SearchMoves::default();
        group.bench_function("list and play for a search", |b| {
            b.iter(|| {
                black_box(&middle).search_moves_into(&mut moves);
                moves.iter().for_each(|&mv| _ = black_box(middle.after_search_move(mv)));
            })
        });
        group.bench_function("random move", |b| {
            b.iter(|| black_box(&middle).random_move(&mut random))
        });
        group.throughput(Throughput::Elements(1));
        group.bench_function("random game", |b| {
            b.iter(|| playout(&mut start.clone(), &mut random, u64::MAX))
        });
        group.throughput(Throughput::Elements(perft(start.position(), 6)));
        group.bench_function("perft 6", |b| b.iter(|| perft(black_box(start.position()), 6)));
    }
}

fn worst_positions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("draughts/worst");
    group.sample_size(10);
    for (number, line) in (1..).zip(WORST.lines()) {
        let [name, fen, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let rules: Rules = name.parse().expect("a game");
        let position = Position::from_fen(fen, rules).expect("a valid position");
        group.bench_function(format!("{name}, line {number}"), |b| {
            b.iter(|| black_box(&position).legal_moves().len())
        });
    }
}

criterion_group!(benches, each_game, worst_positions);
criterion_main!(benches);
