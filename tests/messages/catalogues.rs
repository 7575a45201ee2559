//! The catalogues against each other, and against the code that uses them.

use std::{collections::BTreeSet, fs, path::Path};

fn ids(catalogue: &str) -> BTreeSet<&str> {
    let starts = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
    starts.map(|line| line.split_once(" =").unwrap().0).collect()
}

/// The id in each `say!` of the Rust files in these folders under `crates/`.
fn ids_in_code(folders: &[&str]) -> BTreeSet<String> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates");
    let files = folders.iter().flat_map(|folder| fs::read_dir(crates.join(folder)).unwrap());
    let mut ids = BTreeSet::new();
    for path in files.map(|file| file.unwrap().path()).filter(|path| path.is_file()) {
        let code = fs::read_to_string(path).unwrap();
        let calls = code.split("say!(").skip(1).filter(|call| !call.starts_with('@'));
        ids.extend(calls.map(|call| call.split('"').nth(1).unwrap().to_owned()));
    }
    // The example in the macro's own documentation.
    ids.remove("id");
    ids
}

fn headings(game: &str) -> &'static [&'static str] {
    match game {
        "checkers_rules" => &["captures"],
        "draughts_rules" => &["variant"],
        _ => &["players", "mode"],
    }
}

macro_rules! catalogue_tests {
    ($game:ident, $($folder:literal),+) => {
        mod $game {
            use ::$game::messages::{Messages, MessagesError};

            use super::*;

            const _: fn() -> Box<dyn Send + Sync> = || Box::new(Messages::new("en"));
            const _: fn(MessagesError) -> Box<dyn std::error::Error> = |error| error.into();

            #[test]
            fn every_language_has_every_message_and_can_write_it() {
                let english = Messages::built_in_catalogue("en").unwrap();
                for language in Messages::LANGUAGES {
                    let catalogue = Messages::built_in_catalogue(language).unwrap();
                    assert_eq!(ids(&catalogue), ids(&english), "{language}");
                    // An app's text is held to the English variables, and each message is written.
                    Messages::from_catalogue("de", &catalogue).unwrap();
                }
            }

            #[test]
            fn the_code_and_the_catalogue_name_the_same_messages() {
                let mut used = ids_in_code(&["game-support/src/messages", $($folder),+]);
                for option in Messages::new("en").unwrap().options() {
                    let id = format!("option-{}", option.key.replace('=', "-"));
                    used.extend([format!("{id}-description"), id]);
                }
                let english = Messages::built_in_catalogue("en").unwrap();
                let written = ids(&english).into_iter().map(String::from).collect();
                // In checkers and draughts, only another message uses this one.
                used.insert("abandoned".into());
                // An app asks for these by their ids.
                used.extend(headings(stringify!($game)).iter().map(|id| format!("setting-{id}")));
                assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
            }

            #[test]
            fn every_option_has_a_name_and_a_description_of_its_own() {
                let mut texts = BTreeSet::new();
                for language in Messages::LANGUAGES {
                    for option in Messages::new(language).unwrap().options() {
                        assert!(texts.insert(option.name) && texts.insert(option.description));
                    }
                }
                assert!(texts.len() >= 30);
            }
        }
    };
}

catalogue_tests!(checkers_rules, "draughts-core/src/messages", "checkers-rules/src/messages");
catalogue_tests!(draughts_rules, "draughts-core/src/messages", "draughts-rules/src/messages");
catalogue_tests!(jackaroo_rules, "jackaroo-rules/src/messages");
