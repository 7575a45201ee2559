//! A settings form that is the same for every game.

use alloc::{string::String, vec::Vec};

use super::OptionText;

/// One control of a settings form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "unstable-typescript",
    derive(tsify::Tsify),
    tsify(type_params = "Rules = string")
)]
#[non_exhaustive]
pub struct Setting<Rules> {
    /// Its name in every language, such as `track`.
    pub key: &'static str,
    /// Its label.
    pub name: String,
    /// What it does. Some have none, or one for each choice instead.
    pub description: Option<String>,
    /// The heading that it goes under. The main settings have none.
    pub group: Option<String>,
    /// Whether it is a checkbox. Its choices are then off and on, and have empty names.
    pub is_switch: bool,
    /// Its values.
    pub choices: Vec<Choice<Rules>>,
    /// The index of the choice in force.
    pub selected: usize,
}

/// One value of a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "unstable-typescript",
    derive(tsify::Tsify),
    tsify(type_params = "Rules = string")
)]
#[non_exhaustive]
pub struct Choice<Rules> {
    /// Its label.
    pub name: String,
    /// What it does.
    pub description: Option<String>,
    /// The whole of the rules once it is chosen.
    pub rules: Rules,
    /// Whether the other rules leave it nothing to change, so that a form need not offer it.
    pub is_idle: bool,
}

impl<Rules: PartialEq> Setting<Rules> {
    /// A choice among values, one of which gives the `current` rules.
    pub fn among(
        key: &'static str,
        name: String,
        choices: Vec<Choice<Rules>>,
        current: &Rules,
    ) -> Self {
        let selected = choices.iter().position(|choice| choice.rules == *current).unwrap_or(0);
        Self { key, name, description: None, group: None, is_switch: false, choices, selected }
    }

    /// A checkbox for `option`, with the rules for off and for on.
    pub fn switch(option: OptionText, rules: [Rules; 2], current: &Rules) -> Self {
        let choices = rules.map(|rules| Choice::new(String::new(), rules)).into();
        Self { is_switch: true, ..Self::of_option(option, choices, current) }
    }

    /// A choice among the values of `option`.
    pub fn of_option(option: OptionText, choices: Vec<Choice<Rules>>, current: &Rules) -> Self {
        let description = Some(option.description);
        Self { description, ..Self::among(option.key, option.name, choices, current) }
    }

    /// This setting under a heading.
    #[must_use]
    pub fn grouped(self, heading: String) -> Self {
        Self { group: Some(heading), ..self }
    }

    /// This setting, with the rules of each choice as another type.
    pub fn map<Other>(self, convert: impl Fn(Rules) -> Other) -> Setting<Other> {
        let Self { key, name, description, group, is_switch, choices, selected } = self;
        let choices = choices.into_iter().map(|Choice { name, description, rules, is_idle }| {
            Choice { name, description, rules: convert(rules), is_idle }
        });
        Setting { key, name, description, group, is_switch, choices: choices.collect(), selected }
    }
}

impl<Rules> Choice<Rules> {
    /// A choice with no description.
    pub const fn new(name: String, rules: Rules) -> Self {
        Self { name, description: None, rules, is_idle: false }
    }

    /// The choice that `option` is.
    pub fn of_option(option: OptionText, rules: Rules) -> Self {
        Self { description: Some(option.description), ..Self::new(option.name, rules) }
    }
}
