//! Finding the legal move that a written one means, with the help of the moves after it.

use core::borrow::Borrow;

use smallvec::SmallVec;

use crate::pdn::dialect::Dialect;
use crate::pdn::line::after;
use crate::pdn::{flaw::MAX_READINGS, syntax::MoveWord};

pub(crate) struct Unresolved<P: Dialect> {
    pub(crate) reason: P::MoveTextError,
    /// Whether the limit on readings stopped the search.
    pub(crate) gave_up: bool,
}

impl<P: Dialect> Unresolved<P> {
    pub(crate) fn is_ambiguous(&self) -> bool {
        P::candidates(&self.reason).next().is_some()
    }
}

/// Each is one of the captures that a word may mean, and a position that it may have led to.
type Readings<P> = SmallVec<[(<P as game_trait::GameState>::Move, P); 4]>;

/// The position after as many of `moves` as can be played from `start`, and how many that is. An
/// ambiguous last move counts.
pub(crate) fn playable<P: Dialect>(
    start: &P,
    mut moves: impl Iterator<Item: Borrow<MoveWord>> + Clone,
) -> (P, usize) {
    let (mut position, mut played) = (*start, 0);
    while let Some(word) = moves.next() {
        match resolve(&position, word.borrow(), moves.clone()) {
            Ok(mv) => (position, played) = (after(position, mv), played + 1),
            Err(why) => {
                return (
                    position,
                    played + usize::from(why.is_ambiguous() && moves.next().is_none()),
                );
            }
        }
    }
    (position, played)
}

/// The move that `word` means. Where several captures fit, the one under which `later` is legal.
#[inline]
pub(crate) fn resolve<P: Dialect>(
    position: &P,
    word: &MoveWord,
    later: impl Iterator<Item: Borrow<MoveWord>>,
) -> Result<P::Move, Unresolved<P>> {
    P::find(position, word).or_else(|reason| settle(position, reason, later))
}

/// Follows all the captures side by side until one is left, so nothing is searched twice.
fn settle<P: Dialect>(
    position: &P,
    reason: P::MoveTextError,
    mut later: impl Iterator<Item: Borrow<MoveWord>>,
) -> Result<P::Move, Unresolved<P>> {
    let mut readings = Readings::<P>::new();
    for capture in P::candidates(&reason) {
        // A king's circuit leaves the same position either way round.
        let next = after(*position, capture);
        if readings.iter().all(|&(_, known)| known != next) {
            readings.push((capture, next));
        }
    }
    narrow(readings, |readings| later.next().map(|word| advance::<P>(readings, word.borrow())))
        .map_err(|gave_up| Unresolved { reason, gave_up })
}

/// Plays the `next` move on every reading until one capture is left, or the moves run out. The error
/// tells whether the limit on readings stopped it.
fn narrow<M: Copy + Eq, P>(
    mut readings: SmallVec<[(M, P); 4]>,
    mut next: impl FnMut(&[(M, P)]) -> Option<SmallVec<[(M, P); 4]>>,
) -> Result<M, bool> {
    while let Some(&(first, _)) = readings.first() {
        if readings.iter().all(|&(capture, _)| capture == first) {
            return Ok(first);
        }
        readings = next(&readings).ok_or(false)?;
        if readings.is_empty() {
            // No reading survives this move, so the replay will stop there and report it.
            return Ok(first);
        } else if readings.len() > MAX_READINGS {
            return Err(true);
        }
    }
    Err(false)
}

fn advance<P: Dialect>(readings: &[(P::Move, P)], word: &MoveWord) -> Readings<P> {
    let mut next = Readings::<P>::new();
    for &(capture, position) in readings {
        match P::find(&position, word) {
            Ok(mv) => next.push((capture, after(position, mv))),
            Err(error) => {
                for reading in P::candidates(&error).map(|mv| (capture, after(position, mv))) {
                    if !next.contains(&reading) {
                        next.push(reading);
                    }
                }
            }
        }
    }
    next
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No known game reaches the limit, so here every later move doubles the readings.
    #[test]
    fn the_search_gives_up_past_its_limit() {
        let gave_up_after = |mut moves: core::ops::Range<u8>| {
            narrow(SmallVec::from_slice(&[('a', ()), ('b', ())]), |readings| {
                moves.next().map(|_| readings.repeat(2).into())
            })
        };
        assert_eq!(gave_up_after(0..5), Err(false), "64 readings are allowed");
        assert_eq!(gave_up_after(0..6), Err(true));
    }
}
