//! Playing a draft's moves, to make a record of it.

use alloc::string::{String, ToString};
use core::mem;

use game_trait::Excerpt;

use super::Record;
use crate::fen::ParsePositionError;
use crate::pdn::header::{Claim, Fault, Start, Style};
use crate::pdn::resolve::{Unresolved, resolve};
use crate::pdn::syntax::{Draft, Item, Place, WrittenMove, spell_out, tag};
use crate::pdn::warning::{MAX_WARNINGS, Warning, WarningKind};
use crate::pdn::{Dialect, Flaw, Line, MoveWord, Note, ReadErrorKind};

/// The record, as far as it goes, and what stopped it. Unless a tag names the game, it is played
/// under `rules`.
pub(crate) fn replay<P: Dialect>(
    rules: P::Rules,
    is_certain: bool,
    mut draft: Draft,
) -> (Record<P>, Option<Fault<P>>) {
    let fault_of = |(place, flaw): (Place, Flaw)| Fault::at(place, flaw.into());
    let flaw = draft.flaw.take().map(fault_of);
    let is_unnamed = !is_certain && !Claim::<P>::of(&draft).is_ok_and(|claim| claim.names_a_game());
    let (start, line, fault) = match draft.read_start::<P>(rules, is_certain) {
        Ok(start) => {
            let is_checkers = start.position.convention().is_checkers();
            let is_suspect =
                is_unnamed && is_checkers && draft.has_algebraic_moves() && draft.has_score();
            let doubt = is_suspect.then_some((draft.place, Flaw::AlgebraicWithoutGameType));
            let (line, fault) = play_main_line(start.position, &mut draft);
            (start, line, doubt.map(fault_of).or(fault))
        }
        Err(mut fault) => {
            let position = P::new(rules);
            if let ReadErrorKind::Fen(ParsePositionError::Square(_)) = fault.kind {
                let numbers = draft.numbers_in_fen().into_iter();
                fault.kind = larger_board(&position, numbers, 0).unwrap_or(fault.kind);
            }
            let style = Style::usual(&position.convention());
            (Start { position, style, is_turned: false }, Line::new(position), Some(fault))
        }
    };
    draft.tags.put(tag::PLY_COUNT, Some(&line.moves().len().to_string()));
    let (outcome, doubt) = draft.read_outcome(&line, &start);
    // A move may fail only because the text before it is broken, so the earlier fault is reported.
    let fault =
        flaw.into_iter().chain(fault).min_by_key(|fault| fault.place).or(doubt.map(fault_of));
    let Draft { titles, tags, encoding, mut warnings, .. } = draft;
    warnings.sort_by_key(|&(place, _)| place);
    let warning = |(Place { line, column }, kind)| Warning { line, column, kind };
    let warnings = warnings.into_iter().take(MAX_WARNINGS).map(warning).collect();
    (
        Record {
            titles: titles.lines,
            tags,
            line,
            outcome,
            warnings,
            style: start.style,
            encoding,
        },
        fault,
    )
}

fn play_main_line<P: Dialect>(start: P, draft: &mut Draft) -> (Line<P>, Option<Fault<P>>) {
    let mut items = mem::take(&mut draft.main_line);
    let (mut line, stop) = play(start, &mut items, draft);
    let Some((index, why)) = stop else { return (line, None) };
    let mut rest = items[index..].iter().filter_map(Item::as_move);
    let Some(WrittenMove { word, place, number }) = rest.next() else { return (line, None) };
    let move_text = Excerpt::new(&word.text);
    if why.is_ambiguous() && rest.clone().next().is_none() {
        draft.warn(*place, WarningKind::AmbiguousLastMove(move_text));
        line.push_note(as_comment(&items[index..]));
        return (line, None);
    }
    // A 10×10 game may open with a move that is merely illegal in checkers. Later squares give it
    // away, but one alone is more likely a slip of the finger.
    let numbers = |word: &MoveWord| word.path().iter().filter_map(|name| name.number()).max();
    let later = || larger_board(&start, rest.filter_map(|written| numbers(&written.word)), 1);
    let kind = match why.gave_up {
        true => Flaw::TooAmbiguous.into(),
        false => (larger_board(&start, numbers(word).into_iter(), 0).or_else(later))
            .unwrap_or(ReadErrorKind::Move(why.reason)),
    };
    (line, Some(Fault { place: *place, move_number: *number, move_text: Some(move_text), kind }))
}

/// The error for a checkers game that names more than `slips` squares which its board lacks.
fn larger_board<P: Dialect>(
    start: &P,
    numbers: impl Iterator<Item = u8>,
    slips: usize,
) -> Option<ReadErrorKind<P>> {
    let count = start.squares().into_iter().count();
    let number = numbers.filter(|&number| usize::from(number) > count).nth(slips)?;
    start.convention().is_checkers().then(|| Flaw::LargerBoard(number).into())
}

/// Plays `items` up to the first move that fails, and gives that one's index.
fn play<P: Dialect>(
    start: P,
    items: &mut [Item],
    draft: &mut Draft,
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
            Item::Variation(items) => line.push_note(variation(before_last, items, draft)),
            Item::Setup(place, _) => {
                draft.warn(*place, WarningKind::SetupInVariation);
                line.push_note(as_comment(&items[index..]));
                break;
            }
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
fn variation<P: Dialect>(start: Option<P>, items: &mut [Item], draft: &mut Draft) -> Note<P> {
    let at = items.iter().position(|item| matches!(item, Item::Move(_) | Item::Setup(..)));
    let (at, first) = match at.map(|at| (at, &items[at])) {
        Some((at, Item::Move(first))) => (at, first),
        Some((_, Item::Setup(place, _))) => {
            draft.warn(*place, WarningKind::SetupInVariation);
            return as_comment(items);
        }
        _ => return as_comment(items),
    };
    let Some(start) = start else {
        draft.warn(first.place, WarningKind::VariationBeforeMoves);
        return as_comment(items);
    };
    if let Err(why) = find(&start, first, &items[at + 1..]) {
        return cut(items, why, draft);
    }
    let (mut line, stop) = play(start, items, draft);
    if let Some((index, why)) = stop {
        line.push_note(cut(&items[index..], why, draft));
    }
    Note::Variation(line)
}

/// The rest of a variation, whose first move cannot be played.
fn cut<P: Dialect>(rest: &[Item], why: Unresolved<P>, draft: &mut Draft) -> Note<P> {
    if let Some(WrittenMove { word, place, .. }) = rest.iter().find_map(Item::as_move) {
        draft.warn(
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
