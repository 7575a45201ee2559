//! The pages under `docs/`, as modules that exist only in a crate's documentation.
//!
//! A page links to another by a label, such as `[PDN][formats/pdn]`, and ends by defining that label
//! as a file. Markdown takes a label's first definition, so those of `manual_links!` go before the
//! page, and lead to the modules instead.

/// Declares the module `manual`. The calling crate has `docs`, a link to the repository's folder.
///
/// Call it under `cfg(all(doc, not(doctest)))`: the workspace's root package tests the pages' code.
#[macro_export]
macro_rules! manual {
    () => {
        /// The manual: the rules, the formats and the guides. It is the same in each crate of this
        /// family, and holds no code.
        pub mod manual {
            $crate::manual!(checkers_rules = "checkers-rules");
            $crate::manual!(draughts_rules = "draughts-rules");
            $crate::manual!(jackaroo_rules = "jackaroo-rules");
            $crate::manual!(apps = "apps");
            $crate::manual!(table = "table");
            $crate::manual!(messages = "messages");
            $crate::manual!(learning = "learning");
            $crate::manual!(bots = "bots");
            $crate::manual!(engine = "engine");
            $crate::manual!(jackaroo_bots = "jackaroo-bots");
            $crate::manual!(formats = "formats" {
                $crate::manual!(checkers = "formats/checkers");
                $crate::manual!(jackaroo = "formats/jackaroo");
                $crate::manual!(pdn = "formats/pdn");
                $crate::manual!(jackaroo_records = "formats/jackaroo-records");
                $crate::manual!(serde = "formats/serde");
                $crate::manual!(seeds = "formats/seeds");
            });
        }
    };
    ($name:ident = $page:literal $({ $($children:tt)* })?) => {
        #[doc = $crate::manual_links!()]
        #[doc = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/", $page, ".md"))]
        pub mod $name { $($($children)*)? }
    };
}

/// Markdown that defines every label which a page or a README links to.
#[macro_export]
macro_rules! manual_links {
    () => {
        "
[apps#snapshots]: crate::manual::apps#snapshots
[apps#tap-by-tap]: crate::manual::apps#tap-by-tap
[bots]: crate::manual::bots
[bots#hints-and-reviews]: crate::manual::bots#hints-and-reviews
[bots#their-strength]: crate::manual::bots#their-strength
[checkers-rules]: crate::manual::checkers_rules
[draughts-rules]: crate::manual::draughts_rules
[draughts-rules#texts]: crate::manual::draughts_rules#texts
[engine]: crate::manual::engine
[engine#endgame-tables]: crate::manual::engine#endgame-tables
[engine#the-file]: crate::manual::engine#the-file
[formats]: crate::manual::formats
[formats/checkers]: crate::manual::formats::checkers
[formats/checkers#checkers-rules]: crate::manual::formats::checkers#checkers-rules
[formats/checkers#snapshot]: crate::manual::formats::checkers#snapshot
[formats/jackaroo]: crate::manual::formats::jackaroo
[formats/jackaroo-records]: crate::manual::formats::jackaroo_records
[formats/pdn]: crate::manual::formats::pdn
[formats/pdn#what-is-read]: crate::manual::formats::pdn#what-is-read
[formats/seeds]: crate::manual::formats::seeds
[formats/seeds#deals-that-players-can-verify]: crate::manual::formats::seeds#deals-that-players-can-verify
[formats/serde]: crate::manual::formats::serde
[formats/serde#a-game-with-its-generator]: crate::manual::formats::serde#a-game-with-its-generator
[formats/serde#refusals]: crate::manual::formats::serde#refusals
[jackaroo-bots]: crate::manual::jackaroo_bots
[jackaroo-rules]: crate::manual::jackaroo_rules
[learning]: crate::manual::learning
[table]: crate::manual::table

"
    };
}
