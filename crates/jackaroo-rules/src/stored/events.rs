//! A list of events that a later release may have written.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer};

use crate::game::LoggedEvent;
use crate::moves::Event;

/// The names under which the kinds of [`Event`] are stored.
const KINDS: [&str; 11] = [
    "dealt",
    "played",
    "fielded",
    "moved",
    "swapped",
    "killed",
    "burn_due",
    "burned",
    "folded",
    "ended",
    "reshuffled",
];

/// Loads a stored list of [`LoggedEvent`]s without the kinds of event that this release does not
/// know, any one of which would fail a whole `Vec<LoggedEvent>` (feature `serde`).
///
/// An event of a known kind that cannot be read is still an error. So is an unknown kind in a format
/// such as `postcard`, which does not say where a value ends.
///
/// ```
/// use jackaroo_rules::KnownEvents;
///
/// let sent = r#"[{"ply":3,"event":{"cheered":{"player":1}}},
///                {"ply":3,"event":{"burn_due":{"player":2}}}]"#;
/// let known: KnownEvents = serde_json::from_str(sent)?;
/// assert_eq!((known.events.len(), known.skipped), (1, 1));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownEvents {
    /// The events that this release knows, in their order.
    pub events: Vec<LoggedEvent>,
    /// How many were left out. If any were, a client does well to ask for a new view.
    pub skipped: usize,
}

#[derive(Deserialize)]
#[serde(rename = "LoggedEvent")]
struct Entry {
    ply: usize,
    event: AnyEvent,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "an event is the name of its kind, or an object with that one key")]
enum AnyEvent {
    Known(Event),
    Bare(String),
    WithData(alloc::collections::BTreeMap<String, serde::de::IgnoredAny>),
}

impl<'de> Deserialize<'de> for KnownEvents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Vec::deserialize(deserializer).map(|events| Self { events, skipped: 0 });
        }
        let mut known = Self::default();
        for Entry { ply, event } in Vec::deserialize(deserializer)? {
            let kinds: Vec<String> = match event {
                AnyEvent::Known(event) => {
                    known.events.push(LoggedEvent { ply, event });
                    continue;
                }
                AnyEvent::Bare(kind) => [kind].into(),
                AnyEvent::WithData(fields) => fields.into_keys().collect(),
            };
            if !matches!(&kinds[..], [kind] if !KINDS.contains(&kind.as_str())) {
                let reason = format_args!("the event {kinds:?} at ply {ply} is malformed");
                return Err(serde::de::Error::custom(reason));
            }
            known.skipped += 1;
        }
        Ok(known)
    }
}
