//! The fields of a FEN. A rules crate reads the squares in them, and its own last field.

mod error;

use core::fmt;

pub use error::ParsePositionError;
use game_support::Lenient;
use game_trait::Excerpt;

use crate::piece::{Color, Piece};
use crate::position::BoardPosition;

/// One thing that a FEN says.
#[derive(Clone, Copy, Debug)]
pub enum FenPart<'a> {
    /// This side is to move.
    Turn(Color),
    /// This piece stands on the squares from the first name to the second, which may be the same.
    Pieces(Piece, &'a str, &'a str),
    /// The list in the game's own field, after its letter.
    Extra(&'a str),
    /// The steps of the Frisian kings as lidraughts writes them, such as `+0+247`.
    KingSteps(&'a str),
}

/// Hands each part of `fen` to `take`. `extra` is the letter of the game's own field.
///
/// # Errors
/// The text is not a FEN on any board, or `take` refuses a part.
pub fn read_fen<P: BoardPosition>(
    fen: &str,
    max_bytes: usize,
    extra: &str,
    mut take: impl FnMut(FenPart<'_>) -> Result<(), ParsePositionError<P>>,
) -> Result<(), ParsePositionError<P>> {
    if fen.len() > max_bytes {
        return Err(ParsePositionError::TooLong { max_bytes });
    }
    let fen = fen.plain();
    let mut fields = without_wrapping(&fen).split(':').map(Lenient::trimmed);
    let first = fields.next().unwrap_or_default();
    let turn =
        side_named(first).ok_or_else(|| ParsePositionError::NoSideToMove(Excerpt::new(first)))?;
    take(FenPart::Turn(turn))?;
    // A bare `B` or `W` after the turn is an empty list, unless that side has another list.
    let bare_letter = fields.clone().next().and_then(side_named);

    let (mut listed, mut has_extra) = ([false; 2], false);
    for field in fields {
        let list = |side: Color| Some((side, field.after(side.letter())?));
        match (Color::ALL.into_iter().find_map(list), field.after(extra)) {
            (Some((side, list)), _) if !listed[side as usize] => {
                listed[side as usize] = true;
                list.split_terminator(',').try_for_each(|item| take(pieces(side, item)))?;
            }
            (Some((second, _)), _) if bare_letter == Some(second) => {
                return Err(ParsePositionError::DoubledTurn { first: turn, second });
            }
            (_, Some(list)) if !has_extra => {
                has_extra = !list.is_empty();
                take(FenPart::Extra(list))?;
            }
            _ if field.starts_with('+') => take(FenPart::KingSteps(field))?,
            _ if field.is_empty() || is_clock(field) => {}
            _ => return Err(ParsePositionError::UnexpectedField(Excerpt::new(field))),
        }
    }
    if listed == [false; 2] {
        return Err(ParsePositionError::NoPieces);
    }
    let missing = Color::ALL.into_iter().find(|&side| !listed[side as usize]);
    missing.map_or(Ok(()), |side| Err(ParsePositionError::MissingSide(side)))
}

/// Writes the turn, then White's pieces and Black's. `pieces_of` gives a side's squares.
///
/// # Errors
/// Those of the formatter.
pub fn write_fen<P: BoardPosition>(
    f: &mut fmt::Formatter<'_>,
    position: &P,
    pieces_of: impl Fn(&P, Color) -> P::SquareSet,
) -> fmt::Result {
    f.write_str(position.side_to_move().letter())?;
    for side in [Color::White, Color::Black] {
        write!(f, ":{}", side.letter())?;
        for (index, square) in pieces_of(position, side).into_iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            let is_king = position.piece_at(square).is_some_and(Piece::is_king);
            write!(f, "{comma}{}{square}", if is_king { "K" } else { "" })?;
        }
    }
    Ok(())
}

pub(crate) fn side_named(field: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|side| field.is(side.letter()))
}

/// Takes off the tag, the quotes and the full stop that may surround a FEN.
fn without_wrapping(fen: &str) -> &str {
    let in_tag = || fen.after("[")?.after("FEN")?.strip_suffix(']');
    let quoted = in_tag().unwrap_or(fen).trimmed();
    let fen = quoted.trim_matches(['"', '“', '”']).trimmed();
    fen.strip_suffix('.').unwrap_or(fen)
}

fn is_clock(field: &str) -> bool {
    let count = field.after("H").or_else(|| field.after("F"));
    count.is_some_and(|count| count.parse::<u64>().is_ok())
}

fn pieces(side: Color, item: &str) -> FenPart<'_> {
    let squares = item.after("K").unwrap_or(item);
    let (first, last) = squares.split_once('-').unwrap_or((squares, squares));
    let piece = if item.after("K").is_some() { Piece::King } else { Piece::Man };
    FenPart::Pieces(piece(side), first, last)
}
