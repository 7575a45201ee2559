//! Renaming squares, from the notation that a `GameType` tag announces to the usual one.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::BitXor;

use crate::notation::{Name, Written};
use crate::pdn::syntax::{Item, MoveWord};

/// Reflections of the board: bit 0 swaps left and right, and bit 1 near and far. `^` combines two.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Flips(u8);

impl Flips {
    pub(super) const NONE: Self = Self(0);
    pub(super) const LEFT_TO_RIGHT: Self = Self(1);
    pub(super) const HALF_TURN: Self = Self(3);

    /// Those that take the near left corner to this one, numbered as in a `GameType` tag.
    pub(super) const fn to_corner(corner: u8) -> Self {
        Self(corner)
    }

    pub(super) const fn corner(self) -> u8 {
        self.0
    }

    /// `None` if the place is not on a grid of this width and height.
    fn apply(self, (column, row): (u8, u8), (width, height): (u8, u8)) -> Option<(u8, u8)> {
        let (from_right, from_far) = (width.checked_sub(column + 1)?, height.checked_sub(row + 1)?);
        Some((
            if self.0 & 1 == 0 { column } else { from_right },
            if self.0 & 2 == 0 { row } else { from_far },
        ))
    }
}

impl BitXor for Flips {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// How a file's names of squares differ from the usual ones.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    pub(super) size: u8,
    pub(super) numbers: Flips,
    pub(super) letters: Flips,
}

impl Numbering {
    pub(super) const USUAL: Self = Self { size: 0, numbers: Flips::NONE, letters: Flips::NONE };

    pub(super) fn is_usual(self) -> bool {
        self.numbers == Flips::NONE && self.letters == Flips::NONE
    }

    /// A name that is not on the board stays, for the error to quote.
    fn name(self, name: Name) -> Name {
        let per_row = self.size / 2;
        let numbered = || {
            let index = name.number()?.checked_sub(1)?;
            let place = (index.checked_rem(per_row)?, index / per_row);
            let (column, row) = self.numbers.apply(place, (per_row, self.size))?;
            Name::numbered(row * per_row + column + 1)
        };
        let algebraic = || {
            let (file, rank) = self.letters.apply(name.file_and_rank()?, (self.size, self.size))?;
            Some(Name::algebraic(file, rank))
        };
        numbered().or_else(algebraic).unwrap_or(name)
    }

    pub(super) fn word(self, mut word: MoveWord) -> MoveWord {
        match &mut word.written {
            Some(Written::Path(path)) => path.iter_mut().for_each(|name| *name = self.name(*name)),
            Some(Written::Short(file, path)) => {
                *file = self
                    .name(Name::algebraic(*file, 0))
                    .file_and_rank()
                    .map_or(*file, |(file, _)| file);
                path.iter_mut().for_each(|name| *name = self.name(*name));
            }
            Some(Written::Huff(name)) => *name = self.name(*name),
            None => {}
        }
        word
    }

    pub(super) fn rename(self, items: &mut [Item]) {
        for item in items {
            match item {
                Item::Move(written) => written.word = self.word(written.word.clone()),
                Item::Variation(items) => self.rename(items),
                _ => {}
            }
        }
    }

    /// Whatever is not a list of squares stays, for the FEN's reader to judge.
    pub(super) fn fen(self, fen: &str) -> String {
        if self.is_usual() {
            return fen.into();
        }
        let fen = fen.replace(char::is_whitespace, "");
        let field = |field: &str| match field.strip_prefix(['W', 'B', 'X', 'w', 'b', 'x']) {
            Some(list) => {
                let items: Vec<_> = list.split(',').map(|item| self.fen_item(item)).collect();
                format!("{}{}", &field[..1], items.join(","))
            }
            None => field.into(),
        };
        fen.trim_end_matches('.').split(':').map(field).collect::<Vec<_>>().join(":")
    }

    /// One square or a range, such as `K10` or `21-32`.
    fn fen_item(self, item: &str) -> String {
        let squares = item.trim_start_matches(['K', 'k']);
        let king = &item[..item.len() - squares.len()];
        let names = match squares.split_once('-') {
            Some((first, last)) => (first.parse::<u8>().ok().zip(last.parse().ok()))
                .and_then(|(first, last)| (first..=last).map(Name::numbered).collect()),
            None => Name::whole(squares).map(|name| vec![name]),
        };
        let Some(names) = names.filter(|names| !names.is_empty()) else { return item.into() };
        names.iter().map(|&name| format!("{king}{}", self.name(name))).collect::<Vec<_>>().join(",")
    }
}
