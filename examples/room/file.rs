//! The room's file, and its lines of input.

use std::path::Path;
use std::sync::mpsc;
use std::{io, thread};

use files::claim::Claim;
use files::input::{MAX_SAVE_BYTES, too_large};
use game_table::{Kind, Request, Table};

/// Where a room is kept. While this lives, no other room can open the file.
pub(crate) struct RoomFile<'a> {
    path: &'a Path,
    claim: Claim,
}

impl<'a> RoomFile<'a> {
    pub(crate) fn open(path: &'a Path) -> common::Result<Self> {
        let claim =
            Claim::new(path).map_err(|why| format!("cannot open {}: {why}", path.display()))?;
        Ok(Self { path, claim: claim.secret() })
    }

    /// The stored table as `restore` makes it, unless it is a new one. An error names the `game`.
    pub(crate) fn load(
        &self,
        game: Kind,
        restore: impl FnOnce(&str) -> common::Result<Table>,
    ) -> common::Result<Option<Table>> {
        let read = || self.claim.read()?.map(|bytes| restore(str::from_utf8(&bytes)?)).transpose();
        read().map_err(|why| {
            format!("cannot open {} as a room of {game}: {why}", self.path.display()).into()
        })
    }

    /// A room that would be too large to load again is not saved.
    pub(crate) fn save(&mut self, state: &str) -> common::Result {
        let saved = if state.len() > MAX_SAVE_BYTES {
            Err(too_large())
        } else {
            self.claim.replace(state.as_bytes())
        };
        saved.map_err(|why| format!("cannot save {}: {why}", self.path.display()).into())
    }
}

/// The request on each line of standard input, or why the line is none. A thread waits for them, so
/// that a clock can run out meanwhile.
pub(crate) fn requests() -> mpsc::Receiver<io::Result<Result<Request, String>>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut requests = files::lines::lines(b"\n").map(|line| {
            let parsed = line?
                .map_err(|why| why.to_string())
                .and_then(|line| serde_json::from_slice(&line).map_err(|why| why.to_string()));
            Ok(parsed.map_err(|why| format!("that is no request: {why}")))
        });
        requests.try_for_each(|request| sender.send(request))
    });
    receiver
}
