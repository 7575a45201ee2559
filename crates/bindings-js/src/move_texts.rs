//! A string costs more to pass in or out than a move does to play, so each move's is made once.

use std::{cell::RefCell, rc::Rc};

use any_game::Move;
use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;

/// More than a game of any kind meets. The texts are forgotten when there are so many.
const MAX_TEXTS: usize = 1 << 14;

thread_local! {
    static TEXTS: RefCell<FxHashMap<Move, Rc<JsValue>>> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Move[]")]
    pub type Array;
    #[wasm_bindgen(constructor)]
    fn new() -> Array;
    #[wasm_bindgen(method)]
    fn push(this: &Array, item: &JsValue);
}

/// The moves that were last handed out, with their strings.
#[derive(Clone, Default)]
pub struct Listed(Vec<(Move, Rc<JsValue>)>);

impl Listed {
    /// Remembers `moves`, and gives their texts.
    pub fn list(&mut self, moves: &[Move]) -> Array {
        let array = Array::new();
        self.0.clear();
        TEXTS.with_borrow_mut(|texts| {
            if texts.len() > MAX_TEXTS {
                texts.clear();
            }
            for &mv in moves {
                let text = texts.entry(mv).or_insert_with(|| Rc::new(mv.to_string().into()));
                array.push(text);
                self.0.push((mv, text.clone()));
            }
        });
        array
    }

    /// The listed move that has this text. It may no longer be legal.
    pub fn find(&self, text: &JsValue) -> Option<Move> {
        self.0.iter().find(|(_, known)| **known == *text).map(|&(mv, _)| mv)
    }
}
