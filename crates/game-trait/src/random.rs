//! Where randomness comes from.

/// A source of random bits.
///
/// [`SeededRandom`](crate::SeededRandom) is one, and so is any closure that returns a `u64`:
/// `|| rng.next_u64()` wraps a generator from the `rand` crate.
///
/// ```
/// use game_trait::{Random, SeededRandom};
///
/// let mut random = SeededRandom::new(7);
/// let die = 1 + random.below(6);
/// assert!((1..=6).contains(&die));
/// ```
pub trait Random {
    /// The next 64 random bits.
    fn next_u64(&mut self) -> u64;

    /// A number below `bound`, each equally likely. 0 if `bound` is 0.
    ///
    /// The same bits give the same number on every platform and in every release.
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let scaled = scale(self.next_u64(), bound);
        if (scaled as u64) < bound {
            return without_bias(self, bound, scaled);
        }
        (scaled >> 64) as usize
    }
}

impl<F: FnMut() -> u64> Random for F {
    #[inline]
    fn next_u64(&mut self) -> u64 {
        self()
    }
}

/// One of `items`, each equally likely. It draws no bits where there is no choice.
///
/// This is how [`GameState::random_move`](crate::GameState::random_move) chooses by default.
#[inline]
pub fn choose<T: Copy>(items: &[T], random: &mut (impl Random + ?Sized)) -> Option<T> {
    match items {
        [] | [_] => items.first().copied(),
        _ => items.get(random.below(items.len())).copied(),
    }
}

/// The high half is the number drawn. The low half tells whether the draw must be repeated.
#[inline]
fn scale(bits: u64, bound: u64) -> u128 {
    u128::from(bits) * u128::from(bound)
}

/// Lemire's rejection step: redraws while in the surplus that would favour some numbers.
#[cold]
fn without_bias(random: &mut (impl Random + ?Sized), bound: u64, mut scaled: u128) -> usize {
    // Each draw passes at least half of the time, so only a stuck source runs out of tries.
    const TRIES: usize = 256;
    let surplus = bound.wrapping_neg() % bound;
    for _ in 0..TRIES {
        if scaled as u64 >= surplus {
            break;
        }
        scaled = scale(random.next_u64(), bound);
    }
    (scaled >> 64) as usize
}
