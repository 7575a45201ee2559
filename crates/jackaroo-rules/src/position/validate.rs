//! What makes a position valid.

use game_trait::Player;

use super::invalid::SetupError;
use super::state::{Phase, Position};
use crate::board::{MARBLES_EACH, each_cell};
use crate::cards::CardSet;
use crate::rules::Round;

/// Checks `draft`, whose marbles and hands all belong to players with a seat.
pub(super) fn validate(draft: &Position) -> Result<(), SetupError> {
    let mover = match draft.phase {
        Phase::Deal => None,
        Phase::Play(mover) | Phase::Burn(mover) => Some(mover),
    };
    let mut named = [draft.dealer].into_iter().chain(mover);
    if let Some(player) = named.find(|&player| !draft.rules.seats(player)) {
        return Err(SetupError::NoSuchPlayer(player));
    }
    check_marbles(draft)?;
    let cards = draft.hands.into_iter().chain([draft.draw_pile]).flatten();
    CardSet::distinct(cards).map_err(SetupError::CardTwice)?;
    mover.map_or_else(|| check_between_rounds(draft), |mover| check_round(draft, mover))
}

fn check_marbles(draft: &Position) -> Result<(), SetupError> {
    let Position { board, rules, .. } = *draft;
    for player in rules.players() {
        if let Some(cell) = each_cell(board.on_track(player) & !rules.track.cells()).next() {
            return Err(SetupError::OffTrack { cell, track_length: rules.track_length() });
        }
        if board.marbles(player).count_ones() > MARBLES_EACH {
            return Err(SetupError::TooManyMarbles(player));
        }
    }
    if board.winners(rules).count() > 1 { Err(SetupError::TwoWinners) } else { Ok(()) }
}

fn check_between_rounds(draft: &Position) -> Result<(), SetupError> {
    if let Some(player) = draft.rules.players().find(|&player| !draft.hand(player).is_empty()) {
        return Err(SetupError::DealDueWithCards(player));
    }
    let is_dealt_out =
        draft.rules.rounds().last().is_some_and(|last| last.pile_after == draft.draw_pile.len());
    let won_with_last_card = is_dealt_out && draft.board.is_won(draft.rules);
    if draft.next_round().is_none() && !won_with_last_card {
        return Err(SetupError::DrawPileSize(draft.draw_pile.len()));
    }
    Ok(())
}

fn check_round(draft: &Position, mover: Player) -> Result<(), SetupError> {
    let (rules, pile) = (draft.rules, draft.draw_pile.len());
    let round = rules.rounds().find(|round| round.pile_after == pile);
    let Round { cards_each, .. } = round.ok_or(SetupError::DrawPileSize(pile))?;
    let dealt = usize::from(cards_each);
    if let Some(player) = rules.players().find(|&player| draft.hand(player).len() > dealt) {
        return Err(SetupError::HandTooLarge { player, dealt });
    }

    // Whoever comes before the mover in this lap of the table has played one card more.
    let (movers_cards, mut has_played) = (draft.hand(mover).len(), true);
    if movers_cards == 0 {
        return Err(SetupError::MoverHasNoCards(mover));
    }
    for player in rules.round_after(draft.dealer) {
        has_played &= player != mover;
        let (expected, found) = (movers_cards - usize::from(has_played), draft.hand(player).len());
        let has_folded = found == 0 && expected < dealt && rules.folds();
        if found != expected && !has_folded {
            return Err(SetupError::HandOutOfTurn { player, expected, found });
        }
    }

    match draft.phase {
        Phase::Burn(_) if rules.uses().burn.is_empty() => Err(SetupError::NoBurning),
        Phase::Burn(_) if movers_cards == dealt && mover == rules.next_after(draft.dealer) => {
            Err(SetupError::BurnBeforeFirstCard)
        }
        _ => Ok(()),
    }
}
