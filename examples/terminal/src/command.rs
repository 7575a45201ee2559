//! What a person can type.

use super::{Playable, Words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command<'a> {
    Nothing,
    /// A move's number in the list, or its notation.
    Move(&'a str),
    Board,
    Cards {
        all: bool,
    },
    Hint,
    Undo,
    Draw,
    Resign,
    Save(Option<&'a str>),
    Help,
    Quit,
}

impl<'a> Command<'a> {
    pub(super) fn parse(line: &'a str) -> Self {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_ascii_lowercase().as_str(), rest.trim()) {
            ("", _) => Self::Nothing,
            ("board" | "moves", "") => Self::Board,
            ("cards", "") => Self::Cards { all: false },
            ("cards", all) if all.eq_ignore_ascii_case("all") => Self::Cards { all: true },
            ("hint", "") => Self::Hint,
            ("undo", "") => Self::Undo,
            ("draw", "") => Self::Draw,
            ("resign", "") => Self::Resign,
            ("save", "") => Self::Save(None),
            ("save", file) => Self::Save(Some(file)),
            ("help" | "?", "") => Self::Help,
            ("quit" | "exit", "") => Self::Quit,
            _ => Self::Move(line),
        }
    }
}

pub(super) fn help<G: Playable>(words: &G::Messages) -> String {
    let commands = [
        ("board", "app-help-board", true),
        ("cards [all]", "app-help-cards", G::HAS_HANDS),
        ("hint", "app-help-hint", true),
        ("undo", "app-help-undo", true),
        ("draw", "app-help-draw", G::HAS_DRAWS),
        ("resign", "app-help-resign", true),
        ("save [FILE]", "app-help-save", true),
        ("quit", "app-help-quit", true),
    ];
    let mut help = words.prompt("app-help", &[("moves", &words.prompt(G::EXAMPLE_MOVES, &[]))]);
    for (command, id, _) in commands.into_iter().filter(|&(.., applies)| applies) {
        help += &format!("\n  {command:13}{}", words.prompt(id, &[("file", &G::DEFAULT_FILE)]));
    }
    help
}
