//! The steps of a search, a page each.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use super::{ExportError, FileKind, Page, Style, typeset};
use crate::{
    board::Labels,
    diagram::{Align, Area, Face, Inks, Point, Text},
    lesson::{Grain, Lesson, Run, Step, Timeline},
    words::grouped,
    work::Control,
};

/// How long a rival is replayed between two looks at whether to stop.
const LEG: Duration = Duration::from_millis(5);

/// A stretch of a search.
#[derive(Clone)]
pub struct Steps {
    first: Run,
    /// At its place for the first step.
    rival: Option<Timeline>,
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
        let later = std::iter::from_fn(|| {
            if run.number() < *numbers.end() {
                run.advance()
            } else {
                None
            }
        });
        let count = usize::from(!numbers.is_empty())
            + later
                .filter(|&step| grain.shows(step))
                .take(kind.capacity())
                .count();
        kind.check_count(count as u128)?;
        Ok(Self {
            first,
            rival: None,
            count,
            grain,
            labels,
        })
    }

    /// The same steps, with the method's rival beside each.
    pub fn with_rival(mut self, control: &Control) -> Result<Self, ExportError> {
        self.rival = self.first.lesson().rival().map(Timeline::new);
        while let Some(rival) = &mut self.rival
            && !rival.pursue(self.first.goal_for_rival(), Instant::now() + LEG)
        {
            control.check()?;
        }
        Ok(self)
    }

    pub(super) fn pages(&self, style: Style) -> impl ExactSizeIterator<Item = Page> {
        let (mut run, mut rival) = (self.first.clone(), self.rival.clone());
        (0..self.count).map(move |index| {
            let mut page = match &mut rival {
                Some(rival) => {
                    while !rival.pursue(run.goal_for_rival(), Instant::now() + LEG) {}
                    Page::of_rivals(run.beside(rival.run()), self.labels, &style)
                }
                None => Page::of_step(&run, self.labels, &style),
            };
            page.duration = Duration::from_millis(if run.step() == Some(Step::Solution) {
                1800
            } else {
                600
            });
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
    fn of_step(run: &Run, labels: Labels, style: &Style) -> Self {
        let (inks, sentence) = (Inks::on_paper(style.theme), run.sentence(labels));
        let mut page = Self::blank(if style.code { 1280.0 } else { 720.0 }, 720.0, style);
        let foot = 720.0 - page.caption(&style.caption, 22.0, style);
        let words_below = if style.sentence && !style.code {
            84.0
        } else {
            0.0
        };
        page.board(
            &run.diagram(labels),
            Area::new(0.0, 0.0, 720.0, foot - words_below),
            style,
        );

        let (top, align, width) = match style.code {
            true => (Point::new(720.0, 110.0), Align::Left, 520.0),
            false => (Point::new(360.0, foot - 68.0), Align::Centre, 680.0),
        };
        if style.sentence {
            page.write(
                Text::new(sentence.headline, top, 28.0, inks.text)
                    .face(Face::Bold)
                    .align(align),
                width,
            );
            page.write(
                Text::new(sentence.detail, top.moved(0.0, 36.0), 20.0, inks.weak).align(align),
                width,
            );
        }
        if style.code {
            let mut remark = |text: String, y| {
                page.write(
                    Text::new(text, Point::new(top.x, y), 20.0, inks.weak).align(align),
                    width,
                )
            };
            remark(
                format!(
                    "{} · step {}",
                    run.lesson().method().title(),
                    grouped(run.number())
                ),
                54.0,
            );
            let (title, entries) = run.memory(labels);
            remark(
                format!(
                    "{title}: {}",
                    entries[entries.len().saturating_sub(4)..].join("  ")
                ),
                532.0,
            );
            remark(run.score(), 566.0);
            page.code(run, Point::new(top.x, 186.0), width, 21.0, &inks);
        }
        page
    }

    pub(super) fn of_rivals(runs: [&Run; 2], labels: Labels, style: &Style) -> Self {
        let inks = Inks::on_paper(style.theme);
        let height = if style.code { 1000.0 } else { 720.0 };
        let mut page = Self::blank(1280.0, height, style);
        let foot = height
            - page.caption(&style.caption, 22.0, style)
            - if style.code { 280.0 } else { 0.0 };
        for (run, left) in runs.into_iter().zip([0.0, 640.0]) {
            let centred = |text: String, y, size, color| {
                Text::new(text, Point::new(left + 320.0, y), size, color).face(Face::Bold)
            };
            page.write(
                centred(run.lesson().method().title().into(), 40.0, 30.0, inks.text),
                600.0,
            );
            page.write(centred(run.score(), 78.0, 26.0, inks.accent), 600.0);
            page.board(
                &run.diagram(labels),
                Area::new(left, 70.0, 640.0, foot - 125.0),
                style,
            );
            if style.sentence {
                page.write(
                    centred(run.sentence(labels).headline, foot - 36.0, 24.0, inks.text),
                    600.0,
                );
            }
            if style.code {
                page.code(run, Point::new(left + 90.0, foot - 6.0), 460.0, 17.0, &inks);
            }
        }
        page
    }

    /// One line, in smaller type if that is what it takes.
    fn write(&mut self, text: Text, width: f32) {
        let size = text.size.min(width / typeset::measure(&text.text, 1.0));
        self.scene.text(Text { size, ..text });
    }

    fn code(&mut self, run: &Run, corner: Point, width: f32, text_size: f32, inks: &Inks) {
        let (lines, step) = (run.lesson().method().code(), text_size * 1.7);
        self.scene.fill(
            Area {
                corner,
                width,
                height: step * (lines.len() as f32 + 0.8),
            },
            10.0,
            inks.card,
        );
        for (index, line) in lines.iter().enumerate() {
            let left = corner.moved(20.0, step * (index as f32 + 0.9));
            let is_running = index == run.code_line();
            if is_running {
                self.scene.fill(
                    Area::new(corner.x + 8.0, left.y - step / 2.0, width - 16.0, step),
                    6.0,
                    inks.accent,
                );
            }
            let color = if is_running { inks.on_color } else { inks.text };
            self.scene.text(
                Text::new(*line, left, text_size, color)
                    .face(Face::Code)
                    .align(Align::Left),
            );
        }
    }
}
