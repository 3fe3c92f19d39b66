//! What one export hands on to the next.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    mem,
};

use crate::{
    app::{preferences::ExportPreferences, state::AppState},
    export::{BoardSource, ExportKind, FileFormat, Request, Subject},
};

/// The stored preferences, brought up to date with the window.
pub fn recall(state: &AppState) -> ExportPreferences {
    let mut preferences = state.preferences.export.clone();
    let screen = state.preferences.board_theme;
    if mem::replace(&mut preferences.screen_theme, screen) != screen {
        preferences.look.theme = screen;
    }
    let board = digest(state.game.position());
    preferences.captioned.get_or_insert(board);
    preferences
}

pub fn request_for(subject: Subject, preferences: &ExportPreferences) -> Request {
    let mut request = Request::new(subject);
    let kind = request.kind();
    if shares_format(kind) && kind.formats().contains(&preferences.format) {
        request.format = preferences.format;
    }
    apply_look(&mut request, preferences);
    let style = &mut request.style;
    style.sizes = preferences.sizes_of(kind);
    style.labels = request.subject.own_labels().unwrap_or(preferences.labels);
    if caption_owner(&request.subject) == preferences.captioned {
        style.caption.clone_from(&preferences.caption);
    }
    match &mut request.subject {
        Subject::Board(board) => board.shows_number = !preferences.hides_number,
        Subject::Steps(steps) => {
            steps.options.sentence = !preferences.hides_sentence;
            steps.options.code = preferences.shows_code;
        }
        _ => {}
    }
    request
}

pub fn apply_look(request: &mut Request, preferences: &ExportPreferences) {
    if shares_look(request.kind()) {
        request.style.look.clone_from(&preferences.look);
    }
}

pub fn remember(request: &Request, preferences: &mut ExportPreferences) {
    let (kind, style) = (request.kind(), &request.style);
    if shares_format(kind) {
        preferences.format = request.format;
    }
    preferences.sizes.insert(kind, style.sizes);
    if request.subject.own_labels().is_none() {
        preferences.labels = style.labels;
    }
    if shares_look(kind) {
        preferences.look = style.look.clone();
    }
    let owner = caption_owner(&request.subject);
    if owner.is_some() && (!style.caption.is_empty() || owner == preferences.captioned) {
        preferences.captioned = owner;
        preferences.caption.clone_from(&style.caption);
    }
    match &request.subject {
        Subject::Board(board) => preferences.hides_number = !board.shows_number,
        Subject::Steps(steps) => {
            preferences.hides_sentence = !steps.options.sentence;
            preferences.shows_code = steps.options.code;
        }
        _ => {}
    }
}

/// Single pictures go into the same documents, and so want the same format.
fn shares_format(kind: ExportKind) -> bool {
    kind.formats()[0] == FileFormat::Png
}

/// A worksheet is for a printer, whatever the other exports are for.
fn shares_look(kind: ExportKind) -> bool {
    kind != ExportKind::Worksheet
}

/// Only a board and its solutions come up again, to be given their caption back.
fn caption_owner(subject: &Subject) -> Option<u64> {
    match subject {
        Subject::Board(board) => Some(digest(&board.diagram.position)),
        Subject::Boards(set) => match &set.source {
            BoardSource::Solutions { catalogue, .. } => {
                Some(digest((catalogue.position(), catalogue.selection())))
            }
            BoardSource::List { .. } => None,
        },
        _ => None,
    }
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
