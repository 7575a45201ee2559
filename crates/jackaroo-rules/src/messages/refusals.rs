//! Why a move, its text or a deal is refused.

use alloc::string::String;

use game_support::say;

use super::{Position, Voice, Words};
use crate::cards::{DealError, ParseCardError};
use crate::moves::IllegalMove;
use crate::text::{MoveTextError, ParseCellError, ParseMoveError};

impl Words<Position> for IllegalMove {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::GameOver => say!(m, "game-over"),
            Self::DealDue => say!(m, "deal-due"),
            Self::CardNotHeld(card) => say!(m, "card-not-held", card = m.text(card)),
            Self::BurnDue => say!(m, "burn-due"),
            Self::PlayForced(Some(mv)) => say!(m, "play-forced", notation = mv, words = m.text(mv)),
            Self::PlayForced(None) => say!(m, "play-forced-unnamed"),
            Self::FoldDue => say!(m, "fold-due"),
            Self::NoFolding => say!(m, "no-folding"),
            Self::WrongUse(reason) => m.text(reason),
            Self::NothingToBurn => say!(m, "nothing-to-burn"),
            Self::HomeEmpty => say!(m, "home-empty"),
            Self::BaseTaken(cell) => say!(m, "base-taken", cell),
            Self::NoMarble(cell) => say!(m, "no-marble", cell),
            Self::NotYourMarble(cell) => say!(m, "not-your-marble", cell),
            Self::OnOwnBase(cell) => say!(m, "on-own-base", cell),
            Self::BlockedByProtected { from, protected } => {
                say!(m, "blocked-by-protected", from, protected)
            }
            Self::BlockedByOwn { from, own } => say!(m, "blocked-by-own", from, own),
            Self::KillOnBase { from, base } => say!(m, "kill-on-base", from, base),
            Self::Overshoot(cell) => say!(m, "overshoot", cell),
            Self::InSafeZone(cell) => say!(m, "in-safe-zone", cell),
            Self::SwapProtected(cell) => say!(m, "swap-protected", cell),
            Self::SwapSameColor(cell) => say!(m, "swap-same-color", cell),
            Self::SplitSameMarble(cell) => say!(m, "split-same-marble", cell),
            Self::SplitEndsGame => say!(m, "split-ends-game"),
            Self::NoSuchPlayer(player) => say!(m, "not-at-table", number = player.number()),
            Self::Deal(reason) => m.text(reason),
            Self::ChangesOrder { from, other } => say!(m, "changes-order", from, other),
            Self::SwapOffBase(cell) => say!(m, "swap-off-base", cell),
            Self::SwapPartner(cell) => say!(m, "swap-partner", cell),
            Self::PassesTwo { from, second } => say!(m, "passes-two", from, second),
            Self::GateShut { from, gate } => say!(m, "gate-shut", from, gate),
        }
    }
}

impl Words<Position> for MoveTextError {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::Syntax(reason) => m.text(reason),
            Self::Illegal(reason) => m.text(reason),
        }
    }
}

impl Words<Position> for ParseMoveError {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::NoCard(text) => {
                say!(m, "no-card", text, fielding = "`AS out`", moving = "`TH 0+10`")
            }
            Self::UnknownAction(text) => {
                let examples = "out, 0+11, 0-4, 20+2,3+5, 3~40, burn";
                say!(m, "unknown-action", text, examples, last = "discard")
            }
            Self::Cell(reason) => m.text(reason),
            Self::Steps => say!(m, "steps-out-of-range"),
            Self::SplitSteps => say!(m, "split-steps"),
        }
    }
}

impl Words<Position> for ParseCellError {
    fn localize(&self, m: &Voice) -> String {
        say!(m, "no-such-cell", text = self.text())
    }
}

impl Words<Position> for ParseCardError {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::Unreadable(text) => say!(m, "not-a-card", text),
            Self::Twice(card) => say!(m, "card-listed-twice", card = m.text(card)),
        }
    }
}

impl Words<Position> for DealError {
    fn localize(&self, m: &Voice) -> String {
        match self {
            Self::GameOver => say!(m, "game-over"),
            Self::NotDue => say!(m, "deal-not-due"),
            Self::Card(reason) => m.text(reason),
            Self::NotHands => say!(m, "deal-not-hands"),
            Self::HandCount { expected, found } => say!(m, "deal-hand-count", expected, found),
            Self::HandSize { expected, found } => say!(m, "deal-hand-size", expected, found),
            Self::CardTwice(card) => say!(m, "deal-card-twice", card = m.text(card)),
            Self::NotInDrawPile(card) => say!(m, "deal-not-in-pile", card = m.text(card)),
            Self::DeckTooShort { expected, found } => say!(m, "deal-too-short", expected, found),
        }
    }
}
