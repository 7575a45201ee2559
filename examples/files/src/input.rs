//! Opening the file that an example reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use common::{BadArgument, bad_argument};

/// The largest saved game or room. A real one takes a few kilobytes.
pub const MAX_SAVE_BYTES: usize = 16 << 20;

/// The file at `path`, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, BadArgument> {
    let cannot = |reason| bad_argument(format!("cannot read {}: {reason}", path.display()));
    if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else if path.is_dir() {
        Err(cannot(io::ErrorKind::IsADirectory.into()))
    } else {
        Ok(Box::new(File::open(path).map_err(cannot)?))
    }
}

/// All of a saved game or room, if it is within [`MAX_SAVE_BYTES`].
pub fn read_save(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_SAVE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// The error for a save that is past [`MAX_SAVE_BYTES`].
pub fn too_large() -> io::Error {
    let reason = format!("file too large: the limit is {} MiB", MAX_SAVE_BYTES >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, reason)
}
