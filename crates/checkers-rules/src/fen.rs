//! A position as text.

use core::{fmt, str::FromStr};

use game_support::Lenient;
use game_trait::Excerpt;

use crate::{
    Color, ParseSquareError, Piece, Position, Rules, Setup, SetupError, Square, SquareSet,
};

impl Position {
    /// Reads a FEN, to be played under `rules`. `parse` does the same under the default rules.
    ///
    /// It takes either colour first, squares in any order, ranges, algebraic squares, spaces,
    /// lower case, a trailing dot, clock fields and the `[FEN "…"]` wrapper.
    ///
    /// # Errors
    /// The text is not a FEN, or the position is not valid.
    pub fn from_fen(fen: &str, rules: Rules) -> Result<Self, ParsePositionError> {
        Ok(fen.parse::<Setup>()?.build(rules)?)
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
        let mut fields = unwrap(fen).split(':').map(Lenient::trimmed);
        let first = fields.next().unwrap_or_default();
        let side = Color::ALL.into_iter().find(|&color| first.is(letter(color)));
        let mut setup = Self::default();
        setup.set_side_to_move(side.ok_or(ParsePositionError::NoSideToMove(Excerpt::new(first)))?);

        let mut listed = [false; 2];
        for field in fields {
            let list = |color| Some((color, field.after(letter(color))?));
            match (Color::ALL.into_iter().find_map(list), field.after("X")) {
                (Some((color, list)), _) if !listed[color as usize] => {
                    listed[color as usize] = true;
                    for_each_item(list, |item| place(&mut setup, color, item))?;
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
}

/// Takes off the tag, the quotes and the full stop that may surround a FEN.
fn unwrap(fen: &str) -> &str {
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
    let (first, last) = squares.split_once(['-', '–']).unwrap_or((squares, squares));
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

/// Why a text is not the FEN of a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The first field is not `B` or `W`.
    #[error("a FEN starts with the side to move, B or W, and not with {0}")]
    NoSideToMove(Excerpt),
    /// There is no field for this side's pieces.
    #[error("the FEN has no list of {0}'s pieces")]
    MissingSide(Color),
    /// A field is unknown, or comes twice.
    #[error("the FEN has an unknown or repeated field, {0}")]
    UnexpectedField(Excerpt),
    /// A square does not exist.
    #[error(transparent)]
    Square(#[from] ParseSquareError),
    /// This square is listed twice.
    #[error("square {0} is listed twice")]
    SquareTwice(Square),
    /// A range runs from a higher square to a lower.
    #[error("the range {first}-{last} runs backward")]
    BackwardRange {
        /// Its first square.
        first: Square,
        /// Its last.
        last: Square,
    },
    /// The text was read, but the position is not valid.
    #[error(transparent)]
    Invalid(#[from] SetupError),
}
