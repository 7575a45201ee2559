//! Writing a record as PDN 3.0.

use alloc::string::String;
use core::fmt::{self, Write};

use game_support::{padded, plain_char, write_escaped};

use super::Record;
use crate::dialect::{Dialect, Side};
use crate::header::Style;
use crate::line::{Note, Tree, after};
use crate::syntax::{HUFF, is_huff_command};

const MAX_LINE_CHARS: usize = 79;

impl<D: Dialect> fmt::Display for Record<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            writeln!(f, "{}", self.tags)?;
            let mut page = Page { out: f, style: self.style, column: 0, word: String::new() };
            page.line(D::tree(&self.line), 1)?;
            // In PDN 3.0 a game ends with `*` whatever its result, which the tag holds.
            page.start_word()?.push('*');
            page.start_word()?;
            f.write_str("\n\n")
        })
    }
}

/// Writes one note as a record would, but with a variation's moves numbered from 1.
///
/// # Errors
/// Those of `f`.
pub fn write_note<D: Dialect>(note: &D::Note, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let style = match D::view(note) {
        Note::Variation(line) => Style::usual(&D::convention(D::tree(line).start())),
        // No other note has moves, so any style will do.
        _ => Style { first: Side::White, algebraic: false },
    };
    padded(f, |f| {
        let mut page = Page { out: f, style, column: 0, word: String::new() };
        page.notes::<D>(core::slice::from_ref(note), 1)?;
        page.start_word().map(drop)
    })
}

/// Fills lines with words. It holds back the last word, since marks may yet be added to it.
struct Page<'a, W> {
    out: &'a mut W,
    style: Style,
    column: usize,
    word: String,
}

impl<W: Write> Page<'_, W> {
    fn line<D: Dialect>(&mut self, line: &Tree<D>, mut number: usize) -> fmt::Result {
        let (mut position, mut interrupted, style) = (*line.start(), true, self.style);
        self.notes::<D>(line.notes(0), number)?;
        for (ply, &mv) in (1..).zip(line.moves()) {
            let marks = line.strength(ply);
            let (notes, marks) = (&line.notes(ply)[marks.iter().len()..], marks.unwrap_or(""));
            let (word, huffed) = (self.start_word()?, D::huffed(mv));
            let opens_pair = D::side_to_move(&position) == style.first;
            if let Some(square) = huffed {
                write!(word, "{{{HUFF} {square}{marks}]}}")?;
            } else {
                if opens_pair || interrupted {
                    write!(word, "{number}{} ", if opens_pair { "." } else { "..." })?;
                }
                D::write_move(word, &position, mv, style.algebraic)?;
                word.push_str(marks);
            }
            self.notes::<D>(notes, number)?;
            interrupted = huffed.is_some() || !notes.is_empty();
            number += usize::from(!opens_pair && huffed.is_none());
            position = after(position, mv);
        }
        Ok(())
    }

    fn notes<D: Dialect>(&mut self, notes: &[D::Note], number: usize) -> fmt::Result {
        for note in notes {
            let word = self.start_word()?;
            match D::view(note) {
                Note::Strength(marks) => word.push_str(marks),
                Note::Glyph(glyph) => write!(word, "${glyph}")?,
                Note::Comment(text) => write_comment(word, text)?,
                Note::Variation(line) => {
                    word.push('(');
                    self.line(D::tree(line), number)?;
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
                let fits = self.column + 1 + width(self.word.lines().next()) <= MAX_LINE_CHARS;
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

/// Escapes braces, huff commands, and what a reader of lines would take for a tag or a `%` line.
/// Any other command, such as `[%clk 0:04:31]`, stays one.
fn write_comment(word: &mut String, text: &str) -> fmt::Result {
    let is_indent = |letter| matches!(plain_char(letter), None | Some(' '));
    word.push('{');
    write_escaped(word, text, |before, rest| {
        let is_tag_or_skipped = rest.starts_with(['[', '%']) && !rest.starts_with("[%");
        rest.starts_with(['{', '}'])
            || is_huff_command(rest)
            || (is_tag_or_skipped && before.trim_end_matches(is_indent).ends_with('\n'))
    })?;
    word.push('}');
    Ok(())
}
