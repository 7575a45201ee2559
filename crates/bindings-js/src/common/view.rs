//! A view is kept in JavaScript as its JSON, and loaded for each question.

use bindings_js::{Answer, json, load};
use game_trait::Player;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::rules::View;

/// Checks a view, and gives it as this release stores it.
#[wasm_bindgen]
pub fn load_view(view: &str) -> Answer {
    Ok(json(&load::<View>(view)?))
}

#[wasm_bindgen]
pub fn view_snapshot(view: &str) -> Answer {
    Ok(json(&load::<View>(view)?.snapshot()))
}

#[wasm_bindgen]
pub fn view_diagram(view: &str) -> Answer {
    Ok(load::<View>(view)?.diagram().to_string())
}

#[wasm_bindgen]
pub fn view_svg(view: &str, seat: Option<u8>) -> Answer {
    Ok(crate::family::svg(load::<View>(view)?.diagram(), seat.map(Player::new)))
}
