//! Saved games, written so that a failure never costs an earlier one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Playable;
use files::reading::Reading;

/// The largest file that is read without `--no-limits`. It is far more than any one game takes.
const MAX_BYTES: usize = 16 << 20;

/// What a saved game's file holds.
pub struct Opened<G: Playable> {
    pub(crate) record: G::Record,
    pub(crate) game: G,
    /// The value of its [`SEATS_TAG`](super::SEATS_TAG).
    pub(crate) seats: Option<String>,
    pub(crate) warnings: Vec<String>,
}

pub(super) struct Saves<G: Playable> {
    no_limits: bool,
    last: Option<Save<G::Record>>,
}

/// A state of this game, and the file that it is in or is meant for.
pub(super) struct Save<R> {
    path: PathBuf,
    bytes: Vec<u8>,
    record: R,
    /// Its warnings and skipped lines. A rewrite that has fewer has lost something.
    oddities: usize,
    pub(super) needs_no_limits: bool,
}

impl<G: Playable> Saves<G> {
    pub(super) fn new(reading: &Reading) -> Self {
        Self { no_limits: reading.no_limits, last: None }
    }

    /// Opens the saved game at `path`, which becomes the last save.
    pub(super) fn resume(&mut self, path: &Path, reading: &Reading) -> common::Result<Opened<G>> {
        let bytes = self.read(path)?;
        let opened = G::read(&bytes, reading)?;
        let oddities = opened.warnings.len() + skipped_lines(&bytes);
        let (path, record) = (path.into(), opened.record.clone());
        self.last = Some(Save { path, bytes, record, oddities, needs_no_limits: self.no_limits });
        Ok(opened)
    }

    /// The file that a person named, or else the usual one.
    pub(super) fn path(&self, typed: Option<&str>) -> PathBuf {
        let usual = || self.last.as_ref().map_or(G::DEFAULT_FILE.into(), |save| save.path.clone());
        typed.map(unquoted).filter(|name| !name.is_empty()).map_or_else(usual, PathBuf::from)
    }

    /// Makes a save for `path` and reads it back. Nothing is written yet.
    pub(super) fn prepare(
        &self,
        game: &G,
        seats: &str,
        path: &Path,
    ) -> common::Result<Save<G::Record>> {
        let record = game.record(self.last.as_ref().map(|save| &save.record), seats)?;
        let bytes = record.to_string().into_bytes();
        let read_back = |no_limits| G::read(&bytes, &Reading { encoding: None, no_limits });
        let needs_no_limits = bytes.len() > MAX_BYTES || read_back(false).is_err();
        let again = read_back(true).map_err(|why| format!("it would not read back ({why})"))?;
        if again.record != record {
            return Err("it would not read back as the same game".into());
        } else if needs_no_limits && !self.no_limits && path.is_file() {
            return Err("the game is now too large to open without --no-limits, so it replaces \
                no file: save it under a new name"
                .into());
        }
        let oddities = again.warnings.len() + skipped_lines(&bytes);
        Ok(Save { path: path.into(), bytes, record, oddities, needs_no_limits })
    }

    /// The prompt to ask first, if writing `new` would destroy anything but this game's earlier state.
    pub(super) fn question(&self, new: &Save<G::Record>) -> Option<&'static str> {
        let is_untouched = |last: &&Save<_>| {
            resolved(&last.path) == resolved(&new.path)
                && self.read(&new.path).is_ok_and(|now| now == last.bytes)
        };
        match self.last.as_ref().filter(is_untouched) {
            Some(last) => (new.oddities < last.oddities).then_some("app-replace-lossy"),
            None => new.path.is_file().then_some("app-replace"),
        }
    }

    pub(super) fn write(&mut self, save: Save<G::Record>) -> io::Result<()> {
        replace(&resolved(&save.path), &save.bytes)?;
        self.last = Some(save);
        Ok(())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let (limit, mut bytes) =
            (if self.no_limits { u64::MAX } else { MAX_BYTES as u64 }, Vec::new());
        File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }
}

/// How many lines start with `%` or `#`. The PDN reader skips those without a warning.
fn skipped_lines(bytes: &[u8]) -> usize {
    let start = |line: &[u8]| line.iter().copied().find(u8::is_ascii_graphic);
    let lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
    lines.filter(|line| matches!(start(line), Some(b'%' | b'#'))).count()
}

/// A shell's habit, or a file dragged onto the terminal, puts a name in quotes.
fn unquoted(name: &str) -> &str {
    let inside = |(open, close)| name.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(name)
}

/// Where `path` leads, so that a save goes through a symbolic link and does not replace it.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Writes a new file beside `path`, and renames it only once all of it is on the disk.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        old => old.ok().map(|old| old.permissions()),
    };
    // Opened here, and not by `tempfile_in`, so that it has the permissions of any new file.
    let folder = path.parent().unwrap_or(Path::new("."));
    let temporary = tempfile::Builder::new()
        .prefix(".saving-")
        .make_in(folder, |path| File::create_new(path))?;
    let mut file = temporary.as_file();
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    file.write_all(bytes)?;
    file.sync_all()?;
    temporary.persist(path)?;
    Ok(())
}
