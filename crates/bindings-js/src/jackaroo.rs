//! What only Jackaroo has: deals, events, and a board that is not squared.

use any_game::jackaroo_rules::{self, Point};
use any_game::{BadInput, Refusal};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::host::{self, Answer, Text, ViewerName, plain};
use crate::view::{Selection, View};

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn coordinate(point: &JsValue, axis: &str) -> Result<i32, JsValue>;
}

#[wasm_bindgen]
impl Game {
    /// Deals the next round. Call it whenever `turn()` is `"chance"`.
    pub fn deal(&mut self) -> Answer<()> {
        let dealer = self.dealer.as_deref_mut().expect("a game of Jackaroo has a dealer");
        Ok(self.game.as_jackaroo()?.deal(dealer).map(drop).map_err(|why| Refusal::new(&why))?)
    }

    /// Deals the next round as given, such as `"AS2S3S4S5S/AH2H3H4H5H"`.
    #[wasm_bindgen(js_name = dealHands)]
    pub fn deal_hands(&mut self, hands: &Text) -> Answer<()> {
        let deal = host::text(hands, "the hands")?.parse();
        let deal = deal.map_err(|why| BadInput::InvalidArgument.saying(why))?;
        Ok(self.game.as_jackaroo()?.deal_hands(deal).map_err(|why| Refusal::new(&why))?)
    }

    /// What `viewer` saw happen once `fromPly` moves had been played.
    #[wasm_bindgen(unchecked_return_type = "LoggedEvent[]")]
    pub fn events(
        &mut self,
        viewer: &ViewerName,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] from_ply: &JsValue,
    ) -> Answer {
        let viewer = self.viewer(viewer)?;
        Ok(plain(&self.game.as_jackaroo()?.events(viewer, host::from_ply(from_ply)?)))
    }

    /// The present point of the game. It holds no secret.
    #[wasm_bindgen(unchecked_return_type = "Cursor")]
    pub fn cursor(&mut self) -> Answer {
        Ok(plain(&self.game.as_jackaroo()?.cursor()))
    }

    /// What `viewer` saw happen after `cursor` was taken. `null` if an undo has left that point.
    #[wasm_bindgen(js_name = eventsSince, unchecked_return_type = "LoggedEvent[] | null")]
    pub fn events_since(
        &self,
        viewer: &ViewerName,
        #[wasm_bindgen(unchecked_param_type = "Cursor")] cursor: &JsValue,
    ) -> Answer {
        let any_game::Game::Jackaroo(game) = &self.game else { unreachable!() };
        Ok(plain(&game.events_since(self.viewer(viewer)?, host::load(cursor, "the cursor")?)))
    }
}

impl View {
    fn board(&self) -> jackaroo_rules::Geometry {
        let any_game::View::Jackaroo(view) = &self.0 else { unreachable!() };
        view.geometry()
    }
}

#[wasm_bindgen]
impl View {
    /// The empty board, with the viewer at the bottom.
    #[wasm_bindgen(unchecked_return_type = "Geometry")]
    pub fn geometry(&self) -> JsValue {
        plain(&self.board())
    }

    /// The place at a point of this view's `geometry`, as from a finger.
    #[wasm_bindgen(js_name = placeAt, unchecked_return_type = "Place | null")]
    pub fn place_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Point")] point: &JsValue,
    ) -> Answer {
        let point = Point::new(coordinate(point, "x")?, coordinate(point, "y")?);
        Ok(plain(&self.board().place_at(point)))
    }
}

#[wasm_bindgen]
impl Selection {
    /// What is asked for next.
    #[wasm_bindgen(unchecked_return_type = "Stage")]
    pub fn stage(&self) -> JsValue {
        let any_game::Selection::Jackaroo(selection) = &self.0 else { unreachable!() };
        plain(&selection.stage())
    }
}
