//! Saving to a file, so that neither a failure nor another program costs an earlier save.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::input::read_save;

/// As many symbolic links in a row as Linux follows.
const MAX_LINKS: usize = 40;
/// This leaves room for the temporary file's marks within a name's 255 bytes.
const MAX_NAME_BYTES: usize = 240;

/// The sole right to save to a file, which need not exist yet. It lasts until this is dropped, or
/// the process ends in any way.
pub struct Claim {
    path: PathBuf,
    /// The last save, which is kept locked.
    saved: Option<Handle>,
    is_secret: bool,
}

impl Claim {
    /// Claims the file that `path` leads to, and clears away what a killed save of it left.
    pub fn new(path: &Path) -> io::Result<Self> {
        let path = resolved(path);
        let saved = lock_existing(&path)?;
        let temporary = temporary(&path);
        if let Some(_unfinished) = lock_existing(&temporary)? {
            fs::remove_file(temporary)?;
        }
        Ok(Self { path, saved, is_secret: false })
    }

    /// Lets only their owner read the saves. Otherwise a file keeps its permissions.
    #[must_use]
    pub fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// The last save, unless there is none.
    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let read = |saved: &Handle| {
            saved.as_file().rewind()?;
            read_save(saved.as_file())
        };
        self.saved.as_ref().map(read).transpose()
    }

    /// Writes a new file beside the old, and renames it only once all of it is on the disk.
    pub fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        let temporary = temporary(&self.path);
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        if self.is_secret {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        // The lock goes with the file to its new name, so the claim never lapses.
        let new = match options.read(true).write(true).create_new(true).open(&temporary) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Err(in_use()),
            file => lock(file?, &temporary)?,
        };
        self.fill(new.as_file(), bytes)
            .and_then(|()| fs::rename(&temporary, &self.path))
            .inspect_err(|_| _ = fs::remove_file(&temporary))?;
        self.saved = Some(new);
        Ok(())
    }

    fn fill(&self, mut new: &File, bytes: &[u8]) -> io::Result<()> {
        if let Ok(old) = fs::metadata(&self.path) {
            // Two may claim a file that does not exist. The first to save has it.
            if Some(Handle::from_path(&self.path)?) != self.saved {
                return Err(io::Error::other("another program has written it"));
            } else if old.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            } else if !self.is_secret {
                new.set_permissions(old.permissions())?;
            }
        }
        new.write_all(bytes)?;
        new.sync_all()
    }
}

/// Where `path` leads, even if nothing is there yet. A save goes through a link, and does not replace it.
pub fn resolved(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(link.with_file_name(link.read_link().ok()?));
    let last = std::iter::successors(Some(path.into()), target).take(MAX_LINKS).last();
    last.map_or_else(|| path.into(), |last| last.canonicalize().unwrap_or(last))
}

/// Each file has one temporary name, so the next claim finds what a killed save left.
fn temporary(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let start = name.char_indices().take_while(|&(at, _)| at < MAX_NAME_BYTES);
    path.with_file_name(format!(".{}.saving", String::from_iter(start.map(|(_, letter)| letter))))
}

fn lock_existing(path: &Path) -> io::Result<Option<Handle>> {
    let open = |found: fs::Metadata| match found {
        _ if found.is_file() => File::open(path),
        _ if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        _ => Err(io::Error::other("it is not an ordinary file")),
    };
    match fs::metadata(path).and_then(open) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => lock(file?, path).map(Some),
    }
}

/// Locks `file`, and checks that `path` did not pass to another file in the meantime.
fn lock(file: File, path: &Path) -> io::Result<Handle> {
    file.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => in_use(),
        TryLockError::Error(error) => error,
    })?;
    let locked = Handle::from_file(file)?;
    if Handle::from_path(path).is_ok_and(|now| now == locked) { Ok(locked) } else { Err(in_use()) }
}

fn in_use() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, "another room or game is using it")
}
