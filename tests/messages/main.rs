//! The `messages` feature of the three rules crates.

mod board_games;
mod catalogues;
mod jackaroo;
mod own_catalogue;

/// `text` without the invisible characters that keep its directions apart.
fn visible(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}', '\u{200F}'], "")
}

/// Checks one value's texts in Arabic, English and French. `english` is what English must say.
#[track_caller]
fn assert_translated([ar, en, fr]: [String; 3], english: Option<String>) {
    assert_eq!(en, english.unwrap_or(en.clone()));
    assert!(fr != en && visible(&fr) == fr, "{fr}");
    let mut depth = 0;
    let outside_isolates = ar.chars().filter(|&letter| {
        depth += i32::from(letter == '\u{2068}') - i32::from(letter == '\u{2069}');
        depth == 0 && (letter.is_alphabetic() || letter == '\u{200F}')
    });
    let letters: Vec<_> = outside_isolates.collect();
    assert!(letters.first().is_some_and(|first| !first.is_ascii()) && depth == 0, "{ar:?}");
}

/// Each value is translated, and reads in English as its `Display` does.
macro_rules! assert_all_translated {
    ($messages:ty, $values:expr) => {
        let languages = ["ar", "en", "fr"].map(|language| <$messages>::new(language).unwrap());
        for value in $values {
            let texts = languages.each_ref().map(|messages| messages.text(&value));
            crate::assert_translated(texts, Some(value.to_string()));
        }
    };
}
use assert_all_translated;
