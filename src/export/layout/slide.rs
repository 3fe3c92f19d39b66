//! A step of a search as a slide.

use std::time::Duration;

use super::{Page, text};
use crate::{
    board::Square,
    diagram::{Align, Area, Diagram, FontFace, PageColors, Point, Text},
    export::Style,
    lesson::{Language, Run, Sentence, Wording},
    words::grouped,
};

/// As a frame, a slide shows long enough for a look at the board, and then for each of its words.
const TIME_TO_LOOK: Duration = Duration::from_millis(600);
const TIME_FOR_A_WORD: Duration = Duration::from_millis(220);
const CARD_PADDING: f32 = 12.0;
const LARGEST_CODE: f32 = 30.0;

/// One method's step, and what is shown of it.
pub struct StepView<'a> {
    pub run: &'a Run,
    pub diagram: Diagram,
    pub sentence: Option<Sentence>,
    /// How the code is worded, if it is shown.
    pub code: Option<Wording>,
    /// Whether it is a frame of an animation, whose words should hold still from one to the next.
    pub is_frame: bool,
}

impl StepView<'_> {
    fn write(&self, page: &mut Page, line: Text, width: f32) {
        match self.is_frame {
            true => steady_line(page, line, width),
            false => one_line(page, line, width),
        }
    }

    fn draw_board(&self, page: &mut Page, area: Area, style: &Style) {
        let style = Style {
            labels: self.diagram.labels,
            ..style.clone()
        };
        page.board(&self.diagram, area, &style);
    }
}

pub fn single(step: &StepView, style: &Style) -> Page {
    let mut page = match (step.code, &step.sentence) {
        (Some(wording), _) => with_code(step, wording, style),
        (None, Some(sentence)) => with_sentence(step, sentence, style),
        (None, None) => Page::of_board(&step.diagram, style),
    };
    let lines = step.sentence.iter();
    page.duration = reading_time(lines.flat_map(|said| [&said.headline, &said.detail]));
    page
}

fn reading_time<'a>(lines: impl Iterator<Item = &'a String>) -> Duration {
    let words = lines.flat_map(|line| line.split_whitespace()).count();
    TIME_TO_LOOK + TIME_FOR_A_WORD * words as u32
}

/// A square, with the sentence under the board.
fn with_sentence(step: &StepView, sentence: &Sentence, style: &Style) -> Page {
    let inks = style.inks();
    let mut page = Page::blank(720.0, 720.0, style);
    let foot = 720.0 - page.caption(&style.caption, 22.0, style);
    let (x, align, width) = match step.is_frame {
        true => (82.0, Align::Left, 620.0),
        false => (360.0, Align::Centre, 680.0),
    };
    let top = Point::new(x, foot - 68.0);
    let headline = Text::new(&sentence.headline, top, 28.0, inks.text);
    step.write(&mut page, headline.face(FontFace::Bold).align(align), width);
    let detail = Text::new(&sentence.detail, top.moved(0.0, 36.0), 20.0, inks.weak);
    step.write(&mut page, detail.align(align), width);
    step.draw_board(&mut page, Area::new(0.0, 0.0, 720.0, foot - 84.0), style);
    page
}

/// A wide slide: the board, the code and the call stack, under the sentence.
fn with_code(step: &StepView, wording: Wording, style: &Style) -> Page {
    let (run, inks) = (step.run, style.inks());
    let mut page = Page::blank(1280.0, 720.0, style);
    let foot = 720.0 - page.caption(&style.caption, 22.0, style);
    let line = |text: &str, y, size, ink| {
        Text::new(text, Point::new(40.0, y), size, ink).align(Align::Left)
    };
    let (title, number) = (run.lesson().method().title(), grouped(run.number()));
    let status = format!("{title} · step {number} · {}", run.score());
    one_line(&mut page, line(&status, 44.0, 20.0, inks.weak), 1200.0);
    if let Some(sentence) = &step.sentence {
        let headline = line(&sentence.headline, 92.0, 34.0, inks.text);
        step.write(&mut page, headline.face(FontFace::Bold), 1200.0);
        let detail = line(&sentence.detail, 134.0, 23.0, inks.weak);
        step.write(&mut page, detail, 1200.0);
    }

    let room = Area::new(530.0, 176.0, 726.0, foot - 200.0);
    let side = room.height.min(450.0) + 80.0;
    step.draw_board(
        &mut page,
        Area::new(0.0, room.corner.y - 40.0, side, side),
        style,
    );
    let [code, rest] = share_room(room, run, wording.language);
    listing(&mut page, run, wording.language, code, &inks);

    let variables = run.variables(wording);
    let inner = card(&mut page, rest, &inks);
    let at = inner.corner.moved(0.0, 10.0);
    let heading = Text::new(variables.title(), at, 16.0, inks.weak).face(FontFace::Bold);
    one_line(&mut page, heading.align(Align::Left), inner.width);
    let below = Area {
        corner: inner.corner.moved(0.0, 30.0),
        height: inner.height - 30.0,
        ..inner
    };
    variables.draw(&mut page.scene, below, 17.0, &inks);
    page
}

/// The panels of the code and of the variables: one above the other or side by side, whichever
/// gives the code the larger type.
fn share_room(room: Area, run: &Run, language: Language) -> [Area; 2] {
    const GAP: f32 = 12.0;
    const VARIABLES_WIDTH: f32 = 240.0;
    let calls = (run.lesson().size().get() + 1).min(13);
    let variables_height = 56.0 + 22.0 * calls as f32;
    let above = Area {
        height: room.height - GAP - variables_height,
        ..room
    };
    let beside = Area {
        width: room.width - GAP - VARIABLES_WIDTH,
        ..room
    };
    let [(above, above_em), (beside, beside_em)] =
        [above, beside].map(|area| fit_listing(area, run, language));
    let Point { x, y } = room.corner;
    if above_em > beside_em {
        let top = above.bottom() + GAP;
        [above, Area::new(x, top, room.width, room.bottom() - top)]
    } else {
        let height = (variables_height + 40.0).clamp(beside.height, room.height.max(beside.height));
        [
            beside,
            Area::new(beside.right() + GAP, y, VARIABLES_WIDTH, height),
        ]
    }
}

/// The panel that the method's code fills at the top of this room, and the size of its type.
fn fit_listing(room: Area, run: &Run, language: Language) -> (Area, f32) {
    let (width, lines) = run.lesson().method().listing_extent(language);
    let inner = room.shrunk(CARD_PADDING);
    let em = (inner.width / width)
        .min(inner.height / lines)
        .min(LARGEST_CODE);
    let height = lines * em + 2.0 * CARD_PADDING;
    (Area { height, ..room }, em)
}

pub fn side_by_side(steps: &[StepView; 2], style: &Style) -> Page {
    let inks = style.inks();
    let code_height = if steps[0].code.is_some() { 340.0 } else { 0.0 };
    let mut page = Page::blank(1280.0, 720.0 + code_height, style);
    let caption_height = page.caption(&style.caption, 22.0, style);
    let foot = 720.0 - caption_height;
    for (step, left) in steps.iter().zip([0.0, 640.0]) {
        let centred = |text: &str, y, size, color| {
            Text::new(text, Point::new(left + 320.0, y), size, color).face(FontFace::Bold)
        };
        let title = step.run.lesson().method().title();
        one_line(&mut page, centred(title, 40.0, 30.0, inks.text), 600.0);
        let score = centred(&step.run.score(), 78.0, 26.0, inks.accent);
        one_line(&mut page, score, 600.0);
        step.draw_board(&mut page, Area::new(left, 70.0, 640.0, foot - 125.0), style);
        if let Some(sentence) = &step.sentence {
            let headline = centred(&sentence.headline, foot - 36.0, 24.0, inks.text);
            one_line(&mut page, headline, 600.0);
        }
        if let Some(wording) = step.code {
            let code = Area::new(left + 62.0, foot - 6.0, 516.0, code_height - 14.0);
            listing(&mut page, step.run, wording.language, code, &inks);
        }
    }
    let sentences = steps.iter().flat_map(|step| &step.sentence);
    page.duration = reading_time(sentences.map(|sentence| &sentence.headline));
    page
}

/// Sets the text in smaller type if that is what it takes to fit.
fn one_line(page: &mut Page, line: Text, width: f32) {
    let size = line.size.min(width / text::measure(&line.text, 1.0));
    page.scene.text(Text { size, ..line });
}

/// A line from the left in which every square's name takes the same room. The words around the
/// names then stay put, which is easier to read, and a GIF need not store them again.
fn steady_line(page: &mut Page, line: Text, width: f32) {
    let size = line.size.min(width / text::measure(&line.text, 1.0));
    let is_name = |word: &str| Square::split_name(word).is_some();
    let words = Vec::from_iter(line.text.split(' '));
    let mut at = line.at;
    for phrase in words.chunk_by(|a, b| !is_name(a) && !is_name(b)) {
        let phrase = phrase.join(" ");
        let room = match is_name(&phrase) {
            true => text::exact_width(&"a".repeat(phrase.len()), line.face) + 0.06,
            false => text::exact_width(&phrase, line.face),
        };
        let spare = room - text::exact_width(&phrase, line.face);
        let start = at.moved(spare * size / 2.0, 0.0);
        page.scene.text(Text {
            text: phrase,
            at: start,
            size,
            ..line
        });
        at.x += (room + text::exact_width(" ", line.face)) * size;
    }
}

/// Draws a panel, and gives the room inside it.
fn card(page: &mut Page, area: Area, inks: &PageColors) -> Area {
    page.scene.fill(area, 10.0, inks.card);
    area.shrunk(CARD_PADDING)
}

fn listing(page: &mut Page, run: &Run, language: Language, area: Area, inks: &PageColors) {
    let (panel, em) = fit_listing(area, run, language);
    let inner = card(page, panel, inks);
    run.listing(language).draw(&mut page.scene, inner, em, inks);
}
