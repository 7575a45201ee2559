//! Cards, sets of cards and deals as text.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded, write_joined};
use game_trait::Excerpt;

use crate::cards::{Card, CardSet, Deal, DealError, ParseCardError, Rank, Suit};

impl Rank {
    pub(crate) const fn letter(self) -> char {
        b"A23456789TJQK"[self as usize] as char
    }
}

impl Suit {
    const fn letter(self) -> char {
        b"SHDC"[self as usize] as char
    }

    pub(crate) const fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }
}

impl Card {
    /// Reads the card at the start of `text`, and returns what follows it.
    pub(crate) fn split_off(text: &str) -> Option<(Self, &str)> {
        let (rank, rest) = match text.strip_prefix("10") {
            Some(rest) => (Rank::Ten, rest),
            None => {
                let letter = text.chars().next()?.to_ascii_uppercase();
                (Rank::ALL.into_iter().find(|rank| rank.letter() == letter)?, &text[1..])
            }
        };
        let sign = rest.chars().next()?.to_ascii_uppercase();
        let suit =
            Suit::ALL.into_iter().find(|suit| [suit.letter(), suit.symbol()].contains(&sign))?;
        Some((Self::new(rank, suit), &rest[sign.len_utf8()..]))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write!(f, "{}{}", self.rank().letter(), self.suit().letter()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        let text = &*text.plain();
        match Self::split_off(text.trimmed()) {
            Some((card, "")) => Ok(card),
            _ => Err(ParseCardError::Unreadable(Excerpt::new(text))),
        }
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
            Self::EMPTY => f.write_str("-"),
            cards if f.alternate() => write_joined(f, cards, " "),
            Self::ALL => f.write_str("*"),
            cards => write_joined(f, cards, ""),
        })
    }
}

impl FromStr for CardSet {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        let text = text.plain();
        let mut rest = match text.trimmed() {
            "-" => return Ok(Self::EMPTY),
            "*" => return Ok(Self::ALL),
            cards => cards,
        };
        let mut set = Self::EMPTY;
        loop {
            let (card, after) =
                Card::split_off(rest).ok_or(ParseCardError::Unreadable(Excerpt::new(rest)))?;
            if set.contains(card) {
                return Err(ParseCardError::Twice(card));
            }
            set.insert(card);
            rest = after.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            if rest.is_empty() {
                return Ok(set);
            }
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write_joined(f, self.hands(), "/"))
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Deal({self})")
    }
}

impl FromStr for Deal {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        let mut hands = arrayvec::ArrayVec::<CardSet, 4>::new();
        for hand in text.split('/') {
            hands.try_push(hand.parse()?).map_err(|_| DealError::NotHands)?;
        }
        Self::new(&hands)
    }
}
