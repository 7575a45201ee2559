//! The levels, and reviews. The module's root names its game's `bot` and `judge`.

use bindings_js::{Answer, Fault, json, load};
use game_bots::{Bot, Judge, Score};
use game_trait::Player;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::rules::{Game, Move, View};

/// How a move compares with the best one, for the team that played it.
#[derive(Serialize)]
struct Verdict {
    /// What the move played is worth.
    score: Score,
    /// A move that is worth more, if one was found.
    better_move: Option<Move>,
    /// What the best move is worth.
    best_score: Score,
    /// How much the move gave away, where about 100 is a clear lead and a win is 1,000.
    loss: u32,
}

/// One move of a game, with its verdict.
#[derive(Serialize)]
struct ReviewedMove {
    /// Who played it.
    player: Player,
    /// The move.
    played: Move,
    /// `null` if the move was forced, or the budget was too small to tell.
    verdict: Option<Verdict>,
}

fn plain(verdict: game_bots::Verdict<Move>) -> Verdict {
    let (score, better_move) = (verdict.score(), verdict.better_move());
    Verdict { score, better_move, best_score: verdict.best_score(), loss: verdict.loss() }
}

#[wasm_bindgen]
pub fn choose(view: &str, level: &str, seed: u64) -> Answer {
    Ok(json(&crate::bot(load(level)?).seed(seed).choose(&load::<View>(view)?)))
}

#[wasm_bindgen]
pub fn judge(view: &str, text: &str, nodes: Option<u32>) -> Answer {
    let view: View = load(view)?;
    let mut random = game_trait::SeededRandom::new(0);
    if !<Game as game_trait::Observe>::is_viewers_turn(&view) {
        return Err(Fault::out_of_turn());
    }
    // Every guess at the secrets allows the viewer the same moves.
    let guess: Game = game_trait::Observe::determinize(&view, &mut random);
    let played = guess.parse_move(text).map_err(|why| Fault::refusal(&why))?;
    Ok(json(&judge_of(nodes).judge(&view, played).map(plain)))
}

#[wasm_bindgen]
pub fn review(game: &str, nodes: Option<u32>) -> Answer {
    let reviewed = game_bots::review(&load::<Game>(game)?, &mut judge_of(nodes)).into_iter();
    let reviewed = reviewed.map(|game_bots::ReviewedMove { player, played, verdict, .. }| {
        ReviewedMove { player, played, verdict: verdict.map(plain) }
    });
    Ok(json(&reviewed.collect::<Vec<_>>()))
}

fn judge_of(nodes: Option<u32>) -> crate::Judge {
    crate::judge(nodes.map_or(crate::DEFAULT_NODES, u64::from))
}
