//! What the dialog keeps from one export to the next.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    mem,
};

use super::form::Form;
use crate::{
    app::{preferences::ExportPreferences, state::AppState},
    diagram::BoardTheme,
    export::{FileKind, Offer},
};

impl ExportPreferences {
    pub fn recall(state: &AppState) -> Self {
        let mut preferences: Self = state.preferences.export.clone();
        let screen = state.preferences.board_theme;
        if mem::replace(&mut preferences.screen_theme, screen) != screen {
            preferences.style.theme = screen;
        }
        // Version 1 stored a caption without its board.
        preferences
            .captioned
            .get_or_insert(digest(state.game.position()));
        preferences
    }

    pub fn form(&self, offer: Offer) -> Form {
        let mut style = self.style.clone();
        if owner(&offer) != self.captioned {
            style.caption.clear();
        }
        if let Offer::Worksheet(_) = offer {
            style.theme = BoardTheme::Print;
        }
        let mut form = Form::new(offer, style);
        form.number_in_caption = !self.hides_number;
        if is_single(&form) && form.choices.kinds(&form.offer).contains(&self.kind) {
            form.choices.kind = self.kind;
        }
        form
    }

    pub fn learn_from(&mut self, form: &Form) {
        let Ok(mut style) = form.typed_style() else {
            return;
        };
        match owner(&form.offer) {
            Some(owner) if !style.caption.is_empty() || self.captioned == Some(owner) => {
                self.captioned = Some(owner);
            }
            _ => style.caption.clone_from(&self.style.caption),
        }
        // What a worksheet or a poster needs says nothing about the next picture.
        if let Offer::Worksheet(_) = form.offer {
            style.theme = self.style.theme;
        }
        if form.has_many_boards() {
            style.pixels = self.style.pixels;
        }
        if !form.has_width() {
            style.width = self.style.width;
        }
        if is_single(form) {
            self.kind = form.choices.kind;
        }
        if let Offer::Board { .. } = form.offer {
            self.hides_number = !form.number_in_caption;
        }
        self.style = style;
    }
}

fn is_single(form: &Form) -> bool {
    form.choices.kinds(&form.offer)[0] == FileKind::Png
}

/// Only a board and its solutions come up again, to be given their caption back.
fn owner(offer: &Offer) -> Option<u64> {
    match offer {
        Offer::Board { diagram, .. } => Some(digest(&diagram.position)),
        Offer::Solutions { catalogue, .. } => {
            Some(digest((catalogue.position(), catalogue.selection())))
        }
        Offer::List { .. }
        | Offer::Worksheet(_)
        | Offer::Steps { .. }
        | Offer::Rivals(..)
        | Offer::Figure { .. }
        | Offer::Table(_) => None,
    }
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
