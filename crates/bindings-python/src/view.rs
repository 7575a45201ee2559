//! What one viewer may know. A view never changes, so a search of it needs no lock.

use any_game::game_trait::search::system_clock;
use any_game::{Bot, Player, SeededRandom, Viewer};
use pyo3::prelude::*;

use crate::analysis::{Search, duration, level_of};
use crate::convert::{Plain, Result, ending, mover, outcome, plain, text, texts};
use crate::game::{Dealing, Game};
use crate::learn::State;

#[pyclass(eq, frozen, module = "checkers_jackaroo._native")]
#[derive(PartialEq)]
pub(crate) struct View(pub(crate) any_game::View);

#[pymethods]
impl View {
    #[staticmethod]
    fn from_json(name: &str, text: &str) -> Result<Self> {
        Ok(Self(any_game::View::from_json(name.parse()?, text)?))
    }

    fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.0)?)
    }

    fn rules(&self) -> String {
        text(self.0.rules())
    }

    fn player_count(&self) -> usize {
        self.0.rules().player_count()
    }

    fn viewer(&self) -> Option<u8> {
        if let Viewer::Player(player) = self.0.viewer() { Some(player.number()) } else { None }
    }

    fn legal_moves(&self) -> Vec<String> {
        texts(self.0.legal_moves())
    }

    fn player_to_move(&self) -> Option<u8> {
        mover(self.0.turn())
    }

    fn outcome(&self) -> (Option<&'static str>, Option<u8>) {
        outcome(self.0.outcome())
    }

    fn ending(&self) -> Option<(String, String)> {
        ending(self.0.ending())
    }

    fn diagram(&self) -> String {
        self.0.diagram()
    }

    fn svg(&self, seen_by: Option<u8>) -> String {
        self.0.svg(seen_by.map(Player::new))
    }

    fn snapshot(&self) -> Plain {
        plain(&self.0.snapshot())
    }

    fn effects(&self, r#move: &str) -> Plain {
        plain(&self.0.effects(r#move)?)
    }

    fn determinize(&self, dealing: Dealing) -> Game {
        let (key, auto_deal) = dealing;
        let mut random = SeededRandom::from_key(key);
        Game::dealt(self.0.determinize(&mut random), random, auto_deal)
    }

    fn state(&self) -> State {
        State(any_game::learn::State::from_view(&self.0))
    }

    /// The move, and the bot's next seed.
    fn choose(
        &self,
        py: Python<'_>,
        level: u8,
        seed: u64,
        seconds: Option<f64>,
    ) -> PyResult<(Option<String>, u64)> {
        let (mut bot, now) = (Bot { level: level_of(level)?, seed }, system_clock());
        let mut is_late = || seconds.is_some_and(|seconds| now() >= duration(seconds));
        Ok((py.detach(|| bot.choose_until(&self.0, &mut is_late)).map(text), bot.seed))
    }

    fn analyze(&self, py: Python<'_>, search: Search) -> Plain {
        py.detach(|| search.run(|analyst, budget| self.0.analyze(analyst, budget)))
    }
}
