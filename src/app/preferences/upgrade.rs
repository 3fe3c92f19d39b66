//! Converts the settings that older releases stored, as they are read.

use serde_json::{Map, Value, json};

pub fn to_current(settings: &mut Map<String, Value>) {
    // Only puzzles of blocks, once the only kind, have this level.
    if settings.get("puzzle_level") == Some(&"hard".into()) {
        settings.entry("puzzle_kind").or_insert("blocks".into());
    }
    // A lesson stored without a language was in plain words, and so keeps its labels.
    if let Some(Value::Object(lesson)) = settings.get_mut("lesson") {
        lesson.entry("language").or_insert("plain".into());
    }
    if let Some(Value::Object(export)) = settings.get_mut("export") {
        split_export_style(export);
    }
}

/// Version 1 kept one `style` for every kind of export. Each of its sizes goes to the kinds that
/// it suits.
fn split_export_style(export: &mut Map<String, Value>) {
    let Some(Value::Object(mut style)) = export.remove("style") else {
        return;
    };
    let mut take = |key: &str, default: Value| style.remove(key).unwrap_or(default);
    // The usual size was stored too, where it is now left automatic.
    let pixels = Some(take("pixels", Value::Null)).filter(|pixels| *pixels != 1024);
    let (width, delay) = (take("width", Value::Null), take("delay", Value::Null));
    let (paper, landscape) = (take("paper", "a4".into()), take("landscape", false.into()));
    let converted = [
        ("caption", take("caption", "".into())),
        (
            "hides_sentence",
            (take("sentence", true.into()) == false).into(),
        ),
        ("shows_code", take("code", false.into())),
        ("format", export.remove("kind").unwrap_or("png".into())),
        (
            "sizes",
            json!({
                "board": {"pixels": pixels, "width": width},
                "step": {"pixels": pixels},
                "tree": {"pixels": pixels},
                "chart": {"pixels": pixels},
                "slides": {"pixels": pixels, "delay": delay},
                "sheet": {"paper": paper, "landscape": landscape, "delay": delay},
                "poster": {"paper": paper, "landscape": landscape},
                "worksheet": {"paper": paper, "landscape": landscape},
            }),
        ),
        ("look", style.into()),
    ];
    export.extend(converted.map(|(key, value)| (key.to_owned(), value)));
}

#[cfg(test)]
mod export_tests {
    use super::*;
    use crate::{
        app::preferences::Preferences,
        diagram::{BoardTheme, QueenColor},
        export::{ExportKind, FileFormat, Paper},
        store::SettingsJson,
    };

    #[test]
    fn the_export_style_of_version_1_opens_whole_and_is_then_kept() {
        let stored = json!({"export": {"kind": "svg", "hides_number": true, "captioned": 7,
            "screen_theme": "slate", "style": {"pixels": 640, "width": "2.5in", "delay": 40,
            "theme": "wood", "queen_color": "white", "coordinates": false, "transparent": true,
            "caption": "Mine", "paper": "letter", "landscape": true, "sentence": false, "code": true}}});
        let preferences = Preferences::from_stored(stored.into());
        let export = &preferences.export;
        let (look, board) = (&export.look, export.sizes_of(ExportKind::Board));
        assert_eq!(
            (look.theme, look.queen_color),
            (BoardTheme::Wood, QueenColor::White)
        );
        assert!(look.transparent && !look.coordinates);
        assert!(export.hides_number && export.hides_sentence && export.shows_code);
        assert_eq!(
            (export.caption.as_str(), export.captioned),
            ("Mine", Some(7))
        );
        assert_eq!(
            (export.format, export.screen_theme),
            (FileFormat::Svg, BoardTheme::Slate)
        );
        assert_eq!(
            (board.pixels, board.width),
            ("640".parse().ok(), "2.5in".parse().ok())
        );
        assert_eq!(export.sizes_of(ExportKind::Slides).delay, "40".parse().ok());
        let poster = export.sizes_of(ExportKind::Poster);
        assert!(poster.paper == Paper::Letter && poster.landscape);

        let again = Preferences::from_stored(SettingsJson::encode(&preferences));
        assert_eq!(again.export, *export);
    }
}
