//! Playing the lines below a record's tags.

use alloc::vec::Vec;

use game_support::read_tag;

use super::error::{Fault, ReadErrorKind};
use super::{entry::Entry, lines::Lines};
use crate::cards::Deal;
use crate::game::{Game, Step};
use crate::moves::Ending;

/// `must_end` tells that a text which stops without an `end` line has lost its last part.
pub(super) fn replay(lines: &mut Lines<'_>, game: &mut Game, must_end: bool) -> Result<(), Fault> {
    let (mut set_aside, mut end) = (Vec::new(), None);
    while let Some((line, text)) = lines.peek() {
        let at = |kind| (line, kind);
        if read_tag(text).is_some() {
            return Err(at(ReadErrorKind::OutOfOrder));
        }
        lines.place += 1;
        match lines.take().parse() {
            Ok(Entry::End(ending)) if end.is_none() => end = Some((line, ending)),
            // What is left of a line may be another move, as `AS 0+1` is of `AS 0+11`.
            _ if must_end && end.is_none() && lines.is_used_up() => break,
            Ok(Entry::Step(step)) if set_aside.is_empty() && end.is_none() => {
                take_step(game, step).map_err(at)?;
            }
            Ok(Entry::SetAside(deal)) => set_aside.push((line, deal)),
            Ok(_) => return Err(at(ReadErrorKind::OutOfOrder)),
            Err(kind) => return Err(at(kind)),
        }
    }
    restore_deals(game, &set_aside)?;
    match end {
        Some((line, ending)) => restore_end(game, ending).map_err(|kind| (line, kind)),
        None if must_end => Err((lines.number, ReadErrorKind::CutShort)),
        None => Ok(()),
    }
}

fn take_step(game: &mut Game, step: Step) -> Result<(), ReadErrorKind> {
    match step {
        Step::Deal(deal) => game.deal_hands(deal).map_err(ReadErrorKind::Deal),
        Step::Move(mv) => game.play(mv).map_err(|error| ReadErrorKind::Move(error.into())),
    }
}

fn restore_deals(game: &mut Game, set_aside: &[(u64, Deal)]) -> Result<(), Fault> {
    let deals: Vec<Deal> = set_aside.iter().map(|&(_, deal)| deal).collect();
    game.set_deals_aside(&deals).map_err(|error| {
        // The error does not say which deal is at fault: find the first after which they are refused.
        let counts: Vec<usize> = (1..deals.len()).collect();
        let fit = counts.partition_point(|&count| game.set_deals_aside(&deals[..count]).is_ok());
        (set_aside[fit].0, ReadErrorKind::Deal(error))
    })
}

fn restore_end(game: &mut Game, stated: Option<Ending>) -> Result<(), ReadErrorKind> {
    // Someone who types in the winning move may leave `end unfinished` below it.
    let Some(ending) = stated else { return Ok(()) };
    // A refusal leaves the game as it was, which the comparison reports.
    let _ = game.declare(ending);
    (game.ending() == stated).then_some(()).ok_or(ReadErrorKind::WrongEnding(ending))
}
