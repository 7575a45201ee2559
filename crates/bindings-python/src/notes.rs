//! Reading PDN's notes from the plain data that they serialise as.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlainNote {
    Strength(String),
    Glyph(u16),
    Comment(String),
    /// Each note comes with the ply of the variation that it follows.
    Variation {
        moves: Vec<String>,
        notes: Vec<(usize, PlainNote)>,
    },
}

macro_rules! conversions {
    ($module:ident, $rules:ident) => {
        pub(crate) mod $module {
            use game_trait::GameState;
            use pyo3::PyResult;
            use $rules::pdn::{Line, Note, NoteError, Record};

            use super::PlainNote;
            use crate::convert::{illegal_move, invalid_note};

            pub(crate) fn add(record: &mut Record, ply: usize, note: PlainNote) -> PyResult<()> {
                let note = fitted(record.main_line(), ply, note)?;
                record.annotate(ply, note).map_err(invalid_note)
            }

            /// The note that `plain` means after `ply` moves of `line`.
            fn fitted(line: &Line, ply: usize, plain: PlainNote) -> PyResult<Note> {
                let (moves, notes) = match plain {
                    PlainNote::Strength(marks) => return Ok(Note::Strength(marks)),
                    PlainNote::Glyph(number) => return Ok(Note::Glyph(number)),
                    PlainNote::Comment(text) => return Ok(Note::Comment(text)),
                    PlainNote::Variation { moves, notes } => (moves, notes),
                };
                if !(1..=line.moves().len()).contains(&ply) {
                    return Err(invalid_note(NoteError::NoSuchPly(ply)));
                }
                let mut start = *line.start();
                line.moves().take(ply - 1).for_each(|mv| start.play_unchecked(mv));
                let mut variation = Line::new(start);
                for text in moves {
                    let mv = variation.position().parse_move(&text).map_err(illegal_move)?;
                    variation.play(mv).map_err(illegal_move)?;
                }
                for (ply, note) in notes {
                    let note = fitted(&variation, ply, note)?;
                    variation.annotate(ply, note).map_err(invalid_note)?;
                }
                Ok(Note::Variation(variation))
            }
        }
    };
}

conversions!(checkers, checkers_rules);
conversions!(draughts, draughts_rules);
