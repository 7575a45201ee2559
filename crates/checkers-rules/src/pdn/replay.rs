//! Playing a draft's moves, to make a record of it.

use alloc::{string::String, vec::Vec};
use core::mem;

use game_trait::Excerpt;

use super::draft::{Draft, Item, WrittenMove, spell_out};
use super::resolve::{Unresolved, resolve};
use super::word::Meaning;
use super::{Line, Note, ReadErrorKind, Record, WarningKind};
use super::{error::Fault, warning::Warnings};
use crate::{Move, Position};

/// The record, as far as it goes, and what stopped it.
pub(super) fn replay(mut draft: Draft) -> (Record, Option<Fault>) {
    let mut items = mem::take(&mut draft.main_line);
    let (line, fault) = match draft.read_start() {
        Ok(start) => {
            let (line, stop) = play(start, &mut items, &mut draft.warnings);
            (line, stop.and_then(|(index, why)| explain(why, &items[index..])))
        }
        Err(fault) => (Line::new(Position::default()), Some(fault)),
    };
    // A move may fail only because the text around it is broken.
    let fault = match (fault, draft.fault.take()) {
        (Some(played), Some(parsed)) if parsed.place > played.place && !parsed.is_io() => {
            Some(played)
        }
        (played, parsed) => parsed.or(played),
    };
    let outcome = draft.read_outcome(line.position().outcome());
    (Record::assemble(draft.tags, line, outcome, draft.warnings.in_order()), fault)
}

/// The fault in the move that `rest` starts with.
fn explain(why: Unresolved, rest: &[Item]) -> Option<Fault> {
    let off_board = |item: &Item| match item.as_move()?.word.meaning {
        Meaning::OffBoard(number) => Some(number),
        _ => None,
    };
    // A 10×10 game may open with a move that is merely illegal here. Later squares give it away,
    // but one alone is more likely a slip of the finger.
    let later = || rest.iter().filter_map(off_board).nth(1);
    let (item, written) = rest.first().and_then(|item| Some((item, item.as_move()?)))?;
    let kind = match off_board(item).or_else(later) {
        Some(number) => ReadErrorKind::LargerBoard(number),
        None if why.gave_up => ReadErrorKind::TooAmbiguous,
        None => ReadErrorKind::Move(why.reason),
    };
    let move_text = Some(Excerpt::new(&written.word.text));
    Some(Fault { place: written.place, move_number: written.number, move_text, kind })
}

/// Plays `items` up to the first move that fails, and gives that one's index.
fn play(
    start: Position,
    items: &mut [Item],
    warnings: &mut Warnings,
) -> (Line, Option<(usize, Unresolved)>) {
    let mut line = Line::with_capacity(start, items.len());
    let mut before_last = None;
    for index in 0..items.len() {
        let (done, later) = items.split_at_mut(index + 1);
        match &mut done[index] {
            Item::Move(written) => match find(line.position(), written, later) {
                Ok(mv) => {
                    before_last = Some(*line.position());
                    line.push_legal(mv);
                }
                Err(why) => return (line, Some((index, why))),
            },
            Item::Note(note) => line.push_note(mem::replace(note, Note::Glyph(0))),
            Item::Variation(items) => {
                line.push_note(variation(before_last, mem::take(items), warnings));
            }
        }
    }
    (line, None)
}

fn find(position: &Position, written: &WrittenMove, later: &[Item]) -> Result<Move, Unresolved> {
    let later = later.iter().filter_map(Item::as_move).map(|written| &written.word);
    resolve(position, &written.word, later)
}

/// The alternative to the move played in `start`. What cannot be played is kept as a comment.
fn variation(start: Option<Position>, mut items: Vec<Item>, warnings: &mut Warnings) -> Note {
    let first = items.iter().enumerate().find_map(|(at, item)| Some((at, item.as_move()?)));
    let Some((at, first)) = first else { return as_comment(&items) };
    let Some(start) = start else {
        warnings.add(first.place, WarningKind::VariationBeforeMoves);
        return as_comment(&items);
    };
    if let Err(why) = find(&start, first, &items[at + 1..]) {
        return cut(&items, why, warnings);
    }
    let (mut line, stop) = play(start, &mut items, warnings);
    if let Some((index, why)) = stop {
        line.push_note(cut(&items[index..], why, warnings));
    }
    Note::Variation(line)
}

/// The rest of a variation, whose first move cannot be played.
fn cut(rest: &[Item], Unresolved { reason, .. }: Unresolved, warnings: &mut Warnings) -> Note {
    if let Some(WrittenMove { word, place, .. }) = rest.iter().find_map(Item::as_move) {
        warnings.add(*place, WarningKind::VariationCut { text: Excerpt::new(&word.text), reason });
    }
    as_comment(rest)
}

fn as_comment(items: &[Item]) -> Note {
    let mut text = String::new();
    spell_out(items, &mut text);
    Note::Comment(text)
}
