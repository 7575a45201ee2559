//! What a person can type.

use super::Playable;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command<'a> {
    Nothing,
    /// A move's number in the list, or its notation.
    Move(&'a str),
    Board,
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

pub(super) fn help<G: Playable>() -> String {
    let (moves, file) = (G::EXAMPLE_MOVES, G::DEFAULT_FILE);
    let draw = if G::HAS_DRAWS { "\n  draw         offer a draw" } else { "" };
    format!(
        "Type a move's number in the list, or the move: {moves}. Or:
  board        show the board and the moves again
  hint         ask what the search would play
  undo         take back the last move that a person made{draw}
  resign       give the game up
  save [FILE]  save the game, by default where it was last saved or in {file}
  quit         leave, as does the end of input"
    )
}
