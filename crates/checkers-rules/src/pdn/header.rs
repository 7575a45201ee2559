//! The tags that describe the game itself: reading them, and keeping them true.

use alloc::string::ToString;

use game_support::{Lenient, Tags};
use game_trait::{Excerpt, Outcome};

use super::{ReadErrorKind, WarningKind, draft::Draft, error::Fault, place::Place, result};
use crate::{Game, ParsePositionError, Piece, Position, Rules, RulesError, Setup, SetupError};

const GAME_TYPE: &str = "GameType";
const RULES: &str = "Rules";
const SETUP: &str = "SetUp";
const RESULT: &str = "Result";
pub(super) const FEN: &str = "FEN";
pub(super) const TERMINATION: &str = "Termination";
pub(super) const RESERVED: &[&str] = &[GAME_TYPE, RULES, SETUP, FEN, RESULT, TERMINATION];

const ENGLISH_DRAUGHTS: &str = "21";

/// Makes `tags` describe `game`.
pub(super) fn describe(game: &Game, tags: &mut Tags) {
    let rules = (game.rules() != Rules::default()).then(|| game.rules().to_string());
    let fen = (*game.start() != Position::new(game.rules())).then(|| game.start().to_string());
    tags.put(GAME_TYPE, Some(ENGLISH_DRAUGHTS));
    if rules.is_some() || !tags.get(RULES).is_some_and(is_another_programs) {
        tags.put(RULES, rules.as_deref());
    }
    tags.put(SETUP, fen.as_ref().map(|_| "1"));
    tags.put(FEN, fen.as_deref());
    tags.put(RESULT, Some(result::text(game.outcome())));
    tags.put(TERMINATION, game.ending().and_then(result::termination));
}

/// Whether a `Rules` tag is another program's of the same name, such as "3-move ballot".
fn is_another_programs(rules: &str) -> bool {
    matches!(rules.parse::<Rules>(), Err(RulesError::UnknownPreset(_)))
}

/// Each of these also rewrites the tag that it reads in its strict form.
impl Draft {
    /// A tag that says something: programs write `?` or nothing for an unknown value.
    fn stated(&self, name: &str) -> Option<(Place, &str)> {
        let value = self.tags.get(name)?.trimmed();
        let place = self.tag_places.get(self.tags.index_of(name)?).unwrap_or(&self.place);
        (!matches!(value, "" | "?" | "-" | "*")).then_some((*place, value))
    }

    pub(super) fn read_start(&mut self) -> Result<Position, Fault> {
        self.read_game_type()?;
        let rules = self.read_rules()?;
        let Some((place, fen)) = self.stated(FEN) else {
            if let Some((place, "1")) = self.stated(SETUP) {
                self.warnings.add(place, WarningKind::FenMissing);
            }
            return Ok(Position::new(rules));
        };
        let fault = |error| Fault::at(place, fen_error(error));
        let mut setup: Setup = fen.parse().map_err(fault)?;
        let start = loop {
            match setup.build(rules) {
                Err(SetupError::UncrownedMan { color, square }) => {
                    setup.put(square, Piece::King(color));
                    self.warnings.add(place, WarningKind::Crowned(square));
                }
                built => break built.map_err(|error| fault(error.into()))?,
            }
        };
        self.tags.put(FEN, Some(&start.to_string()));
        Ok(start)
    }

    fn read_game_type(&mut self) -> Result<(), Fault> {
        const NAMES: [&str; 5] =
            ["english", "english draughts", "american", "american checkers", "checkers"];
        let Some((place, value)) = self.stated(GAME_TYPE) else { return Ok(()) };
        let kind = value.split(',').next().unwrap_or_default();
        let by_name = NAMES.into_iter().any(|name| kind.is(name));
        if !by_name && !kind.is(ENGLISH_DRAUGHTS) {
            return Err(Fault::at(place, ReadErrorKind::OtherGameType(Excerpt::new(value))));
        }
        // The moves will be written in numbers, whatever notation the tag announced.
        if by_name || value.split(',').any(|field| field.after("A").is_some()) {
            self.tags.put(GAME_TYPE, Some(ENGLISH_DRAUGHTS));
        }
        Ok(())
    }

    fn read_rules(&mut self) -> Result<Rules, Fault> {
        let Some((place, value)) = self.stated(RULES) else { return Ok(Rules::default()) };
        match value.parse() {
            Err(RulesError::UnknownPreset(text)) => {
                self.warnings.add(place, WarningKind::UnknownRules(text));
                Ok(Rules::default())
            }
            rules => rules.map_err(|error| Fault::at(place, ReadErrorKind::Rules(error))),
        }
    }

    /// The result that the tag reports, or else the score after the moves, or else the board.
    pub(super) fn read_outcome(&mut self, on_board: Option<Outcome>) -> Option<Outcome> {
        let stated =
            self.stated(RESULT).map(|(at, text)| (at, result::of_tag(text), Excerpt::new(text)));
        let tagged = stated.and_then(|(place, outcome, _)| Some((place, outcome?)));
        if let Some((place, None, text)) = stated {
            self.warnings.add(place, WarningKind::UnknownResult(text));
        }
        let reported = tagged.or(self.score);
        if let Some((place, outcome)) = reported {
            if let Some((place, _)) = self.score.filter(|&(_, score)| score != outcome) {
                self.warnings.add(place, WarningKind::ResultsDiffer);
            }
            if on_board.is_some_and(|on_board| on_board != outcome) {
                self.warnings.add(place, WarningKind::ResultAgainstBoard);
            }
        }
        let outcome = reported.map(|(_, outcome)| outcome).or(on_board);
        match outcome {
            Some(Outcome::NoResult) => self.tags.put(RESULT, Some("0-0")),
            None if stated.is_some() => {}
            _ => self.tags.put(RESULT, Some(result::text(outcome))),
        }
        let abandoned = self.tags.get(TERMINATION).is_some_and(|why| why.is(result::ABANDONED));
        outcome.or(abandoned.then_some(Outcome::NoResult))
    }
}

fn fen_error(error: ParsePositionError) -> ReadErrorKind {
    let ParsePositionError::Square(square) = error else { return ReadErrorKind::Fen(error) };
    match square.text().as_str().number() {
        Some(number @ 33..) => ReadErrorKind::LargerBoard(number),
        _ => ReadErrorKind::Fen(error),
    }
}
