//! What the kit reports.

use alloc::{format, string::String};
use core::fmt;

/// Something that every game must hold to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Law {
    /// There are moves exactly when a player is to move.
    MovesFitTurn,
    /// A chance event is drawn and accepted exactly when one is due.
    ChanceFitsTurn,
    /// Every player and team that is named exists.
    SeatsExist,
    /// `check` and `play` accept every listed move.
    ListedMovesAreLegal,
    /// No move is listed twice, and no two share an identity.
    MovesAreListedOnce,
    /// A move that is accepted is a listed move, or another spelling of one.
    LegalMovesAreListed,
    /// Counting, drawing, visiting and playing unchecked agree with listing and playing.
    ShortcutsAgree,
    /// A refusal changes nothing.
    RefusalChangesNothing,
    /// `play_as` takes moves from the player to move and from no one else.
    OnlyTheMoverPlays,
    /// A seed replays exactly.
    SeedReplays,
    /// A random game ends, if [`require_ending`](super::Conformance::require_ending) was called.
    GamesEnd,
    /// A state drawn from a view gives that view, that turn and that player's moves.
    DeterminizeFitsView,
    /// Nothing that a viewer gets depends on what the viewer cannot see.
    SecretsAreKept,
    /// The actions that the masks allow reach every legal move and no other, and are the ones that
    /// `is_legal`, `act` and `action_toward` know.
    ActionsReachTheMoves,
    /// An episode has the seats, the turns and the outcome of its game, and keeps one layout.
    EpisodeFollowsGame,
    /// An observation is all 0s and 1s, and it and the mask follow from the viewer's view and the
    /// actions of the move under way.
    ObservationFitsView,
}

/// A law that a game broke, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("{law:?} is broken: {detail}, in {state}")]
pub struct Violation {
    law: Law,
    detail: String,
    state: String,
}

impl Violation {
    pub(super) fn new(law: Law, state: &impl fmt::Debug, detail: fmt::Arguments<'_>) -> Self {
        Self { law, detail: format!("{detail}"), state: format!("{state:?}") }
    }

    /// The law that was broken.
    pub const fn law(&self) -> Law {
        self.law
    }
}

macro_rules! ensure {
    ($holds:expr, $law:expr, $state:expr, $($detail:tt)+) => {
        if !$holds {
            return Err(Violation::new($law, &$state, format_args!($($detail)+)));
        }
    };
}

pub(super) use ensure;
