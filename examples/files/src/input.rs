//! Opening the file that an example reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use common::{BadArgument, bad_argument};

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
