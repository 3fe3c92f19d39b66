//! Converts the settings that older releases stored, as they are read.

use serde_json::{Map, Value};

pub fn to_current(settings: &mut Map<String, Value>) {
    // A lesson stored without a language was in plain words, and so keeps its labels.
    if let Some(Value::Object(lesson)) = settings.get_mut("lesson") {
        lesson.entry("language").or_insert("plain".into());
    }
}
