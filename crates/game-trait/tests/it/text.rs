//! Quoting bad input.

use game_trait::Excerpt;

#[test]
fn an_excerpt_keeps_a_short_text_whole() {
    let excerpt = Excerpt::new("it's \"so\"");
    assert_eq!((excerpt.as_str(), excerpt.to_string().as_str()), ("it's \"so\"", "`it's \"so\"`"));
    assert_eq!(format!("{excerpt:?}"), excerpt.to_string());
}

#[test]
fn an_excerpt_cuts_between_characters() {
    assert_eq!(Excerpt::new(&"€".repeat(100)).to_string(), "`€€€€€€…`");
}

#[test]
fn an_excerpt_cannot_forge_a_line() {
    assert_eq!(Excerpt::new("a\nb\x1b").to_string(), "`a\\nb\\u{1b}`");
}
