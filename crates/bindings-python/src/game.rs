//! A game with its history.

use any_game::{Player, Refusal, SeededRandom, Turn};
use pyo3::prelude::*;

use crate::analysis::Search;
use crate::convert::{Plain, Result, ending, mover, outcome, plain, text, texts, viewer};
use crate::learn::State;
use crate::view::View;

#[pyclass(module = "checkers_jackaroo._native")]
#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) game: any_game::Game,
    random: SeededRandom,
    #[pyo3(get)]
    auto_deal: bool,
}

impl Game {
    pub(crate) fn dealt(game: any_game::Game, random: SeededRandom, auto_deal: bool) -> Self {
        let mut dealt = Self { game, random, auto_deal };
        dealt.deal_if_due();
        dealt
    }

    /// With the key that `game` began with, the deals go on where they were.
    pub(crate) fn resumed(game: any_game::Game, (key, auto_deal): Dealing) -> Self {
        let random = game.resume_dealing(SeededRandom::from_key(key));
        Self::dealt(game, random, auto_deal)
    }

    fn deal_if_due(&mut self) {
        if self.auto_deal {
            self.game.deal_if_due(&mut self.random);
        }
    }
}

/// The generator's key, and whether to deal whenever a deal is due.
pub(crate) type Dealing = ([u8; 32], bool);

#[pymethods]
impl Game {
    #[new]
    fn new(
        name: &str,
        rules: Option<&str>,
        position: Option<&str>,
        dealing: Dealing,
    ) -> Result<Self> {
        Ok(Self::resumed(any_game::Game::new(name.parse()?, rules, position)?, dealing))
    }

    #[staticmethod]
    fn from_json(name: &str, text: &str, dealing: Dealing) -> Result<Self> {
        Ok(Self::resumed(any_game::Game::from_json(name.parse()?, text)?, dealing))
    }

    #[staticmethod]
    fn restore(name: &str, text: &str, dealing: Dealing) -> Result<Self> {
        let (key, auto_deal) = dealing;
        let (game, random) = any_game::Game::restore(name.parse()?, text)?;
        Ok(Self::dealt(game, random.unwrap_or_else(|| SeededRandom::from_key(key)), auto_deal))
    }

    fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.game)?)
    }

    fn save(&self) -> String {
        self.game.save(&self.random)
    }

    /// With the generator that `state` has now.
    fn save_dealt_by(&self, state: &State) -> String {
        self.game.save(state.0.random().unwrap_or(&self.random))
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game
    }

    fn rules(&self) -> String {
        text(self.game.rules())
    }

    fn start(&self) -> String {
        self.game.start()
    }

    fn position(&self) -> String {
        self.game.position()
    }

    fn player_count(&self) -> usize {
        self.game.player_count()
    }

    fn team_of(&self, player: u8) -> u8 {
        self.game.team_of(Player::new(player)).number()
    }

    fn ply(&self) -> usize {
        self.game.ply()
    }

    fn moves(&self) -> Vec<String> {
        texts(self.game.moves())
    }

    fn last_move(&self) -> Option<String> {
        self.game.last_move().map(text)
    }

    fn legal_moves(&self) -> Vec<String> {
        texts(self.game.legal_moves())
    }

    fn player_to_move(&self) -> Option<u8> {
        mover(self.game.turn())
    }

    fn is_deal_due(&self) -> bool {
        self.game.turn() == Turn::Chance
    }

    fn outcome(&self) -> (Option<&'static str>, Option<u8>) {
        outcome(self.game.outcome())
    }

    fn ending(&self) -> Option<(String, String)> {
        ending(self.game.ending())
    }

    fn diagram(&self) -> String {
        self.game.diagram()
    }

    fn svg(&self, seen_by: Option<u8>) -> String {
        self.game.svg(seen_by.map(Player::new))
    }

    fn view(&self, player: Option<u8>) -> View {
        View(self.game.view(viewer(player)))
    }

    fn state(&self, max_steps: Option<u32>) -> State {
        State(any_game::learn::State::new(&self.game, self.random.clone(), max_steps))
    }

    fn snapshot(&self, player: Option<u8>) -> Plain {
        plain(&self.game.snapshot(viewer(player)))
    }

    fn history(&self, player: Option<u8>, from_ply: usize) -> Plain {
        plain(&self.game.history(viewer(player), from_ply))
    }

    fn events(this: &Bound<'_, Self>, player: Option<u8>, from_ply: usize) -> Plain {
        let events = this.borrow_mut().game.as_jackaroo()?.events(viewer(player), from_ply);
        plain(&events)
    }

    fn parse_move(&self, text: &str) -> Result<String> {
        Ok(self.game.parse_move(text)?.to_string())
    }

    fn play(&mut self, r#move: &str, player: Option<u8>) -> Result<String> {
        let played = match player {
            Some(player) => self.game.play_text_as(Player::new(player), r#move)?,
            None => self.game.play_text(r#move)?,
        };
        self.deal_if_due();
        Ok(text(played))
    }

    fn undo(&mut self) -> Option<String> {
        self.game.undo().map(text)
    }

    fn deal(&mut self) -> Result<()> {
        let dealt = self.game.as_jackaroo()?.deal(&mut self.random);
        Ok(dealt.map(drop).map_err(|error| Refusal::new(&error))?)
    }

    fn deal_hands(&mut self, hands: &str) -> Result<()> {
        let hands = hands.parse().map_err(|error| Refusal::new(&error))?;
        Ok(self.game.as_jackaroo()?.deal_hands(hands).map_err(|error| Refusal::new(&error))?)
    }

    /// Takes the JSON of a `Stop`.
    fn stop(&mut self, why: &str) -> Result<()> {
        Ok(self.game.stop(serde_json::from_str(why)?)?)
    }

    fn reopen(&mut self) -> Option<(String, String)> {
        let withdrawn = ending(self.game.reopen());
        self.deal_if_due();
        withdrawn
    }

    /// Reviews a copy, so that other threads may go on using the game.
    fn review(this: &Bound<'_, Self>, search: Search) -> Plain {
        let game = this.borrow().game.clone();
        this.py().detach(|| search.run(|analyst, budget| game.review(analyst, budget)))
    }
}
