//! What the `serde` tests of the crates share.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

/// `value` after a trip through JSON, and after one through postcard.
pub fn reloaded<T: Stored>(value: &T) -> [T; 2] {
    let copies = [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
    ];
    copies.iter().for_each(|copy| assert_eq!(copy, value));
    copies
}

/// Cut data and a missing field are refused. A changed byte is refused, or gives a valid value.
pub fn assert_damage_is_caught<T: Stored>(value: &T) {
    type Load<T> = fn(&[u8]) -> Option<T>;
    let formats: [(_, Load<T>); 2] = [
        (serde_json::to_vec(value).unwrap(), |bytes| serde_json::from_slice(bytes).ok()),
        (postcard::to_allocvec(value).unwrap(), |bytes| postcard::from_bytes(bytes).ok()),
    ];
    for (bytes, load) in formats {
        for at in 0..bytes.len() {
            assert_eq!(load(&bytes[..at]), None, "cut to {at} bytes");
            for flipped in [1, 4, 0x80] {
                let mut changed = bytes.clone();
                changed[at] ^= flipped;
                load(&changed).iter().for_each(|value| _ = reloaded(value));
            }
        }
    }
    let Value::Object(fields) = serde_json::to_value(value).unwrap() else { return };
    for name in fields.keys() {
        let mut fewer = fields.clone();
        fewer.remove(name);
        assert!(serde_json::from_value::<T>(fewer.into()).is_err(), "without {name}");
        if let Some(next) = fields.get("version").map(|version| version.as_u64().unwrap() + 1) {
            // The keys of a `Value` are sorted, so nearly every field comes before the version.
            let mut later = fields.clone();
            later.extend([(name.clone(), 0.5.into()), ("version".into(), next.into())]);
            let error = serde_json::from_value::<T>(later.into()).unwrap_err().to_string();
            assert!(
                error.contains(&format!("format version {next}")),
                "with another {name}: {error}"
            );
        }
    }
}

/// With the JSON at each pointer replaced, `value` is refused for that reason.
pub fn assert_edits_are_refused<T: Stored>(value: &T, edits: &[(&str, &str, &str)]) {
    for (pointer, replacement, reason) in edits {
        let mut json = serde_json::to_value(value).unwrap();
        *json.pointer_mut(pointer).expect(pointer) = serde_json::from_str(replacement).unwrap();
        let error = serde_json::from_value::<T>(json).expect_err(pointer).to_string();
        assert!(error.contains(reason), "{pointer} = {replacement}: {error}");
    }
}

/// Data that an earlier release stored. Each line is a name, JSON, and postcard in hexadecimal.
pub struct Samples(pub std::str::Lines<'static>);

impl Samples {
    /// The next sample has this name, opens as `value`, and is what `value` is still stored as.
    pub fn expect<T: Stored>(&mut self, name: &str, value: T) {
        let (json, bytes) = self.expect_earlier(name, &value);
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes, "{name}");
    }

    /// The next sample has this name and opens as `value`. It gives the sample's two forms.
    pub fn expect_earlier<T: Stored>(&mut self, name: &str, value: &T) -> (&'static str, Vec<u8>) {
        let fields: Vec<_> = self.0.next().expect(name).split('\t').collect();
        let [found, json, hex] = fields[..] else { panic!("{name} needs three fields") };
        assert_eq!(found, name);
        assert_eq!(opened::<T>(json, hex), *value);
        (json, from_hex(hex))
    }
}

/// The one value that this JSON and this postcard, in hexadecimal, both hold.
pub fn opened<T: Stored>(json: &str, hex: &str) -> T {
    let value = serde_json::from_str(json).expect(json);
    assert_eq!(postcard::from_bytes::<T>(&from_hex(hex)).expect(json), value);
    value
}

fn from_hex(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}
