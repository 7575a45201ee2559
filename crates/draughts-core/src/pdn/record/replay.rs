//! Playing a draft's moves, to make a record of it.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::mem;

use game_trait::Excerpt;

use super::Record;
use crate::pdn::dialect::{Dialect, Stop};
use crate::pdn::header::{Fault, Reading, Style};
use crate::pdn::line::{Line, Note};
use crate::pdn::resolve::{Unresolved, resolve};
use crate::pdn::syntax::{Draft, Item, WrittenMove, spell_out, tag};
use crate::pdn::{Flaw, WarningKind};

/// The record, as far as it goes, and what stopped it.
pub(crate) fn replay<P: Dialect>(
    assumed: P::Rules,
    mut draft: Draft,
) -> (Record<P>, Option<Fault<P>>) {
    let flaw = draft.flaw.take().map(|(place, flaw)| Fault::at(place, flaw.into()));
    let mut reading = Reading::new(draft);
    let fen = reading.stated(tag::FEN).map(|(_, fen)| fen);
    let (mut line, style, fault) = match reading.read_start::<P>(assumed) {
        Ok(start) => {
            let mut items = mem::take(&mut reading.draft.main_line);
            let (line, stop) = play(start.position, &mut items, &mut reading);
            let fault = stop.and_then(|(index, Unresolved { reason, gave_up })| {
                let WrittenMove { word, place, number } = items[index].as_move()?;
                let moves: Vec<_> = items.iter().filter_map(|i| Some(&i.as_move()?.word)).collect();
                let (played, is_named, fen) = (line.moves().len(), start.is_named, fen.as_deref());
                let stop = Stop { moves: &moves, played, reason, is_named, fen };
                let kind =
                    if gave_up { Flaw::TooAmbiguous.into() } else { P::explain(assumed, stop) };
                let move_text = Some(Excerpt::new(&word.text));
                Some(Fault { place: *place, move_number: *number, move_text, kind })
            });
            (line, start.style, fault)
        }
        Err(fault) => {
            let opening = P::new(assumed);
            (Line::new(opening), Style::usual(&opening.convention()), Some(fault))
        }
    };
    // A move may fail only because the text before it is broken, so the earlier fault is reported.
    let fault = flaw.into_iter().chain(fault).min_by_key(|fault| fault.place);
    let outcome = reading.read_outcome(&mut line, style);
    let (tags, warnings) = reading.finish();
    (Record { tags, line, outcome, warnings, style }, fault)
}

/// Plays `items` up to the first move that fails, and gives that one's index.
fn play<P: Dialect>(
    start: P,
    items: &mut [Item],
    reading: &mut Reading,
) -> (Line<P>, Option<(usize, Unresolved<P>)>) {
    let mut line = Line::with_capacity(start, items.iter().filter_map(Item::as_move).count());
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
            Item::Strength(marks) => line.push_note(Note::Strength(mem::take(marks))),
            Item::Glyph(glyph) => line.push_note(Note::Glyph(*glyph)),
            Item::Comment(text) => line.push_note(Note::Comment(mem::take(text))),
            Item::Variation(items) => line.push_note(variation(before_last, items, reading)),
        }
    }
    (line, None)
}

fn find<P: Dialect>(
    position: &P,
    written: &WrittenMove,
    later: &[Item],
) -> Result<P::Move, Unresolved<P>> {
    resolve(position, &written.word, later.iter().filter_map(|item| Some(&item.as_move()?.word)))
}

/// The alternative to the move played in `start`. What cannot be played is kept as a comment.
fn variation<P: Dialect>(start: Option<P>, items: &mut [Item], reading: &mut Reading) -> Note<P> {
    let first = items.iter().enumerate().find_map(|(at, item)| Some((at, item.as_move()?)));
    let Some((at, first)) = first else { return as_comment(items) };
    let Some(start) = start else {
        reading.warn(first.place, WarningKind::VariationBeforeMoves);
        return as_comment(items);
    };
    if let Err(why) = find(&start, first, &items[at + 1..]) {
        return cut(items, why, reading);
    }
    let (mut line, stop) = play(start, items, reading);
    if let Some((index, why)) = stop {
        line.push_note(cut(&items[index..], why, reading));
    }
    Note::Variation(line)
}

/// The rest of a variation, whose first move cannot be played.
fn cut<P: Dialect>(rest: &[Item], why: Unresolved<P>, reading: &mut Reading) -> Note<P> {
    if let Some(WrittenMove { word, place, .. }) = rest.iter().find_map(Item::as_move) {
        reading.warn(
            *place,
            WarningKind::VariationCut {
                text: Excerpt::new(&word.text),
                reason: why.reason.to_string(),
            },
        );
    }
    as_comment(rest)
}

fn as_comment<P: Dialect>(items: &[Item]) -> Note<P> {
    let mut text = String::new();
    spell_out(items, &mut text);
    Note::Comment(text)
}
