//! Playing a game on the network, and learning from it by temporal differences.

use game_bots::jackaroo::network::{CLEAR_LEAD, Network};
use game_trait::{GameState, Player, Random, SeededRandom, Turn, choose};
use jackaroo_rules::{HouseOption, Mode, Position, Rules};

use crate::model::{Model, chance};

/// A position should predict what its player thinks this many turns of its own later, on average.
pub(crate) const HORIZON: f32 = 2.5;
/// One move in this many is random, so that bad positions are seen too.
const MOVES_PER_RANDOM_MOVE: usize = 25;
/// Some house rules let poor players shuffle for ever.
const MAX_POSITIONS: usize = 2_000;
const PLAYER_COUNTS: [usize; 6] = [4, 4, 4, 3, 2, 2];

/// Either mode, and half of the time some house rules.
pub(crate) fn random_table(random: &mut SeededRandom) -> common::Result<Rules> {
    let players = PLAYER_COUNTS[random.below(PLAYER_COUNTS.len())];
    let mode = [Mode::Normal, Mode::Complex][random.below(2)];
    let (mut table, is_standard) =
        (Rules::builder().player_count(players).mode(mode), random.below(2) == 0);
    for option in HouseOption::all().filter(|_| !is_standard) {
        // The rules of traffic and of folding change the most, so they come up the most.
        let odds = if ["lap", "pass-own", "fold"].contains(&option.key()) { 3 } else { 8 };
        if random.below(odds) == 0 {
            let rule = choose(&Vec::from_iter(option.values()), random);
            table = table.house(rule.ok_or("an option has no value")?);
        }
    }
    Ok(table.build()?)
}

/// A position as one player judged it.
struct Lesson {
    position: Position,
    viewer: Player,
    /// The evaluation of the move that the network liked best. After a random move, that is not this.
    best: i32,
    is_random: bool,
}

/// Plays greedily, and gives `model` each player's positions with their targets: TD(λ), where
/// 1 − λ is one over `horizon`.
pub(crate) fn learn_from_a_game(
    rules: Rules,
    network: &Network,
    horizon: f32,
    model: &mut Model,
    random: &mut SeededRandom,
) -> common::Result {
    let (mut position, mut lessons) = (Position::new(rules), Vec::new());
    let winner = loop {
        match position.turn() {
            Turn::Player(_) if lessons.len() > MAX_POSITIONS => return Ok(()),
            Turn::Player(viewer) => {
                let moves = position.legal_moves();
                let worth = |&mv| {
                    position.peek(mv, |next| match next.outcome() {
                        Some(_) => (i32::MAX, mv),
                        None => (network.evaluate(next, viewer), mv),
                    })
                };
                let best = moves.iter().map(worth).max_by_key(|&(worth, _)| worth);
                let (best, best_move) = best.ok_or("a player has no move")?;
                let explores = random.below(MOVES_PER_RANDOM_MOVE) == 0;
                let mv = if explores { moves[random.below(moves.len())] } else { best_move };
                position.play_unchecked(mv);
                lessons.push(Lesson { position, viewer, best, is_random: mv != best_move });
                // A search judges the end of a round for every player.
                let has_ended = position.turn() == Turn::Chance;
                for viewer in rules.players().filter(|&other| has_ended && other != viewer) {
                    let best = network.evaluate(&position, viewer);
                    lessons.push(Lesson { position, viewer, best, is_random: false });
                }
            }
            Turn::Chance => _ = position.deal(random)?,
            Turn::Over(outcome) => break outcome.winner(),
        }
    };

    // With three teams, an even position wins once in three.
    let rivals = (rules.team_count() - 1) as f32;
    let has_won = |player| f32::from(u8::from(winner == Some(rules.team_of(player))));
    let mut targets = Vec::from_iter(rules.players().map(has_won));
    for Lesson { position, viewer, best, is_random } in lessons.into_iter().rev() {
        let target = &mut targets[viewer.index()];
        if position.outcome().is_none() {
            model.learn(&position, viewer, *target, rivals);
        }
        // What followed a random move says nothing about the play before it.
        let estimate = chance(best as f32 / CLEAR_LEAD as f32, rivals);
        *target += (estimate - *target) / if is_random { 1.0 } else { horizon };
    }
    Ok(())
}
