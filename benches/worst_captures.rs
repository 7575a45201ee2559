//! Searches for the draughts positions whose captures cost the most to list.
//!
//!     cargo bench -p games-benches --bench worst_captures -- frisian 20000 1
//!
//! The arguments are the game, how many changes to try, and a seed. The cost is the memory that
//! listing asks for, which grows with the hops followed and, unlike time, is the same in every run.
//! Each new worst position is printed.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use draughts_rules::{
    Color, GameState, Piece, Position, Random, Rules, SeededRandom, Setup, Square,
};

struct Counting;

static BYTES: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Short captures allocate nothing, so their length leads the search up to those that do.
fn cost(position: &Position) -> usize {
    let before = BYTES.load(Relaxed);
    let longest = position.legal_moves().iter().map(|mv| mv.captured().len()).max();
    BYTES.load(Relaxed) - before + 50 * longest.unwrap_or(0)
}

/// `position` with one or two squares filled or emptied, or a piece moved.
fn changed(position: Position, random: &mut SeededRandom) -> Option<Position> {
    let squares: Vec<Square> = position.board().squares().iter().collect();
    let pieces = [Piece::King(Color::White), Piece::King(Color::Black), Piece::Man(Color::Black)];
    let mut setup = Setup::from(position);
    for _ in 0..=random.below(2) {
        let [from, to] = [(); 2].map(|()| squares[random.below(squares.len())]);
        match (setup.piece_at(from), random.below(3)) {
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
    let [rules, tries, seed] = &arguments[..] else {
        return Err("give a game, tries and a seed".into());
    };
    let (rules, tries): (Rules, usize) = (rules.parse()?, tries.parse()?);
    let mut random = SeededRandom::new(seed.parse()?);
    let mut setup = Setup::default();
    setup.put(rules.board().square(30).ok_or("no square 30")?, Piece::King(Color::White));
    let mut current = (0, setup.build(rules)?);
    let mut worst = 0;
    for tried in 0..tries {
        let Some(next) = changed(current.1, &mut random) else { continue };
        // Accepting a little less, and ever less often, lets the search leave a low hill.
        let slack = random.below(30) * (tries - tried) / tries;
        let next = (cost(&next), next);
        if 100 * next.0 >= (100 - slack) * current.0 {
            current = next;
        }
        if current.0 > worst {
            worst = current.0;
            println!("{worst} bytes, {} moves: {}", current.1.count_moves(), current.1);
        }
    }
    Ok(())
}
