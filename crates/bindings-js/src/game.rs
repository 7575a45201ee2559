//! A game with its history.

use std::cell::RefCell;

use any_game::{Outcome, Player, SeededRandom, Stop, Viewer};
use wasm_bindgen::{convert::TryFromJsValue, prelude::*};

use crate::KIND;
use crate::host::{self, Answer, MoveText, Options, PlayerName, Sent, ViewerName, plain};
use crate::move_texts::{Array, Listed};
use crate::view::View;

thread_local! {
    /// For playouts with no seed. A key from the secure generator costs as much as a short playout.
    static UNSEEDED: RefCell<Option<SeededRandom>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Game")]
    pub type MaybeGame;
    #[wasm_bindgen(method, catch, js_name = clone)]
    fn copy(this: &MaybeGame) -> Result<JsValue, JsValue>;
}

impl MaybeGame {
    /// The game, or a `GameError`, where `&Game` would throw a bare `Error` for another class.
    pub fn checked(&self) -> Answer<any_game::Game> {
        let copy = self.copy().and_then(Game::try_from_js_value).map(|copy| copy.game);
        copy.map_err(|_| host::wrong("the game", &format!("a Game of {KIND}"), self).into())
    }
}

/// A game, with its history, undo and endings. In Jackaroo it holds every hand.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Game {
    pub(crate) game: any_game::Game,
    /// Only Jackaroo has one.
    pub(crate) dealer: Option<Box<SeededRandom>>,
    listed: Listed,
}

impl Game {
    /// The options that say where the deals come from.
    pub(crate) const DEALING: &str = if cfg!(feature = "jackaroo") { "seed" } else { "" };

    /// `game`, dealing on from where the `seed` among the options left it.
    pub(crate) fn dealt(game: any_game::Game, options: &Options) -> Answer<Self> {
        let dealer = cfg!(feature = "jackaroo").then(|| host::generator(&options.get("seed")));
        let dealer = dealer.transpose()?.map(|dealer| game.resume_dealing(dealer).into());
        Ok(Self { game, dealer, listed: Listed::default() })
    }

    fn player(&self, player: &JsValue) -> Answer<Player> {
        host::player(player, self.game.player_count())
    }

    pub(crate) fn viewer(&self, viewer: &JsValue) -> Answer<Viewer> {
        host::viewer(viewer, self.game.player_count())
    }
}

#[wasm_bindgen]
impl Game {
    /// By default, the usual rules from the opening position. In Jackaroo the first deal is due.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
    ) -> Answer<Self> {
        let known = if Self::DEALING.is_empty() { "rules position" } else { "rules position seed" };
        let options = Options::new(options, known)?;
        let (rules, position) = (options.text("rules")?, options.text("position")?);
        Self::dealt(any_game::Game::new(KIND, rules.as_deref(), position.as_deref())?, &options)
    }

    /// Loads what `toJSON` or Rust stored. In Jackaroo, with its first seed, the deals go on.
    #[wasm_bindgen(js_name = fromJSON)]
    pub fn from_json(
        game: &Sent,
        #[wasm_bindgen(unchecked_optional_param_type = "Dealing")] dealing: &JsValue,
    ) -> Answer<Self> {
        let game = any_game::Game::from_json(KIND, &host::stored(game, "the game")?)?;
        Self::dealt(game, &Options::new(dealing, Self::DEALING)?)
    }

    /// Loads what `save` gave, or its JSON. The deals go on as they would have.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "Saved | string")] saved: &JsValue,
    ) -> Answer<Self> {
        let (game, dealer) = any_game::Game::restore(KIND, &host::stored(saved, "the save")?)?;
        Ok(Self { game, dealer: dealer.map(Box::new), listed: Listed::default() })
    }

    /// The game as Rust stores it. `JSON.stringify` calls this, and `Game.fromJSON` loads it.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "Stored")]
    pub fn to_json(&self) -> JsValue {
        host::parse(&host::json(&self.game))
    }

    /// All that `Game.restore` needs. In Jackaroo it foretells the deals: keep it from the players.
    #[wasm_bindgen(unchecked_return_type = "Saved")]
    pub fn save(&self) -> JsValue {
        host::parse(&self.game.save(self.dealer.as_deref().unwrap_or(&SeededRandom::new(0))))
    }

    /// A copy that goes its own way, and will get the same deals.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// The rules that it is played under.
    #[wasm_bindgen(unchecked_return_type = "Rules")]
    pub fn rules(&self) -> String {
        self.game.rules().to_string()
    }

    /// The text of the current position. In Jackaroo it shows every hand.
    pub fn position(&self) -> String {
        self.game.position()
    }

    /// The text of the position that the game began from.
    pub fn start(&self) -> String {
        self.game.start()
    }

    /// How many play.
    #[wasm_bindgen(js_name = playerCount)]
    pub fn player_count(&self) -> usize {
        self.game.player_count()
    }

    /// The seats, from 0.
    #[wasm_bindgen(unchecked_return_type = "Player[]")]
    pub fn players(&self) -> JsValue {
        plain(&Vec::from_iter(0..self.game.player_count() as u8))
    }

    /// The team that a player is on. On a board, each is a team alone.
    #[wasm_bindgen(js_name = teamOf, unchecked_return_type = "Team")]
    pub fn team_of(&self, player: &PlayerName) -> Answer<u8> {
        Ok(self.game.team_of(self.player(player)?).number())
    }

    /// Who is to move, or that a deal is due, or how the game came out.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn turn(&self) -> JsValue {
        plain(&self.game.turn())
    }

    /// The player to move. There is none while a deal is due, or once the game has ended.
    #[wasm_bindgen(js_name = playerToMove, unchecked_return_type = "Player | null")]
    pub fn player_to_move(&self) -> JsValue {
        self.game.player_to_move().map_or(JsValue::NULL, |player| player.number().into())
    }

    /// Whether the game has ended.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// How the game came out, if it has ended.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        plain(&self.game.outcome())
    }

    /// The team that has won, if one has.
    #[wasm_bindgen(unchecked_return_type = "Team | null")]
    pub fn winner(&self) -> JsValue {
        plain(&self.game.outcome().and_then(Outcome::winner))
    }

    /// Why the game ended, if it has.
    #[wasm_bindgen(unchecked_return_type = "Ending | null")]
    pub fn ending(&self) -> JsValue {
        plain(&self.game.ending())
    }

    /// How many moves have been played.
    pub fn ply(&self) -> usize {
        self.game.ply()
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> Array {
        Listed::default().list(&self.game.moves())
    }

    /// The last move played, if there is one.
    #[wasm_bindgen(js_name = lastMove, unchecked_return_type = "Move | null")]
    pub fn last_move(&self) -> JsValue {
        plain(&self.game.last_move())
    }

    /// Every legal move. Empty unless a player is to move.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&mut self) -> Array {
        self.listed.list(&self.game.legal_moves())
    }

    /// Plays the move that this text means and gives it in full, or throws the rule in the way.
    pub fn play(&mut self, r#move: MoveText) -> Answer<MoveText> {
        if self.listed.find(&r#move).is_some_and(|mv| self.game.play(mv).is_ok()) {
            return Ok(r#move);
        }
        let played = self.game.play_text(&host::text(&r#move, "the move")?)?;
        Ok(JsValue::from(played.to_string()).into())
    }

    /// Plays a move that came from `player`, as a server must: the seat is checked first.
    #[wasm_bindgen(js_name = playAs, unchecked_return_type = "Move")]
    pub fn play_as(&mut self, player: &PlayerName, r#move: &MoveText) -> Answer<String> {
        let (player, text) = (self.player(player)?, host::text(r#move, "the move")?);
        Ok(self.game.play_text_as(player, &text)?.to_string())
    }

    /// Takes back the last move, and any ending with it. `null` if there is none.
    #[wasm_bindgen(unchecked_return_type = "Move | null")]
    pub fn undo(&mut self) -> JsValue {
        self.game.undo().map_or(JsValue::NULL, |mv| mv.to_string().into())
    }

    /// Ends the game as a loss for `player`, on anyone's turn.
    pub fn resign(&mut self, player: &PlayerName) -> Answer<()> {
        Ok(self.game.stop(Stop::Resignation(self.player(player)?))?)
    }

    /// Ends the game as a loss on time for `player`. The caller keeps the clock.
    #[wasm_bindgen(js_name = timeOut)]
    pub fn time_out(&mut self, player: &PlayerName) -> Answer<()> {
        Ok(self.game.stop(Stop::Timeout(self.player(player)?))?)
    }

    /// Ends the game with no result.
    pub fn abandon(&mut self) -> Answer<()> {
        Ok(self.game.stop(Stop::Abandonment)?)
    }

    /// Ends the game as a draw that both players accept.
    #[cfg(any(feature = "checkers", feature = "draughts"))]
    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Answer<()> {
        Ok(self.game.stop(Stop::Agreement)?)
    }

    /// Ends the game by a decision from outside it: against `loser`, or with `null` as a draw.
    #[cfg(any(feature = "checkers", feature = "draughts"))]
    pub fn adjudicate(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "PlayerName | null")] loser: &JsValue,
    ) -> Answer<()> {
        let loser = (!loser.is_null()).then(|| self.player(loser)).transpose()?;
        Ok(self.game.stop(Stop::Adjudication(loser))?)
    }

    /// Withdraws an ending that was declared, and keeps every move. `null` if there is none.
    #[wasm_bindgen(unchecked_return_type = "Ending | null")]
    pub fn reopen(&mut self) -> JsValue {
        plain(&self.game.reopen())
    }

    /// Plays random moves and deals until the game ends, without leaving WebAssembly.
    #[wasm_bindgen(unchecked_return_type = "Playout")]
    pub fn playout(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "PlayoutOptions")] options: &JsValue,
    ) -> Answer {
        let options = Options::new(options, "seed maxPlies")?;
        let limit = options.whole("maxPlies", 0, any_game::Game::MAX_PLAYOUT_PLIES)?;
        let limit = limit.unwrap_or(any_game::Game::USUAL_PLAYOUT_PLIES);
        let seed = options.get("seed");
        let kept = seed.is_undefined().then(|| UNSEEDED.take()).flatten();
        let mut random = kept.map_or_else(|| host::generator(&seed), Ok)?;
        let played = self.game.playout(&mut random, limit.into());
        if seed.is_undefined() {
            UNSEEDED.set(Some(random));
        }
        Ok(plain(&played))
    }

    /// What a player, or `"spectator"`, sees.
    pub fn view(&self, viewer: &ViewerName) -> Answer<View> {
        Ok(View(self.game.view(self.viewer(viewer)?)))
    }

    /// All that the screen of `viewer` draws. It is safe to send to that viewer.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self, viewer: &ViewerName) -> Answer {
        Ok(plain(&self.game.snapshot(self.viewer(viewer)?)))
    }

    /// What each move did once `fromPly` had been played, in the coordinates of `viewer`.
    #[wasm_bindgen(unchecked_return_type = "MoveEffects[]")]
    pub fn history(
        &self,
        viewer: &ViewerName,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] from_ply: &JsValue,
    ) -> Answer {
        Ok(plain(&self.game.history(self.viewer(viewer)?, host::from_ply(from_ply)?)))
    }

    /// The board as text. In Jackaroo it shows every hand.
    pub fn diagram(&self) -> String {
        self.game.diagram()
    }

    /// The board as a picture, with `seenBy` sitting at the bottom. In Jackaroo it shows every hand.
    pub fn svg(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PlayerName")] seen_by: &JsValue,
    ) -> Answer<String> {
        Ok(self.game.svg(host::optional(seen_by, |player| self.player(player))?))
    }
}
