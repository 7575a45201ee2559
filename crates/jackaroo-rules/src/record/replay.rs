//! Playing the lines below a record's tags.

use alloc::vec::Vec;

use game_support::read_tag;

use super::error::{Fault, ReadErrorKind};
use super::{entry::Entry, lines::Lines};
use crate::cards::Deal;
use crate::game::{Game, Step};
use crate::moves::Ending;

pub(super) fn replay(lines: &mut Lines<'_>, game: &mut Game) -> Result<(), Fault> {
    let (mut set_aside, mut end) = (Vec::new(), None);
    while let Some((line, text)) = lines.peek() {
        let at = |kind| (line, kind);
        if read_tag(text).is_some() {
            return Err(at(ReadErrorKind::OutOfOrder));
        }
        match lines.take().parse().map_err(at)? {
            Entry::Step(step) if set_aside.is_empty() && end.is_none() => {
                take_step(game, step).map_err(at)?;
            }
            Entry::SetAside(deal) => set_aside.push((line, deal)),
            Entry::End(ending) if end.is_none() => end = Some((line, ending)),
            _ => return Err(at(ReadErrorKind::OutOfOrder)),
        }
    }
    restore_deals(game, &set_aside)?;
    end.map_or(Ok(()), |(line, ending)| restore_end(game, ending).map_err(|kind| (line, kind)))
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

fn restore_end(game: &mut Game, ending: Ending) -> Result<(), ReadErrorKind> {
    // A refusal leaves the game as it was, which the comparison reports.
    let _ = game.declare(ending);
    (game.ending() == Some(ending)).then_some(()).ok_or(ReadErrorKind::WrongEnding(ending))
}
