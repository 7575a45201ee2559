//! An app's own languages, messages and names. All three crates share this code.

use checkers_rules::messages::{Messages, MessagesError};
use checkers_rules::{Color, Ending, IllegalMove, Player, Square};

use crate::visible;

const OCCUPIED: IllegalMove = IllegalMove::Occupied(Square::ALL[10]);

#[test]
fn a_new_language_falls_back_to_english() {
    let text =
        "\u{FEFF}# Deutsch\r-feld = Feld\r\noccupied = { -feld } { $square } ist besetzt\r\n";
    let german = Messages::from_catalogue("de-AT", text).unwrap();
    assert_eq!(german.text(&OCCUPIED), "Feld 11 ist besetzt");
    assert_eq!(german.text(&IllegalMove::GameOver), "the game is over");
    assert_eq!((german.language(), german.is_right_to_left()), ("de-AT", false));
}

#[test]
fn an_override_keeps_the_rest_of_its_language() {
    let french = Messages::from_catalogue("fr_CA", "black = Rouge").unwrap();
    let ending = french.text(&Ending::Resignation(Color::Black));
    assert_eq!(ending, "Blanc l’emporte\u{A0}: Rouge a abandonné");
}

#[test]
fn a_message_that_fails_in_one_branch_falls_back_to_english() {
    let text = "occupied = { $square ->\n [11] { occupied }\n *[other] besetzt\n}";
    let german = Messages::from_catalogue("de", text).unwrap();
    assert_eq!(german.text(&OCCUPIED), "square 11 is occupied");
}

#[test]
fn a_bad_catalogue_is_refused_with_its_line_and_cause() {
    let deep = format!("white = {}", "{".repeat(100_000));
    let hidden = format!("white = {{ {}", "F(\")\", ".repeat(100_000));
    let too_long = "{ \"x\" }".repeat(101);
    let fixed = format!("white = {{ 1 ->\n *[other] {too_long}\n}}");
    let precise = format!("-t = {{ -u(n: 1.{}) }}", "0".repeat(25));
    for (mistake, cause) in [
        ("white Weiß", "this is not Fluent"),
        ("white = { $", "this is not Fluent"),
        ("white = { \"\\u00é\" }", "this is not Fluent"),
        ("white = { \"\\é\" }", "this is not Fluent"),
        ("weiß = Weiß", "this is not Fluent"),
        ("whyte = Weiß", "no message `whyte`"),
        ("-white = Weiß", "the term `-white` has the name of a message"),
        ("black = Rot", "`black` is given a second time"),
        ("occupied = { $feld }", "`occupied` has no variable `$feld`"),
        ("occupied = { $square ->\n [7] { $feld }\n *[other] x\n}", "no variable `$feld`"),
        ("white = { -farbe }", "`farbe` is not defined"),
        ("white = { game-over }", "`game-over` is not defined"),
        ("white = { UPPER() }", "`UPPER` is not defined"),
        ("white = { white }", "`white` cannot be written"),
        ("white =\n .short = W", "`white` cannot be written"),
        ("white = { $square -> x }", "this is not Fluent"),
        ("-t = { UPPER() }", "`UPPER` is not defined"),
        ("white = { { black } }", "braces directly inside braces"),
        ("white = { -t(black) }", "a term's argument"),
        (&precise, "a term's argument"),
        (&fixed, "a choice by a fixed value"),
        (&format!("white = {too_long}"), "`white` cannot be written"),
        (&deep, "more than 128 brackets"),
        (&hidden, "more than 128 brackets"),
    ] {
        let text = format!("# Deutsch\nblack = Schwarz\n{mistake}");
        let error = Messages::from_catalogue("de", &text).unwrap_err();
        assert!(matches!(error, MessagesError::Mistake { line: 3, .. }), "{cause}: {error}");
        assert!(error.to_string().contains(cause), "{cause}: {error}");
        assert!(!error.to_string().contains(char::is_control), "{cause}: {error}");
    }
}

#[test]
fn the_most_brackets_that_are_allowed_fit_on_the_stack() {
    let nested = "{ $n ->\n *[other] ".repeat(128) + "x" + &"\n}".repeat(128);
    let error = Messages::from_catalogue("de", &format!("app-a = (a)\napp-b = {nested}"));
    assert!(error.unwrap_err().to_string().contains("`app-b` cannot be written"));
}

#[test]
fn a_bad_language_is_refused() {
    let error = Messages::new("de").unwrap_err();
    let reason = "there are no messages in `de`: the built-in languages are ar, en, fr";
    assert_eq!(error.to_string(), reason);
    let sent = r#"{"no_catalogue":{"language":"de","built_in":["ar","en","fr"]}}"#;
    assert_eq!(serde_json::to_string(&error).unwrap(), sent);
    for tag in ["", "عربي", "fr FR"] {
        let error = Messages::from_catalogue(tag, "").unwrap_err();
        assert!(error.to_string().contains("is not a language tag"), "{error}");
    }
}

#[test]
fn an_apps_own_message_has_all_six_arabic_plurals() {
    let forms = ["zero", "one", "two", "few", "many", "other"];
    let branches = forms.map(|form| format!(" [{form}] {form}\n")).concat();
    let text = format!("app-n = {{ $n ->\n{branches} *[text] {{ $n }}\n}}");
    let arabic = Messages::from_catalogue("ar", &text).unwrap();
    let form = |n: &str| visible(&arabic.format("app-n", &[("n", &n)]).unwrap());
    assert_eq!(["0", "1", "2", "10", "11", "100"].map(form), forms);
    assert_eq!(form("007"), "007");
    assert_eq!([arabic.format("app-n", &[]), arabic.format("app-m", &[])], [None, None]);
}

#[test]
fn values_are_isolated_where_directions_meet() {
    let forced = IllegalMove::CaptureForced("15x22".parse().unwrap());
    assert_eq!(Messages::new("AR-sa").unwrap().text(&forced), "الأكل إجباري: \u{2068}15x22\u{2069}");
    let hebrew = Messages::from_catalogue("he", "occupied = { $square } תפוס").unwrap();
    assert_eq!(hebrew.text(&OCCUPIED), "\u{200F}\u{2068}11\u{2069} תפוס");
    let named = Messages::new("en").unwrap().with_name(Player::new(1), "سارة");
    let won = named.text(&Ending::Timeout(Color::Black));
    assert_eq!(won, "\u{2068}سارة\u{2069} wins: Black ran out of time");
}

#[test]
fn a_name_is_plain_text_and_belongs_to_one_clone() {
    let usual = Messages::new("en").unwrap();
    let named = usual.clone().with_name(Player::new(0), " { $x }\u{2069}\u{202E}\n");
    assert_eq!(named.text(&Ending::Blocked(Color::Black)), "White wins: { $x } cannot move");
    assert_eq!(usual.text(&Color::Black), "Black");
    assert_eq!(named.with_name(Player::new(0), " ").text(&Color::Black), "Black");
}

#[test]
fn a_large_number_has_the_plural_of_its_last_digits() {
    let text = "app-form = { $n ->\n[3] three\n[104] exact\n[zero] zero\n[one] one\n[few] few\n\
                [many] many\n*[other] other\n}";
    for (language, cases) in [
        ("ar", "3=three 4=few 11=many 100=other 102=other 103=few 104=exact 111=many 1010=few"),
        ("be", "21=one 22=few 25=many 111=many 112=many 123=few"),
        ("lt", "20=other 21=one 22=few 111=other 119=other 129=few"),
        ("lv", "20=zero 21=one 22=other 113=zero"),
        ("ro", "1=one 19=few 20=other 100=other 101=few 119=few 120=other"),
        ("de", "1=one 3=three 101=other 104=exact word=other"),
    ] {
        let messages = Messages::from_catalogue(language, text).unwrap();
        for (number, form) in cases.split(' ').filter_map(|case| case.split_once('=')) {
            let found = messages.format("app-form", &[("n", &number)]);
            assert_eq!(found.as_deref(), Some(form), "{number} in {language}");
        }
    }
}

#[test]
fn a_catalogue_may_have_a_mebibyte() {
    let full = "#".to_owned() + &" ".repeat((1 << 20) - 1);
    assert!(Messages::from_catalogue("de", &full).is_ok());
    let error = Messages::from_catalogue("de", &(full + " ")).unwrap_err();
    assert_eq!(error.to_string(), "the catalogue is too long: the limit is 1048576 bytes");
}

#[test]
fn a_catalogue_that_would_take_long_to_check_is_refused() {
    let branches: String = (0..128).map(|number| format!("[{number}] a\n")).collect();
    let wide = format!("app-a = {{ $n ->\n{branches}*[other] b\n}}");
    let users: String = (0..2_000).map(|number| format!("app-{number} = {{ app-b }}\n")).collect();
    let named_often = format!("app-a = a\napp-b = {}\n{users}", "{ app-a }".repeat(90));
    for (text, cause) in [(wide, "so many branches"), (named_often, "so many parts")] {
        let error = Messages::from_catalogue("de", &text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
