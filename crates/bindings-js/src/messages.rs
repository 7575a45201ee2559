//! Putting plain data into words, whether it comes from a game here or from a server.

use std::fmt::Display;

#[cfg(feature = "jackaroo")]
use any_game::jackaroo_rules::{Card, Event, Move, Stage};
use any_game::messages::{self, LANGUAGES};
use any_game::{BadInput, Ending, Player, Rules, Team};
use wasm_bindgen::prelude::*;

use crate::KIND;
use crate::host::{self, Answer, Options, PlayerName, Text, load, plain};

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = historyOf)]
    fn history_of(game: &JsValue, from_ply: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = variablesOf)]
    fn variables_of(variables: &JsValue) -> Result<JsValue, JsValue>;
    #[cfg(feature = "jackaroo")]
    #[wasm_bindgen(catch, js_name = stageOf)]
    fn stage_of(selection: &JsValue) -> Result<JsValue, JsValue>;
}

/// One game's sentences in one language. The translations are model-written.
#[wasm_bindgen]
pub struct Messages(messages::Messages);

/// As many as the usual game has, which none exceeds.
fn seats() -> Answer<usize> {
    Ok(Rules::new(KIND, None)?.player_count())
}

#[wasm_bindgen]
impl Messages {
    /// The messages for a language tag, such as `ar` or `fr-CA`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        language: &Text,
        #[wasm_bindgen(unchecked_optional_param_type = "MessagesOptions")] options: &JsValue,
    ) -> Answer<Self> {
        let options = Options::new(options, "names catalogue teamsOf")?;
        let (language, own) = (host::text(language, "the language")?, options.text("catalogue")?);
        let mut messages = messages::Messages::new(KIND, &language, own.as_deref())?;
        let names = host::optional(&options.get("names"), |names| load(names, "the names"))?;
        let names: Vec<String> = names.unwrap_or_default();
        if names.len() > seats()? {
            return Err(BadInput::InvalidArgument.saying("there are more names than seats").into());
        }
        for (seat, name) in (0..).zip(names) {
            messages = messages.with_name(Player::new(seat), &name);
        }
        if let Some(rules) = options.text("teamsOf")? {
            messages = messages.with_rules(Rules::new(KIND, Some(&rules))?)?;
        }
        Ok(Self(messages))
    }

    /// The tags of the languages that are built in.
    #[wasm_bindgen(getter = LANGUAGES, unchecked_return_type = "readonly string[]")]
    pub fn languages() -> JsValue {
        plain(&LANGUAGES)
    }

    /// The Fluent text of one of the `LANGUAGES`, to translate from.
    #[wasm_bindgen(js_name = builtInCatalogue, unchecked_return_type = "string | null")]
    pub fn built_in_catalogue(language: &Text) -> Answer {
        let any = messages::Messages::new(KIND, LANGUAGES[0], None)?;
        let catalogue = any.built_in_catalogue(&host::text(language, "the language")?);
        Ok(catalogue.map_or(JsValue::NULL, JsValue::from))
    }

    /// The language's tag.
    pub fn language(&self) -> String {
        self.0.language().into()
    }

    /// Whether the language is written from right to left.
    #[wasm_bindgen(js_name = isRightToLeft)]
    pub fn is_right_to_left(&self) -> bool {
        self.0.is_right_to_left()
    }

    /// Why a move, a tap or a deal was refused, here or by a server. Bad input stays in English.
    pub fn refusal(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameError | SentRefusal")] error: &JsValue,
    ) -> Answer<String> {
        Ok(self.0.refusal(&load(error, "the refusal")?))
    }

    /// A player's name.
    pub fn player(&self, player: &PlayerName) -> Answer<String> {
        Ok(self.0.player(host::player(player, seats()?)?))
    }

    /// A team's name.
    pub fn team(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Team")] team: &JsValue,
    ) -> Answer<String> {
        Ok(self.0.team(Team::new(host::whole(team, "the team", 0, seats()? as u32 - 1)? as u8)))
    }

    /// Who is to move, or how the game came out.
    pub fn turn(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Turn")] turn: &JsValue,
    ) -> Answer<String> {
        Ok(self.0.turn(load(turn, "the turn")?))
    }

    /// Who won, if anyone did.
    pub fn outcome(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Outcome")] outcome: &JsValue,
    ) -> Answer<String> {
        Ok(self.0.outcome(load(outcome, "the outcome")?))
    }

    /// Why the game ended.
    pub fn ending(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Ending")] ending: &JsValue,
    ) -> Answer<String> {
        Ok(self
            .0
            .ending(host::load_with(ending, "the ending", |data| Ending::load(KIND, data))?)?)
    }

    /// One line for each move of a game or a `history`, after the first `fromPly`. It tells no secret.
    pub fn commentary(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game | readonly SentMove[]")] game: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] from_ply: &JsValue,
    ) -> Answer<Vec<String>> {
        let history = history_of(game, host::from_ply(from_ply)?)?;
        host::load_with(&history, "the history", |data| self.0.history(data))
    }

    /// A form for changing `rules`, or the default ones. Ask again after each choice.
    #[wasm_bindgen(unchecked_return_type = "Setting<Rules>[]")]
    pub fn settings(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Rules")] rules: &JsValue,
    ) -> Answer {
        let rules = host::optional(rules, |rules| host::text(rules, "the rules"))?;
        Ok(plain(&self.0.settings(Rules::new(KIND, rules.as_deref())?)?))
    }

    /// A message by its id, such as an app's own. `null` if it or a variable is missing.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn format(
        &self,
        id: &Text,
        #[wasm_bindgen(unchecked_optional_param_type = "Variables")] variables: &JsValue,
    ) -> Answer {
        let pairs: Vec<(String, String)> = load(&variables_of(variables)?, "the variables")?;
        let pairs =
            Vec::from_iter(pairs.iter().map(|(name, value)| (&**name, value as &dyn Display)));
        Ok(self.0.format(&host::text(id, "the id")?, &pairs).map_or(JsValue::NULL, JsValue::from))
    }

    /// A piece's name, such as "black king".
    #[cfg(any(feature = "checkers", feature = "draughts"))]
    pub fn piece(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Piece")] piece: &JsValue,
    ) -> Answer<String> {
        Ok(self.0.piece(load(piece, "the piece")?)?)
    }
}

#[cfg(feature = "jackaroo")]
impl Messages {
    fn own(&self) -> &any_game::jackaroo_rules::messages::Messages {
        let messages::Messages::Jackaroo(own) = &self.0 else { unreachable!() };
        own
    }
}

#[cfg(feature = "jackaroo")]
#[wasm_bindgen]
impl Messages {
    /// A card's name.
    pub fn card(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Card")] card: &JsValue,
    ) -> Answer<String> {
        Ok(self.own().text(&load::<Card>(card, "the card")?))
    }

    /// One phrase for each thing that the card can do at that table.
    #[wasm_bindgen(js_name = cardUses)]
    pub fn card_uses(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Card")] card: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Rules")] rules: &JsValue,
    ) -> Answer<Vec<String>> {
        let rules = host::text(rules, "the rules")?.parse();
        let rules = rules.map_err(|why| BadInput::InvalidRules.saying(why))?;
        Ok(self.own().card_uses(load(card, "the card")?, rules))
    }

    /// A move in words, as for a hint.
    #[wasm_bindgen(js_name = "move")]
    pub fn say_move(&self, r#move: &host::MoveText) -> Answer<String> {
        Ok(self.own().text(&load::<Move>(r#move, "the move")?))
    }

    /// One thing that happened. Its keys may also be as Rust sent them.
    pub fn event(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Event")] event: &JsValue,
    ) -> Answer<String> {
        Ok(self.own().text(&load::<Event>(event, "the event")?))
    }

    /// What the selection asks for next.
    pub fn stage(
        &self,
        #[wasm_bindgen(unchecked_param_type = "{ stage(): Stage }")] selection: &JsValue,
    ) -> Answer<String> {
        Ok(self.own().text(&load::<Stage>(&stage_of(selection)?, "the stage")?))
    }
}
