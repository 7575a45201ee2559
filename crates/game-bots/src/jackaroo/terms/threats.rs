//! What a hand could do on the board: enter, kill, swap and push.

use jackaroo_rules::{CardSet, HouseRule, Player};

use super::hand::{FIELDERS, FIVES, FOURS, Hand, JACKS, KINGS, SEVENS};
use super::lane::{self, Counts, LONGEST_MOVE, Lane};
use super::scene::{Runner, Scene};
use super::{ONE, STEP, Tally, Term, five_pushes};

/// Counts what `hand` could do by moving or fielding a marble. Returns the cards that have a use.
pub(super) fn count_moves(scene: &Scene, hand: &Hand, tally: &mut impl Tally) -> CardSet {
    let color = scene.color(hand.color);
    let inside = lane::inside(color.zone);
    let can_split = color.runners().len() + usize::from(inside != 0) > 1;
    let cards_for = |counts: Counts| {
        let part_of_seven = can_split && counts & lane::up_to(6) != 0;
        let sweep = scene.king_sweeps() && counts >> (LONGEST_MOVE - 1) != 0;
        lane::cards_for(counts) | only_if(part_of_seven, SEVENS) | only_if(sweep, KINGS)
    };

    let (mut forward, mut playable) = (inside, JACKS);
    for &runner in color.runners() {
        let lane = Lane::new(scene, color, runner);
        forward |= lane.along | lane.entering;
        tally.add(hand.player, Term::Barred, 0, lane.barred * STEP);
        if lane.entering != 0 {
            hand.credit(Term::Enter, cards_for(lane.entering), tally);
            hand.credit(Term::Settle, cards_for(1 << lane.entering.ilog2()), tally);
        }
        let sweepers = cards_for(lane.along | lane.entering) & KINGS;
        for steps in lane::each(lane.kills) {
            let cell = scene.steps(scene.lap - steps, runner.cell);
            count_danger(scene, hand, cell, cards_for(1 << (steps - 1)) | sweepers, tally);
        }
        if let Some(cell) = lane::four_back(scene, color, runner) {
            playable |= FOURS;
            count_danger(scene, hand, cell, FOURS, tally);
            if scene.steps(cell, color.branch) < runner.to_branch {
                hand.credit(Term::ShortCut, FOURS, tally);
            }
        }
    }
    if color.at_home() > 0 && color.cells >> color.base & 1 == 0 {
        playable |= FIELDERS;
        count_danger(scene, hand, color.base, FIELDERS, tally);
    }
    hand.credit(Term::Tidy, cards_for(inside), tally);
    playable | cards_for(forward)
}

/// Counts against the marble on `cell`, if there is one, that `hand` could kill it with `cards`.
fn count_danger(scene: &Scene, hand: &Hand, cell: i32, cards: CardSet, tally: &mut impl Tally) {
    if scene.occupied >> cell & 1 == 0 {
        return;
    }
    let stands_there = |&owner: &Player| scene.color(owner).cells >> cell & 1 != 0;
    let Some(owner) = scene.rules.players().find(stands_there) else { return };
    let group = match scene.are_rivals(hand.player, owner) {
        true => usize::from(scene.plays_before(owner, hand.player)),
        false => 2,
    };
    let (chance, come) = (hand.chance(cards), scene.steps(scene.color(owner).branch + 1, cell));
    tally.add(owner, Term::Danger, hand.case(group), chance);
    tally.add(owner, Term::DangerSteps, hand.case(group), chance * come * STEP / ONE);
}

/// Counts the steps that the team gains on the others by the best swap that a Jack could make.
pub(super) fn count_swap(scene: &Scene, hand: &Hand, tally: &mut impl Tally) {
    let chance = hand.chance(JACKS);
    if chance == 0 {
        return;
    }
    let color = scene.color(hand.color);
    let is_loose = |runner: &&Runner| !scene.is_protected(runner.cell);
    let mut best = None;
    for own in color.runners().iter().filter(is_loose) {
        for owner in scene.rules.players().filter(|&owner| owner != hand.color) {
            let theirs = scene.color(owner);
            let sign = if scene.are_rivals(hand.player, owner) { -1 } else { 1 };
            for other in theirs.runners().iter().filter(is_loose) {
                let our_gain = own.to_branch - scene.steps(other.cell, color.branch);
                let their_gain = other.to_branch - scene.steps(own.cell, theirs.branch);
                best = best.max(Some(our_gain + sign * their_gain));
            }
        }
    }
    if let Some(gain) = best {
        let case = hand.case(usize::from(gain < 0));
        tally.add(hand.player, Term::Swap, case, chance * gain.abs() * STEP / ONE);
    }
}

/// Counts the rivals' marbles that a 5 could send round the track again.
pub(super) fn count_pushes(scene: &Scene, hand: &Hand, tally: &mut impl Tally) {
    if !five_pushes(scene.rules) || scene.rules.has(HouseRule::FiveEnters) {
        return;
    }
    for owner in scene.rules.players().filter(|&owner| scene.are_rivals(hand.player, owner)) {
        if scene.color(owner).runners().first().is_some_and(|front| front.to_branch < 5) {
            let case = hand.case(scene.plays_before(owner, hand.player).into());
            tally.add(hand.player, Term::PushPast, case, hand.chance(FIVES));
        }
    }
}

fn only_if(condition: bool, cards: CardSet) -> CardSet {
    if condition { cards } else { CardSet::EMPTY }
}
