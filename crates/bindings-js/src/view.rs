//! What one viewer may know, and building a move from it tap by tap.

use any_game::{Kind, Outcome, Rules, Tap};
use wasm_bindgen::prelude::*;

use crate::KIND;
use crate::host::{self, Answer, MoveText, Sent, plain};
use crate::move_texts::{Array, Listed};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Tap")]
    pub type PlainTap;
}

/// All that one viewer may know. It never changes, and is safe to send to that viewer.
#[wasm_bindgen]
pub struct View(pub(crate) any_game::View);

#[wasm_bindgen]
impl View {
    /// Loads what `toJSON` or Rust stored.
    #[wasm_bindgen(js_name = fromJSON)]
    pub fn from_json(view: &Sent) -> Answer<Self> {
        Ok(Self(any_game::View::from_json(KIND, &host::stored(view, "the view")?)?))
    }

    /// The view as Rust stores it. `JSON.stringify` calls this, and `View.fromJSON` loads it.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "Stored")]
    pub fn to_json(&self) -> JsValue {
        host::parse(&host::json(&self.0))
    }

    /// Whose view it is.
    #[wasm_bindgen(unchecked_return_type = "Viewer")]
    pub fn viewer(&self) -> JsValue {
        plain(&self.0.viewer())
    }

    /// The rules that the game is played under.
    #[wasm_bindgen(unchecked_return_type = "Rules")]
    pub fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// Who is to move, or that a deal is due, or how the game came out.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn turn(&self) -> JsValue {
        plain(&self.0.turn())
    }

    /// The player to move. There is none while a deal is due, or once the game has ended.
    #[wasm_bindgen(js_name = playerToMove, unchecked_return_type = "Player | null")]
    pub fn player_to_move(&self) -> JsValue {
        plain(&self.0.player_to_move())
    }

    /// Whether the game has ended.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// How the game came out, if it has ended.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        plain(&self.0.outcome())
    }

    /// The team that has won, if one has.
    #[wasm_bindgen(unchecked_return_type = "Team | null")]
    pub fn winner(&self) -> JsValue {
        plain(&self.0.outcome().and_then(Outcome::winner))
    }

    /// Why the game ended, if it has.
    #[wasm_bindgen(unchecked_return_type = "Ending | null")]
    pub fn ending(&self) -> JsValue {
        plain(&self.0.ending())
    }

    /// The viewer's legal moves. Empty unless it is the viewer's turn.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Array {
        Listed::default().list(&self.0.legal_moves())
    }

    /// What the viewer's move would do. It throws the rule in the way, so a client need not ask.
    #[wasm_bindgen(unchecked_return_type = "Effects")]
    pub fn effects(&self, r#move: &MoveText) -> Answer {
        Ok(plain(&self.0.effects(&host::text(r#move, "the move")?)?))
    }

    /// A selection with nothing tapped. Take a new one from each new view.
    pub fn selection(&self) -> Selection {
        Selection(self.0.selection(), self.0.rules())
    }

    /// All that a screen draws. In Jackaroo only the snapshot of a game has a `lastMove`.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        plain(&self.0.snapshot())
    }

    /// The board as text.
    pub fn diagram(&self) -> String {
        self.0.diagram()
    }

    /// The board as a picture, with `seenBy` sitting at the bottom.
    pub fn svg(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PlayerName")] seen_by: &JsValue,
    ) -> Answer<String> {
        let seats = self.0.rules().player_count();
        Ok(self.0.svg(host::optional(seen_by, |player| host::player(player, seats))?))
    }
}

/// A move in the making. Every tap that it accepts leads on to a legal move.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Selection(pub(crate) any_game::Selection, Rules);

#[wasm_bindgen]
impl Selection {
    /// The taps so far, from the first.
    #[wasm_bindgen(unchecked_return_type = "Tap[]")]
    pub fn taps(&self) -> JsValue {
        plain(&self.0.taps())
    }

    /// All that can be tapped now. Empty while waiting, and once the move is ready.
    #[wasm_bindgen(unchecked_return_type = "Tap[]")]
    pub fn choices(&self) -> JsValue {
        plain(&self.0.choices())
    }

    /// The move that the taps make, once they make one.
    #[wasm_bindgen(js_name = "move", unchecked_return_type = "Move | null")]
    pub fn ready(&self) -> JsValue {
        plain(&self.0.ready())
    }

    /// What the taps do: in Jackaroo so far, and on a board once the move is ready.
    #[wasm_bindgen(unchecked_return_type = "TapEffects")]
    pub fn effects(&self) -> JsValue {
        plain(&self.0.effects())
    }

    /// The pieces as the taps leave them: the chosen one last, and none that it has jumped.
    #[cfg(any(feature = "checkers", feature = "draughts"))]
    #[wasm_bindgen(unchecked_return_type = "PlacedPiece[]")]
    pub fn pieces(&self) -> JsValue {
        match &self.0 {
            #[cfg(feature = "checkers")]
            any_game::Selection::Checkers(selection) => plain(&selection.pieces()),
            #[cfg(feature = "draughts")]
            any_game::Selection::Draughts(selection) => plain(&selection.pieces()),
            _ => unreachable!(),
        }
    }

    /// Takes a tap, and gives the move if it is now ready. It throws the rule in the way.
    #[wasm_bindgen(unchecked_return_type = "Move | null")]
    pub fn tap(&mut self, tap: &PlainTap) -> Answer {
        // The name of a draughts square is a text, even where it is a number.
        let number = tap.as_f64().filter(|_| KIND == Kind::Draughts);
        let name = number.map(|_| host::rust_json(tap, "the tap")).transpose()?.map(JsValue::from);
        let tap = name.as_ref().unwrap_or(tap);
        let tap = host::load_with(tap, "the tap", |data| Tap::load(self.1, data))?;
        Ok(plain(&self.0.tap(tap)?))
    }

    /// What `effects` would give after this tap, without taking it.
    #[wasm_bindgen(unchecked_return_type = "TapEffects")]
    pub fn preview(&self, tap: &PlainTap) -> Answer {
        let mut next = self.clone();
        next.tap(tap).map(|_| next.effects())
    }

    /// Takes back the last tap, and gives it. `null` if there is none.
    #[wasm_bindgen(unchecked_return_type = "Tap | null")]
    pub fn back(&mut self) -> JsValue {
        plain(&self.0.back())
    }
}
