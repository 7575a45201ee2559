//! The table's sentences. The translations are model-written.

use std::sync::OnceLock;

use any_game::game_trait::Excerpt;
use any_game::messages::{LANGUAGES, Messages};
use any_game::{BadInput, Game, Kind, Player, Refusal};

use crate::cards::has_secrets;
use crate::event::{Event, Offer};
use crate::output::{News, Sentences};

const CATALOGUES: [&str; LANGUAGES.len()] = game_support::translations!("words");

/// Reading a catalogue takes far longer than a move, so all tables share what has been read.
static READ: [[OnceLock<Result<Messages, Refusal>>; LANGUAGES.len()]; Kind::ALL.len()] =
    [const { [const { OnceLock::new() }; LANGUAGES.len()] }; Kind::ALL.len()];

/// One table's sentences in one language.
pub(crate) struct Words(Messages);

impl Words {
    pub(crate) fn new<'a>(
        game: &Game,
        language: &str,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<Self, Refusal> {
        let index = LANGUAGES.iter().position(|&known| known == language).ok_or_else(|| {
            let (asked, known) = (Excerpt::new(language), LANGUAGES.join(", "));
            BadInput::InvalidArgument.saying(format_args!("{asked} is not one of {known}"))
        })?;
        let read = || Messages::new(game.kind(), language, Some(CATALOGUES[index]));
        let shared = READ[game.kind() as usize][index].get_or_init(read).clone()?;
        let mut messages = shared.with_rules(game.rules())?;
        for (number, name) in (0..).zip(names) {
            // On a board, a player with no name is called by the colour.
            let is_numbered = name.trim().is_empty() && has_secrets(game);
            let seat = is_numbered.then(|| messages.format("player", &[("number", &(number + 1))]));
            messages =
                messages.with_name(Player::new(number), seat.flatten().as_deref().unwrap_or(name));
        }
        Ok(Self(messages))
    }

    pub(crate) fn refusal(&self, refusal: &Refusal) -> String {
        self.own(refusal.code(), None).unwrap_or_else(|| self.0.refusal(refusal))
    }

    pub(crate) fn news(&self, game: &Game, news: &News) -> Option<Sentences> {
        let status = match news.table.outcome {
            _ if news.table.game == 0 => self.own("not_started", None)?,
            Some(outcome) if game.outcome() == Some(outcome) => {
                let ending = self.0.ending(game.ending()?).ok()?;
                // On a board, the ending's sentence names the winner itself.
                match game.kind() {
                    Kind::Jackaroo => format!("{} ({ending})", self.0.outcome(outcome)),
                    _ => ending,
                }
            }
            Some(outcome) => self.0.outcome(outcome),
            None => self.0.turn(game.turn()),
        };
        // Before a rematch, the seats had other players.
        let is_rematch = |event: &Event| matches!(event, Event::Started(2..));
        let events = news.events.as_deref().unwrap_or_default().rsplit(is_rematch).next()?;
        Some(Sentences {
            names: (0..game.player_count() as u8).map(|n| self.0.player(Player::new(n))).collect(),
            status,
            history: self.0.commentary(game, news.ply - news.history.len()).ok()?,
            events: events.iter().filter_map(|event| self.event(event)).collect(),
        })
    }

    fn event(&self, event: &Event) -> Option<String> {
        let (id, player) = match *event {
            Event::Sat(player) => ("sat", Some(player)),
            Event::Left(player) => ("left", Some(player)),
            Event::Returned(player) => ("returned", Some(player)),
            Event::Slow(player) => ("slow", Some(player)),
            Event::Offered(player, Offer::Draw) => ("offered_draw", Some(player)),
            Event::Offered(player, Offer::TakeBack) => ("offered_take_back", Some(player)),
            Event::Offered(player, Offer::Rematch) => ("offered_rematch", Some(player)),
            Event::Accepted(player, _) => ("accepted", Some(player)),
            Event::Declined(player, _) => ("declined", Some(player)),
            Event::Resigned(player) => ("resigned", Some(player)),
            Event::TimedOut(player) => ("timed_out", Some(player)),
            Event::Lapsed(_) => ("lapsed", None),
            Event::TookBack(_) => ("took_back", None),
            Event::Started(_) | Event::Dealt | Event::Moved(..) | Event::Ended(_) => return None,
        };
        self.own(id, player)
    }

    fn own(&self, code: &str, player: Option<Player>) -> Option<String> {
        let name = player.map(|player| self.0.player(player)).unwrap_or_default();
        self.0.format(&format!("app-{}", code.replace('_', "-")), &[("player", &name)])
    }
}
