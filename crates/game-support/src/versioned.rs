//! Stored structures that carry their format's version.

use alloc::string::String;
use core::{fmt, marker::PhantomData};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::limited::Meter;

/// The first field of a stored structure, named `version`. It is from 1 to `N`, which is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version<const N: u32>(u32);

impl<const N: u32> Default for Version<N> {
    fn default() -> Self {
        Self(N)
    }
}

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.0)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            version if (1..=N).contains(&version) => Ok(Self(version)),
            version => Err(de::Error::custom(format_args!(
                "the data has format version {version}, and this release reads {}version {N}: \
                 it may be of a later release, or of another game",
                if N > 1 { "up to " } else { "" }
            ))),
        }
    }
}

/// Loads the structure `name`, looking at its [`Version`], `V`, before any other field.
///
/// A database or a JSON library may sort the keys. A field of a later format would then fail first,
/// and hide the real cause.
///
/// # Errors
/// The version is not a `V`, or the data is not a `T`, or has more than `max_entries` in its lists.
pub fn load_versioned<'de, V: Deserialize<'de>, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    name: &'static str,
    max_entries: usize,
) -> Result<T, D::Error> {
    let meter = Meter::new(max_entries);
    let deserializer = meter.on(deserializer);
    if deserializer.is_human_readable() {
        deserializer.deserialize_struct(name, &[], Fields::<V, T>(name, PhantomData))
    } else {
        T::deserialize(deserializer)
    }
}

struct Fields<V, T>(&'static str, PhantomData<(V, T)>);

impl<'de, V: Deserialize<'de>, T: Deserialize<'de>> de::Visitor<'de> for Fields<V, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a stored {}", self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(fields))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let Key::Named(first) =
            rest.next_key()?.ok_or_else(|| de::Error::missing_field("version"))?;
        let in_order = first == "version";
        let fields = MapAccessDeserializer::new(Peeked { first_key: Some(first), rest });
        // Buffering only improves a message, and compiles every field's reader a second time.
        if in_order || cfg!(target_family = "wasm") {
            T::deserialize(fields)
        } else {
            Buffered::<V, T>::deserialize(fields).map(|buffered| buffered.whole)
        }
    }
}

#[derive(Deserialize)]
#[serde(field_identifier)]
enum Key {
    Named(String),
}

/// `flatten` makes `serde` hold all the entries in memory, and then fill these fields in order.
#[derive(Deserialize)]
struct Buffered<V, T> {
    #[serde(flatten)]
    _version: OnlyVersion<V>,
    #[serde(flatten)]
    whole: T,
}

#[derive(Deserialize)]
struct OnlyVersion<V> {
    #[serde(rename = "version")]
    _version: V,
    /// With a flattened field of its own, it reads the entries without using them up.
    #[serde(flatten)]
    _others: de::IgnoredAny,
}

/// A map whose first key has already been read.
struct Peeked<A> {
    first_key: Option<String>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Peeked<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.first_key.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.rest.next_value_seed(seed)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use game_trait::{Turn, Viewer};

    use super::*;

    #[derive(Debug, Deserialize)]
    struct Stored {
        #[serde(rename = "version")]
        _version: Version<1>,
        turn: Turn,
        viewer: Viewer,
    }

    fn load(json: &str) -> Result<(Turn, Viewer), String> {
        load_versioned::<Version<1>, Stored, _>(
            &mut serde_json::Deserializer::from_str(json),
            "Game",
            9,
        )
        .map(|stored| (stored.turn, stored.viewer))
        .map_err(|error| error.to_string())
    }

    #[test]
    fn fields_come_in_any_order() {
        for json in [
            r#"{"version":1,"turn":"chance","viewer":"spectator"}"#,
            r#"{"turn":"chance","version":1,"viewer":"spectator"}"#,
            r#"[1,"chance","spectator"]"#,
        ] {
            assert_eq!(load(json), Ok((Turn::Chance, Viewer::Spectator)));
        }
    }

    #[test]
    fn a_later_version_is_named_before_any_field_that_it_changed() {
        for json in [r#"{"version":2,"turn":"new"}"#, r#"{"turn":"new","version":2}"#] {
            assert!(load(json).unwrap_err().starts_with("the data has format version 2"));
        }
        assert!(load(r#"{"turn":"new","version":1}"#).unwrap_err().contains("variant `new`"));
        for json in ["{}", r#"{"turn":"chance"}"#] {
            assert!(load(json).unwrap_err().starts_with("missing field `version`"));
        }
    }
}
