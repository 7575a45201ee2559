//! Jackaroo in the terminal.

use common::{bots, bots::BotKind};
use game_trait::GameState;
use jackaroo_rules::{
    Card, Game, IllegalMove, Move, Player, Position, Rank, Suit, Viewer, messages::Messages,
    record::Record,
};

use crate::{Playable, Tag, Words};

impl Playable for Game {
    type Searched = Position;
    type Record = Record;
    type Messages = Messages;

    const KIND: any_game::Kind = any_game::Kind::Jackaroo;
    const DEFAULT_FILE: &str = "jackaroo.txt";
    const EXAMPLE_MOVES: &str = "app-moves-jackaroo";
    const HAS_HANDS: bool = true;
    const HAS_DRAWS: bool = false;
    const ADVISER: BotKind = BotKind::Search;

    fn bot(kind: BotKind, nodes: Option<u64>, seed: u64) -> bots::NewBot<Position> {
        bots::jackaroo(kind, nodes, seed)
    }

    fn messages(&self, language: &str) -> common::Result<Messages> {
        Ok(Messages::load(language)?.with_teams_of(self.position().rules()))
    }

    fn board(&self, viewer: Viewer, _: bool, words: &Messages) -> String {
        words.text(&self.view(viewer).diagram().colored(true))
    }

    fn card_help(&self, holder: Option<Player>, words: &Messages) -> String {
        let rules = self.position().rules();
        let uses = |card| words.card_uses(card, rules).join(&words.prompt("app-or", &[]));
        let card_line = |card: Card| {
            let rank = words.text(&card.rank());
            words.prompt("app-card", &[("card", &card), ("rank", &rank), ("uses", &uses(card))])
        };
        if let Some(holder) = holder {
            return self
                .position()
                .hand(holder)
                .iter()
                .map(card_line)
                .collect::<Vec<_>>()
                .join("\n");
        }
        // A red card is listed only where it differs from the black one.
        let both_colors =
            Rank::ALL.map(|rank| [Suit::Spades, Suit::Hearts].map(|suit| Card::new(rank, suit)));
        let mut cards = both_colors.concat();
        cards.dedup_by_key(|&mut card| uses(card));
        let rule_lines = rules.house_rules().map(|rule| {
            let (name, description) = (words.text(&rule), words.option(rule.option()).description);
            words.prompt("app-house-rule", &[("name", &name), ("description", &description)])
        });
        cards.into_iter().map(card_line).chain(rule_lines).collect::<Vec<_>>().join("\n")
    }

    fn describe(&self, mv: Move, words: &Messages) -> String {
        // The first event only repeats the move.
        let effects = self.position().effects(mv).map(|events| words.text(&events[1..]));
        format!("{mv:<14}{}", effects.unwrap_or_default()).trim_end().into()
    }

    fn commentary(&self, before: &Self, words: &Messages) -> String {
        let [known, all] = [before, self].map(|game| game.events(Viewer::Spectator, before.ply()));
        let events: Vec<_> = all.iter().skip(known.len()).map(|happened| happened.event).collect();
        words.text(&events[..])
    }

    fn ply(&self) -> usize {
        self.ply()
    }

    fn parse_move(&self, text: &str, words: &Messages) -> Result<Move, String> {
        let mv = text.parse::<Move>().map_err(|reason| words.text(&reason))?;
        // Only a call that takes the seat gives a reason that tells of the hand.
        let mover = self.turn().player().unwrap_or(Player::new(0));
        self.clone().play_as(mover, mv).map(|_| mv).map_err(|reason| words.text(&reason))
    }

    fn undo(&mut self) -> Option<Move> {
        self.undo()
    }

    fn resign(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.resign(player)
    }

    /// A game lasts a few hundred moves.
    fn end_if_stalled(&mut self) -> Result<(), IllegalMove> {
        if self.ply() >= 20_000 { self.abandon() } else { Ok(()) }
    }

    fn open(record: any_game::Record) -> Option<(Self, Record)> {
        let any_game::Record::Jackaroo(record) = record else { return None };
        Some((record.to_game(), record))
    }

    fn record(&self, earlier: Option<&Record>, tags: &[Tag]) -> common::Result<Record> {
        let mut record = earlier.cloned().unwrap_or_else(|| Record::from_game(self));
        record.set_game(self);
        tags.iter().try_for_each(|(name, value)| record.set_tag(name, value))?;
        Ok(record)
    }

    fn tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
        record.tag(name)
    }

    fn name_tag(player: Player) -> String {
        format!("Player{}", player.index())
    }
}
