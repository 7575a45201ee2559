//! Values on their way in and out. `js/host.ts` checks each argument, as WebAssembly would bend it.

use any_game::{BadInput, Player, Refusal, SeededRandom, Viewer};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;
    #[wasm_bindgen(typescript_type = "Move")]
    pub type MoveText;
    #[wasm_bindgen(typescript_type = "PlayerName")]
    pub type PlayerName;
    #[wasm_bindgen(typescript_type = "PlayerName | Viewer")]
    pub type ViewerName;
    #[wasm_bindgen(typescript_type = "Sent")]
    pub type Sent;

    #[wasm_bindgen(catch)]
    pub fn text(value: &JsValue, name: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn whole(value: &JsValue, name: &str, least: u32, most: u32) -> Result<u32, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn stored(value: &JsValue, name: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = rustJson)]
    pub fn rust_json(value: &JsValue, name: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn seed64(value: &JsValue) -> Result<u64, JsValue>;
    #[wasm_bindgen(catch, js_name = keyOf)]
    fn key_of(seed: &JsValue) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(catch, js_name = seatOf)]
    fn seat_of(value: &JsValue, seats: usize, named: bool) -> Result<u8, JsValue>;
    #[wasm_bindgen(catch, js_name = viewerOf)]
    fn viewer_of(value: &JsValue, seats: usize, named: bool) -> Result<Option<u8>, JsValue>;
    #[wasm_bindgen(catch, js_name = checkOptions)]
    fn check_options(value: &JsValue, known: &str) -> Result<JsValue, JsValue>;
    fn field(object: &JsValue, key: &str) -> JsValue;
    pub fn wrong(name: &str, expected: &str, value: &JsValue) -> JsValue;
    fn refusal(json: &str, innermost: Option<String>) -> JsValue;
    #[wasm_bindgen(js_name = plain)]
    pub fn plain_json(json: &str) -> JsValue;
}

#[wasm_bindgen]
extern "C" {
    /// The value of this JSON, with its keys as they are.
    #[wasm_bindgen(js_namespace = JSON)]
    pub fn parse(json: &str) -> JsValue;
}

/// What an exported function gives.
pub type Answer<T = JsValue> = Result<T, Thrown>;

/// A `GameError`, or whatever the caller's own code threw.
pub struct Thrown(JsValue);

impl From<Refusal> for Thrown {
    fn from(why: Refusal) -> Self {
        Self(refusal(&json(&why), why.bad_input().is_none().then(|| why.reason_json())))
    }
}

impl From<JsValue> for Thrown {
    fn from(error: JsValue) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

pub fn json(value: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and no type here has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// `value` as plain data, with its keys in camelCase.
pub fn plain(value: &impl Serialize) -> JsValue {
    plain_json(&json(value))
}

/// The Rust value of some plain data, with keys in either case.
pub fn load<T: DeserializeOwned>(value: &JsValue, name: &str) -> Answer<T> {
    load_with(value, name, |data| T::deserialize(data))
}

pub fn load_with<T, E: ToString>(
    value: &JsValue,
    name: &str,
    load: impl FnOnce(&mut serde_json::Deserializer<serde_json::de::StrRead>) -> Result<T, E>,
) -> Answer<T> {
    load(&mut serde_json::Deserializer::from_str(&rust_json(value, name)?)).map_err(|error| {
        let error = error.to_string();
        // A place in a text that the caller never saw would only puzzle.
        let cause = error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause);
        BadInput::InvalidArgument.saying(format_args!("{name} cannot be read: {cause}")).into()
    })
}

/// Checks an argument, unless it was left out.
pub fn optional<T, E>(
    value: &JsValue,
    check: impl FnOnce(&JsValue) -> Result<T, E>,
) -> Result<Option<T>, E> {
    (!value.is_undefined()).then(|| check(value)).transpose()
}

/// A number of plies, which is 0 if it was left out.
pub fn from_ply(value: &JsValue) -> Answer<usize> {
    Ok(optional(value, |ply| whole(ply, "fromPly", 0, u32::MAX))?.unwrap_or(0) as usize)
}

/// On a board, a seat has its colour for a name.
const NAMED_SEATS: bool = cfg!(not(feature = "jackaroo"));

pub fn player(value: &JsValue, seats: usize) -> Answer<Player> {
    Ok(Player::new(seat_of(value, seats, NAMED_SEATS)?))
}

pub fn viewer(value: &JsValue, seats: usize) -> Answer<Viewer> {
    let seat = viewer_of(value, seats, NAMED_SEATS)?;
    Ok(seat.map_or(Viewer::Spectator, |seat| Player::new(seat).into()))
}

/// 32 bytes: the key that is given, or with `undefined` one from the secure generator.
pub fn key(value: &JsValue) -> Answer<[u8; 32]> {
    key_of(value)?.try_into().map_err(|_| wrong("a key", "32 bytes long", value).into())
}

pub fn generator(seed: &JsValue) -> Answer<SeededRandom> {
    if seed.is_undefined() || seed.is_object() {
        return key(seed).map(SeededRandom::from_key);
    }
    Ok(SeededRandom::new(seed64(seed)?))
}

/// An object of options, which may have been left out.
pub struct Options(Option<JsValue>);

impl Options {
    /// Refuses any option but those `known`, which are separated by spaces.
    pub fn new(value: &JsValue, known: &str) -> Answer<Self> {
        Ok(Self(optional(value, |value| check_options(value, known))?))
    }

    pub fn get(&self, key: &str) -> JsValue {
        self.0.as_ref().map_or(JsValue::UNDEFINED, |options| field(options, key))
    }

    pub fn text(&self, key: &str) -> Answer<Option<String>> {
        Ok(optional(&self.get(key), |value| text(value, key))?)
    }

    pub fn whole(&self, key: &str, least: u32, most: u32) -> Answer<Option<u32>> {
        Ok(optional(&self.get(key), |value| whole(value, key, least, most))?)
    }
}
