//! The presets, the options and their text.

use checkers_rules::{Captures, Rules};

use crate::common::every_rule_set;

fn options(rules: Rules) -> (Captures, bool, bool) {
    (rules.captures(), rules.repetition_draw(), rules.no_progress_draw())
}

#[test]
fn the_presets() {
    assert_eq!(options(Rules::default()), (Captures::Forced, true, true));
    assert_eq!(Rules::default(), Rules::TOURNAMENT);
    assert_eq!(options(Rules::CASUAL), (Captures::Optional, false, false));
}

#[test]
fn the_written_form_is_the_nearer_preset_and_the_differences() {
    for (text, expected) in [
        ("tournament", (Captures::Forced, true, true)),
        ("casual", (Captures::Optional, false, false)),
        ("casual+captures=forced", (Captures::Forced, false, false)),
        ("tournament+repetition=off", (Captures::Forced, false, true)),
        ("tournament+captures=optional", (Captures::Optional, true, true)),
        ("tournament+captures=huffing+no-progress=off", (Captures::Huffing, true, false)),
    ] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!((options(rules), rules.to_string().as_str()), (expected, text));
    }
    for rules in every_rule_set() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    let spaced = " Casual + repetition = ON + no-progress=on+CAPTURES=Forced ";
    assert_eq!(spaced.parse(), Ok(Rules::TOURNAMENT));
}

#[test]
fn refusals_list_the_choices() {
    let refusal = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
    let presets = "there is no preset `blitz`: the presets are `tournament` and `casual`";
    assert_eq!(refusal("blitz+captures=forced"), presets);
    let captures =
        "there is no capture rule `no`: the rules are `forced`, `optional` and `huffing`";
    assert_eq!(refusal("casual+captures=no"), captures);
    for option in ["", "repetition", "repetition=yes", "no-progress=", "flying=on"] {
        let known = "`captures=RULE`, `repetition=on|off` and `no-progress=on|off`";
        let message = format!("there is no option `{option}`: the options are {known}");
        assert_eq!(refusal(&format!("casual+{option}")), message);
    }
}
