//! The engine's games against itself, and the labels that they give.

use checkers_engine::training::{Inputs, shape::ESTIMATE_ONE};
use checkers_engine::{Budget, Endgames, Engine, Score};
use checkers_rules::{Color, Game, GameState, Move, Piece, Position, Rules, Setup, Square};
use game_trait::{Random, SeededRandom};

use crate::model::{Sample, squash};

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
/// Beyond each value a game teaches less, and is left after about that many plies.
const DECIDED: [(f32, usize); 2] = [(0.4, 20), (0.8, 8)];

/// A position of a game, and what its search made of it.
struct Step {
    position: Position,
    value: Option<f32>,
    /// Whether the game went on with the search's move, so that what followed says something.
    was_followed: bool,
}

/// Plays until it has `count` labelled positions. `naivety` is the part of a label that just
/// counts pieces, which gives a young network something to play for.
pub(crate) fn gather(
    mut engine: Engine,
    endgames: &Endgames,
    nodes: u64,
    naivety: f32,
    count: usize,
    random: &mut SeededRandom,
) -> Vec<Sample> {
    let mut samples = Vec::new();
    while samples.len() < count {
        let start = match random.below(8) {
            0 => scattered(endgames.pieces() + 1 + random.below(4), random),
            _ => opening(random),
        };
        label(&play(&mut engine, endgames, start, nodes, random), naivety, &mut samples);
        // Games stop at the tables, but the network must also play those endings without them.
        for _ in 0..4 {
            let pieces = endgames.pieces() - random.below(3).min(random.below(4));
            let position = scattered(pieces.max(2), random);
            let value = endgames.probe(&position).map(|score| worth(score, 0));
            label(&[Step { position, value, was_followed: false }], 0.0, &mut samples);
        }
    }
    samples.truncate(count);
    samples
}

/// A few random moves from the start.
fn opening(random: &mut SeededRandom) -> Position {
    let mut position = Position::default();
    for ply in 0..3 + random.below(7) {
        let choice = if ply < 3 { position.random_move(random) } else { whim(&position, random) };
        choice.into_iter().for_each(|mv| position.play_unchecked(mv));
    }
    position
}

/// A random move that seldom offers a capture, as small errors teach more than large ones.
fn whim(position: &Position, random: &mut SeededRandom) -> Option<Move> {
    let is_safe = |&mv: &Move| {
        let mut after = *position;
        after.play_unchecked(mv);
        !after.can_capture(after.side_to_move())
    };
    let safe = (0..2).filter_map(|_| position.random_move(random)).find(is_safe);
    safe.or_else(|| position.random_move(random))
}

/// About this many pieces on random squares, shared about evenly.
fn scattered(pieces: usize, random: &mut SeededRandom) -> Position {
    loop {
        let (mut setup, kings_in_four) = (Setup::default(), 1 + random.below(4));
        for piece in 0..pieces {
            let is_spare = piece >= 2 && piece + 1 == pieces && random.below(4) == 0;
            let color = Color::ALL[(piece + usize::from(is_spare)) % 2];
            let kind = if random.below(4) < kings_in_four { Piece::King } else { Piece::Man };
            setup.put(Square::ALL[random.below(32)], kind(color));
        }
        setup.set_side_to_move(Color::ALL[random.below(2)]);
        match setup.build(Rules::TOURNAMENT) {
            Ok(position) if position.ending().is_none() => return position,
            _ => {}
        }
    }
}

fn play(
    engine: &mut Engine,
    endgames: &Endgames,
    start: Position,
    nodes: u64,
    random: &mut SeededRandom,
) -> Vec<Step> {
    let (mut game, mut steps) = (Game::from_position(start), Vec::new());
    loop {
        let (position, moves) = (*game.position(), game.legal_moves());
        let known =
            endgames.probe(&position).or(game.ending().map(|ending| match ending.winner() {
                Some(_) => Score::Loss(0),
                None => Score::Draw,
            }));
        if let Some(score) = known {
            steps.push(Step { position, value: Some(worth(score, 0)), was_followed: false });
            return steps;
        }
        if let [only] = *moves {
            steps.push(Step { position, value: None, was_followed: true });
            game.play_unchecked(only);
            continue;
        }
        let analysis =
            engine.analyze(&game, Budget::nodes(nodes).depth(MAX_DEPTH)).expect("the game goes on");
        let value = worth(analysis.score(), analysis.depth());
        let is_last = !matches!(analysis.score(), Score::Estimate(_))
            || game.plies_without_progress() >= MAX_IDLE_PLIES
            || DECIDED.iter().any(|&(lead, plies)| value.abs() > lead && random.below(plies) == 0);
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

/// What counting the pieces makes of a position.
fn material(position: &Position) -> f32 {
    let count = |color| {
        let pieces = position.pieces(color);
        1.2 * pieces.len() as f32 + 0.3 * (pieces & position.kings()).len() as f32
    };
    squash(count(position.side_to_move()) - count(!position.side_to_move()))
}

/// Labels each calm position with a blend of its own search and those after it: TD(λ).
fn label(steps: &[Step], naivety: f32, samples: &mut Vec<Sample>) {
    let mut target = 0.0;
    for step in steps.iter().rev() {
        let later = -DISCOUNT * target;
        target = match step.value {
            Some(own) if step.was_followed => own + HINDSIGHT * (later - own),
            Some(own) => own,
            None => later,
        };
        let position = &step.position;
        if position.ending().is_none() && !position.can_capture(position.side_to_move()) {
            let target = target + naivety * (material(position) - target);
            samples.push(Sample { inputs: Inputs::of(position), target });
        }
    }
}
