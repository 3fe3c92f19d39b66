//! The stored settings, which each part of the window reads and writes in its own types.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value")]
pub struct Memory(Map<String, Value>);

impl From<Value> for Memory {
    fn from(value: Value) -> Self {
        match value {
            Value::Object(fields) => Self(fields),
            _ => Self::default(),
        }
    }
}

impl Memory {
    /// What is stored under the key. Each field that is missing or bad has its default.
    pub fn recall<T: Default + Serialize + DeserializeOwned>(&self, key: &str) -> T {
        self.0.get(key).map_or_else(T::default, leniently)
    }

    /// The same for a type whose fields are keys of their own.
    pub fn recall_each<T: Default + Serialize + DeserializeOwned>(&self) -> T {
        leniently(&Value::Object(self.0.clone()))
    }

    pub fn remember(&mut self, key: &str, value: &impl Serialize) {
        self.0.insert(key.to_owned(), to_value(value));
    }

    pub fn remember_each(&mut self, fields: &impl Serialize) {
        self.take_over(to_value(fields).into());
    }

    pub fn take_over(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The keys that differ from an earlier state, if any do.
    pub fn changes_since(&self, earlier: &Self) -> Option<Self> {
        let changed = self
            .0
            .iter()
            .filter(|&(key, value)| earlier.0.get(key) != Some(value));
        let changes: Map<_, _> = changed
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect();
        (!changes.is_empty()).then_some(Self(changes))
    }
}

fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value)
        .inspect_err(|error| log::error!("a setting cannot be stored: {error}"))
        .unwrap_or_default()
}

fn leniently<T: Default + Serialize + DeserializeOwned>(stored: &Value) -> T {
    let mut kept = to_value(&T::default());
    keep_what_fits::<T>(&mut kept, &[], stored);
    T::deserialize(&kept).unwrap_or_default()
}

/// Puts the stored value in its place if that leaves a `T`, and otherwise tries its fields one by one.
fn keep_what_fits<T: DeserializeOwned>(kept: &mut Value, path: &[&str], stored: &Value) {
    let mut trial = kept.clone();
    let place = path.iter().try_fold(&mut trial, |value, &key| {
        Some(value.as_object_mut()?.entry(key).or_insert(Value::Null))
    });
    let Some(place) = place else { return };
    *place = stored.clone();
    match (T::deserialize(&trial), stored) {
        (Ok(_), _) => *kept = trial,
        (Err(_), Value::Object(fields)) => {
            for (key, field) in fields {
                keep_what_fits::<T>(kept, &[path, &[key]].concat(), field);
            }
        }
        (Err(error), _) => log::warn!("the setting {} is ignored: {error}", path.join(".")),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Outer {
        flag: bool,
        number: u8,
        inner: Inner,
    }

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Inner {
        word: String,
        number: u8,
    }

    #[test]
    fn a_bad_field_costs_only_itself_at_any_depth() {
        let memory = Memory::from(
            json!({"flag": "sepia", "number": 7, "inner": {"word": "kept", "number": 300}}),
        );
        let inner = Inner {
            word: "kept".into(),
            number: 0,
        };
        assert_eq!(memory.recall::<Inner>("inner"), inner);
        assert_eq!(memory.recall::<Inner>("flag"), Inner::default());
        assert_eq!(
            memory.recall_each::<Outer>(),
            Outer {
                flag: false,
                number: 7,
                inner
            }
        );
    }
}
