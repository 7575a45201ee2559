//! Writing a record as PDN 3.0.

use alloc::string::String;
use core::fmt::{self, Write};

use game_support::{padded, plain_char, write_escaped};

use super::Record;
use crate::pdn::dialect::Dialect;
use crate::pdn::header::Style;
use crate::pdn::line::{Line, Note, after};
use crate::pdn::syntax::{HUFF, is_huff_command};

const MAX_LINE_CHARS: usize = 79;

impl<P: Dialect> fmt::Display for Record<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            for line in &self.titles {
                f.write_char('%')?;
                write_escaped(f, line, |_, rest| rest.starts_with('\n'))?;
                f.write_char('\n')?;
            }
            writeln!(f, "{}", self.tags)?;
            let mut page = Page { out: f, style: self.style, column: 0, word: String::new() };
            page.line(&self.line, 1)?;
            // In PDN 3.0 a game ends with `*` whatever its result, which the tag holds.
            page.start_word()?.push('*');
            page.start_word()?;
            f.write_str("\n\n")
        })
    }
}

impl<P: Dialect> fmt::Display for Note<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // No other note has moves, so any style will do.
        let start = if let Self::Variation(line) = self { *line.start() } else { P::default() };
        let style = Style::usual(&start.convention());
        padded(f, |f| {
            let mut page = Page { out: f, style, column: 0, word: String::new() };
            page.notes(core::slice::from_ref(self), 1)?;
            page.start_word().map(drop)
        })
    }
}

/// Fills lines with words. It holds back the last word, since marks may yet be added to it.
struct Page<'a, W> {
    out: &'a mut W,
    style: Style,
    column: usize,
    word: String,
}

impl<W: Write> Page<'_, W> {
    fn line<P: Dialect>(&mut self, line: &Line<P>, mut number: usize) -> fmt::Result {
        let (mut position, mut interrupted, style) = (*line.start(), true, self.style);
        self.notes(line.notes(0), number)?;
        for (ply, mv) in (1..).zip(line.moves()) {
            let marks = line.strength(ply);
            let (notes, marks) = (&line.notes(ply)[marks.iter().len()..], marks.unwrap_or(""));
            let (word, huffed) =
                (self.start_word()?, P::path(mv).next().filter(|_| P::path(mv).len() == 1));
            let opens_pair = position.side_to_move() == style.first;
            if let Some(square) = huffed {
                write!(word, "{{{HUFF} {square}{marks}]}}")?;
            } else {
                if opens_pair || interrupted {
                    write!(word, "{number}{} ", if opens_pair { "." } else { "..." })?;
                }
                write_move(word, &position, mv, style.algebraic)?;
                word.push_str(marks);
            }
            self.notes(notes, number)?;
            interrupted = huffed.is_some() || !notes.is_empty();
            number += usize::from(!opens_pair && huffed.is_none());
            position = after(position, mv);
        }
        Ok(())
    }

    fn notes<P: Dialect>(&mut self, notes: &[Note<P>], number: usize) -> fmt::Result {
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

/// Writes a legal step or capture: its two ends, or its whole path where they would not do.
fn write_move<P: Dialect>(
    out: &mut String,
    position: &P,
    mv: P::Move,
    algebraic: bool,
) -> fmt::Result {
    let (last, is_capture) = (P::path(mv).len() - 1, P::captured(mv).into_iter().next().is_some());
    let is_short = last < 2 || position.is_told_by_its_ends(mv);
    let sign = if is_capture { position.convention().capture_sign } else { "-" };
    let mut named = P::path(mv).enumerate().filter(|&(at, _)| !is_short || at == 0 || at == last);
    named.try_for_each(|(at, square)| {
        write!(
            out,
            "{}{}",
            if at == 0 { "" } else { sign },
            P::name(square, algebraic).ok_or(fmt::Error)?
        )
    })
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
