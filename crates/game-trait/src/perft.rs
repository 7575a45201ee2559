//! Counting move sequences, to test and to time a move generator.

use core::hint::black_box;

use crate::GameState;

/// Counts the sequences of exactly `depth` moves from `state`.
///
/// The last ply is counted without being played. A line that ends sooner, or that reaches a chance
/// event sooner, counts for nothing.
pub fn perft<G: GameState>(state: &G, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => state.count_moves() as u64,
        // Most states are one ply from the leaves: this arm spares them a call.
        2 => sum_over_successors(
            state,
            #[inline(always)]
            |next| next.count_moves() as u64,
        ),
        _ => sum_over_successors(state, |next| perft(next, depth - 1)),
    }
}

/// Counts as [`perft`] does, but plays the last ply too, so that it times playing as well.
pub fn perft_playing_leaves<G: GameState>(state: &G, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => play_leaves(state),
        2 => sum_over_successors(state, play_leaves),
        _ => sum_over_successors(state, |next| perft_playing_leaves(next, depth - 1)),
    }
}

#[inline(never)]
fn play_leaves<G: GameState>(state: &G) -> u64 {
    sum_over_successors(state, |leaf| {
        black_box(leaf);
        1
    })
}

// Left to itself the compiler keeps these calls, and checkers perft takes 19% more instructions.
#[inline(always)]
fn sum_over_successors<G: GameState>(state: &G, value: impl Fn(&G) -> u64) -> u64 {
    let mut total = 0;
    state.for_each_successor(
        #[inline(always)]
        |next| total += value(next),
    );
    total
}
