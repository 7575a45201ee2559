//! How far one marble can go. This is an estimate: it follows the standard rules, on the table's
//! own track and with its own blockades.

use jackaroo_rules::{CardSet, Rank};

use super::hand::with_rank;
use super::scene::{Color, Runner, Scene};

pub(super) const LONGEST_MOVE: i32 = 13;

/// Numbers of steps, with one step as bit 0.
pub(super) type Counts = u32;

/// The counts from 1 to `steps`.
pub(super) fn up_to(steps: i32) -> Counts {
    (1 << steps.min(LONGEST_MOVE)) - 1
}

/// Each of `counts`, as a number of steps.
pub(super) fn each(mut counts: Counts) -> impl Iterator<Item = i32> {
    core::iter::from_fn(move || {
        let steps = (counts != 0).then(|| counts.trailing_zeros() as i32 + 1);
        counts &= counts.wrapping_sub(1);
        steps
    })
}

/// The cards that move a marble forward by one of `counts`, leaving out a King and a split 7.
pub(super) fn cards_for(counts: Counts) -> CardSet {
    /// The cards for every set of six counts, given the rank, if any, that goes each.
    const fn table(ranks: [&[Rank]; 6]) -> [CardSet; 64] {
        let (mut table, mut counts) = ([CardSet::EMPTY; 64], 1usize);
        while counts < table.len() {
            table[counts] = table[counts & (counts - 1)];
            if let [rank] = *ranks[counts.trailing_zeros() as usize] {
                table[counts] = with_rank(table[counts], rank);
            }
            counts += 1;
        }
        table
    }
    use Rank::*;
    static SHORT: [CardSet; 64] = table([&[Ace], &[Two], &[Three], &[], &[Five], &[Six]]);
    static LONG: [CardSet; 64] = table([&[Seven], &[Eight], &[Nine], &[Ten], &[Ace], &[Queen]]);
    SHORT[counts as usize % 64] | LONG[(counts >> 6) as usize % 64]
}

/// The way ahead of a marble on the track.
pub(super) struct Lane {
    /// The counts that end on the track.
    pub(super) along: Counts,
    /// Those of them that end on another colour.
    pub(super) kills: Counts,
    /// The counts that end in the safe zone.
    pub(super) entering: Counts,
    /// How many steps of the longest move a protected marble of another colour denies it.
    pub(super) barred: i32,
}

impl Lane {
    pub(super) fn new(scene: &Scene, color: &Color, runner: Runner) -> Self {
        let ahead = |cells| window(scene, cells, runner.cell + 1) & up_to(runner.to_branch);
        let (own, protected) = (ahead(color.cells), ahead(scene.protected & !color.cells));
        let free = (own | protected).trailing_zeros() as i32;
        let along = up_to(free.min(runner.to_branch));
        let room = (color.zone | 1 << 4).trailing_zeros() as i32;
        let is_open = own | protected == 0;
        Self {
            along,
            kills: along & ahead(scene.occupied),
            entering: if is_open { up_to(runner.to_branch + room) & !along } else { 0 },
            barred: if protected & !own & up_to(free + 1) != 0 { LONGEST_MOVE - free } else { 0 },
        }
    }
}

/// The cell that a 4 takes `runner` back to, unless its way is barred.
pub(super) fn four_back(scene: &Scene, color: &Color, runner: Runner) -> Option<i32> {
    let end = scene.steps(4, runner.cell);
    (window(scene, color.cells | scene.protected, end) & up_to(4) == 0).then_some(end)
}

/// The counts by which a marble can go deeper into a safe zone where the cells of `zone` are taken.
pub(super) fn inside(zone: u32) -> Counts {
    let room = |depth: i32| ((zone | 1 << 4) >> depth).trailing_zeros() as i32;
    each(zone).fold(0, |counts, depth| counts | up_to(room(depth)))
}

/// The bits of `cells` from the cell `first` on, round the end of the track.
fn window(scene: &Scene, cells: u128, first: i32) -> Counts {
    ((cells | cells << scene.lap) >> first) as Counts
}
