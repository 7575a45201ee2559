//! What checkers and draughts put into words alike.

use serde::Deserialize;

use crate::rules::messages::Messages;
use crate::rules::{Piece, Rules};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    Piece(Piece),
}

impl Subject {
    pub(crate) fn say(self, messages: &Messages) -> String {
        let Self::Piece(piece) = self;
        messages.text(&piece)
    }
}

/// Each side plays alone.
pub(crate) fn with_teams(messages: Messages, _: Option<Rules>) -> Messages {
    messages
}
