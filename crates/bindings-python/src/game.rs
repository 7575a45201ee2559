//! A game with its history.

use checkers_rules as checkers;
use draughts_rules as draughts;
use game_trait::{GameState, LiveGame, Player, Stop, Turn};
use jackaroo_rules as jackaroo;
use pyo3::prelude::*;

use crate::analysis::Search;
use crate::by_game::{ByGame, Name, each, each_board, map, wrong_game};
use crate::convert::{
    Described, describe, from_json, illegal_move, invalid, invalid_position, load, rules_of, texts,
    to_json,
};
use crate::random::Random;
use crate::view::{View, svg, viewer};

pub(crate) type AnyGame = ByGame<checkers::Game, draughts::Game, jackaroo::Game>;

#[pyclass(eq, module = "checkers_jackaroo._native")]
#[derive(PartialEq)]
pub(crate) struct Game(pub(crate) AnyGame);

#[pymethods]
impl Game {
    #[new]
    fn new(name: &str, rules: Option<&str>, position: Option<&str>) -> PyResult<Self> {
        let name = Name::parse(name)?;
        let Some(position) = position else {
            return Ok(Self(match name {
                ByGame::Checkers(()) => ByGame::Checkers(checkers::Game::new(rules_of(rules)?)),
                ByGame::Draughts(()) => ByGame::Draughts(draughts::Game::new(rules_of(rules)?)),
                ByGame::Jackaroo(()) => ByGame::Jackaroo(jackaroo::Game::new(rules_of(rules)?)),
            }));
        };
        Ok(Self(match name {
            ByGame::Checkers(()) => ByGame::Checkers(checkers::Game::from_position(
                checkers::Position::from_fen(position, rules_of(rules)?)
                    .map_err(invalid_position)?,
            )),
            ByGame::Draughts(()) => ByGame::Draughts(draughts::Game::from_position(
                draughts::Position::from_fen(position, rules_of(rules)?)
                    .map_err(invalid_position)?,
            )),
            ByGame::Jackaroo(()) => {
                ByGame::Jackaroo(jackaroo::Game::from_position(table_position(position, rules)?))
            }
        }))
    }

    #[staticmethod]
    fn from_json(name: &str, text: &str) -> PyResult<Self> {
        Ok(Self(map!(Name::parse(name)?, () => load(name, "Game", text)?)))
    }

    fn to_json(&self) -> PyResult<String> {
        each!(&self.0, game => to_json(game))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn rules(&self) -> String {
        each!(&self.0, game => game.rules().to_string())
    }

    fn start(&self) -> String {
        each!(&self.0, game => game.start().to_string())
    }

    fn position(&self) -> String {
        each!(&self.0, game => game.position().to_string())
    }

    fn player_count(&self) -> usize {
        each!(&self.0, game => game.player_count())
    }

    fn team_of(&self, player: u8) -> u8 {
        each!(&self.0, game => game.team_of(Player::new(player)).number())
    }

    fn ply(&self) -> usize {
        each!(&self.0, game => game.ply())
    }

    fn moves(&self) -> Vec<String> {
        each!(&self.0, game => texts(game.moves()))
    }

    fn last_move(&self) -> Option<String> {
        each!(&self.0, game => game.last_move().map(|mv| mv.to_string()))
    }

    fn legal_moves(&self) -> Vec<String> {
        each!(&self.0, game => texts(game.legal_moves()))
    }

    fn player_to_move(&self) -> Option<u8> {
        each!(&self.0, game => game.turn()).player().map(Player::number)
    }

    fn is_deal_due(&self) -> bool {
        each!(&self.0, game => game.turn()) == Turn::Chance
    }

    fn outcome(&self) -> PyResult<Option<String>> {
        each!(&self.0, game => game.outcome()).as_ref().map(to_json).transpose()
    }

    fn ending(&self) -> PyResult<Option<Described>> {
        each!(&self.0, game => game.ending().as_ref().map(describe).transpose())
    }

    fn diagram(&self) -> String {
        each!(&self.0, game => game.diagram().to_string())
    }

    fn svg(&self, seen_by: Option<u8>) -> String {
        svg!(&self.0, seen_by)
    }

    fn view(&self, player: Option<u8>) -> View {
        View(map!(&self.0, game => game.view(viewer(player))))
    }

    fn snapshot(&self, player: Option<u8>) -> PyResult<String> {
        each!(&self.0, game => to_json(&game.snapshot(viewer(player))))
    }

    fn history(&self, player: Option<u8>, from_ply: usize) -> PyResult<String> {
        each!(&self.0, game => to_json(&game.history(viewer(player), from_ply)))
    }

    fn events(&self, player: Option<u8>, from_ply: usize) -> PyResult<String> {
        let ByGame::Jackaroo(game) = &self.0 else { return Err(wrong_game()) };
        to_json(&game.events(viewer(player), from_ply))
    }

    fn parse_move(&self, text: &str) -> PyResult<String> {
        Ok(each!(&self.0, game => game.parse_move(text).map_err(illegal_move)?.to_string()))
    }

    fn play(&mut self, text: &str, player: Option<u8>) -> PyResult<String> {
        Ok(each!(&mut self.0, game => match player.map(Player::new) {
            Some(player) => game.play_text_as(player, text).map_err(illegal_move)?.to_string(),
            None => game.play_text(text).map_err(illegal_move)?.to_string(),
        }))
    }

    fn undo(&mut self) -> Option<String> {
        each!(&mut self.0, game => game.undo().map(|mv| mv.to_string()))
    }

    fn deal(&mut self, mut random: PyRefMut<'_, Random>) -> PyResult<()> {
        let ByGame::Jackaroo(game) = &mut self.0 else { return Err(wrong_game()) };
        game.deal(&mut random.0).map(drop).map_err(illegal_move)
    }

    fn resume_dealing(&self, random: &Random) -> PyResult<Random> {
        let ByGame::Jackaroo(game) = &self.0 else { return Err(wrong_game()) };
        Ok(Random(game.resume_dealing(random.0.clone())))
    }

    fn deal_hands(&mut self, hands: &str) -> PyResult<()> {
        let ByGame::Jackaroo(game) = &mut self.0 else { return Err(wrong_game()) };
        game.deal_hands(hands.parse().map_err(illegal_move)?).map_err(illegal_move)
    }

    /// Takes the JSON of a `Stop`.
    fn stop(&mut self, why: &str) -> PyResult<()> {
        let why: Stop = from_json(why)?;
        each!(&mut self.0, game => game.stop(why)).map_err(illegal_move)
    }

    fn agree_draw(&mut self) -> PyResult<()> {
        each_board!(&mut self.0, game => game.agree_draw().map_err(illegal_move))
    }

    /// Takes the JSON of the loser's colour, which is `null` for a draw.
    fn adjudicate(&mut self, loser: &str) -> PyResult<()> {
        each_board!(&mut self.0, game => game.adjudicate(from_json(loser)?).map_err(illegal_move))
    }

    fn reopen(&mut self) -> PyResult<Option<Described>> {
        each!(&mut self.0, game => game.reopen().as_ref().map(describe).transpose())
    }

    /// Reviews a copy, so that other threads may go on using the game.
    fn review(this: &Bound<'_, Self>, search: Search) -> PyResult<String> {
        let game = this.try_borrow()?.0.clone();
        this.py().detach(|| each!(&game, game => search.review(game)))
    }
}

/// A Jackaroo position names its own rules, so any that are given beside it must be the same.
fn table_position(text: &str, rules: Option<&str>) -> PyResult<jackaroo::Position> {
    let position: jackaroo::Position = text.parse().map_err(invalid_position)?;
    match rules.map(|text| rules_of::<jackaroo::Rules>(Some(text))).transpose()? {
        Some(rules) if rules != position.rules() => {
            let message = format!("the position has the rules {}, not {rules}", position.rules());
            Err(invalid("invalid_position", message))
        }
        _ => Ok(position),
    }
}
