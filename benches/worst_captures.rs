//! Searches for the draughts positions whose captures cost the most to list.
//!
//!     cargo bench -p games-benches --bench worst_captures -- frisian 60 1
//!
//! The arguments are the game, the seconds of processor time to spend, a seed, and perhaps a FEN to
//! start from. It prints the slowest position, and the most memory that any took.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cpu_time::ThreadTime;
use draughts_rules::{
    Color, GameState, Piece, Position, Random, Rules, SeededRandom, Setup, Square,
};

struct Counting;

static BYTES: AtomicUsize = AtomicUsize::new(0);
static MOST_BYTES: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        MOST_BYTES.fetch_max(BYTES.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The milliseconds that listing takes.
fn time(position: &Position) -> f64 {
    let began = ThreadTime::now();
    black_box(black_box(position).legal_moves().len());
    began.elapsed().as_secs_f64() * 1e3
}

/// `position` with one or two squares filled or emptied, or a piece moved.
fn changed(position: Position, random: &mut SeededRandom) -> Option<Position> {
    let squares: Vec<Square> = position.board().squares().iter().collect();
    let pieces = Color::ALL.map(|color| [Piece::King(color), Piece::Man(color)]).concat();
    let mut setup = Setup::from(position);
    for _ in 0..=random.below(2) {
        let [from, to] = [(); 2].map(|()| squares[random.below(squares.len())]);
        match (setup.piece_at(from), random.below(pieces.len())) {
            (Some(_), 0) => setup.remove(from),
            (Some(piece), _) => setup.remove(from).put(to, piece),
            (None, kind) => setup.put(from, pieces[kind]),
        };
    }
    setup.build(position.rules()).ok()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [rules, seconds, seed, fen @ ..] = &arguments[..] else {
        return Err("give a game, seconds and a seed".into());
    };
    let (rules, seconds): (Rules, f64) = (rules.parse()?, seconds.parse()?);
    let (mut random, began) = (SeededRandom::new(seed.parse()?), ThreadTime::now());
    let mut setup = Setup::default();
    setup.put(rules.board().square(30).ok_or("no square 30")?, Piece::King(Color::White));
    let start = match fen.first() {
        Some(fen) => Position::from_fen(fen, rules)?,
        None => setup.build(rules)?,
    };
    let (mut current, mut worst) = ((time(&start), start), (0.0, start));
    while let left @ 0.0.. = 1.0 - began.elapsed().as_secs_f64() / seconds {
        let Some(next) = changed(current.1, &mut random) else { continue };
        // A time that was taken while the machine was busy must not stand for ever.
        if random.below(32) == 0 {
            [current, worst] = [current, worst].map(|(least, kept)| (time(&kept).min(least), kept));
        }
        // Accepting a little less, and ever less often, lets the search leave a low hill.
        let needed = current.0 * (1.0 - left * random.below(12) as f64 / 100.0);
        // Noise only adds time, so a position must be slow in each of two runs.
        let slow = |least: f64, _| Some(least.min(time(&next))).filter(|&least| least >= needed);
        if let Some(least) = (0..2).try_fold(f64::MAX, slow) {
            current = (least, next);
        }
        if current.0 > worst.0 {
            worst = current;
        }
    }
    println!("{:.3} ms, {} moves: {}", worst.0, worst.1.count_moves(), worst.1);
    println!("at most {:.1} MB", MOST_BYTES.load(Relaxed) as f64 / 1e6);
    Ok(())
}
