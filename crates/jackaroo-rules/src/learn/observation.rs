//! What the entries of an observation mean. Trained models depend on it.
//!
//! It reads the position, for speed, but only what a view shows. The conformance kit checks that.

use core::hint::select_unpredictable;

use game_support::learn::{tally, write_bits};
use game_support::{seated, table};
use game_trait::{Player, Viewer};

use super::lineup::{Lineup, MARBLES, seats_between, starting_from};
use crate::board::{Board, Cell, Cells};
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

#[inline(always)]
pub(super) fn write(
    position: &Position,
    rules: Rules,
    mover: Option<Player>,
    viewer: Viewer,
    out: &mut [u8],
) {
    let Some((fixed, colors)) = out.split_first_chunk_mut::<FIXED_ENTRIES>() else { return };
    let board = &position.board;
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
    let lineup = Lineup::new(board, rules, color);
    write_marbles(board, rules, color, lineup, marbles);
    let must_burn = mover.is_some() && matches!(position.phase, Phase::Burn(_));
    let at_home = tally(lineup.to_go.iter().filter(|&&steps| steps == Lineup::AT_HOME).count());
    let rest = u32::from(must_burn) | u32::from(color != seat) << 1 | at_home << 2;
    let seats = seat_bits(position, rules, mover, seat);
    write_bits(&(u64::from(seats) | u64::from(rest) << 32).to_le_bytes(), table);

    let entries = entries_of_a_color(rules);
    for owner in rules.players() {
        let track = starting_from(board.on_track(owner), rules.base_of(seat), rules.track);
        let cells = track | Cells::from(board.zone(owner)) << (rules.track.length % 128);
        let start = seats_between(seat, owner, rules) * entries;
        if let Some(entries) = colors.get_mut(start..start + entries) {
            write_bits(&cells.to_le_bytes(), entries);
        }
    }
}

/// A tally of four for each rank, then of two for the red Jacks and the red Queens that are set apart.
#[inline(always)]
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
#[inline(always)]
fn write_marbles(board: &Board, rules: Rules, color: Player, lineup: Lineup, entries: &mut [u8]) {
    const STAGES: usize = 8;
    const STEPS_IN_A_STAGE: usize = 10;
    const NEAR_GOAL: usize = 18;
    const AHEAD: usize = 13;
    /// The entries that depend only on the steps to go.
    static PROGRESS: [u32; 256] = table!(0, |to_go| match to_go {
        _ if to_go == Lineup::AT_HOME as usize => 0,
        ..NEAR_GOAL => tally(STAGES - to_go / STEPS_IN_A_STAGE) | 1 << (STAGES + to_go),
        _ => tally(STAGES.saturating_sub(to_go / STEPS_IN_A_STAGE)) | 1,
    });
    let partner = rules.partner_of(color).unwrap_or(color);
    let rivals = board.occupied() & !board.on_track(color) & !board.on_track(partner);
    // Twice round, so that one shift looks across cell 0.
    let ring = rivals | rivals << (rules.track.length % 128);
    let behind_branch = rules.track.behind(rules.branch_of(color), BACKWARD_STEPS);
    for (entries, to_go) in entries.as_chunks_mut::<MARBLE_ENTRIES>().0.iter_mut().zip(lineup.to_go)
    {
        let to_branch = to_go.wrapping_sub(Cell::SAFE_ZONE.len() as u8);
        let around = (ring >> (rules.track.behind(behind_branch, to_branch).0 % 128)) as u32;
        let near = around & 1 | (around >> (BACKWARD_STEPS + 1) & tally(AHEAD)) << 1;
        let near = select_unpredictable(to_branch < rules.track.length, near, 0);
        let bits =
            u64::from(PROGRESS[usize::from(to_go)]) | u64::from(near) << (STAGES + NEAR_GOAL);
        write_bits(&bits.to_le_bytes(), entries);
    }
}

/// Eight entries for each seat, clockwise from the viewer's.
#[inline(always)]
fn seat_bits(position: &Position, rules: Rules, mover: Option<Player>, seat: Player) -> u32 {
    const MAX_CARDS: usize = 6;
    let mut bits = 0;
    let place = |player| 8 * (seats_between(seat, player, rules) % 4);
    for player in rules.players() {
        bits |= tally(position.hand(player).len()) << place(player);
    }
    let to_move = mover.map_or(0, |mover| 1 << place(mover));
    bits | to_move << MAX_CARDS | 1 << (place(position.dealer) + MAX_CARDS + 1)
}
