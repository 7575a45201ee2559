//! Generating and playing checkers moves.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use checkers_rules::batch::{self, Batch, InstructionSet};
use checkers_rules::{Color, Game, GameState, Position, Rules, SeededRandom, SquareSet, Viewer};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_trait::{perft, playout};

const POSITIONS: [(&str, &str); 4] = [
    ("opening", "B:W21-32:B1-12"),
    ("middle game", "B:W17,19,21,23,26,27,28,30,32:B1,2,3,5,7,8,10,12,14"),
    ("kings", "B:WK29,K30,K32:BK1,K3,K4"),
    ("many captures", "B:W9,10,11,17,18,19,25,26,27:BK29,K30,K31,K32"),
];

fn positions(criterion: &mut Criterion) {
    for (name, fen) in POSITIONS {
        let position: Position = fen.parse().expect("a valid position");
        let mv = position.legal_moves()[0];
        let mut group = criterion.benchmark_group(format!("checkers/{name}"));
        group.bench_function("list", |b| b.iter(|| black_box(&position).legal_moves().len()));
        group.bench_function("count", |b| b.iter(|| black_box(&position).count_moves()));
        group.bench_function("check and play", |b| {
            b.iter(|| {
                let mut next = black_box(position);
                next.play(black_box(mv)).map(|()| next)
            });
        });
        group.throughput(Throughput::Elements(perft(&position, 6)));
        group.bench_function("perft 6", |b| b.iter(|| perft(black_box(&position), 6)));
    }
}

fn sets(criterion: &mut Criterion) {
    let position: Position = POSITIONS[1].1.parse().expect("a valid position");
    let sets = [position.pieces(Color::Black), position.pieces(Color::White), position.kings()];
    let mut group = criterion.benchmark_group("checkers/sets");
    group.bench_function("to bits", |b| b.iter(|| black_box(sets[0]).to_bits()));
    group.bench_function("from bits", |b| b.iter(|| SquareSet::from_bits(black_box(0x1234_5678))));
    group.bench_function("flip a position", |b| b.iter(|| black_box(&position).flipped()));
    group.bench_function("build a position", |b| {
        b.iter(|| {
            let ([black, white, kings], side) = black_box((sets, Color::Black));
            Position::from_sets(black, white, kings, side, Rules::TOURNAMENT)
        });
    });
}

/// What a search does at each node, after kings have wandered for so many plies.
fn search_nodes(criterion: &mut Criterion) {
    let rules = Rules::CASUAL.with_repetition_draw(true);
    let kings = Position::from_fen("B:WK29-32:BK1-4", rules).expect("a valid position");
    let (mut game, mut random) = (Game::from_position(kings), SeededRandom::new(1));
    for plies in [40, 1_000, 100_000] {
        while game.ply() < plies {
            let step = game.random_move(&mut random).filter(|mv| !mv.is_capture());
            if step.is_some_and(|step| game.play(step).is_ok()) && game.ending().is_some() {
                game.undo();
            }
        }
        criterion.bench_function(&format!("checkers/nodes/after {plies} quiet plies"), |b| {
            b.iter(|| game.for_each_successor(|next| _ = black_box(next.search_key())));
        });
    }
}

fn games(criterion: &mut Criterion) {
    const BATCH: u64 = 20_000;
    let mut random = SeededRandom::new(0);
    let mut group = criterion.benchmark_group("checkers");
    let mut game = Game::default();
    playout(&mut game, &mut random, 30);
    group.bench_function("view", |b| b.iter(|| black_box(&game).view(Viewer::Spectator)));

    group.throughput(Throughput::Elements(1));
    group.bench_function("random game", |b| {
        b.iter(|| playout(&mut Game::default(), &mut random, u64::MAX))
    });
    group.throughput(Throughput::Elements(BATCH));
    let best = Batch::new(Position::new(batch::RULES)).expect("supported rules");
    for batch in InstructionSet::available().filter_map(|set| best.with_instruction_set(set)) {
        let name = format!("batched games/{}", batch.instruction_set());
        group.bench_function(name, |b| b.iter(|| batch.play(BATCH, &mut random)));
    }
}

criterion_group!(benches, positions, sets, search_nodes, games);
criterion_main!(benches);
