//! Writing a record as PDN 3.0.

use alloc::string::String;
use core::fmt::{self, Write};

use game_support::write_escaped;

use super::{Line, Note, Record};
use crate::{Color, Move, Position};

const WIDTH: usize = 79;
const HUFF: &str = "[%huff";

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.tags)?;
        let mut page = Page { out: f, column: 0, word: String::new() };
        page.line(self.main_line(), 1)?;
        // In PDN 3.0 a game ends with `*` whatever its result, which the tag holds.
        page.start_word()?.push('*');
        page.start_word()?;
        f.write_str("\n\n")
    }
}

/// Fills lines with words. It holds back the last word, since marks may yet be added to it.
struct Page<'a, W> {
    out: &'a mut W,
    column: usize,
    word: String,
}

impl<W: Write> Page<'_, W> {
    fn line(&mut self, line: &Line, mut number: usize) -> fmt::Result {
        let (mut position, mut interrupted) = (*line.start(), true);
        self.notes(line.notes(0), number)?;
        for (ply, mv) in (1..).zip(line.moves()) {
            let (strength, notes) = match line.notes(ply) {
                [Note::Strength(marks), notes @ ..] => (marks.as_str(), notes),
                notes => ("", notes),
            };
            let (word, side) = (self.start_word()?, position.side_to_move());
            if mv.is_huff() {
                write!(word, "{{{HUFF} {}{strength}]}}", mv.from())?;
            } else {
                match side {
                    Color::Black => write!(word, "{number}. ")?,
                    Color::White if interrupted => write!(word, "{number}... ")?,
                    Color::White => {}
                }
                write_move(word, &position, mv)?;
                word.push_str(strength);
            }
            self.notes(notes, number)?;
            interrupted = mv.is_huff() || !notes.is_empty();
            number += usize::from(side == Color::White && !mv.is_huff());
            position = position.after(mv);
        }
        Ok(())
    }

    fn notes(&mut self, notes: &[Note], number: usize) -> fmt::Result {
        for note in notes {
            let word = self.start_word()?;
            match note {
                Note::Strength(marks) => word.push_str(marks),
                Note::Glyph(glyph) => write!(word, "${glyph}")?,
                Note::Comment(text) => write_comment(word, text)?,
                Note::Variation(line) => {
                    word.push('(');
                    self.line(line, number)?;
                    self.word.push(')');
                }
            }
        }
        Ok(())
    }

    /// Puts out the word that was held back, unless it is a `(` that the next one follows.
    fn start_word(&mut self) -> Result<&mut String, fmt::Error> {
        if !matches!(self.word.as_str(), "" | "(") {
            let width = |line: Option<&str>| line.map_or(0, |line| line.chars().count());
            if self.column > 0 {
                let fits = self.column + 1 + width(self.word.lines().next()) <= WIDTH;
                self.out.write_char(if fits { ' ' } else { '\n' })?;
                self.column = if fits && !self.word.contains('\n') { self.column + 1 } else { 0 };
            }
            self.column += width(self.word.lines().next_back());
            self.out.write_str(&self.word)?;
            self.word.clear();
        }
        Ok(&mut self.word)
    }
}

/// A capture's two ends, or its whole path where they would not single it out.
fn write_move(word: &mut String, position: &Position, mv: Move) -> fmt::Result {
    if mv.captured().len() > 1 && position.find_move(&[mv.from(), mv.to()]) == Ok(mv) {
        write!(word, "{}x{}", mv.from(), mv.to())
    } else {
        write!(word, "{mv}")
    }
}

/// Escapes braces, huff commands, and what a reader of lines would take for a tag or a `%` line.
fn write_comment(word: &mut String, text: &str) -> fmt::Result {
    word.push('{');
    write_escaped(word, text, |before, rest| {
        rest.starts_with(['{', '}'])
            || is_huff(rest)
            || (rest.starts_with(['[', '%']) && before.trim_end_matches(' ').ends_with('\n'))
    })?;
    word.push('}');
    Ok(())
}

fn is_huff(text: &str) -> bool {
    text.get(..HUFF.len()).is_some_and(|start| start.eq_ignore_ascii_case(HUFF))
}

/// Splits a comment at its first huff command: the text before, the argument and the text after.
pub(super) fn find_huff(comment: &str) -> Option<(&str, &str, &str)> {
    let (at, _) = comment.match_indices('[').find(|&(at, _)| is_huff(&comment[at..]))?;
    let (argument, after) = comment[at + HUFF.len()..].split_once(']')?;
    Some((&comment[..at], argument.trim(), after))
}
