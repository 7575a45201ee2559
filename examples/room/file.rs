//! The room's file, and its lines of input.

use std::io;
use std::path::Path;

use any_game::{Kind, Refusal};
use files::claim::Claim;
use files::input::{MAX_SAVE_BYTES, too_large};
use serde::{Serialize, de::DeserializeOwned};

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

    /// The stored room as `check` makes it, unless it is a new one. An error names the `game`.
    pub(crate) fn load<S: DeserializeOwned, T>(
        &self,
        game: Kind,
        check: impl FnOnce(S) -> Result<T, Refusal>,
    ) -> common::Result<Option<T>> {
        let parse =
            |bytes: Vec<u8>| check(serde_json::from_slice(&bytes)?).map_err(io::Error::other);
        self.claim.read().and_then(|bytes| bytes.map(parse).transpose()).map_err(|why| {
            format!("cannot open {} as a room of {game}: {why}", self.path.display()).into()
        })
    }

    /// A room that would be too large to load again is not saved.
    pub(crate) fn save(&mut self, room: &impl Serialize) -> common::Result {
        let bytes = serde_json::to_vec(room)?;
        let saved = if bytes.len() > MAX_SAVE_BYTES {
            Err(too_large())
        } else {
            self.claim.replace(&bytes)
        };
        saved.map_err(|why| format!("cannot save {}: {why}", self.path.display()).into())
    }
}

/// The request on each line of standard input, or why the line is none.
pub(crate) fn requests<T: DeserializeOwned>() -> impl Iterator<Item = io::Result<Result<T, String>>>
{
    files::lines::lines(b"\n").map(|line| {
        let parsed = line?
            .map_err(|why| why.to_string())
            .and_then(|line| serde_json::from_slice(&line).map_err(|why| why.to_string()));
        Ok(parsed.map_err(|why| format!("that is no request: {why}")))
    })
}
