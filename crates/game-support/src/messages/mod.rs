//! Sentences in several languages, from Fluent catalogues. `common/` has those of every game.

mod api;
mod catalogue;
mod direction;
mod error;
mod plurals;
mod settings;
mod vet;
mod words;

pub use api::{Messages, OptionText};
pub use catalogue::Catalogue;
pub use error::{CatalogueMistake, MessagesError};
pub use settings::{Choice, Setting};
pub use words::{Wording, Words};

/// The languages that are built in.
pub const LANGUAGES: [&str; 3] = ["ar", "en", "fr"];

/// One part of the built-in catalogues, in each of the [`LANGUAGES`].
pub type Translations = [&'static str; LANGUAGES.len()];

/// The [`Translations`] in this folder under the calling crate's `src`.
#[macro_export]
macro_rules! translations {
    ($folder:literal) => {
        [
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $folder, "/ar.ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $folder, "/en.ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $folder, "/fr.ftl")),
        ]
    };
}

/// The sentences about seats, turns and outcomes.
pub const COMMON: Translations = translations!("messages/common");

/// The text of a message: `say!(messages, "id", square, to = mv.to())`. The tests look up the id of
/// every call in the catalogues.
#[macro_export]
macro_rules! say {
    ($messages:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $messages.catalogue.say($id, &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
