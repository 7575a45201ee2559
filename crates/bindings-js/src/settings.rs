//! A settings form that is the same for every game.

use serde::Serialize;

/// One control of a settings form.
#[derive(Debug, Serialize)]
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
#[derive(Debug, Serialize)]
pub struct Choice<Rules> {
    /// Its label.
    pub name: String,
    /// What it does.
    pub description: Option<String>,
    /// The whole of the rules once it is chosen.
    pub rules: Rules,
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

    /// A checkbox, with the rules for off and for on.
    pub fn switch(key: &'static str, name: String, rules: [Rules; 2], current: &Rules) -> Self {
        let choices = rules.map(|rules| Choice::new(String::new(), rules)).into();
        Self { is_switch: true, ..Self::among(key, name, choices, current) }
    }

    /// This setting with a description.
    #[must_use]
    pub fn described(self, description: String) -> Self {
        Self { description: Some(description), ..self }
    }
}

impl<Rules> Choice<Rules> {
    /// A choice with no description.
    pub const fn new(name: String, rules: Rules) -> Self {
        Self { name, description: None, rules }
    }
}
