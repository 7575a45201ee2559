//! What the evaluation counts in a position. The `fit_jackaroo` example finds the weights.
//!
//! **Unstable.** Any release may change or remove it.

mod hand;
mod lane;
mod scene;
mod term;
mod threats;

use jackaroo_rules::{HouseRule, Mode, Phase, Player, Position, Rules, Team};

use lane::LONGEST_MOVE;
use scene::{MAX_PLAYERS, Scene};
pub use term::Term;

/// The amount of a term that applies once, and the chance of a certainty.
pub const ONE: i32 = 256;
/// The amount of one step, so that a lap comes to about [`ONE`].
const STEP: i32 = 4;
/// Weights are in tenths of a point.
pub const WEIGHT_OF_A_POINT: i32 = 10;

/// Takes the terms of a position.
pub trait Tally {
    /// Credits `player` with an `amount` of one case of `term`.
    fn add(&mut self, player: Player, term: Term, case: usize, amount: i32);
}

/// The weighted sum of each player's terms.
struct Totals<'a, Row> {
    weights: &'a [Row; Term::ALL.len()],
    of_player: [i32; MAX_PLAYERS],
}

impl<Row: AsRef<[i16]>> Tally for Totals<'_, Row> {
    #[inline(always)]
    fn add(&mut self, player: Player, term: Term, case: usize, amount: i32) {
        let weight = self.weights[term as usize].as_ref().get(case).copied().unwrap_or(0);
        self.of_player[player.index() % MAX_PLAYERS] += i32::from(weight) * amount;
    }
}

/// How many points `team` is ahead of its best rival, and that rival. `weights` has a row for each
/// term, with an entry for each case.
pub fn lead(
    position: &Position,
    team: Team,
    weights: &[impl AsRef<[i16]>; Term::ALL.len()],
) -> (i32, Team) {
    let rules = position.rules();
    let mut totals = Totals { weights, of_player: [0; MAX_PLAYERS] };
    count(position, team, &mut totals);
    let mut of_team = [0; MAX_PLAYERS];
    for player in rules.players() {
        of_team[rules.team_of(player).index()] += totals.of_player[player.index()];
    }
    let rivals = (0..rules.team_count()).filter(|&rival| rival != team.index());
    let rival = rivals.max_by_key(|&rival| of_team[rival]).unwrap_or(0);
    let lead = (of_team[team.index()] - of_team[rival]) / ONE * urgency(position);
    (lead / (ONE * WEIGHT_OF_A_POINT), Team::new(rival as u8))
}

/// The factor on every term: [`ONE`] at the start of a game of four, and more as marbles reach
/// safety. The luck still to come goes as the square root of the play still to come.
pub fn urgency(position: &Position) -> i32 {
    let players = position.rules().players();
    let safe = players.clone().flat_map(|player| position.marbles(player)).filter(|c| c.is_safe());
    let left = (4 * players.len() - safe.count()).max(1) as i32;
    (ONE * ONE * 16 / left).isqrt()
}

/// Whether a 5 may move anyone's marble.
pub(crate) fn five_pushes(rules: Rules) -> bool {
    rules.mode() == Mode::Complex || rules.has(HouseRule::FivePushes)
}

/// Gives `tally` every player's terms, knowing the cards of `team` and of nobody else.
pub fn count(position: &Position, team: Team, tally: &mut impl Tally) {
    let scene = Scene::new(position, team);
    for player in position.rules().players() {
        count_marbles(&scene, player, tally);
        let hand = scene.hand_of(player);
        let playable = threats::count_moves(&scene, &hand, tally);
        threats::count_swap(&scene, &hand, tally);
        threats::count_pushes(&scene, &hand, tally);
        hand.count_cards(scene.color(hand.color), playable, tally);
    }
    match position.phase() {
        Phase::Burn(player) => tally.add(player, Term::Turn, 0, ONE),
        Phase::Play(player) => tally.add(player, Term::Turn, 1, ONE),
        _ => tally.add(scene.next_to_play(), Term::Turn, 2, ONE),
    }
}

/// Where the marbles of `owner` stand, whatever the cards.
fn count_marbles(scene: &Scene, owner: Player, tally: &mut impl Tally) {
    let color = scene.color(owner);
    let out = color.runners().len() + color.safe;
    tally.add(owner, Term::Fielded, out * (out + 1) / 2 + color.safe, ONE);
    tally.add(owner, Term::SafeZone, color.zone as usize, ONE);
    tally.add(owner, Term::StepsLeft, 4, color.at_home() as i32 * scene.lap * STEP);
    for (ahead, runner) in color.runners().iter().enumerate() {
        tally.add(owner, Term::StepsLeft, color.safe + ahead, runner.to_branch * STEP);
        let past_base = scene.steps(color.base, runner.cell);
        if runner.to_branch < LONGEST_MOVE {
            tally.add(owner, Term::NearBranch, runner.to_branch as usize, ONE);
        } else if past_base < 4 {
            tally.add(owner, Term::NearBase, past_base as usize, ONE);
        }
        if scene.is_protected(runner.cell) && past_base != 0 {
            tally.add(owner, Term::Blockade, 0, ONE);
            tally.add(owner, Term::Blockade, 1, runner.to_branch * STEP);
        }
    }
}
