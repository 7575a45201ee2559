//! The tags at the top of a record.

use alloc::{string::ToString, vec::Vec};

use game_support::{JACKAROO_TAG, Lenient, Tag, Tags, read_tag};
use game_trait::Excerpt;

use super::comments::ABOVE_TAGS;
use super::error::{Fault, ReadErrorKind};
use super::{
    VERSION,
    entry::Entry,
    lines::{COMMENT_MARKS, Lines},
    warning::WarningKind,
};
use crate::game::Game;
use crate::position::Position;
use crate::rules::Rules;

const RULES: &str = "Rules";
const START: &str = "Start";
pub(super) const RESERVED: &[&str] = &[JACKAROO_TAG, RULES, START];

/// Makes `tags` describe `game`.
pub(super) fn describe(game: &Game, tags: &mut Tags) {
    let start = (*game.start() != Position::new(game.rules())).then(|| game.start().to_string());
    tags.put(JACKAROO_TAG, Some(&VERSION.to_string()));
    tags.put(RULES, Some(&game.rules().to_string()));
    tags.put(START, start.as_deref());
}

#[derive(Default)]
pub(super) struct Header {
    pub(super) tags: Tags,
    /// The line of each tag.
    lines: Vec<u64>,
    /// The first fault among the tags. It is held back until the text is known to be a record,
    /// of a version that is understood.
    fault: Option<Fault>,
}

impl Header {
    /// Reads the tags, and keeps a title above them as a comment.
    pub(super) fn read(lines: &mut Lines<'_>) -> Self {
        let mut header = Self::default();
        while let Some((line, text)) = lines.peek() {
            match read_tag(text) {
                Some((tag, length)) => {
                    let broken = || ReadErrorKind::BrokenTag(Excerpt::new(&text[..length]));
                    if let Err(kind) = tag.ok_or_else(broken).and_then(|tag| header.add(line, tag))
                    {
                        header.fault.get_or_insert((line, kind));
                    }
                    lines.advance(length);
                    lines.place = ABOVE_TAGS + 1;
                }
                None if header.lines.is_empty() => {
                    let title = lines.take_title();
                    if title
                        .split(COMMENT_MARKS)
                        .next()
                        .is_some_and(|text| text.parse::<Entry>().is_ok())
                    {
                        header.fault.get_or_insert((line, ReadErrorKind::OutOfOrder));
                    } else {
                        lines.warn(line, WarningKind::Title(Excerpt::new(title)));
                    }
                }
                None => break,
            }
        }
        header
    }

    fn add(&mut self, line: u64, tag: Tag) -> Result<(), ReadErrorKind> {
        if self.tags.get(&tag.name).is_some() {
            return Err(ReadErrorKind::TagRepeated(Excerpt::new(&tag.name)));
        } else if self.tags.is_full_for(&tag.name, RESERVED) {
            return Err(ReadErrorKind::TooManyTags);
        }
        self.tags.push(tag);
        self.lines.push(line);
        Ok(())
    }

    fn stated(&self, name: &str) -> Option<(u64, &str)> {
        Some((self.lines[self.tags.index_of(name)?], self.tags.get(name)?))
    }

    pub(super) fn names_the_format(&self) -> bool {
        self.stated(JACKAROO_TAG).is_some()
    }

    fn version(&self) -> Option<u8> {
        self.stated(JACKAROO_TAG)?.1.plain().number()
    }

    /// Version 1 has no `end` line for a game that goes on.
    pub(super) fn promises_an_end(&self) -> bool {
        self.version() != Some(1)
    }

    /// The position that the game starts from.
    pub(super) fn start(&self) -> Result<Position, Fault> {
        let (first, version) = self.stated(JACKAROO_TAG).ok_or((1, ReadErrorKind::NoGame))?;
        if !matches!(self.version(), Some(1..=VERSION)) {
            return Err((first, ReadErrorKind::UnknownVersion(Excerpt::new(version))));
        }
        self.fault.map_or(Ok(()), Err)?;
        let rules = self.stated(RULES).map(|(line, table)| {
            table.plain().parse::<Rules>().map_err(|error| (line, ReadErrorKind::Rules(error)))
        });
        let rules = rules.transpose()?;
        let Some((line, start)) = self.stated(START) else {
            return rules.map(Position::new).ok_or((first, ReadErrorKind::NoRules));
        };
        match start.plain().parse::<Position>() {
            Ok(start) if rules.is_none_or(|rules| rules == start.rules()) => Ok(start),
            Ok(_) => Err((line, ReadErrorKind::RulesDiffer)),
            Err(error) => Err((line, ReadErrorKind::Start(error))),
        }
    }
}
