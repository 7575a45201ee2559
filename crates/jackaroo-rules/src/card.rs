//! One playing card.

use core::{fmt, str::FromStr};

use game_support::Lenient;
use game_trait::Excerpt;

/// A card's rank, which decides what it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Ace to King.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// The face value, from 1 for the Ace to 13 for the King.
    #[inline]
    pub const fn value(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) const fn letter(self) -> char {
        b"A23456789TJQK"[self as usize] as char
    }
}

/// A card's suit. It matters only for Jacks under [`HouseRule::RedJack`](crate::HouseRule::RedJack).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    /// In the order in which cards are listed.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// Whether it is hearts or diamonds.
    #[inline]
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    const fn letter(self) -> char {
        b"SHDC"[self as usize] as char
    }

    pub(crate) const fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }
}

/// One of the 52 cards. The text form is a rank of `A23456789TJQK`, then a suit of `SHDC`.
///
/// ```
/// use jackaroo_rules::{Card, Rank, Suit};
///
/// assert_eq!("10h".parse(), Ok(Card::new(Rank::Ten, Suit::Hearts)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(4 * rank as u8 + suit as u8)
    }

    /// Its rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        use Rank::*;
        // Unlike a table, this costs nothing where the caller matches on the rank.
        match self.0 / 4 {
            0 => Ace,
            1 => Two,
            2 => Three,
            3 => Four,
            4 => Five,
            5 => Six,
            6 => Seven,
            7 => Eight,
            8 => Nine,
            9 => Ten,
            10 => Jack,
            11 => Queen,
            _ => King,
        }
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize % 4]
    }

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
        // Phones follow a suit's symbol with a selector for its emoji form.
        Some((Self::new(rank, suit), rest[sign.len_utf8()..].trim_start_matches('\u{fe0f}')))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        game_support::padded(f, |f| write!(f, "{}{}", self.rank().letter(), self.suit().letter()))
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
        match Self::split_off(text.trimmed()) {
            Some((card, "")) => Ok(card),
            _ => Err(ParseCardError::Unreadable(Excerpt::new(text))),
        }
    }
}

/// Why a text is not a card, or not a set of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ParseCardError {
    /// This is not a rank and a suit.
    #[error("{0} is not a card: write a rank of A23456789TJQK, then a suit of SHDC")]
    Unreadable(Excerpt),
    /// This card is listed twice.
    #[error("the card {0} is listed twice")]
    Twice(Card),
}
