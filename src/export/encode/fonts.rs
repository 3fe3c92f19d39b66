//! The fonts that pictures are drawn with: the built-in ones, and the system's for other scripts.

use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock},
};

use resvg::usvg::fontdb::{Database, Family, Source};

use crate::{export::layout::text::is_built_in, fonts};

/// How many characters a warning names.
const MOST_NAMED: usize = 5;

static BUILT_IN: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut database = Database::new();
    let [text, code] = [fonts::TEXT, fonts::CODE].map(|font| {
        let faces = database.load_font_source(Source::Binary(Arc::new(font)));
        let face = faces.first().and_then(|&id| database.face(id));
        let family = face.and_then(|face| face.families.first());
        family.map(|(name, _)| name.clone()).unwrap_or_default()
    });
    database.set_sans_serif_family(text);
    database.set_monospace_family(code);
    Arc::new(database)
});

static WITH_SYSTEM_FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut database = Database::clone(&BUILT_IN);
    database.load_system_fonts();
    remove_last_resort(&mut database);
    // Loading may have chosen other families.
    database.set_sans_serif_family(BUILT_IN.family_name(&Family::SansSerif));
    database.set_monospace_family(BUILT_IN.family_name(&Family::Monospace));
    Arc::new(database)
});

/// macOS's LastResort font claims every character and draws each as a box. It would be chosen over
/// fonts that have the real shape, and would hide that a character is missing.
fn remove_last_resort(database: &mut Database) {
    let unwanted: Vec<_> = database
        .faces()
        .filter(|face| face.post_script_name.contains("LastResort"))
        .map(|face| face.id)
        .collect();
    for id in unwanted {
        database.remove_face(id);
    }
}

/// The system's fonts are slow to load, so they are left alone unless a text needs them.
pub fn for_texts<'a>(mut texts: impl Iterator<Item = &'a str>) -> Arc<Database> {
    if texts.all(|text| text.chars().all(is_built_in)) {
        Arc::clone(&BUILT_IN)
    } else {
        Arc::clone(&WITH_SYSTEM_FONTS)
    }
}

/// A warning that names the characters of the text that no font has, if there are any.
pub fn missing_characters(text: &str) -> Option<String> {
    let mut missing: BTreeSet<_> = text
        .chars()
        .filter(|&character| !is_built_in(character) && !is_invisible(character))
        .collect();
    if missing.is_empty() {
        return None;
    }
    for face in WITH_SYSTEM_FONTS.faces() {
        WITH_SYSTEM_FONTS.with_face_data(face.id, |data, index| {
            if let Ok(font) = skrifa::FontRef::from_index(data, index) {
                let glyphs = skrifa::MetadataProvider::charmap(&font);
                missing.retain(|&character| glyphs.map(character).is_none());
            }
        });
        if missing.is_empty() {
            return None;
        }
    }
    let named = missing.iter().take(MOST_NAMED);
    let mut names: Vec<_> = named
        .map(|&character| format!("{character} (U+{:04X})", u32::from(character)))
        .collect();
    if missing.len() > MOST_NAMED {
        names.push(format!("{} more", missing.len() - MOST_NAMED));
    }
    Some(format!(
        "no font on this computer has {}, so the picture shows a box there",
        names.join(" or ")
    ))
}

/// Spaces, joiners, marks of direction and variation selectors need no shape.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_resort_font_is_left_out_and_the_others_stay() {
        let names = |database: &Database| -> Vec<_> {
            database
                .faces()
                .map(|face| face.post_script_name.clone())
                .collect()
        };
        let mut database = Database::clone(&BUILT_IN);
        for name in ["LastResort", ".LastResort", "LastResort-Regular"] {
            let mut stand_in = BUILT_IN.faces().next().unwrap().clone();
            stand_in.post_script_name = name.to_owned();
            database.push_face_info(stand_in);
        }
        assert_eq!(database.len(), BUILT_IN.len() + 3);
        remove_last_resort(&mut database);
        assert_eq!(names(&database), names(&BUILT_IN));
    }
}
