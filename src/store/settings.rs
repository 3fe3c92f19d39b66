//! The settings as they are stored. Two windows share them, so each writes only the keys that it changed.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value")]
pub struct SettingsJson(Map<String, Value>);

impl From<Value> for SettingsJson {
    fn from(value: Value) -> Self {
        match value {
            Value::Object(fields) => Self(fields),
            _ => Self::default(),
        }
    }
}

impl SettingsJson {
    pub fn encode(settings: &impl Serialize) -> Self {
        to_value(settings).into()
    }

    /// Each field that is missing or bad has its default.
    pub fn decode<T: Default + Serialize + DeserializeOwned>(self) -> T {
        let mut kept = to_value(&T::default());
        keep_what_fits::<T>(&mut kept, &[], &Value::Object(self.0));
        T::deserialize(&kept).unwrap_or_default()
    }

    pub fn fields_mut(&mut self) -> &mut Map<String, Value> {
        &mut self.0
    }

    /// Takes the other's keys in place of its own.
    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The keys that differ from an earlier state.
    pub fn changes_since(mut self, earlier: &Self) -> Self {
        self.0
            .retain(|key, value| earlier.0.get(key) != Some(value));
        self
    }
}

fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value)
        .inspect_err(|error| log::error!("a setting cannot be stored: {error}"))
        .unwrap_or_default()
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
        let settings = SettingsJson::from(
            json!({"flag": "sepia", "number": 7, "inner": {"word": "kept", "number": 300}}),
        );
        let inner = Inner {
            word: "kept".into(),
            number: 0,
        };
        assert_eq!(
            settings.decode::<Outer>(),
            Outer {
                flag: false,
                number: 7,
                inner
            }
        );
    }
}
