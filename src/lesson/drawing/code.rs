//! A listing and a method's memory as scenes: the same on screen and on a slide. Lengths are in
//! ems, so that whoever has the room picks the size of the type.

use crate::{
    diagram::{Align, Area, FontFace, PageColors, Point, Scene, Text},
    lesson::{
        explanation::{ArrayCell, CodeLine, Language, Listing, StackFrame, Variables},
        methods::Method,
    },
    words::counted,
};

/// The width of every letter of the code's typeface.
const LETTER: f32 = 0.602;
const PADDING: f32 = 0.7;
const LINE_HEIGHT: f32 = 1.36;
const FRAME_HEIGHT: f32 = 1.75;
/// An array's entry with its index above it.
const CELL_HEIGHT: f32 = 2.9;
/// The size of indexes, roles and other asides.
const SMALL: f32 = 0.8;

fn code(text: &str, at: Point, size: f32, inks: &PageColors, is_highlighted: bool) -> Text {
    let ink = inks
        .text
        .mixed(inks.weak, if is_highlighted { 0.0 } else { 0.6 });
    Text::new(text, at, size, ink).face(FontFace::Code)
}

fn width_of(text: &str) -> f32 {
    text.chars().count() as f32 * LETTER
}

/// The plate behind whatever is at work. Its bar tells it from the others without colour.
fn highlight(scene: &mut Scene, area: Area, em: f32, inks: &PageColors) {
    scene.fill(area, em * 0.3, inks.accent.faded(0.22));
    let Point { x, y } = area.corner;
    let bar = Area::new(x, y + em * 0.2, em * 0.22, area.height - em * 0.4);
    scene.fill(bar, em * 0.11, inks.accent);
}

impl CodeLine {
    fn width(&self) -> f32 {
        let role = self.role().map(|role| width_of(&role.to_string()));
        width_of(self.text) + role.map_or(0.0, |width| width * SMALL + LETTER)
    }
}

impl Method {
    /// The width and height, in ems, that hold any of the method's procedures.
    pub fn listing_extent(self, language: Language) -> (f32, f32) {
        let procedures: Vec<_> = self.info().code.procedures(language).collect();
        let widths = procedures.iter().flatten().map(CodeLine::width);
        let lines = procedures.iter().map(Vec::len).max().unwrap_or(0);
        (
            widths.fold(0.0, f32::max) + 2.0 * PADDING,
            lines as f32 * LINE_HEIGHT,
        )
    }
}

impl Listing {
    /// Draws the listing from the area's top, and gives the place of the highlighted line.
    pub fn draw(&self, scene: &mut Scene, area: Area, em: f32, inks: &PageColors) -> Option<Area> {
        let height = LINE_HEIGHT * em;
        let place = |index: usize| Area {
            corner: area.corner.moved(0.0, index as f32 * height),
            height,
            ..area
        };
        for (index, line) in self.lines.iter().enumerate() {
            let is_highlighted = self.highlighted == Some(index);
            if is_highlighted {
                highlight(scene, place(index), em, inks);
            }
            // Text drops its leading spaces in some formats.
            let words = line.text.trim_start();
            let indent = width_of(line.text) - width_of(words);
            let left = place(index).corner.moved(0.0, height / 2.0);
            let at = left.moved((PADDING + indent) * em, 0.0);
            scene.text(code(words, at, em, inks, is_highlighted).align(Align::Left));
            if let Some(role) = line.role() {
                let at = left.moved(area.width - PADDING * em, 0.0);
                let text = Text::new(role.to_string(), at, em * SMALL, inks.accent);
                scene.text(text.align(Align::Right));
            }
        }
        self.highlighted.map(place)
    }
}

impl Variables {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Stack(_) => "Call stack",
            Self::Array { .. } => "Variables",
        }
    }

    /// The variables as one line, for a screen reader.
    pub fn accessible_text(&self) -> String {
        let items: Vec<_> = match self {
            Self::Stack(frames) => frames
                .iter()
                .map(|frame| format!("{} {}", frame.call, frame.locals))
                .collect(),
            Self::Array {
                name,
                cells,
                locals,
            } => cells
                .iter()
                .map(|cell| format!("{name}[{}] = {}", cell.index, cell.value))
                .chain([locals.clone()])
                .collect(),
        };
        items.join("; ")
    }

    /// What the area cannot hold is left out, and counted.
    pub fn draw(&self, scene: &mut Scene, area: Area, em: f32, inks: &PageColors) {
        match self {
            Self::Stack(frames) => draw_stack(frames, scene, area, em, inks),
            Self::Array {
                name,
                cells,
                locals,
            } => {
                let (left, above) = (area.corner.moved(0.0, em * 0.6), em * 1.4);
                scene.text(code(&format!("{name}[]"), left, em, inks, true).align(Align::Left));
                let right = left.moved(area.width, 0.0);
                scene.text(code(locals, right, em, inks, true).align(Align::Right));
                let below = Area {
                    corner: area.corner.moved(0.0, above),
                    height: area.height - above,
                    ..area
                };
                draw_array(cells, scene, below, em, inks);
            }
        }
    }
}

fn small_note(text: String, at: Point, em: f32, inks: &PageColors) -> Text {
    Text::new(text, at, em * SMALL, inks.weak).align(Align::Left)
}

fn draw_stack(frames: &[StackFrame], scene: &mut Scene, area: Area, em: f32, inks: &PageColors) {
    let pitch = (area.height / frames.len().max(1) as f32).clamp(1.25 * em, FRAME_HEIGHT * em);
    let room = ((area.height / pitch + 0.01) as usize).max(2);
    let hidden = match frames.len().saturating_sub(room) {
        0 => 0,
        excess => excess + 1,
    };
    let mut plate = Area {
        height: pitch * 0.9,
        ..area
    };
    let middle = |plate: Area| plate.corner.moved(PADDING * em, plate.height / 2.0);
    if frames.is_empty() {
        scene.text(small_note(
            "No call is running.".to_owned(),
            middle(plate).moved(-PADDING * em, 0.0),
            em,
            inks,
        ));
    } else if hidden > 0 {
        let note = format!("{} not shown", counted(hidden, "earlier call"));
        scene.text(small_note(note, middle(plate), em, inks));
        plate.corner.y += pitch;
    }
    for (index, frame) in frames.iter().enumerate().skip(hidden) {
        let is_running = index + 1 == frames.len();
        if is_running {
            highlight(scene, plate, em, inks);
        } else {
            scene.fill(plate, em * 0.3, inks.line.faded(0.35));
        }
        let inner = area.width - 2.0 * PADDING * em;
        let size = em.min(inner / (width_of(&frame.call) + width_of(&frame.locals) + LETTER));
        let (left, right) = (middle(plate), middle(plate).moved(inner, 0.0));
        scene.text(code(&frame.call, left, size, inks, is_running).align(Align::Left));
        scene.text(code(&frame.locals, right, size, inks, is_running).align(Align::Right));
        plate.corner.y += pitch;
    }
}

fn draw_array(cells: &[ArrayCell], scene: &mut Scene, area: Area, em: f32, inks: &PageColors) {
    let widths = cells.iter().flat_map(|cell| [&cell.index, &cell.value]);
    let pitch = em * (widths.map(|text| width_of(text)).fold(LETTER, f32::max) + 1.1);
    let across = ((area.width / pitch) as usize).max(1);
    let rows_in = |height: f32| ((height / (CELL_HEIGHT * em)) as usize).max(1);
    let mut room = across * rows_in(area.height);
    if room < cells.len() {
        room = across * rows_in(area.height - 1.2 * em);
    }
    // A page at a time, so that entries hold still while the current one moves among them.
    let current = cells.iter().position(|cell| cell.is_current).unwrap_or(0);
    let page = &cells[current - current % room..];
    let page = &page[..page.len().min(room)];
    for (index, cell) in page.iter().enumerate() {
        let (right, down) = ((index % across) as f32 + 0.5, (index / across) as f32);
        let top = area.corner.moved(right * pitch, down * CELL_HEIGHT * em);
        let (head, centre) = (top.moved(0.0, 0.55 * em), top.moved(0.0, 1.9 * em));
        let plate = Area::around(centre, pitch - 0.2 * em, 1.6 * em);
        scene.fill(plate, em * 0.3, inks.line.faded(0.35));
        if cell.is_current {
            scene.outline(plate, em * 0.3, em * 0.13, inks.accent);
        }
        scene.text(Text::new(&cell.index, head, em * SMALL, inks.weak));
        scene.text(code(&cell.value, centre, em, inks, cell.is_current));
    }
    if page.len() < cells.len() {
        let down = page.len().div_ceil(across) as f32 * CELL_HEIGHT + 0.6;
        let note = format!("{} more not shown", cells.len() - page.len());
        scene.text(small_note(
            note,
            area.corner.moved(0.0, down * em),
            em,
            inks,
        ));
    }
}
