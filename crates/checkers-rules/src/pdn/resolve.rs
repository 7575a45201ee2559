//! Finding the legal move that a written one means, with the help of the moves after it.

use alloc::vec::Vec;

use game_trait::Excerpt;

use super::MOST_READINGS;
use super::word::{Meaning, MoveWord};
use crate::text::moves::Written;
use crate::{AmbiguousMove, Move, MoveTextError, ParseMoveError, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Unresolved {
    pub(super) reason: MoveTextError,
    /// Whether the limit on readings stopped the search.
    pub(super) gave_up: bool,
}

/// The move that `word` means. Where several captures fit, the one under which `later` is legal.
pub(super) fn resolve<'a>(
    position: &Position,
    word: &MoveWord,
    later: impl Iterator<Item = &'a MoveWord>,
) -> Result<Move, Unresolved> {
    find(position, word).or_else(|reason| match reason {
        MoveTextError::Ambiguous(captures) => settle(position, captures, later, MOST_READINGS),
        _ => Err(Unresolved { reason, gave_up: false }),
    })
}

fn find(position: &Position, word: &MoveWord) -> Result<Move, MoveTextError> {
    match word.meaning {
        Meaning::Path(ref path) => position.find_move(path),
        Meaning::Huff(square) => {
            position.check(Move::huff(square))?;
            Ok(Move::huff(square))
        }
        Meaning::OffBoard(_) | Meaning::Unreadable => Err(match word.text.parse::<Written>() {
            Err(error @ ParseMoveError::Square(_)) => error.into(),
            _ => ParseMoveError::Unreadable(Excerpt::new(&word.text)).into(),
        }),
    }
}

/// Follows all the captures side by side until one is left, so nothing is searched twice.
fn settle<'a>(
    position: &Position,
    captures: AmbiguousMove,
    mut later: impl Iterator<Item = &'a MoveWord>,
    most_readings: usize,
) -> Result<Move, Unresolved> {
    // Each is a capture and a position that it may have led to.
    let mut readings: Vec<(Move, Position)> = Vec::new();
    for capture in captures.moves() {
        // A king's circuit takes the same pieces either way round.
        if readings.iter().all(|(known, _)| known.captured() != capture.captured()) {
            readings.push((capture, position.after(capture)));
        }
    }
    let reason = MoveTextError::Ambiguous(captures);
    while let Some(&(first, _)) = readings.first() {
        if readings.iter().all(|&(capture, _)| capture == first) {
            return Ok(first);
        }
        let Some(word) = later.next() else { break };
        readings = advance(&readings, word);
        if readings.is_empty() {
            // No reading survives this move, so the replay will stop there and report it.
            return Ok(first);
        } else if readings.len() > most_readings {
            return Err(Unresolved { reason, gave_up: true });
        }
    }
    Err(Unresolved { reason, gave_up: false })
}

fn advance(readings: &[(Move, Position)], word: &MoveWord) -> Vec<(Move, Position)> {
    let mut next = Vec::with_capacity(readings.len());
    for &(capture, position) in readings {
        match find(&position, word) {
            Ok(mv) => next.push((capture, position.after(mv))),
            Err(MoveTextError::Ambiguous(captures)) => {
                for reading in captures.moves().map(|mv| (capture, position.after(mv))) {
                    if !next.contains(&reading) {
                        next.push(reading);
                    }
                }
            }
            Err(_) => {}
        }
    }
    next
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pdn::word::a_move;

    /// No known game reaches the real limit, so this one has a lower.
    #[test]
    fn the_search_gives_up_past_its_limit() {
        let position: Position = "B:W6,7,14,15,31:B2,K26,K27".parse().unwrap();
        let Err(MoveTextError::Ambiguous(captures)) = position.parse_move("2x18") else { panic!() };
        let later = [MoveWord::new("31x24", a_move("31x24").unwrap().0)];
        let gave_up = |most| settle(&position, captures, later.iter(), most).unwrap_err().gave_up;
        assert!(gave_up(1));
        assert!(!gave_up(2));
    }
}
