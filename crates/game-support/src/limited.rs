//! A deserializer that counts what passes through it, and stops at a limit.

use core::{cell::Cell, fmt};

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, Visitor};

/// How many entries a stored game or view may have in all its lists. A ply or a deal is one.
pub const MAX_STORED_ENTRIES: usize = 1 << 21;

/// For each entry that is allowed, so are this many bytes of text.
const MAX_BYTES_PER_ENTRY: usize = 32;

/// What has been read so far, and how much may be.
#[derive(Default)]
pub(crate) struct Meter {
    max_entries: usize,
    entries: Cell<usize>,
    fields: Cell<usize>,
    bytes: Cell<usize>,
}

impl Meter {
    pub(crate) fn new(max_entries: usize) -> Self {
        Self { max_entries, ..Self::default() }
    }

    pub(crate) const fn on<T>(&self, inner: T) -> Limited<'_, T> {
        Limited { inner, meter: self }
    }

    fn count<E: de::Error>(&self, total: &Cell<usize>, more: usize) -> Result<(), E> {
        total.set(total.get().saturating_add(more));
        let max = self.max_entries;
        let max_bytes = max.saturating_mul(MAX_BYTES_PER_ENTRY);
        if self.entries.get().max(self.fields.get()) > max {
            Err(E::custom(format_args!("the data is too long: the limit is {max} entries")))
        } else if self.bytes.get() > max_bytes {
            Err(E::custom(format_args!(
                "the data is too long: the limit is {max_bytes} bytes of text"
            )))
        } else {
            Ok(())
        }
    }
}

/// Any of the parts that `serde` hands on while it reads, with the meter that they share.
///
/// It does not look inside an enum, as none that is stored holds a list.
pub(crate) struct Limited<'m, T> {
    inner: T,
    meter: &'m Meter,
}

macro_rules! forward_requests {
    ($($method:ident($($name:ident: $kind:ty),*))+) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $kind,)* visitor: V) -> Result<V::Value, D::Error> {
            self.inner.$method($($name,)* self.meter.on(visitor))
        }
    )+};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Limited<'_, D> {
    type Error = D::Error;

    forward_requests! {
        deserialize_any() deserialize_ignored_any() deserialize_identifier() deserialize_bool()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_f32()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_f64()
        deserialize_char() deserialize_str() deserialize_string() deserialize_bytes()
        deserialize_byte_buf() deserialize_option() deserialize_unit() deserialize_seq()
        deserialize_map() deserialize_tuple(len: usize)
        deserialize_unit_struct(name: &'static str)
        deserialize_newtype_struct(name: &'static str)
        deserialize_tuple_struct(name: &'static str, len: usize)
        deserialize_struct(name: &'static str, fields: &'static [&'static str])
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
    }

    fn is_human_readable(&self) -> bool {
        self.inner.is_human_readable()
    }
}

macro_rules! forward_values {
    ($($method:ident($($value:ident: $kind:ty)?) $(costs $bytes:expr)?;)+) => {$(
        fn $method<E: de::Error>(self, $($value: $kind)?) -> Result<V::Value, E> {
            $(self.meter.count(&self.meter.bytes, $bytes)?;)?
            self.inner.$method($($value)?)
        }
    )+};
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Limited<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    // The other kinds of value come to these by default.
    forward_values! {
        visit_unit();
        visit_none();
        visit_bool(value: bool);
        visit_i64(value: i64);
        visit_u64(value: u64);
        visit_f64(value: f64);
        visit_str(text: &str) costs text.len();
        visit_borrowed_str(text: &'de str) costs text.len();
        visit_bytes(bytes: &[u8]) costs bytes.len();
    }

    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.inner.visit_some(self.meter.on(value))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.inner.visit_newtype_struct(self.meter.on(value))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(self.meter.on(entries))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(self.meter.on(fields))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, variant: A) -> Result<V::Value, A::Error> {
        self.inner.visit_enum(variant)
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Limited<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<S::Value, D::Error> {
        self.inner.deserialize(self.meter.on(value))
    }
}

/// With no hint, a buffer takes room for four in every list or object, and most have one.
const SMALLEST_ROOM: Option<usize> = Some(1);

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Limited<'_, A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let entry = self.inner.next_element_seed(self.meter.on(seed))?;
        self.meter.count(&self.meter.entries, entry.is_some().into()).map(|()| entry)
    }

    fn size_hint(&self) -> Option<usize> {
        self.inner.size_hint().or(SMALLEST_ROOM)
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Limited<'_, A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        self.inner.next_key_seed(self.meter.on(seed))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.meter.count(&self.meter.fields, 1)?;
        self.inner.next_value_seed(self.meter.on(seed))
    }

    fn size_hint(&self) -> Option<usize> {
        self.inner.size_hint().or(SMALLEST_ROOM)
    }
}
