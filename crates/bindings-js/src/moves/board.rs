//! Moves tap by tap, and the endings that only checkers and draughts have.

use bindings_js::{Answer, Fault, FaultCode, json, load};
use game_trait::{Excerpt, Player, Turn, Viewer};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Voice;
use crate::rules::{Color, Game, IllegalMove, Move, MoveEffects, Square, View};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    AgreeDraw,
    Adjudicate(Option<Player>),
}

impl Change {
    pub(crate) fn apply(self, game: &mut Game, voice: &Voice) -> Answer<()> {
        voice.allow(match self {
            Self::AgreeDraw => game.agree_draw(),
            Self::Adjudicate(loser) => game.adjudicate(loser.and_then(Color::of_player)),
        })
    }
}

#[derive(Serialize)]
struct SelectionState {
    taps: Vec<Square>,
    choices: Vec<Square>,
    #[serde(rename = "move")]
    mv: Option<Move>,
    effects: Option<MoveEffects>,
}

fn check_turn(view: &View, voice: &Voice) -> Answer<()> {
    match view.turn() {
        Turn::Player(mover) if Viewer::from(mover) == view.viewer() => Ok(()),
        Turn::Over(_) => voice.allow(Err(IllegalMove::GameOver)),
        turn => voice.allow(Err(turn)).map_err(Fault::into_out_of_turn),
    }
}

#[wasm_bindgen]
pub fn effects(view: &str, text: &str, voice: Option<String>) -> Answer {
    let (view, voice) = (load::<View>(view)?, Voice::new(voice)?);
    check_turn(&view, &voice)?;
    let mv = voice.allow(view.position().parse_move(text))?;
    Ok(json(&voice.allow(view.position().effects(mv))?))
}

#[wasm_bindgen]
pub fn select(view: &str, taps: &str, voice: Option<String>) -> Answer {
    let (view, voice) = (load::<View>(view)?, Voice::new(voice)?);
    let squares = view.snapshot().squares;
    let square = |name: &String| {
        let mut all = squares.iter().map(|placed| placed.square);
        all.find(|square| square.to_string() == *name).ok_or_else(|| {
            let message = format!("the board has no square {}", Excerpt::new(name));
            Fault::new(FaultCode::InvalidArgument, &message)
        })
    };
    let taps = load::<Vec<String>>(taps)?.iter().map(square).collect::<Answer<Vec<_>>>()?;
    if !taps.is_empty() {
        check_turn(&view, &voice)?;
        voice.allow(view.position().check_path(&taps))?;
    }
    let (choices, mv) = (view.next_squares(&taps), view.move_with_path(&taps));
    let effects = mv.and_then(|mv| view.position().effects(mv).ok());
    Ok(json(&SelectionState { taps, choices: choices.iter().collect(), mv, effects }))
}
