//! Playing a draft's moves, to make a record of it.

use alloc::{string::String, vec::Vec};
use core::mem;

use game_trait::Excerpt;

use super::Record;
use crate::dialect::{Dialect, Stop};
use crate::header::{Fault, Reading, Style};
use crate::line::{Move, Note, Tree};
use crate::resolve::{Unresolved, resolve};
use crate::syntax::{Doubt, Draft, Flaw, Item, WrittenMove, spell_out, tag};

/// The record, as far as it goes, and what stopped it.
pub(super) fn replay<D: Dialect>(dialect: &D, draft: Draft) -> (Record<D>, Option<Fault<D>>) {
    let flaw = draft.flaw.map(|(place, flaw)| Fault::at(place, D::flaw(flaw)));
    let mut reading = Reading::<D>::new(draft);
    let fen = reading.stated(tag::FEN).map(|(_, fen)| fen);
    let (mut line, style, fault) = match reading.read_start(dialect) {
        Ok(start) => {
            let mut items = mem::take(&mut reading.draft.main_line);
            let (line, stop) = play(start.position, &mut items, &mut reading);
            let fault = stop.and_then(|(index, Unresolved { reason, gave_up })| {
                let WrittenMove { word, place, number } = items[index].as_move()?;
                let moves: Vec<_> = items.iter().filter_map(|i| Some(&i.as_move()?.word)).collect();
                let (played, is_named, fen) = (line.moves().len(), start.is_named, fen.as_deref());
                let stop = Stop { moves: &moves, played, reason, is_named, fen };
                let kind =
                    if gave_up { D::flaw(Flaw::TooAmbiguous) } else { dialect.explain(stop) };
                let move_text = Some(Excerpt::new(&word.text));
                Some(Fault { place: *place, move_number: *number, move_text, kind })
            });
            (line, start.style, fault)
        }
        Err(fault) => {
            let opening = dialect.assumed();
            (Tree::new(opening), Style::usual(&D::convention(&opening)), Some(fault))
        }
    };
    // A move may fail only because the text before it is broken, so the earlier fault is reported.
    let fault = flaw.into_iter().chain(fault).min_by_key(|fault| fault.place);
    let outcome = reading.read_outcome(&mut line, style);
    let (tags, warnings) = reading.finish();
    (Record { tags, line: D::line(line), outcome, warnings, style }, fault)
}

/// Plays `items` up to the first move that fails, and gives that one's index.
fn play<D: Dialect>(
    start: D::Position,
    items: &mut [Item],
    reading: &mut Reading<D>,
) -> (Tree<D>, Option<(usize, Unresolved<D>)>) {
    let mut line = Tree::with_capacity(start, items.iter().filter_map(Item::as_move).count());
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

fn find<D: Dialect>(
    position: &D::Position,
    written: &WrittenMove,
    later: &[Item],
) -> Result<Move<D>, Unresolved<D>> {
    resolve(position, &written.word, later.iter().filter_map(|item| Some(&item.as_move()?.word)))
}

/// The alternative to the move played in `start`. What cannot be played is kept as a comment.
fn variation<D: Dialect>(
    start: Option<D::Position>,
    items: &mut [Item],
    reading: &mut Reading<D>,
) -> Note<String, Tree<D>> {
    let first = items.iter().enumerate().find_map(|(at, item)| Some((at, item.as_move()?)));
    let Some((at, first)) = first else { return as_comment(items) };
    let Some(start) = start else {
        reading.doubt(first.place, Doubt::VariationBeforeMoves);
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
fn cut<D: Dialect>(
    rest: &[Item],
    why: Unresolved<D>,
    reading: &mut Reading<D>,
) -> Note<String, Tree<D>> {
    if let Some(WrittenMove { word, place, .. }) = rest.iter().find_map(Item::as_move) {
        reading.warn(*place, D::variation_cut(Excerpt::new(&word.text), why.reason));
    }
    as_comment(rest)
}

fn as_comment<L>(items: &[Item]) -> Note<String, L> {
    let mut text = String::new();
    spell_out(items, &mut text);
    Note::Comment(text)
}
