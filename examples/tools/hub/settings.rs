//! The parameters that a GUI may set.

use std::ops::RangeInclusive;

use checkers_engine::draughts::{Endgames, Engine};
use checkers_engine::generic::Plan;
use draughts_rules::{Game, Rules, Variant};

/// The protocol's own names for international draughts and its variations.
const HUB_NAMES: [(&str, Rules); 3] = [
    ("normal", Rules::INTERNATIONAL),
    ("bt", Rules::INTERNATIONAL.with_breakthrough(true)),
    ("losing", Rules::INTERNATIONAL.with_giveaway(true)),
];

pub(crate) struct Settings {
    pub(crate) rules: Rules,
    threads: Number,
    table_megabytes: Number,
    /// Fewer than two means no endgame tables.
    endgame_pieces: Number,
}

struct Number {
    name: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
}

impl Settings {
    pub(crate) fn declarations(&self) -> Vec<String> {
        let games = Variant::ALL.iter().map(|variant| variant.name());
        let names: Vec<_> = HUB_NAMES.iter().map(|&(name, _)| name).chain(games).collect();
        let own = HUB_NAMES.iter().find(|&&(_, rules)| rules == self.rules);
        let own = own.map_or_else(|| self.rules.to_string(), |&(name, _)| name.into());
        let variant =
            format!("param name=variant value={own} type=enum values=\"{}\"", names.join(" "));
        let numbers = [&self.threads, &self.table_megabytes, &self.endgame_pieces].map(|number| {
            let Number { name, value, range } = number;
            format!(
                "param name={name} value={value} type=int min={} max={}",
                range.start(),
                range.end()
            )
        });
        [variant].into_iter().chain(numbers).collect()
    }

    /// The protocol has it ignore a name that it does not know.
    pub(crate) fn set(&mut self, name: &str, text: &str) -> common::Result {
        if name == "variant" {
            let own = HUB_NAMES.iter().find(|&&(name, _)| name == text);
            self.rules = own.map_or_else(|| text.parse(), |&(_, rules)| Ok(rules))?;
        }
        let numbers = [&mut self.threads, &mut self.table_megabytes, &mut self.endgame_pieces];
        if let Some(Number { value, range, .. }) =
            numbers.into_iter().find(|number| number.name == name)
        {
            let refusal =
                || format!("`{name}` is {} to {}, not `{text}`", range.start(), range.end());
            *value =
                text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)?;
        }
        Ok(())
    }

    /// An engine that is ready to search, with any tables built.
    pub(crate) fn engine(&self) -> common::Result<Engine> {
        let threads = self.threads.value;
        let mut engine =
            Engine::new().threads(threads).table_bytes(self.table_megabytes.value << 20);
        // Giveaway and breakthrough have no tables.
        if let Ok(plan) = Plan::new(self.rules, self.endgame_pieces.value) {
            engine = engine.endgames(plan.build_on_threads(threads, |_| {})?);
        }
        engine.prepare(&Game::new(self.rules));
        Ok(engine)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::INTERNATIONAL,
            threads: Number { name: "threads", value: 1, range: 1..=Engine::MAX_THREADS },
            table_megabytes: Number { name: "tt-megabytes", value: 64, range: 1..=1024 },
            endgame_pieces: Number { name: "bb-size", value: 3, range: 0..=Endgames::MAX_PIECES },
        }
    }
}
