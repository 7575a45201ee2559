//! One game as a file holds it.

use any_game::{Outcome, Record};
use wasm_bindgen::prelude::*;

#[cfg(feature = "rules")]
use crate::game::{Game, MaybeGame};
use crate::host::{self, Answer, Text, plain};

/// One game with its tags and notes, as a file holds it. In Jackaroo it shows every hand.
#[wasm_bindgen]
pub struct GameRecord {
    pub(crate) record: Record,
    /// The encoding, if it was `TextDecoder` that read it.
    pub(crate) decoded: Option<String>,
}

#[cfg(feature = "rules")]
#[wasm_bindgen]
impl GameRecord {
    /// The record of `game`, finished or not.
    #[wasm_bindgen(js_name = fromGame)]
    pub fn from_game(game: &MaybeGame) -> Answer<Self> {
        Ok(Self { record: game.checked()?.record(), decoded: None })
    }

    /// Makes this the record of `game`. It keeps its tags, and its notes as far as the moves agree.
    #[wasm_bindgen(js_name = setGame)]
    pub fn set_game(&mut self, game: &MaybeGame) -> Answer<()> {
        Ok(self.record.set_game(&game.checked()?)?)
    }

    /// The game, to look through or to go on playing, with deals as in `Game.fromJSON`.
    #[wasm_bindgen(js_name = toGame)]
    pub fn to_game(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Dealing")] dealing: &JsValue,
    ) -> Answer<Game> {
        Game::dealt(self.record.to_game(), &host::Options::new(dealing, Game::DEALING)?)
    }
}

#[wasm_bindgen]
impl GameRecord {
    /// Which game it is of, and so which entry point plays it.
    #[wasm_bindgen(unchecked_return_type = "Kind")]
    pub fn kind(&self) -> String {
        self.record.kind().name().into()
    }

    /// The rules that the game is played under.
    #[wasm_bindgen(unchecked_return_type = "Rules")]
    pub fn rules(&self) -> String {
        self.record.rules().to_string()
    }

    /// The game, for `Game.fromJSON` of the entry point that `kind` names.
    #[cfg(feature = "files")]
    #[wasm_bindgen(js_name = storedGame, unchecked_return_type = "Stored")]
    pub fn stored_game(&self) -> JsValue {
        host::parse(&host::json(&self.record.to_game()))
    }

    /// Each tag's name and value, in their order. They come from a file: show them as text.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn tags(&self) -> JsValue {
        plain(&self.record.tags())
    }

    /// The value of the tag called `name`, in either letter case.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn tag(&self, name: &Text) -> Answer {
        Ok(self.record.tag(&host::text(name, "the tag")?).map_or(JsValue::NULL, JsValue::from))
    }

    /// Adds or replaces a tag. Those that follow from the game cannot be set.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &Text, value: &Text) -> Answer<()> {
        Ok(self.record.set_tag(&host::text(name, "the tag")?, &host::text(value, "its value")?)?)
    }

    /// Removes a tag, if it is there.
    #[wasm_bindgen(js_name = removeTag)]
    pub fn remove_tag(&mut self, name: &Text) -> Answer<()> {
        Ok(self.record.remove_tag(&host::text(name, "the tag")?)?)
    }

    /// The notes of PDN that follow `ply` moves. Those of ply 0 come before the first move.
    #[cfg(any(feature = "checkers", feature = "draughts"))]
    #[wasm_bindgen(unchecked_return_type = "Note[]")]
    pub fn notes(&self, #[wasm_bindgen(unchecked_param_type = "number")] ply: &JsValue) -> Answer {
        Ok(plain(&self.record.notes(host::whole(ply, "the ply", 0, u32::MAX)? as usize)?))
    }

    /// How the game came out. `null` if it is unfinished.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        plain(&self.record.outcome())
    }

    /// The team that won, if one did.
    #[wasm_bindgen(unchecked_return_type = "Team | null")]
    pub fn winner(&self) -> JsValue {
        plain(&self.record.outcome().and_then(Outcome::winner))
    }

    /// The encoding that it was read in, as `TextDecoder` names it, such as `utf-8`.
    pub fn encoding(&self) -> String {
        self.decoded.clone().unwrap_or_else(|| self.record.encoding().to_ascii_lowercase())
    }

    /// The first 100 things that the reader tidied.
    #[wasm_bindgen(unchecked_return_type = "Warning[]")]
    pub fn warnings(&self) -> JsValue {
        plain(&self.record.warnings())
    }

    /// The text to save.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.record.to_string()
    }

    /// The same text, for `JSON.stringify`.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn to_json(&self) -> String {
        self.text()
    }
}
