//! What the rules of all three games export. `crate::family` has what differs between them.

mod game;
pub(crate) mod record;
pub(crate) mod slots;
mod view;
pub(crate) mod voice;
