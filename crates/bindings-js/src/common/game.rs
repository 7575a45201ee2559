//! Making a game, and asking about it.

use std::fmt::Write;

use bindings_js::{Answer, Fault, generator, json, load, viewer};
use game_trait::{GameState, Outcome, Player};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::slots::{put, with_game};
use crate::rules::{Game, Move};

/// What a playout did.
#[derive(Serialize)]
struct Playout {
    /// How the game came out. `null` if it was still going at the limit.
    outcome: Option<Outcome>,
    /// How many moves were played.
    plies: u64,
}

#[wasm_bindgen]
pub fn create(slot: usize, rules: Option<String>, position: Option<String>) -> Answer<()> {
    let start = crate::family::start(rules.as_deref(), position.as_deref())?;
    put(slot, Game::from_position(start));
    Ok(())
}

#[wasm_bindgen]
pub fn restore(slot: usize, stored: &str) -> Answer<()> {
    load(stored).map(|game| put(slot, game))
}

#[wasm_bindgen]
pub fn store(slot: usize) -> String {
    with_game(slot, |game| json(game))
}

#[wasm_bindgen]
pub fn rules(slot: usize) -> String {
    with_game(slot, |game| game.rules().to_string())
}

#[wasm_bindgen]
pub fn position(slot: usize) -> String {
    with_game(slot, |game| game.position().to_string())
}

#[wasm_bindgen]
pub fn start(slot: usize) -> String {
    with_game(slot, |game| game.start().to_string())
}

#[wasm_bindgen]
pub fn player_count(slot: usize) -> usize {
    with_game(slot, |game| game.player_count())
}

#[wasm_bindgen]
pub fn team_of(slot: usize, player: u8) -> u8 {
    with_game(slot, |game| game.team_of(Player::new(player)).number())
}

#[wasm_bindgen]
pub fn ply(slot: usize) -> usize {
    with_game(slot, |game| game.ply())
}

#[wasm_bindgen]
pub fn turn(slot: usize) -> String {
    with_game(slot, |game| json(&game.turn()))
}

#[wasm_bindgen]
pub fn player_to_move(slot: usize) -> Option<u8> {
    with_game(slot, |game| game.turn().player().map(Player::number))
}

#[wasm_bindgen]
pub fn is_over(slot: usize) -> bool {
    with_game(slot, |game| game.outcome().is_some())
}

#[wasm_bindgen]
pub fn ending(slot: usize) -> String {
    with_game(slot, |game| json(&game.ending()))
}

#[wasm_bindgen]
pub fn moves(slot: usize) -> String {
    with_game(slot, |game| lines(&mut game.moves()))
}

#[wasm_bindgen]
pub fn legal_moves(slot: usize) -> String {
    with_game(slot, |game| lines(&mut game.legal_moves().iter().copied()))
}

/// One move to a line, which is quicker to write and to read than JSON.
fn lines(moves: &mut dyn Iterator<Item = Move>) -> String {
    let mut text = String::with_capacity(128);
    moves.for_each(|mv| _ = writeln!(text, "{mv}"));
    text.pop();
    text
}

#[wasm_bindgen]
pub fn change(slot: usize, change: &str) -> Answer<()> {
    with_game(slot, |game| crate::moves::apply(game, change, &crate::Voice))
}

/// `change` with a move and no seat, without the cost of JSON.
#[wasm_bindgen]
pub fn play(slot: usize, text: &str) -> Answer {
    let played = with_game(slot, |game| game.play_text(text));
    played.map(|mv| mv.to_string()).map_err(|why| Fault::refusal(&why))
}

#[wasm_bindgen]
pub fn last_move(slot: usize) -> Option<String> {
    with_game(slot, |game| game.last_move()).map(|mv| mv.to_string())
}

#[wasm_bindgen]
pub fn undo(slot: usize) -> Option<String> {
    with_game(slot, Game::undo).map(|mv| mv.to_string())
}

#[wasm_bindgen]
pub fn reopen(slot: usize) -> String {
    json(&with_game(slot, Game::reopen))
}

#[wasm_bindgen]
pub fn playout(slot: usize, seed: &[u8], max_plies: u32) -> Answer {
    let mut random = generator(seed)?;
    let played = with_game(slot, |game| game_trait::playout(game, &mut random, max_plies.into()));
    Ok(json(&Playout { outcome: played.outcome, plies: played.plies }))
}

#[wasm_bindgen]
pub fn view(slot: usize, seat: Option<u8>) -> String {
    with_game(slot, |game| json(&game.view(viewer(seat))))
}

#[wasm_bindgen]
pub fn snapshot(slot: usize, seat: Option<u8>) -> String {
    with_game(slot, |game| json(&game.snapshot(viewer(seat))))
}

/// What each move did, once `from_ply` moves had been played.
#[wasm_bindgen]
pub fn history(slot: usize, seat: Option<u8>, from_ply: usize) -> String {
    with_game(slot, |game| json(&game.history(viewer(seat), from_ply)))
}

#[wasm_bindgen]
pub fn diagram(slot: usize) -> String {
    with_game(slot, |game| game.diagram().to_string())
}

#[wasm_bindgen]
pub fn svg(slot: usize, seat: Option<u8>) -> String {
    with_game(slot, |game| crate::family::svg(game.diagram(), seat.map(Player::new)))
}
