//! What the entries of an observation mean. Trained models depend on it.
//!
//! It reads the position, for speed, but only what a view shows. The conformance kit checks that.

use game_support::learn::{tally, write_bits};
use game_support::{seated, table};
use game_trait::{Player, Viewer};

use super::lineup::{Lineup, MARBLES, seats_between, starting_from};
use crate::board::{Cell, Cells};
use crate::cards::{CardSet, Rank};
use crate::position::{Phase, Position};
use crate::rules::{BACKWARD_STEPS, Rules};

const CARD_ENTRIES: usize = 56;
const MARBLE_ENTRIES: usize = 40;
const TABLE_ENTRIES: usize = 40;
/// The part that is the same size at every table. The board follows it.
const FIXED_ENTRIES: usize = 2 * CARD_ENTRIES + MARBLES * MARBLE_ENTRIES + TABLE_ENTRIES;

pub(super) const fn len(rules: Rules) -> usize {
    FIXED_ENTRIES + rules.player_count() * entries_of_a_color(rules)
}

const fn entries_of_a_color(rules: Rules) -> usize {
    rules.track_length() + Cell::SAFE_ZONE.len()
}

pub(super) fn write(position: &Position, mover: Option<Player>, viewer: Viewer, out: &mut [u8]) {
    let Some((fixed, colors)) = out.split_first_chunk_mut::<FIXED_ENTRIES>() else { return };
    let (board, rules) = (&position.board, position.rules);
    let (seat, hand) = match seated(viewer, rules.player_count()) {
        Viewer::Player(player) => (player, position.hand(player)),
        Viewer::Spectator => (Player::new(0), CardSet::EMPTY),
    };
    let color = board.color_moved_by(seat, rules);

    let (cards, rest) = fixed.split_at_mut(2 * CARD_ENTRIES);
    let (held, played) = cards.split_at_mut(CARD_ENTRIES);
    let unlike_black = rules.uses().unlike_black;
    write_cards(hand, unlike_black, held);
    write_cards(position.fire_pile(), unlike_black, played);

    let (marbles, table) = rest.split_at_mut(MARBLES * MARBLE_ENTRIES);
    write_marbles(position, color, marbles);
    write_bits(&table_bits(position, mover, seat, color).to_le_bytes(), table);

    for (owner, entries) in rules.players().map(|owner| (owner, entries_of_a_color(rules))) {
        let track = starting_from(board.on_track(owner), rules.base_of(seat), rules.track);
        let cells = track | Cells::from(board.zone(owner)) << (rules.track.length % 128);
        let start = seats_between(seat, owner, rules) * entries;
        write_bits(
            &cells.to_le_bytes(),
            colors.get_mut(start..start + entries).unwrap_or_default(),
        );
    }
}

/// A tally of four for each rank, then of two for the red Jacks and the red Queens that are set apart.
#[inline]
fn write_cards(cards: CardSet, unlike_black: CardSet, entries: &mut [u8]) {
    /// A byte of a set of cards holds two ranks. This is the tally of each.
    static TALLIES: [u8; 256] = table!(0, |byte| {
        let (low, high) = ((byte % 16).count_ones(), (byte / 16).count_ones());
        (tally(low as usize) | tally(high as usize) << 4) as u8
    });
    let mut bytes = (cards - unlike_black).0.to_le_bytes().map(|byte| TALLIES[usize::from(byte)]);
    // The Jacks and the Queens share a byte, and the Kings leave half of the next one free.
    let apart = (cards & unlike_black).0.to_le_bytes()[Rank::Jack as usize / 2];
    let apart = TALLIES[usize::from(apart)];
    bytes[Rank::King as usize / 2] |= apart << 4 | (apart >> 4) << 6;
    write_bits(&bytes, entries);
}

/// For each marble of `color`: how far it has come, how near the goal it is, and the rivals near it.
#[inline]
fn write_marbles(position: &Position, color: Player, entries: &mut [u8]) {
    const STAGES: usize = 8;
    const NEAR_GOAL: u8 = 18;
    const AHEAD: usize = 13;
    let (board, rules, track) = (&position.board, position.rules, position.rules.track);
    let friends = board.on_track(color) | rules.partner_of(color).map_or(0, |p| board.on_track(p));
    let rivals = board.occupied() & !friends;
    // Twice round, so that one shift looks across cell 0.
    let ring = rivals | rivals << (track.length % 128);
    let (branch, whole_way) = (rules.branch_of(color), entries_of_a_color(rules));
    let lineup = Lineup::new(board, rules, color);
    for (entries, to_go) in entries.as_chunks_mut::<MARBLE_ENTRIES>().0.iter_mut().zip(lineup.to_go)
    {
        let mut bits = 0;
        if to_go != Lineup::AT_HOME {
            let come = whole_way.saturating_sub(usize::from(to_go) + 1) as u32;
            bits = u64::from(tally(1 + (come * STAGES as u32 / whole_way as u32) as usize));
            bits |= u64::from(to_go < NEAR_GOAL) << (STAGES as u8 + to_go.min(NEAR_GOAL));
            if let Some(to_branch) = to_go.checked_sub(Cell::SAFE_ZONE.len() as u8) {
                let behind = track.behind(track.behind(branch, to_branch), BACKWARD_STEPS);
                let near = (ring >> (behind.0 % 128)) as u32;
                let near = near & 1 | (near >> (BACKWARD_STEPS + 1) & tally(AHEAD)) << 1;
                bits |= u64::from(near) << (STAGES as u8 + NEAR_GOAL);
            }
        }
        write_bits(&bits.to_le_bytes(), entries);
    }
}

/// Eight entries for each seat, clockwise from the viewer's, and eight for the rest.
#[inline]
fn table_bits(position: &Position, mover: Option<Player>, seat: Player, color: Player) -> u64 {
    let rules = position.rules;
    let seats = rules.players().fold(0, |bits, player| {
        let cards = tally(position.hand(player).len().min(6));
        let roles = u32::from(mover == Some(player)) | u32::from(position.dealer == player) << 1;
        bits | (cards | roles << 6) << (8 * (seats_between(seat, player, rules) % 4))
    });
    let must_burn = mover.is_some() && matches!(position.phase, Phase::Burn(_));
    let at_home = tally(position.board.at_home(color) as usize);
    let rest = u32::from(must_burn) | u32::from(color != seat) << 1 | at_home << 2;
    u64::from(seats) | u64::from(rest) << 32
}
