//! What a game allocates. This is a binary of its own, as it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use checkers_rules::{Game, GameState, Observe, Position, Rules, SeededRandom, Viewer};

struct Counting;

thread_local!(static BYTES: Cell<usize> = const { Cell::new(0) });

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn bytes_allocated<T>(work: impl FnOnce() -> T) -> usize {
    let before = BYTES.get();
    black_box(work());
    BYTES.get() - before
}

/// Steps kings about, and never into a third repetition.
fn wander(game: &mut Game, plies: usize, random: &mut SeededRandom) {
    while game.ply() < plies {
        let step = game.random_move(random).filter(|mv| !mv.is_capture());
        if step.is_some_and(|step| game.play(step).is_ok()) && game.ending().is_some() {
            game.undo();
        }
    }
}

#[test]
fn a_game_of_one_move_is_small() {
    let mut game = Game::default();
    let bytes = size_of::<Game>() + bytes_allocated(|| game.play_text("11-15").unwrap());
    assert!((size_of::<Game>() + 1..=384).contains(&bytes), "{bytes}");
}

#[test]
fn a_search_node_copies_nothing_of_a_long_game() {
    let rules = Rules::CASUAL.with_repetition_draw(true);
    let mut game = Game::from_position(Position::from_fen("B:WK29-32:BK1-4", rules).unwrap());
    let random = &mut SeededRandom::new(1);
    for plies in [40, 1_000, 100_000] {
        wander(&mut game, plies, random);
        let mut guess = Game::determinize(&game.view(Viewer::Spectator), random);
        assert_eq!(guess.plies_without_progress(), plies);
        let mut search = || {
            let moves = guess.legal_moves().into_iter();
            moves.map(|mv| guess.peek(mv, |next| next.search_key())).max()
        };
        // The first search makes room for its plies.
        search();
        assert_eq!(bytes_allocated(search), 0, "after {plies} plies");
    }
}
