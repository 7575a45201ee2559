//! The fields of a checkers or draughts FEN. Sides are numbered as their seats are: Black is 0.

use core::fmt::{self, Display};

use game_trait::Excerpt;

use crate::typed::Lenient;

const LETTERS: [&str; 2] = ["B", "W"];

/// One thing that a FEN says.
#[derive(Clone, Copy, Debug)]
pub enum FenPart<'a> {
    /// This side is to move.
    Turn(usize),
    /// A square or a range of squares, such as `K10` or `21-32`.
    Pieces {
        /// Whose pieces stand there.
        side: usize,
        /// Whether they are kings.
        kings: bool,
        /// The name of the first square.
        first: &'a str,
        /// That of the last, which may be the same.
        last: &'a str,
    },
    /// The list in the game's own field, after its letter.
    Extra(&'a str),
}

/// Why a text is not a FEN on any board.
#[derive(Clone, Copy, Debug)]
pub enum FenFault {
    /// It is longer than the limit.
    TooLong,
    /// This first field is not `B` or `W`.
    NoSideToMove(Excerpt),
    /// The first field and the second each name a side to move.
    DoubledTurn(usize, usize),
    /// This side has no list.
    MissingSide(usize),
    /// This field is unknown, or comes twice.
    UnexpectedField(Excerpt),
}

/// Hands each part of `fen` to `take`. `extra` is the letter of the game's own field.
///
/// # Errors
/// The first that `take` gives, or that `refuse` makes of a fault.
pub fn read_fen<E>(
    fen: &str,
    (max_bytes, extra): (usize, &str),
    refuse: impl Fn(FenFault) -> E,
    mut take: impl FnMut(FenPart<'_>) -> Result<(), E>,
) -> Result<(), E> {
    if fen.len() > max_bytes {
        return Err(refuse(FenFault::TooLong));
    }
    let fen = fen.plain();
    let mut fields = without_wrapping(&fen).split(':').map(Lenient::trimmed);
    let first = fields.next().unwrap_or_default();
    let turn =
        side_named(first).ok_or_else(|| refuse(FenFault::NoSideToMove(Excerpt::new(first))))?;
    take(FenPart::Turn(turn))?;
    // A bare `B` or `W` after the turn is an empty list, unless that side has another list.
    let bare_letter = fields.clone().next().and_then(side_named);

    let (mut listed, mut has_extra) = ([false; 2], false);
    for field in fields {
        let list = |side: usize| Some((side, field.after(LETTERS[side])?));
        match ((0..2).find_map(list), field.after(extra)) {
            (Some((side, list)), _) if !listed[side] => {
                listed[side] = true;
                list.split_terminator(',').try_for_each(|item| take(pieces(side, item)))?;
            }
            (Some((second, _)), _) if bare_letter == Some(second) => {
                return Err(refuse(FenFault::DoubledTurn(turn, second)));
            }
            (_, Some(list)) if !has_extra => {
                has_extra = !list.is_empty();
                take(FenPart::Extra(list))?;
            }
            _ if is_clock(field) => {}
            _ => return Err(refuse(FenFault::UnexpectedField(Excerpt::new(field)))),
        }
    }
    (0..2)
        .find(|&side| !listed[side])
        .map_or(Ok(()), |side| Err(refuse(FenFault::MissingSide(side))))
}

/// Writes the turn, then White's pieces and Black's: each a square, and whether a king is on it.
///
/// # Errors
/// Those of the formatter.
pub fn write_fen<I: Iterator<Item = (S, bool)>, S: Display>(
    f: &mut fmt::Formatter<'_>,
    turn: usize,
    pieces_of: impl Fn(usize) -> I,
) -> fmt::Result {
    f.write_str(LETTERS[turn])?;
    for side in [1, 0] {
        write!(f, ":{}", LETTERS[side])?;
        for (index, (square, is_king)) in pieces_of(side).enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(f, "{comma}{}{square}", if is_king { "K" } else { "" })?;
        }
    }
    Ok(())
}

fn side_named(field: &str) -> Option<usize> {
    LETTERS.iter().position(|letter| field.is(letter))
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

fn pieces(side: usize, item: &str) -> FenPart<'_> {
    let squares = item.after("K").unwrap_or(item);
    let (first, last) = squares.split_once('-').unwrap_or((squares, squares));
    FenPart::Pieces { side, kings: item.after("K").is_some(), first, last }
}
