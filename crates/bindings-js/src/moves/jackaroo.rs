//! Moves tap by tap, and deals.

use bindings_js::{Answer, json, load};
use jackaroo_rules::{
    Deal, Effects, Game, Move, MoveTextError, SeededRandom, Stage, Tap, TapError, View,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Voice;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    /// Only to rehearse a refused `deal`, as the generator is not given back.
    Deal(Box<SeededRandom>),
    DealHands(Deal),
}

impl Change {
    pub(crate) fn apply(self, game: &mut Game, voice: &Voice) -> Answer<()> {
        voice.allow(match self {
            Self::Deal(mut generator) => game.deal(&mut *generator).map(drop),
            Self::DealHands(deal) => game.deal_hands(deal),
        })
    }
}

#[derive(Serialize)]
struct SelectionState {
    taps: Vec<Tap>,
    choices: Vec<Tap>,
    #[serde(rename = "move")]
    mv: Option<Move>,
    effects: Effects,
    stage: Stage,
}

#[wasm_bindgen]
pub fn effects(view: &str, text: &str, voice: Option<String>) -> Answer {
    let (view, voice) = (load::<View>(view)?, Voice::new(voice)?);
    let mv = voice.allow(text.parse().map_err(MoveTextError::Syntax))?;
    let effects = view.effects(mv).ok_or(TapError::OutOfTurn);
    Ok(json(&voice.allow(effects.and_then(|effects| effects.map_err(TapError::Illegal)))?))
}

pub(crate) fn selection(
    view: &str,
    taps: &str,
    voice: &Voice,
) -> Answer<jackaroo_rules::Selection> {
    let mut selection = load::<View>(view)?.selection();
    for tap in load::<Vec<Tap>>(taps)? {
        voice.allow(selection.tap(tap))?;
    }
    Ok(selection)
}

#[wasm_bindgen]
pub fn select(view: &str, taps: &str, voice: Option<String>) -> Answer {
    let selection = selection(view, taps, &Voice::new(voice)?)?;
    let (stage, effects) = (selection.stage(), selection.effects());
    let mv = if let Stage::Ready(mv) = stage { Some(mv) } else { None };
    let (taps, choices) = (selection.taps().into(), selection.choices().into());
    Ok(json(&SelectionState { taps, choices, mv, effects, stage }))
}
