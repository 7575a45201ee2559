//! Saved games, written so that a failure never costs an earlier one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Playable;
use draughts_rules::Rules;
use files::claim::{Claim, resolved};
use files::input::{MAX_SAVE_BYTES, read_save};
use files::reading::{Reading, explain};

/// What a saved game's file holds.
pub(crate) struct Opened<G: Playable> {
    pub(crate) record: G::Record,
    pub(crate) game: G,
    pub(crate) warnings: Vec<String>,
    /// Whether a rewrite may lose text: some was left out, or its encoding is a guess.
    is_lossy: bool,
}

impl<G: Playable> Opened<G> {
    fn read(bytes: &[u8], reading: &Reading, variant: Option<Rules>) -> common::Result<Self> {
        let read = reading.open(bytes, variant)?.only(G::KIND).into_record();
        let any = read.map_err(|error| explain(&error))?;
        let is_guess = reading.guessed_at(&any);
        let is_lossy =
            is_guess || any.warnings().iter().any(|warning| warning.code == "text_skipped");
        let mut warnings =
            Vec::from_iter(any.warnings().into_iter().map(|warning| warning.message));
        warnings.extend(is_guess.then(|| format!("the text was read as {}", any.encoding())));
        let (game, record) = G::open(any).ok_or("it is another game")?;
        Ok(Self { record, game, warnings, is_lossy })
    }
}

/// A name and a value.
pub(crate) type Tag = (String, String);

pub(super) struct Saves<G: Playable> {
    no_limits: bool,
    /// Who plays: the tags that each save is given.
    pub(super) tags: Vec<Tag>,
    last: Option<Save<G::Record>>,
}

/// A state of this game, and the file that it is in or is meant for.
pub(super) struct Save<R> {
    path: PathBuf,
    bytes: Vec<u8>,
    record: R,
    is_lossy: bool,
    pub(super) needs_no_limits: bool,
}

impl<G: Playable> Saves<G> {
    pub(super) fn new(reading: &Reading) -> Self {
        Self { no_limits: reading.no_limits, tags: Vec::new(), last: None }
    }

    /// Opens the saved game at `path`, which becomes the last save.
    pub(super) fn resume(
        &mut self,
        path: &Path,
        reading: &Reading,
        variant: Option<Rules>,
    ) -> common::Result<Opened<G>> {
        let bytes = self.read(path)?;
        let opened = Opened::<G>::read(&bytes, reading, variant)?;
        // This clears away what a killed save left. A file that cannot be claimed can still be played.
        _ = Claim::new(path);
        let (path, record, is_lossy) = (path.into(), opened.record.clone(), opened.is_lossy);
        self.last = Some(Save { path, bytes, record, is_lossy, needs_no_limits: self.no_limits });
        Ok(opened)
    }

    /// The file that a person named, or else the usual one.
    pub(super) fn path(&self, typed: Option<&str>) -> PathBuf {
        let usual = || self.last.as_ref().map_or(G::DEFAULT_FILE.into(), |save| save.path.clone());
        typed.map(unquoted).filter(|name| !name.is_empty()).map_or_else(usual, PathBuf::from)
    }

    /// Makes a save for `path` and reads it back. Nothing is written yet.
    pub(super) fn prepare(&self, game: &G, path: &Path) -> common::Result<Save<G::Record>> {
        let record = game.record(self.last.as_ref().map(|save| &save.record), &self.tags)?;
        let bytes = record.to_string().into_bytes();
        let read_back =
            |no_limits| Opened::<G>::read(&bytes, &Reading { encoding: None, no_limits }, None);
        let needs_no_limits = bytes.len() > MAX_SAVE_BYTES || read_back(false).is_err();
        let again = read_back(true).map_err(|why| format!("it would not read back ({why})"))?;
        if again.record != record {
            return Err("it would not read back as the same game".into());
        } else if needs_no_limits && !self.no_limits && path.is_file() {
            return Err("the game is now too large to open without --no-limits, so it replaces \
                no file: save it under a new name"
                .into());
        }
        Ok(Save { path: path.into(), bytes, record, is_lossy: false, needs_no_limits })
    }

    /// The prompts to ask first, if writing `new` would destroy anything but this game's earlier state.
    pub(super) fn questions(&self, new: &Save<G::Record>) -> Vec<&'static str> {
        let is_untouched = |last: &&Save<_>| {
            resolved(&last.path) == resolved(&new.path)
                && self.read(&new.path).is_ok_and(|now| now == last.bytes)
        };
        let losses = match self.last.as_ref().filter(is_untouched) {
            Some(last) => vec![
                (last.is_lossy, "app-replace-lossy"),
                (G::note_count(&new.record) < G::note_count(&last.record), "app-replace-notes"),
            ],
            None => vec![(new.path.is_file(), "app-replace")],
        };
        losses.into_iter().filter_map(|(is_lost, prompt)| is_lost.then_some(prompt)).collect()
    }

    pub(super) fn write(&mut self, save: Save<G::Record>) -> io::Result<()> {
        Claim::new(&save.path)?.replace(&save.bytes)?;
        self.last = Some(save);
        Ok(())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        if self.no_limits { fs::read(path) } else { read_save(File::open(path)?) }
    }
}

/// A shell's habit, or a file dragged onto the terminal, puts a name in quotes.
fn unquoted(name: &str) -> &str {
    let inside = |(open, close)| name.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(name)
}
