//! Deals and events. JavaScript keeps a game's generator as its JSON.

use bindings_js::{Answer, json, load, viewer};
use game_trait::SeededRandom;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Voice;
use crate::common::slots::with_game;

#[wasm_bindgen]
pub fn new_generator(seed: &[u8]) -> Answer {
    Ok(json(&bindings_js::generator(seed)?))
}

#[wasm_bindgen]
pub fn resume_dealing(slot: usize, generator: &str) -> Answer {
    let generator = load(generator)?;
    Ok(with_game(slot, |game| json(&game.resume_dealing(generator))))
}

#[wasm_bindgen]
pub fn load_generator(generator: &str) -> Answer {
    Ok(json(&load::<SeededRandom>(generator)?))
}

/// Gives the generator as it is afterwards.
#[wasm_bindgen]
pub fn deal(slot: usize, generator: &str) -> Answer {
    let mut generator: SeededRandom = load(generator)?;
    Voice.allow(with_game(slot, |game| game.deal(&mut generator)))?;
    Ok(json(&generator))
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
