//! Portable Draughts Notation (PDN), the text format of game collections.
//!
//! Text becomes a draft of each game in `syntax`, which knows no board. `header` reads what the
//! draft's tags say, `reader` tells its game where they name none, and `record` plays its moves.

// Each of these uses only those before it.
mod warning;

mod flaw;

mod syntax;

mod error;

mod dialect;

mod line;

mod resolve;

mod header;

mod record;

mod reader;

pub use dialect::{Convention, Corner, Dialect};
pub use error::ReadErrorKind;
pub use flaw::Flaw;
pub use game_support::TagError;
pub use line::{Line, Note, NoteError, Walk};
pub use reader::{ReadError, Reader, Unplayed};
pub use record::Record;
pub use syntax::MoveWord;
pub use warning::{Warning, WarningKind};
