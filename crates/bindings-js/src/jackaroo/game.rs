//! Deals and events. JavaScript keeps a game's dealer as the generator's JSON.

use bindings_js::{Answer, generator, json, load, viewer};
use game_trait::SeededRandom;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Voice;
use crate::common::slots::with_game;

#[wasm_bindgen]
pub fn new_dealer(seed: &[u8]) -> Answer {
    Ok(json(&generator(seed)?))
}

#[wasm_bindgen]
pub fn load_dealer(dealer: &str) -> Answer {
    Ok(json(&load::<SeededRandom>(dealer)?))
}

/// Gives the dealer as it is afterwards.
#[wasm_bindgen]
pub fn deal(slot: usize, dealer: &str) -> Answer {
    let mut dealer: SeededRandom = load(dealer)?;
    Voice.allow(with_game(slot, |game| game.deal(&mut dealer)))?;
    Ok(json(&dealer))
}

#[wasm_bindgen]
pub fn events(slot: usize, seat: Option<u8>, from_ply: usize) -> String {
    with_game(slot, |game| json(&game.events(viewer(seat), from_ply)))
}

#[wasm_bindgen]
pub fn cursor(slot: usize) -> String {
    with_game(slot, |game| json(&game.cursor()))
}

#[wasm_bindgen]
pub fn events_since(slot: usize, seat: Option<u8>, cursor: &str) -> Answer {
    let cursor = load(cursor)?;
    Ok(with_game(slot, |game| json(&game.events_since(viewer(seat), cursor))))
}
