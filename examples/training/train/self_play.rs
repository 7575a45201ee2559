//! The engine's games against itself, and the labels that they give.

use checkers_engine::generic::{Endgames, Engine, EnginePosition};
use checkers_engine::training::{Geometry, Inputs, shape::ESTIMATE_ONE};
use checkers_engine::{Budget, Score};
use draughts_core::Game;
use game_trait::{GameState, Random, SeededRandom};

use crate::model::{Sample, squash};
use crate::starts::{opening, scattered, whim};

/// A win is worth this much less for each ply that it is away, so that the engine heads for it.
const DISCOUNT: f32 = 0.998;
/// How much of a label comes from later in the game, and not from the position's own search.
const HINDSIGHT: f32 = 0.85;
/// One move in this many is random, as a search must judge the positions after bad moves too.
const RANDOM_MOVES: usize = 24;
/// No search goes deeper, so that what the engine does only at greater depths cannot change the weights.
const MAX_DEPTH: u32 = 7;
/// A game is left after this many plies without progress.
const MAX_IDLE_PLIES: usize = 16;
/// What is left of a lead that has led to nothing by then. So drawn material comes to score near 0.
const IDLE_DISCOUNT: f32 = 0.7;
/// Beyond each value a game teaches less, and is left after about that many plies.
const DECIDED: [(f32, usize); 2] = [(0.4, 20), (0.8, 8)];

/// A position of a game, and what its search made of it.
struct Step<P> {
    position: P,
    value: Option<f32>,
    /// Whether the game went on with the search's move, so that what followed says something.
    was_followed: bool,
}

/// The games of one round.
#[derive(Clone)]
pub(crate) struct SelfPlay<'a, P: EnginePosition> {
    pub(crate) rules: P::Rules,
    pub(crate) engine: Engine<P>,
    pub(crate) endgames: &'a Endgames<P>,
    pub(crate) nodes: u64,
    /// The part of a label that just counts pieces, which gives a young network something to play for.
    pub(crate) naivety: f32,
}

impl<P: EnginePosition> SelfPlay<'_, P> {
    /// Plays until it has `count` labelled positions.
    pub(crate) fn gather(mut self, count: usize, random: &mut SeededRandom) -> Vec<Sample> {
        let (rules, geometry) = (self.rules, Geometry::of::<P>(self.rules));
        let (all, few) = (geometry.pieces, self.endgames.pieces());
        let (read, mut samples) = (Inputs::reader(geometry), Vec::new());
        let mut keep = |labelled: Vec<(P, f32)>| {
            let sample = |(position, target)| Sample { inputs: read(&position), target };
            samples.extend(labelled.into_iter().map(sample));
            samples.len()
        };
        loop {
            let start = match random.below(4) {
                0 => scattered(rules, few + 1 + random.below(all / 5), random),
                _ => opening(rules, all * 3 / 8, random),
            };
            keep(label(&self.play(start, random), self.naivety));
            // Games stop at the tables, but the network must also play those endings without them.
            let known = (0..4).map(|_| {
                let pieces = few - random.below(3).min(random.below(4));
                let position = scattered(rules, pieces.max(2), random);
                let value = self.endgames.probe(&position).map(|score| worth(score, 0));
                Step { position, value, was_followed: false }
            });
            if keep(label(&known.collect::<Vec<_>>(), 0.0)) >= count {
                samples.truncate(count);
                return samples;
            }
        }
    }

    fn play(&mut self, start: P, random: &mut SeededRandom) -> Vec<Step<P>> {
        let (mut game, mut steps) = (Game::from_position(start), Vec::new());
        loop {
            let (position, moves) = (*game.position(), game.legal_moves());
            let ended = game
                .outcome()
                .map(|outcome| outcome.winner().map_or(Score::Draw, |_| Score::Loss(0)));
            if let Some(score) = self.endgames.probe(&position).or(ended) {
                steps.push(Step { position, value: Some(worth(score, 0)), was_followed: false });
                return steps;
            }
            if let [only] = *moves {
                steps.push(Step { position, value: None, was_followed: true });
                game.play_unchecked(only);
                continue;
            }
            let budget = Budget::nodes(self.nodes).depth(MAX_DEPTH);
            let analysis = self.engine.analyze(&game, budget).expect("the game goes on");
            let is_proved = !matches!(analysis.score(), Score::Estimate(_));
            let is_idle = !is_proved && game.plies_without_progress() >= MAX_IDLE_PLIES;
            let value = worth(analysis.score(), analysis.depth())
                * if is_idle { IDLE_DISCOUNT } else { 1.0 };
            let is_last = is_proved
                || is_idle
                || DECIDED
                    .iter()
                    .any(|&(lead, plies)| value.abs() > lead && random.below(plies) == 0);
            let strayed = (random.below(RANDOM_MOVES) == 0).then(|| whim(&position, random));
            let mv = strayed.flatten().unwrap_or(analysis.best_move());
            let was_followed = mv == analysis.best_move() && !is_last;
            steps.push(Step { position, value: Some(value), was_followed });
            if is_last {
                return steps;
            }
            game.play_unchecked(mv);
        }
    }
}

/// A score on the scale of the labels. An estimate is of a position about `depth` plies on.
fn worth(score: Score, depth: u32) -> f32 {
    let after = |plies: u32| (0..plies).fold(1.0, |value, _| value * DISCOUNT);
    match score {
        Score::Estimate(lead) => squash(lead as f32 / ESTIMATE_ONE as f32) * after(depth),
        Score::Win(plies) => after(plies + 4),
        Score::Loss(plies) => -after(plies + 4),
        Score::Draw => 0.0,
    }
}

/// Labels each calm position with a blend of its own search and those after it: TD(λ).
fn label<P: EnginePosition>(steps: &[Step<P>], naivety: f32) -> Vec<(P, f32)> {
    let (mut target, mut labelled) = (0.0, Vec::new());
    for &Step { position, value, was_followed } in steps.iter().rev() {
        let later = -DISCOUNT * target;
        target = match value {
            Some(own) if was_followed => own + HINDSIGHT * (later - own),
            Some(own) => own,
            None => later,
        };
        let side = position.side_to_move();
        if position.ending().is_none() && !position.can_capture(side) {
            let naive = squash(position.evaluate(side.team()) as f32 / 100.0);
            labelled.push((position, target + naivety * (naive - target)));
        }
    }
    labelled
}
