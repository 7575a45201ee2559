//! Saved games, written so that a failure never costs an earlier one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Playable;
use crate::common;

/// Far more than any one game takes.
const MOST_BYTES: u64 = 16 << 20;

pub(super) struct Saves<G: Playable> {
    last: Option<Save<G::Record>>,
}

/// A file that holds an earlier state of this game.
struct Save<R> {
    path: PathBuf,
    bytes: Vec<u8>,
    record: R,
}

impl<G: Playable> Saves<G> {
    pub(super) fn new() -> Self {
        Self { last: None }
    }

    /// Also returns the saved game, and its seats.
    pub(super) fn resume(path: &Path) -> common::Result<(Self, G, Option<String>)> {
        let bytes = read(path)?;
        let (record, game, seats) = G::read(&bytes)?;
        Ok((Self { last: Some(Save { path: path.into(), bytes, record }) }, game, seats))
    }

    pub(super) fn usual_path(&self) -> PathBuf {
        self.last.as_ref().map_or(G::DEFAULT_FILE.into(), |save| save.path.clone())
    }

    /// Whether there is a file at `path` other than this game's last save, just as it was left.
    pub(super) fn would_replace_another_file(&self, path: &Path) -> bool {
        let is_ours = |save: &Save<_>| {
            resolved(&save.path) == resolved(path) && read(path).is_ok_and(|now| now == save.bytes)
        };
        path.is_file() && !self.last.as_ref().is_some_and(is_ours)
    }

    pub(super) fn save(&mut self, game: &G, seats: &str, path: &Path) -> common::Result {
        let record = game.record(self.last.as_ref().map(|save| &save.record), seats)?;
        let bytes = record.to_string().into_bytes();
        replace(&resolved(path), &bytes)?;
        self.last = Some(Save { path: path.into(), bytes, record });
        Ok(())
    }
}

/// Where `path` leads, so that a save goes through a symbolic link and does not replace it.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut bytes = Vec::new();
    match File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 {
        MOST_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
        _ => Ok(bytes),
    }
}

/// Writes a new file beside `path`, and renames it only once all of it is on the disk.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        old => old.ok().map(|old| old.permissions()),
    };
    let temporary = path.with_file_name(format!(".saving-{}.tmp", std::process::id()));
    let mut file = File::create_new(&temporary)?;
    permissions
        .map_or(Ok(()), |permissions| file.set_permissions(permissions))
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&temporary, path))
        .inspect_err(|_| _ = fs::remove_file(&temporary))
}
