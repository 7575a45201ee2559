//! Saving with `serde`.

use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The first field of a stored structure. It refuses data of any version but `N`.
#[derive(Clone, Copy, Debug)]
pub struct Version<const N: u32>;

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(N)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            version if version == N => Ok(Self),
            version => Err(de::Error::custom(format_args!(
                "the data has format version {version}, and this release reads version {N}"
            ))),
        }
    }
}

/// Loads a value through its text form, and so through its validation.
///
/// # Errors
/// The data is not a string, or the string does not parse.
pub fn parse_stored_text<'de, T, D>(deserializer: D, what: &'static str) -> Result<T, D::Error>
where
    T: FromStr<Err: fmt::Display>,
    D: Deserializer<'de>,
{
    struct Text<T>(&'static str, PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(what, PhantomData))
}

/// Stores each type as its `Display` text.
#[macro_export]
macro_rules! serde_as_text {
    ($($name:ty => $what:literal),+ $(,)?) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::parse_stored_text(deserializer, $what)
            }
        }
    )+};
}

/// Stores each type as another, through its private `store` and `load` methods.
#[macro_export]
macro_rules! serde_through {
    ($($name:ty => $stored:ty),+ $(,)?) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored as serde::Serialize>::serialize(&self.store(), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let stored = <$stored as serde::Deserialize>::deserialize(deserializer)?;
                Self::load(stored).map_err(serde::de::Error::custom)
            }
        }
    )+};
}

/// Checks the moves in a stored view. Their order may be that of another release.
///
/// # Errors
/// They are not the legal moves.
pub fn check_stored_moves<M: PartialEq>(stored: &[M], legal: &[M]) -> Result<(), &'static str> {
    let same = stored.len() == legal.len() && legal.iter().all(|mv| stored.contains(mv));
    if same { Ok(()) } else { Err("the stored legal moves are not those of the view") }
}
