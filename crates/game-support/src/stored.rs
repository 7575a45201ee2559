//! Saving with `serde`.

use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserializer, de};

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
///
/// Write `Game => StoredGame: version 1` for a structure that starts with a
/// [`Version`](crate::Version), and that `serde` knows by the first name.
#[macro_export]
macro_rules! serde_through {
    (@read $input:ident, $name:ty, $stored:ty) => {
        <$stored as serde::Deserialize>::deserialize($input)
    };
    (@read $input:ident, $name:ty, $stored:ty, $version:literal) => {
        $crate::load_versioned::<$crate::Version<$version>, $stored, _>($input, stringify!($name), $crate::MAX_STORED_ENTRIES)
    };
    ($($name:ty => $stored:ty $(: version $version:literal)?),+ $(,)?) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored as serde::Serialize>::serialize(&self.store(), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let stored = $crate::serde_through!(@read deserializer, $name, $stored $(, $version)?);
                Self::load(stored?).map_err(serde::de::Error::custom)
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
