//! A position as text.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded};
use game_trait::Excerpt;

use super::fen_error::ParsePositionError;
use crate::board::{Color, Piece, Square, SquareSet};
use crate::position::{Position, Setup};
use crate::rules::Rules;

impl Position {
    /// The longest FEN that is read, unless [`from_fen_with_limit`](Self::from_fen_with_limit)
    /// says otherwise. The longest that is written has under 200 bytes.
    pub const MAX_TEXT_BYTES: usize = game_support::MAX_POSITION_BYTES;

    /// Reads a FEN, to be played under `rules`. `parse` does the same under the default rules.
    ///
    /// It takes either colour first, squares in any order, ranges, algebraic squares, spaces,
    /// lower case, a trailing dot, clock fields and the `[FEN "…"]` wrapper.
    ///
    /// # Errors
    /// The text is not a FEN or is longer than [`MAX_TEXT_BYTES`](Self::MAX_TEXT_BYTES), or the
    /// position is not valid.
    pub fn from_fen(fen: &str, rules: Rules) -> Result<Self, ParsePositionError> {
        Self::from_fen_with_limit(fen, rules, Self::MAX_TEXT_BYTES)
    }

    /// As [`from_fen`](Self::from_fen), with another limit on the length of the text.
    ///
    /// # Errors
    /// The text is not a FEN or is longer than `max_bytes`, or the position is not valid.
    pub fn from_fen_with_limit(
        fen: &str,
        rules: Rules,
        max_bytes: usize,
    ) -> Result<Self, ParsePositionError> {
        Ok(read_setup(fen, max_bytes)?.build(rules)?)
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(fen: &str) -> Result<Self, ParsePositionError> {
        Self::from_fen(fen, Rules::default())
    }
}

/// Writes FEN, such as `B:WK10,18,24:B12,16`. A pending huff is a last field, such as `:X14`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            f.write_str(letter(self.side))?;
            for color in [Color::White, Color::Black] {
                write!(f, ":{}", letter(color))?;
                for (index, square) in self.pieces(color).iter().enumerate() {
                    let comma = if index == 0 { "" } else { "," };
                    let king = if self.kings().contains(square) { "K" } else { "" };
                    write!(f, "{comma}{king}{square}")?;
                }
            }
            if self.huffable != 0 {
                write!(f, ":X{}", self.huffable())?;
            }
            Ok(())
        })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {})", self.rules)
    }
}

const fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// Reads a FEN without validating the position.
impl FromStr for Setup {
    type Err = ParsePositionError;

    fn from_str(fen: &str) -> Result<Self, ParsePositionError> {
        read_setup(fen, Position::MAX_TEXT_BYTES)
    }
}

fn read_setup(fen: &str, max_bytes: usize) -> Result<Setup, ParsePositionError> {
    if fen.len() > max_bytes {
        return Err(ParsePositionError::TooLong { max_bytes });
    }
    let fen = fen.plain();
    let mut fields = without_wrapping(&fen).split(':').map(Lenient::trimmed);
    let first = fields.next().unwrap_or_default();
    let side = side_named(first).ok_or(ParsePositionError::NoSideToMove(Excerpt::new(first)))?;
    let mut setup = Setup::default();
    setup.set_side_to_move(side);
    // A bare `B` or `W` after the turn is an empty list, unless that side has another list.
    let bare_letter = fields.clone().next().and_then(side_named);

    let mut listed = [false; 2];
    for field in fields {
        let list = |color| Some((color, field.after(letter(color))?));
        match (Color::ALL.into_iter().find_map(list), field.after("X")) {
            (Some((color, list)), _) if !listed[color as usize] => {
                listed[color as usize] = true;
                for_each_item(list, |item| place(&mut setup, color, item))?;
            }
            (Some((second, _)), _) if bare_letter == Some(second) => {
                return Err(ParsePositionError::DoubledTurn { first: side, second });
            }
            (_, Some(list)) if setup.huffable().is_empty() => {
                setup.set_huffable(read_huffable(list)?);
            }
            _ if is_clock(field) => {}
            _ => return Err(ParsePositionError::UnexpectedField(Excerpt::new(field))),
        }
    }
    match Color::ALL.into_iter().find(|&color| !listed[color as usize]) {
        Some(color) => Err(ParsePositionError::MissingSide(color)),
        None => Ok(setup),
    }
}

fn side_named(field: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| field.is(letter(color)))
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

fn for_each_item(
    list: &str,
    read: impl FnMut(&str) -> Result<(), ParsePositionError>,
) -> Result<(), ParsePositionError> {
    list.split_terminator(',').try_for_each(read)
}

/// Places one square or range of squares, such as `K10` or `21-32`.
fn place(setup: &mut Setup, color: Color, item: &str) -> Result<(), ParsePositionError> {
    let (piece, squares) = match item.after("K") {
        Some(squares) => (Piece::King(color), squares),
        None => (Piece::Man(color), item),
    };
    let (first, last) = squares.split_once('-').unwrap_or((squares, squares));
    let (first, last): (Square, Square) = (first.parse()?, last.parse()?);
    if last < first {
        return Err(ParsePositionError::BackwardRange { first, last });
    }
    for &square in &Square::ALL[first.index()..=last.index()] {
        if setup.piece_at(square).is_some() {
            return Err(ParsePositionError::SquareTwice(square));
        }
        setup.put(square, piece);
    }
    Ok(())
}

fn read_huffable(list: &str) -> Result<SquareSet, ParsePositionError> {
    let mut huffable = SquareSet::EMPTY;
    for_each_item(list, |item| {
        let square = item.parse()?;
        if huffable.contains(square) {
            return Err(ParsePositionError::SquareTwice(square));
        }
        huffable.insert(square);
        Ok(())
    })?;
    Ok(huffable)
}
