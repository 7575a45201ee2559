//! Positions never allocate, nor do the steps of a vector environment.
//!
//! This is a binary of its own, as it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fmt::{self, Display, Write};
use std::hint::black_box;

use checkers_rules::{Captures, Rules};
use game_trait::learn::{Learn, VectorEnv};
use game_trait::{Observe, Player, Random, SeededRandom};

struct Counting;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

fn write_nowhere(text: impl Display) {
    struct Nowhere;

    impl Write for Nowhere {
        fn write_str(&mut self, _: &str) -> fmt::Result {
            Ok(())
        }
    }

    write!(Nowhere, "{text}").unwrap();
}

/// Plays whole games with every call of the traits, and with `more` for each move.
fn play_games<G: Observe + Display>(start: &G, more: impl Fn(&G, G::Move)) {
    let mut random = SeededRandom::new(1);
    for _ in 0..5 {
        let (mut state, mut last_move) = (start.clone(), None);
        while state.turn().outcome().is_none() {
            write_nowhere(&state);
            black_box((state.legal_moves(), state.count_moves()));
            black_box(G::determinize(&state.view(Player::new(0).into()), &mut random));
            state.for_each_successor(|next| _ = black_box(next));
            last_move.and_then(|mv| state.check(mv).err()).into_iter().for_each(write_nowhere);
            last_move = state.random_move(&mut random);
            match last_move {
                Some(mv) => {
                    more(&state, mv);
                    state.play(mv).unwrap();
                }
                None => state.resolve(state.sample_chance(&mut random).unwrap()).unwrap(),
            }
        }
    }
}

#[test]
fn the_allocator_counts() {
    assert_eq!(allocations_in(|| _ = black_box(Box::new(1))), 1);
}

#[test]
fn checkers() {
    for captures in [Captures::Forced, Captures::Optional, Captures::Huffing] {
        let allocations = allocations_in(|| {
            let rules = Rules::TOURNAMENT.with_captures(captures);
            let start = checkers_rules::Position::from_fen("B:W21-32:B1-12", rules).unwrap();
            play_games(&start, |position, mv| {
                black_box((position.next_squares(&[mv.from()]), position.key()));
                _ = black_box(position.parse_move("11x18"));
            });
        });
        assert_eq!(allocations, 0, "{captures}");
    }
}

#[test]
fn jackaroo() {
    for table in ["4n", "3c+track=64", "2c+lap+fold+red-jack"] {
        let allocations = allocations_in(|| {
            play_games(&jackaroo_rules::Position::new(table.parse().unwrap()), |position, mv| {
                black_box((position.effects(mv).unwrap(), position.listed_move(mv).unwrap()));
                _ = black_box(position.parse_move("7S 0+3,5+4"));
            });
            let mut position: jackaroo_rules::Position = "2n 5/- -/- * 1 -".parse().unwrap();
            let mut cards = jackaroo_rules::CardSet::ALL.iter();
            position.deal_from_deck(&[(); 52].map(|()| cards.next().unwrap())).unwrap();
        });
        assert_eq!(allocations, 0, "{table}");
    }
}

/// The allocations in random steps, among which games end and restart.
fn allocations_in_steps(start: impl Learn) -> usize {
    let (mut games, mut random) = (VectorEnv::new(start, 4, 1).unwrap(), SeededRandom::new(1));
    let (mut out, mut endings) = (games.buffers(), 0);
    let mut allocations = allocations_in(|| games.reset(out.outputs()).unwrap());
    while endings < 8 {
        let actions = Vec::from_iter(out.masks.chunks(games.layout().action_count()).map(|mask| {
            let legal = Vec::from_iter((0..mask.len()).filter(|&action| mask[action]));
            legal[random.below(legal.len())] as u16
        }));
        allocations += allocations_in(|| games.step(&actions, out.outputs()).unwrap());
        endings += out.terminated.iter().filter(|&&ended| ended).count();
    }
    allocations
}

#[test]
fn vector_environments() {
    for rules in ["tournament", "casual", "tournament+captures=huffing"] {
        let start = checkers_rules::learn::Episode::new(rules.parse().unwrap());
        assert_eq!(allocations_in_steps(start), 0, "{rules}");
    }
    for &variant in draughts_rules::Variant::ALL {
        let start = draughts_rules::learn::Episode::new(variant.into());
        assert_eq!(allocations_in_steps(start), 0, "{variant}");
    }
    for table in ["4n", "3c+track=64", "4c+lap+fold+jack=any"] {
        let start = jackaroo_rules::learn::Episode::new(table.parse().unwrap());
        assert_eq!(allocations_in_steps(start), 0, "{table}");
    }
}
