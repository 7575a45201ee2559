//! Reading a file: as one game in that game's module, and as whatever it is in `files`.

use std::io::Cursor;

use any_game::{ReadError, Record};
use wasm_bindgen::prelude::*;

use crate::host::{self, Answer, Options};
use crate::record::GameRecord;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(typescript_type = "RecordInput")]
    pub type Input;
    #[wasm_bindgen(catch, js_name = bytesOf)]
    fn bytes_of(input: &Input, max: Option<u32>, label: Option<&str>) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(catch)]
    fn limit(value: &JsValue, name: &str) -> Result<Option<u32>, JsValue>;
    #[cfg(not(feature = "files"))]
    #[wasm_bindgen(catch, js_name = encodingOf)]
    fn encoding_of(label: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(js_name = readError)]
    fn read_error(json: &str, partial: Option<GameRecord>) -> JsValue;
    #[cfg(feature = "files")]
    fn drain(reader: Reader) -> JsValue;
}

/// The games of a file, one at a time.
#[wasm_bindgen(private)]
pub struct Reader {
    games: any_game::Reader<Cursor<Vec<u8>>>,
    decoded: Option<String>,
}

impl Reader {
    fn new(input: &Input, options: &JsValue) -> Answer<Self> {
        let options = Options::new(options, "encoding assuming maxBytes maxNotes")?;
        let label = options.text("encoding")?.filter(|_| !input.is_string());
        let max_bytes = limit(&options.get("maxBytes"), "maxBytes")?;
        // Only `files` carries the encodings. The others leave a named one to `TextDecoder`.
        let for_decoder = label.as_deref().filter(|_| cfg!(not(feature = "files")));
        let mut games =
            any_game::Reader::new(Cursor::new(bytes_of(input, max_bytes, for_decoder)?));
        if let Some(bytes) = max_bytes {
            games = games.with_max_bytes(bytes as usize);
        }
        if let Some(notes) = limit(&options.get("maxNotes"), "maxNotes")? {
            games = games.with_max_notes(notes as usize);
        }
        if let Some(rules) = options.text("assuming")? {
            games = games.assuming(rules.parse()?);
        }
        #[cfg(feature = "files")]
        let decoded = None;
        #[cfg(feature = "files")]
        if let Some(label) = label {
            games = games.with_encoding(&label)?;
        }
        #[cfg(not(feature = "files"))]
        let (games, decoded) = (games.only(crate::KIND), for_decoder.map(encoding_of).transpose()?);
        Ok(Self { games, decoded })
    }
}

fn opened(game: Result<Record, ReadError>, decoded: Option<String>) -> Result<GameRecord, JsValue> {
    let record = |record| GameRecord { record, decoded: decoded.clone() };
    game.map(record)
        .map_err(|error| read_error(&host::json(&error), error.partial().cloned().map(record)))
}

#[wasm_bindgen]
impl Reader {
    /// The next game, or its error.
    pub fn read(&mut self) -> JsValue {
        let game = self.games.next().map(|game| opened(game, self.decoded.clone()));
        game.map_or(JsValue::UNDEFINED, |game| game.map_or_else(|error| error, JsValue::from))
    }
}

#[wasm_bindgen]
impl GameRecord {
    /// Reads a text or a file of one game, or throws a `ReadError`.
    pub fn parse(
        input: &Input,
        #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
    ) -> Answer<Self> {
        let Reader { games, decoded } = Reader::new(input, options)?;
        Ok(opened(games.into_record(), decoded)?)
    }

    /// Reads a collection. A bad game gives an error in its place, and the others are still read.
    #[wasm_bindgen(js_name = parseAll, unchecked_return_type = "Opened[]")]
    pub fn parse_all(
        input: &Input,
        #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
    ) -> Answer<Vec<JsValue>> {
        let mut reader = Reader::new(input, options)?;
        Ok(std::iter::repeat_with(|| reader.read()).take_while(JsValue::is_object).collect())
    }
}

/// Each game of any file in turn, as what it is. A bad game gives an error in its place.
#[cfg(feature = "files")]
#[wasm_bindgen(js_name = readGames, unchecked_return_type = "Generator<Opened, void>")]
pub fn read_games(
    input: &Input,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
) -> Answer {
    Reader::new(input, options).map(drain)
}
