//! The steps of a search, a page each.

use std::{ops::RangeInclusive, time::Duration};

use super::{ExportError, FileKind, Page, Style, typeset};
use crate::{
    board::Labels,
    diagram::{Align, Area, Face, Inks, Point, Text},
    lesson::{Grain, Lesson, Run, Step},
    words::grouped,
    work::Control,
};

/// A stretch of a search.
#[derive(Clone, Debug)]
pub struct Steps {
    first: Run,
    count: usize,
    grain: Grain,
    labels: Labels,
}

impl Steps {
    /// The steps with these numbers, as far as the search goes. Step 0 is the board before the first.
    pub fn of(
        lesson: Lesson,
        numbers: RangeInclusive<u64>,
        grain: Grain,
        labels: Labels,
        kind: FileKind,
        control: &Control,
    ) -> Result<Self, ExportError> {
        let mut first = Run::new(lesson);
        while first.number() < *numbers.start() {
            first.advance().ok_or(ExportError::Empty)?;
            if first.number().is_multiple_of(1 << 12) {
                control.check()?;
            }
        }
        let mut run = first.clone();
        let later = std::iter::from_fn(|| if run.number() < *numbers.end() { run.advance() } else { None });
        let count =
            usize::from(!numbers.is_empty()) + later.filter(|&step| grain.shows(step)).take(kind.capacity()).count();
        kind.check_count(count as u128)?;
        Ok(Self { first, count, grain, labels })
    }

    pub(super) fn pages(&self, style: Style) -> impl ExactSizeIterator<Item = Page> {
        let mut run = self.first.clone();
        (0..self.count).map(move |index| {
            let mut page = Page::of_step(&run, self.labels, &style);
            if index + 1 == self.count {
                page.duration = page.duration.max(Duration::from_millis(2500));
            }
            while run.advance().is_some_and(|step| !self.grain.shows(step)) {}
            page
        })
    }
}

impl Page {
    /// With code, a wide slide; without, a square with the sentence under the board.
    pub fn of_step(run: &Run, labels: Labels, style: &Style) -> Self {
        let inks = Inks::on_paper(style.theme);
        let mut page = Self::blank(if style.code { 1280.0 } else { 720.0 }, 720.0, style);
        page.duration = Duration::from_millis(if run.step() == Some(Step::Solution) { 1800 } else { 600 });
        let foot = 720.0 - page.caption(&style.caption, 22.0, style);
        let words_below = if style.sentence && !style.code { 84.0 } else { 0.0 };
        page.board(&run.diagram(labels), Area::new(0.0, 0.0, 720.0, foot - words_below), style);

        let (sentence, method) = (run.sentence(labels), run.lesson().method());
        let mut write = |text: &str, at: Point, size: f32, color, face, align| {
            let (lines, size) = typeset::fit(text, size, if style.code { 520.0 } else { 680.0 }, size * 1.4);
            lines
                .into_iter()
                .for_each(|line| page.scene.text(Text::new(line, at, size, color).face(face).align(align)));
        };
        let (top, align) = if style.code {
            (Point::new(720.0, 130.0), Align::Left)
        } else {
            (Point::new(360.0, foot - 68.0), Align::Centre)
        };
        if style.sentence {
            write(&sentence.headline, top, 28.0, inks.text, Face::Bold, align);
            write(&sentence.detail, top.moved(0.0, 36.0), 20.0, inks.weak, Face::Regular, align);
        }
        if style.code {
            let heading = format!("{} · step {}", method.title(), grouped(run.number()));
            write(&heading, top.moved(0.0, -70.0), 20.0, inks.weak, Face::Regular, align);
            page.code(run, Area::new(720.0, 220.0, 520.0, 36.0 * method.code().len() as f32 + 28.0), &inks);
        }
        page
    }

    fn code(&mut self, run: &Run, area: Area, inks: &Inks) {
        self.scene.fill(area, 10.0, inks.card);
        for (index, line) in run.lesson().method().code().iter().enumerate() {
            let left = area.corner.moved(20.0, 32.0 + 36.0 * index as f32);
            let is_running = index == run.code_line();
            if is_running {
                self.scene.fill(
                    Area::new(area.corner.x + 8.0, left.y - 17.0, area.width - 16.0, 34.0),
                    6.0,
                    inks.accent,
                );
            }
            let color = if is_running { inks.on_color } else { inks.text };
            self.scene.text(Text::new(*line, left, 21.0, color).face(Face::Code).align(Align::Left));
        }
    }
}
