//! The folder from which a run that was stopped goes on.

use std::{fs, path::Path};

use serde::{Serialize, de::DeserializeOwned};

/// Nothing is kept without a folder.
#[derive(Clone, Copy)]
pub(crate) struct State<'a>(pub(crate) Option<&'a Path>);

impl State<'_> {
    /// What was kept under this name, if anything was.
    pub(crate) fn load<T: DeserializeOwned>(self, name: &str) -> common::Result<Option<T>> {
        let Some(path) = self.0.map(|folder| folder.join(name)).filter(|path| path.exists()) else {
            return Ok(None);
        };
        let cannot = |reason: String| format!("cannot read {}: {reason}", path.display());
        let bytes = fs::read(&path).map_err(|error| cannot(error.to_string()))?;
        Ok(Some(postcard::from_bytes(&bytes).map_err(|error| cannot(error.to_string()))?))
    }

    /// Keeps `value` whole or not at all, whenever the run is stopped.
    pub(crate) fn keep(self, name: &str, value: &impl Serialize) -> common::Result {
        let Some(folder) = self.0 else { return Ok(()) };
        let bytes = postcard::to_allocvec(value).map_err(|error| error.to_string())?;
        let draft = folder.join("draft");
        let written = fs::create_dir_all(folder)
            .and_then(|()| fs::write(&draft, bytes))
            .and_then(|()| fs::rename(&draft, folder.join(name)));
        Ok(written.map_err(|error| format!("cannot write in {}: {error}", folder.display()))?)
    }
}
