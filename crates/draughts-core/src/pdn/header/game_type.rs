//! The `GameType` and `Variant` tags: which game it is, who starts, and how squares are named.

use alloc::{format, string::String, vec::Vec};

use game_support::Lenient;
use game_trait::Excerpt;

use super::numbering::{Flips, Numbering};
use crate::{fen::side_named, pdn::Convention, piece::Color};

/// The games that a tag may name in words, by their `GameType` numbers.
const GAMES: [(u8, &[&str]); 19] = [
    (0, &["chess"]),
    (20, &["international", "polish", "10x10", "международные"]),
    (21, &["english", "american", "american english", "straight", "английские"]),
    (22, &["italian", "italiana"]),
    (23, &["pool", "american pool", "jamaican"]),
    (24, &["spanish", "española", "españolas"]),
    (25, &["russian", "shashki", "русские"]),
    (26, &["brazilian", "бразильские"]),
    (27, &["canadian", "12x12"]),
    (28, &["portuguese"]),
    (29, &["czech", "česká"]),
    (30, &["turkish", "türk"]),
    (31, &["thai"]),
    (40, &["frisian", "fries"]),
    (41, &["spantsiretti"]),
    (50, &["othello", "reversi"]),
    // These are not in the PDN standard. Online servers use them.
    (96, &["breakthrough", "brkthru"]),
    (97, &["frysk"]),
    (98, &["antidraughts", "giveaway", "suicide", "поддавки"]),
];

/// Whether a tag's word for this number names an option of any game: breakthrough or giveaway.
pub(super) const fn is_option(number: u8) -> bool {
    matches!(number, 96 | 98)
}

/// The number of the game that `name` is the name of. An opening's name, such as "Russian
/// defence", is not a game's.
pub(super) fn named(name: &str) -> Option<u8> {
    const FILLERS: [&str; 9] =
        ["draughts", "checkers", "dama", "dáma", "damas", "daması", "шашки", "8x8", "64"];
    let name = name.to_lowercase().replace('×', "x");
    let words = name.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).collect();
    let find = |name: &str| GAMES.iter().find(|(_, names)| names.contains(&name));
    // A size may follow the name, as in "International 10x10".
    let sized = || if let [game, "10x10" | "12x12"] = words[..] { find(game) } else { None };
    let bare = if name == "checkers" { "english".into() } else { words.join(" ") };
    find(&bare).or_else(sized).map(|&(number, _)| number)
}

/// The number of the game that a `GameType` tag names.
pub(super) fn number(value: &str) -> Option<u8> {
    let first = value.split(',').next()?;
    first.number().or_else(|| named(first))
}

/// What the fields of a `GameType` tag say.
pub(super) struct Fields {
    pub(super) starter: Color,
    pub(super) numbering: Numbering,
    /// Whether they announce the notation that the writer uses.
    pub(super) is_usual: bool,
}

impl Fields {
    /// As an error, the field that does not fit this game.
    pub(super) fn read(value: &str, usual: &Convention) -> Result<Self, Excerpt> {
        let mut fields = value.split(',').map(Lenient::trimmed);
        let [number, starter, width, height, notation, mirrored] =
            core::array::from_fn(|_| fields.next().filter(|field| !field.is_empty()));
        let mut misfits = [width, height].into_iter().flatten();
        let misfit = misfits.find(|size| size.number() != Some(usual.size));
        if let Some(field) = misfit.or_else(|| fields.find(|field| !field.is_empty())) {
            return Err(Excerpt::new(field));
        }
        let starter = field(starter, side_named)?;
        let starter = starter.unwrap_or(usual.starter);
        let mirrored = field(mirrored, |text| text.number().filter(|&flag| flag <= 1))?;
        let notation = field(notation, |text| {
            let (algebraic, corner) = match text.after("N") {
                Some(corner) => (false, corner),
                None => (true, text.after("A").or_else(|| text.after("S"))?),
            };
            Some((algebraic, Flips::to_corner(corner.number().filter(|&corner| corner < 4)?)))
        })?;

        // Corners are as the starter sees them, so the other starter has the board turned round.
        let turned = if starter == usual.starter { Flips::NONE } else { Flips::HALF_TURN };
        let is_mirror_image = mirrored.is_some_and(|flag| (flag == 1) != usual.is_mirrored);
        let board = turned ^ if is_mirror_image { Flips::LEFT_TO_RIGHT } else { Flips::NONE };
        let (numbers, letters) = match notation {
            Some((true, corner)) => (Flips::NONE, corner ^ board),
            Some((false, corner)) => (corner ^ board ^ first_square(usual), turned),
            None => (Flips::NONE, turned),
        };
        let numbering = Numbering { size: usual.size, numbers, letters };
        let is_usual = number.and_then(Lenient::number).is_some()
            && notation.is_none_or(|(algebraic, _)| algebraic == usual.is_algebraic)
            && numbering.is_usual();
        Ok(Self { starter, numbering, is_usual })
    }
}

fn field<T>(text: Option<&str>, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Excerpt> {
    text.map(|text| read(text).ok_or_else(|| Excerpt::new(text))).transpose()
}

const fn first_square(usual: &Convention) -> Flips {
    Flips::to_corner(usual.first_square as u8)
}

/// The tag for a game in the usual notation that `starter` starts.
pub(super) fn text(number: u8, usual: &Convention, starter: Color) -> String {
    let size = usual.size;
    if starter == usual.starter {
        return format!("{number}");
    }
    let (kind, corner) =
        if usual.is_algebraic { ('A', Flips::NONE) } else { ('N', first_square(usual)) };
    let (corner, mirrored) = ((corner ^ Flips::HALF_TURN).corner(), u8::from(usual.is_mirrored));
    format!("{number},{},{size},{size},{kind}{corner},{mirrored}", starter.letter())
}
