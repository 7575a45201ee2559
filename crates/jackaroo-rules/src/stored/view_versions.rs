//! Reading a view of either version.

use core::fmt;

use game_support::Version;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::view::StoredView;

/// A format without names, such as `postcard`, cannot tell where a structure ends. This reads the
/// fields of version 1, and then the last one if the version has it.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct AnyVersion(pub(super) StoredView);

const FIRST_FIELDS: usize = 14;

impl<'de> Deserialize<'de> for AnyVersion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return StoredView::deserialize(deserializer).map(Self);
        }
        deserializer.deserialize_struct("View", &[""; FIRST_FIELDS + 1], ByVersion).map(Self)
    }
}

struct ByVersion;

impl<'de> de::Visitor<'de> for ByVersion {
    type Value = StoredView;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stored View")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<StoredView, A::Error> {
        StoredView::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut fields: A) -> Result<StoredView, A::Error> {
        let first = SeqAccessDeserializer::new(Take(&mut fields, FIRST_FIELDS));
        let mut view = StoredView::deserialize(first)?;
        if view.version == Version::default() {
            view.past = fields.next_element()?.flatten();
        }
        Ok(view)
    }
}

/// The first few elements of a sequence.
struct Take<A>(A, usize);

impl<'de, A: de::SeqAccess<'de>> de::SeqAccess<'de> for Take<A> {
    type Error = A::Error;

    fn next_element_seed<T: de::DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        let Some(left) = self.1.checked_sub(1) else { return Ok(None) };
        self.1 = left;
        self.0.next_element_seed(seed)
    }
}
