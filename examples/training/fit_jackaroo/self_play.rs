//! Playing a game on the weights, and learning from it by temporal differences.

use game_bots::{Bot, Greedy};
use game_trait::{GameState, Player, Random, SeededRandom, Team, Turn};
use jackaroo_rules::{Position, Rules};

use crate::regression::Regression;
use crate::weights::{self, POINTS_PER_LOG_ODDS, Weights};
use game_bots::jackaroo::terms::{self, ONE, Tally, Term};

/// A position should predict what the weights say about this many moves later, on average.
pub(crate) const HORIZON: f64 = 12.0;
/// One move in this many is random, so that bad positions are seen too.
const MOVES_PER_RANDOM_MOVE: usize = 25;
/// Neighbouring positions teach much the same, so only one in this many is used.
const POSITIONS_PER_LESSON: usize = 3;

/// The positions of one game, each as a move left it. The last is its end.
pub(crate) fn play(
    rules: Rules,
    weights: &Weights,
    random: &mut SeededRandom,
) -> common::Result<Vec<Position>> {
    let evaluate = |position: &Position, team| weights.lead(position, team).0;
    let mut bot = Greedy::new(evaluate).seed(random.next_u64());
    let (mut position, mut game) = (Position::new(rules), Vec::new());
    loop {
        match position.turn() {
            Turn::Player(player) => {
                let mv = match random.below(MOVES_PER_RANDOM_MOVE) {
                    0 => position.random_move(random),
                    _ => bot.choose(&position.view(player.into())),
                };
                position.play_unchecked(mv.ok_or("a player has no move")?);
                game.push(position);
            }
            Turn::Chance => _ = position.deal(random)?,
            Turn::Over(_) => return Ok(game),
        }
    }
}

/// Adds the lessons of `game` for one of its teams: TD(λ), where 1 − λ is one over `horizon`.
pub(crate) fn learn(game: &[Position], weights: &Weights, horizon: f64, into: &mut Regression) {
    let Some((end, before)) = game.split_last() else { return };
    let team = Team::new((game.len() / 5 % end.team_count()) as u8);
    let has_won = end.outcome().and_then(|outcome| outcome.winner()) == Some(team);
    // With three teams, an even position wins once in three.
    let rivals = (end.team_count() - 1) as f64;
    let mut target = f64::from(u8::from(has_won));
    for (index, position) in before.iter().rev().enumerate() {
        let (lead, rival) = weights.lead(position, team);
        let odds = exponential(f64::from(lead) / POINTS_PER_LOG_ODDS);
        let chance = odds / (odds + rivals);
        if index % POSITIONS_PER_LESSON == 0 {
            let unit = f64::from(terms::urgency(position)) / f64::from(ONE * ONE);
            let mut amounts =
                Amounts { rules: position.rules(), team, rival, unit, list: Vec::new() };
            terms::count(position, team, &mut amounts);
            into.add(&amounts.list, target - chance, chance * (1.0 - chance));
        }
        target += (chance - target) / horizon;
    }
}

/// Close to `f64::exp`, whose last digit may differ between platforms.
fn exponential(power: f64) -> f64 {
    (0..10).fold(1.0 + power.clamp(-30.0, 30.0) / 1024.0, |root, _| root * root)
}

/// How much of each weight goes into the lead of `team` over `rival`.
struct Amounts {
    rules: Rules,
    team: Team,
    rival: Team,
    /// What an amount of 1 counts for in this position.
    unit: f64,
    list: Vec<(usize, f64)>,
}

impl Tally for Amounts {
    fn add(&mut self, player: Player, term: Term, case: usize, amount: i32) {
        let side = self.rules.team_of(player);
        let amount = amount * (i32::from(side == self.team) - i32::from(side == self.rival));
        if amount != 0 {
            self.list.push((weights::index(term, case), f64::from(amount) * self.unit));
        }
    }
}
