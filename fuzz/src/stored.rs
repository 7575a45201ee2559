//! Loading through `serde`.

use std::fmt::Debug;
use std::sync::LazyLock;

use game_trait::{LiveGame, Player, SeededRandom, Stop, Turn, Viewer};
use serde::{Serialize, de::DeserializeOwned};

use crate::{accepted, checkers, draughts, jackaroo};

/// A game to give a client's taps and cursors to.
static DEALT: LazyLock<jackaroo_rules::Game> = LazyLock::new(|| {
    jackaroo_rules::Game::from_position("2c 10,72/13 7SJS/2D4H - 1 0".parse().unwrap())
});

pub enum Stored<'a> {
    Json(&'a [u8]),
    Postcard(&'a [u8]),
}

pub fn assert_reloads<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    let loaded: T = serde_json::from_str(&json).unwrap_or_else(|why| panic!("{json}: {why}"));
    assert_eq!(loaded, *value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), *value);
}

impl Stored<'_> {
    pub fn load_as_every_type(&self) {
        self.load(checkers::check_position);
        self.load(checkers::check_game);
        self.load(checkers::check_view);
        self.load::<checkers_rules::Move>(crate::assert_reads_back);
        self.load::<checkers_rules::Rules>(crate::assert_reads_back);
        self.load::<checkers_rules::SquareSet>(|set| assert_eq!(set.iter().count(), set.len()));
        self.load::<checkers_rules::Ending>(|ending| assert_ne!(ending.to_string(), ""));

        self.load(draughts::check_position);
        self.load(draughts::check_game);
        self.load(draughts::check_view);
        self.load::<draughts_rules::Rules>(crate::assert_reads_back);
        self.load::<draughts_rules::Variant>(crate::assert_reads_back);
        self.load::<draughts_rules::Ending>(|ending| assert_ne!(ending.to_string(), ""));

        self.load(jackaroo::check_position);
        self.load(jackaroo::check_game);
        self.load(jackaroo::check_view);
        self.load::<jackaroo_rules::Move>(crate::assert_reads_back);
        self.load::<jackaroo_rules::Rules>(crate::assert_reads_back);
        self.load::<jackaroo_rules::Deal>(crate::assert_reads_back);
        self.load::<jackaroo_rules::CardSet>(crate::assert_reads_back);
        self.load::<jackaroo_rules::Event>(check_event);
        self.load::<jackaroo_rules::LoggedEvent>(|logged| check_event(&logged.event));
        self.load::<jackaroo_rules::HouseRule>(crate::assert_reads_back);
        self.load::<jackaroo_rules::Cursor>(|&cursor| {
            DEALT.events_since(Viewer::Spectator, cursor);
        });
        self.load::<jackaroo_rules::Tap>(|&tap| {
            accepted(DEALT.view(Player::new(0).into()).selection().tap(tap));
        });
        self.load::<jackaroo_rules::Point>(|&point| {
            jackaroo_rules::Geometry::new(DEALT.rules()).place_at(point);
        });
        self.load_known_events();

        self.load::<Stop>(|&stop| {
            accepted(checkers_rules::Game::default().stop(stop));
            accepted(draughts_rules::Game::default().stop(stop));
            accepted(DEALT.clone().stop(stop));
        });
        self.load::<Turn>(|turn| assert_ne!(turn.to_string(), ""));
        self.load::<Viewer>(|&viewer| {
            jackaroo::check_view(&jackaroo_rules::Game::default().view(viewer));
        });
        self.load::<SeededRandom>(|random| {
            assert_eq!(SeededRandom::from_bytes(random.to_bytes()), *random);
        });
    }

    /// It agrees with the strict list wherever that loads.
    fn load_known_events(&self) {
        let Self::Json(bytes) = *self else { return };
        let known = serde_json::from_slice::<jackaroo_rules::KnownEvents>(bytes).ok();
        if let Ok(all) = serde_json::from_slice::<Vec<jackaroo_rules::LoggedEvent>>(bytes) {
            assert_eq!(known.map(|known| (known.events, known.skipped)), Some((all, 0)));
        }
    }

    /// Takes one value or a run of them, as the samples that seed the fuzzer have both.
    fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(&self, check: impl Fn(&T)) {
        let loaded: Vec<T> = match *self {
            Self::Json(bytes) => serde_json::from_slice(bytes)
                .map(|one| vec![one])
                .or_else(|_| serde_json::from_slice(bytes))
                .unwrap_or_default(),
            Self::Postcard(bytes) => {
                let take = |bytes| postcard::take_from_bytes(bytes).ok();
                let run = std::iter::successors(take(bytes), |&(_, rest)| take(rest));
                run.map(|(value, _)| value).take(8).collect()
            }
        };
        for value in &loaded {
            assert_reloads(value);
            check(value);
        }
    }
}

/// A client prints and draws the events that it is sent.
fn check_event(event: &jackaroo_rules::Event) {
    let diagram = jackaroo_rules::Position::default().diagram().last_move([event]);
    assert!(!event.to_string().is_empty() && !diagram.to_string().is_empty());
}
