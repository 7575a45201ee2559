//! Sixty-four games side by side.
//!
//! Each field is an array with one entry for each game, and a hop has no branch, so the compiler
//! turns the loops over lanes into vector instructions.

use game_trait::Random;

use super::hop::{ByDirection, Mask, Reach, any, choose, mask};
use super::{InstructionSet, Tally};
use crate::board::{Bits, Color, Direction, END_ROWS};
use crate::position::Position;
use crate::rules::{Captures, Rules};

pub(super) const LANES: usize = 64;

type Each<T> = [T; LANES];

/// The arrays come first and the whole is aligned, so that no vector straddles two cache lines.
#[repr(C, align(64))]
pub(super) struct Lanes {
    pub(super) us: Each<Bits>,
    pub(super) them: Each<Bits>,
    pub(super) kings: Each<Bits>,
    pub(super) white_to_move: Each<Mask>,
    /// The piece that has just jumped and may go on, if any.
    pub(super) jumper: Each<Bits>,
    pub(super) quiet_plies: Each<u32>,
    /// The state of a xoshiro128+ generator.
    pub(super) random: [Each<u32>; 4],
    /// Each lane has a fixed share of the games, so that how many it plays does not depend on
    /// their lengths.
    pub(super) games_left: Each<u32>,
    wins: Each<u32>,
    losses: Each<u32>,
    plies: Each<u32>,
    games: u32,
    start: Position,
}

impl Lanes {
    /// A game has under 200 moves that make progress, and so under 2¹⁴ plies. With 2¹⁴ games in a
    /// lane, no counter can overflow.
    pub(super) const MAX_GAMES: u32 = (LANES as u32) << 14;

    pub(super) fn new(start: Position, games: u32, random: &mut (impl Random + ?Sized)) -> Self {
        let lanes = LANES as u32;
        Self {
            us: [start.board.us; LANES],
            them: [start.board.them; LANES],
            kings: [start.board.kings; LANES],
            white_to_move: [mask(start.side == Color::White); LANES],
            jumper: [0; LANES],
            quiet_plies: [0; LANES],
            random: core::array::from_fn(|_| core::array::from_fn(|_| random.next_u64() as u32)),
            games_left: core::array::from_fn(|lane| {
                games / lanes + u32::from((lane as u32) < games % lanes)
            }),
            wins: [0; LANES],
            losses: [0; LANES],
            plies: [0; LANES],
            games,
            start,
        }
    }

    pub(super) fn add_to(&self, tally: &mut Tally) {
        let sum = |counts: &Each<u32>| counts.iter().copied().map(u64::from).sum::<u64>();
        let (wins, losses) = (sum(&self.wins), sum(&self.losses));
        tally.wins += wins;
        tally.losses += losses;
        tally.draws += u64::from(self.games) - wins - losses;
        tally.plies += sum(&self.plies);
    }

    pub(super) fn play_out(&mut self, instruction_set: InstructionSet) {
        instruction_set.run(
            #[inline(always)]
            || while self.hop_all() {},
        );
    }

    /// Makes one hop in every lane, and tells whether any has games left.
    #[inline(always)]
    pub(super) fn hop_all(&mut self) -> bool {
        let (start, mut games_left) = (self.start, 0);
        let optional = mask(start.rules.captures() == Captures::Optional);
        let [mut a, mut b, mut c, mut d, mut pieces, mut rotations] = [[0; LANES]; 6];
        let mut ranks = [0; LANES];
        // A hop is one long chain of dependent instructions. In short loops, the processor can work
        // on several vectors at once.
        for lane in 0..LANES {
            [a[lane], b[lane], c[lane], d[lane]] = self.hoppers(lane, optional);
        }
        for lane in 0..LANES {
            (pieces[lane], rotations[lane], ranks[lane]) =
                pick([a[lane], b[lane], c[lane], d[lane]], self.next_random(lane));
        }
        for lane in 0..LANES {
            pieces[lane] = nth_piece(pieces[lane], ranks[lane]);
        }
        for lane in 0..LANES {
            self.hop(lane, start, pieces[lane], rotations[lane]);
            games_left |= self.games_left[lane];
        }
        games_left != 0
    }

    /// The pieces that may hop in each direction.
    #[inline]
    fn hoppers(&self, lane: usize, optional: Mask) -> ByDirection {
        let (us, them, kings) = (self.us[lane], self.them[lane], self.kings[lane]);
        let (white, jumper) = (self.white_to_move[lane], self.jumper[lane]);
        let in_capture = mask(jumper != 0);
        let reach = Reach::new(us, them);
        let movers = Reach::movers(choose(in_capture, jumper, us), kings, white);
        let cannot_jump = mask(any(reach.jumpers(movers)) == 0);
        reach.hoppers(movers, !in_capture & (optional | cannot_jump))
    }

    /// Makes a step or a jump; or passes the turn after a capture's last jump; or scores a game
    /// that has ended and starts the next.
    #[inline]
    fn hop(&mut self, lane: usize, start: Position, from: Bits, rotation: u32) {
        let (us, them, kings) = (self.us[lane], self.them[lane], self.kings[lane]);
        let (white, jumper) = (self.white_to_move[lane], self.jumper[lane]);
        let in_capture = mask(jumper != 0);

        let next = from.rotate_left(rotation);
        let captured = next & them;
        let jumped = mask(captured != 0);
        let to = choose(jumped, next.rotate_left(rotation), next);
        let is_king = mask(kings & from != 0);
        let crowned = to & END_ROWS & !is_king;
        let (us, them) = (us ^ from ^ to, them ^ captured);
        let kings = (kings & !captured) ^ (from ^ to) & is_king ^ crowned;
        // After a jump the same side hops again, and passes the turn then if no jump is left.
        let goes_on = jumped & mask(crowned == 0);

        // `from` is 0 if there was no hop to pick.
        let lost = mask(from == 0) & !in_capture;
        let ended = lost | mask(self.quiet_plies[lane] == Rules::NO_PROGRESS_PLIES as u32);
        let (counts, start_white) =
            (mask(self.games_left[lane] != 0), mask(start.side == Color::White));
        self.wins[lane] += counts & lost & (white ^ start_white) & 1;
        self.losses[lane] += counts & lost & !(white ^ start_white) & 1;
        self.plies[lane] += counts & !ended & !in_capture & 1;
        self.games_left[lane] -= counts & ended & 1;

        self.us[lane] = choose(ended, start.board.us, choose(goes_on, us, them));
        self.them[lane] = choose(ended, start.board.them, choose(goes_on, them, us));
        self.kings[lane] = choose(ended, start.board.kings, kings);
        self.white_to_move[lane] = choose(ended, start_white, white ^ !goes_on);
        self.jumper[lane] = !ended & goes_on & to;
        self.quiet_plies[lane] = !ended & is_king & !jumped & (self.quiet_plies[lane] + 1);
    }

    #[inline]
    pub(super) fn next_random(&mut self, lane: usize) -> u32 {
        let [a, b, c, d] = &mut self.random;
        let bits = a[lane].wrapping_add(d[lane]);
        let (c_mixed, d_mixed) = (c[lane] ^ a[lane], d[lane] ^ b[lane]);
        (a[lane], b[lane], c[lane], d[lane]) =
            (a[lane] ^ d_mixed, b[lane] ^ c_mixed, c_mixed ^ b[lane] << 9, d_mixed.rotate_left(11));
        bits
    }
}

/// Draws one hop: the pieces that can go in its direction, that direction's rotation, and which of
/// those pieces it is.
#[inline]
fn pick(hoppers: [Bits; 4], random: u32) -> (Bits, u32, i32) {
    let [a, b, c, d] = hoppers;
    let counts = [a.count_ones(), b.count_ones(), c.count_ones(), d.count_ones()];
    // Scales 24 random bits to the number of hops. The result is signed, because vector units
    // compare signed numbers in one instruction.
    let drawn = (((random >> 8) * (counts[0] + counts[1] + counts[2] + counts[3])) >> 24) as i32;

    let (mut pieces, mut rotation, mut rank, mut rest) =
        (a, Direction::ALL[0].rotation(), drawn, drawn);
    for index in 1..4 {
        rest -= counts[index - 1] as i32;
        if rest >= 0 {
            (pieces, rotation, rank) = (hoppers[index], Direction::ALL[index].rotation(), rest);
        }
    }
    (pieces, rotation, rank)
}

/// The piece with `rank` others below it. 0 if there are no pieces.
#[inline]
fn nth_piece(mut pieces: Bits, rank: i32) -> Bits {
    /// The most pieces that a side can have, and so the most in one direction.
    const MAX_PIECES: i32 = 12;
    // `x & (x - 1)` clears the lowest bit, and a true mask is -1. So this clears `rank` pieces in a
    // fixed number of rounds, as lanes cannot loop for different lengths.
    for skipped in 0..MAX_PIECES - 1 {
        pieces &= pieces.wrapping_add(mask(rank > skipped));
    }
    pieces & pieces.wrapping_neg()
}
