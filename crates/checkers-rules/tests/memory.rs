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

/// The most that a node allocates on a line of clones, each of which plays one move.
fn dearest_node(root: &Game, random: &mut SeededRandom) -> usize {
    let mut node = root.clone();
    let costs = (0..20).map_while(|_| {
        let mv = node
            .legal_moves()
            .into_iter()
            .find(|mv| !mv.is_capture())
            .or(node.random_move(random))?;
        Some(bytes_allocated(|| {
            node = node.clone();
            node.play_unchecked(mv);
            node.search_key()
        }))
    });
    costs.max().expect("the root has a move")
}

#[test]
fn a_game_of_one_move_is_small() {
    let mut game = Game::default();
    let bytes = size_of::<Game>() + bytes_allocated(|| game.play_text("11-15").unwrap());
    assert!((size_of::<Game>() + 1..=384).contains(&bytes), "{bytes}");
}

#[test]
fn a_search_node_costs_no_more_in_a_long_game() {
    let rules = Rules::CASUAL.with_repetition_draw(true);
    let mut game = Game::from_position(Position::from_fen("B:WK29-32:BK1-4", rules).unwrap());
    let random = &mut SeededRandom::new(1);
    // The cost rises and falls with the last few plies, so take the worst of a stretch.
    let [short, long, longest] = [40, 1_000, 100_000].map(|start| {
        let costs = (start..start + 64).map(|plies| {
            wander(&mut game, plies, random);
            let viewing = bytes_allocated(|| game.view(Viewer::Spectator));
            assert!(
                plies < 1_000 || viewing < 3_000,
                "a view takes {viewing} bytes after {plies} plies"
            );
            let guess = Game::determinize(&game.view(Viewer::Spectator), random);
            assert_eq!(guess.plies_without_progress(), plies);
            dearest_node(&game, random).max(dearest_node(&guess, random))
        });
        costs.max().unwrap()
    });
    assert!(long <= short && longest <= short && short < 4_000, "{short}, {long}, {longest}");
}
