//! Generating and playing Jackaroo moves.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_trait::playout;
use jackaroo_rules::{Observe, Player, Position, SeededRandom};

const POSITIONS: [(&str, &str); 3] = [
    ("opening", "4n -/-/-/- AS3S9SKS/AH3H9HKH/AD3D9DKD/AC3C9CKC - 3 0"),
    ("middle game", "4c 0,12,s4/19,30/44,45,s4/16,60 4S5SJSQS/2H3H9HKH/AD3D9DKD/AC3C9CKC - 3 0"),
    ("7-split", "4n 3,20,24,70/30/45/60 7S/2H/3H/4H - 3 0"),
];

fn positions(criterion: &mut Criterion) {
    let mut random = SeededRandom::new(0);
    for (name, text) in POSITIONS {
        let position: Position = text.parse().expect("a valid position");
        let mv = *position.legal_moves().last().expect("a legal move");
        let viewer = Player::new(0).into();
        let view = position.view(viewer);
        let mut group = criterion.benchmark_group(format!("jackaroo/{name}"));
        group.bench_function("list", |b| b.iter(|| black_box(&position).legal_moves().len()));
        group.bench_function("check and play", |b| {
            b.iter(|| {
                let mut next = black_box(position);
                next.play(black_box(mv)).map(|()| next)
            });
        });
        group.bench_function("view", |b| b.iter(|| black_box(&position).view(viewer)));
        group.bench_function("determinize", |b| {
            b.iter(|| Position::determinize(black_box(&view), &mut random))
        });
    }
}

fn turns(criterion: &mut Criterion) {
    const TURNS: u64 = 60;
    let mut random = SeededRandom::new(0);
    let mut group = criterion.benchmark_group("jackaroo/random turns");
    group.throughput(Throughput::Elements(TURNS));
    for table in [
        "4n",
        "4c",
        "2n",
        "3n",
        "4n+pass-one",
        "4c+track=100",
        "4c+lap+pass-own",
        "4c+kill-own+pass-one+jack=any",
    ] {
        let start = Position::new(table.parse().expect("a valid table"));
        let mut position = start;
        group.bench_function(table, |b| {
            b.iter(|| {
                let played = playout(&mut position, &mut random, TURNS).plies;
                if played < TURNS {
                    position = start;
                    playout(&mut position, &mut random, TURNS - played);
                }
            });
        });
    }
}

criterion_group!(benches, positions, turns);
criterion_main!(benches);
