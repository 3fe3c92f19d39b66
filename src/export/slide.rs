//! The steps of a search, a page each; and its tree and its charts.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use super::{ExportError, Figure, FileKind, Page, Style, typeset};
use crate::{
    diagram::{Align, Area, BoardTheme, Face, Inks, Legend, Point, Scene, Text},
    lesson::{Chart, Granularity, Lesson, Moment, Overview, Run, Step, Timeline, Wording},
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
    grain: Granularity,
    wording: Wording,
}

impl Steps {
    /// The steps with these numbers, as far as the search goes, and the lines between them that
    /// the grain shows. Step 0 is the board before the first.
    pub fn of(
        lesson: Lesson,
        numbers: RangeInclusive<u64>,
        grain: Granularity,
        wording: impl Into<Wording>,
        kind: FileKind,
        control: &Control,
    ) -> Result<Self, ExportError> {
        let mut first = Run::new(lesson);
        while first.number() < *numbers.start() {
            first.advance().ok_or(ExportError::Empty)?;
            if first.number().is_multiple_of(1 << 8) {
                control.check()?;
            }
        }
        let (mut run, last) = (first.clone(), Moment::at_step(*numbers.end()));
        let mut count = usize::from(!numbers.is_empty());
        while count <= kind.capacity() && run.next_shown(grain).is_some() && run.moment() <= last {
            control.check()?;
            count += 1;
        }
        kind.check_count(count as u128)?;
        Ok(Self {
            first,
            rival: None,
            count,
            grain,
            wording: wording.into(),
        })
    }

    /// The same steps, with the method's rival beside each.
    pub fn with_rival(mut self, control: &Control) -> Result<Self, ExportError> {
        self.rival = self.first.lesson().rival().map(Timeline::new);
        while let Some(rival) = &mut self.rival
            && !rival.advance_towards(self.first.goal_for_rival(), Instant::now() + LEG)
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
                    while !rival.advance_towards(run.goal_for_rival(), Instant::now() + LEG) {}
                    Page::of_rivals(run.beside(rival.run()), self.wording, &style)
                }
                None if style.code => Page::of_step_with_code(&run, self.wording, &style),
                None => Page::of_step(&run, self.wording, &style),
            };
            page.duration = Duration::from_millis(match run.step() {
                _ if index + 1 == self.count => 2500,
                Step::Solution => 1800,
                _ => 600,
            });
            run.next_shown(self.grain);
            page
        })
    }
}

/// The tree with its legend, or a local search's progress.
pub fn overview_figure(overview: &Overview, theme: BoardTheme) -> Figure {
    let tree = match overview {
        Overview::Tree(tree) => tree,
        Overview::Progress(chart) => return chart_figure(chart, theme),
    };
    let (mut scene, inks, legend) = (Scene::default(), Inks::on_paper(theme), tree.legend());
    let width = tree.width.max(legend.width);
    let centred = |own: f32, y| Point::new((width - own) / 2.0, y);
    tree.draw(&mut scene, centred(tree.width, 0.0), &inks);
    legend.draw(&mut scene, centred(legend.width, tree.height), &inks);
    Figure {
        scene,
        width,
        height: tree.height + Legend::HEIGHT,
    }
}

pub fn chart_figure(chart: &Chart, theme: BoardTheme) -> Figure {
    let (mut scene, width, height) = (Scene::default(), 960.0, 600.0);
    let area = Area::new(20.0, 16.0, width - 40.0, height - 32.0);
    chart.draw(&mut scene, area, 16.0, &Inks::on_paper(theme));
    Figure {
        scene,
        width,
        height,
    }
}

impl Page {
    /// A square, with the sentence under the board.
    fn of_step(run: &Run, wording: Wording, style: &Style) -> Self {
        let labels = wording.labels_for(run.lesson().method());
        let (inks, sentence) = (Inks::on_paper(style.theme), run.sentence(wording));
        let mut page = Self::blank(720.0, 720.0, style);
        let mut foot = 720.0 - page.caption(&style.caption, 22.0, style);
        if style.sentence {
            let top = Point::new(360.0, foot - 68.0);
            let headline = Text::new(sentence.headline, top, 28.0, inks.text);
            page.write(headline.face(Face::Bold), 680.0);
            let detail = Text::new(sentence.detail, top.moved(0.0, 36.0), 20.0, inks.weak);
            page.write(detail, 680.0);
            foot -= 84.0;
        }
        let area = Area::new(0.0, 0.0, 720.0, foot);
        page.board(&run.diagram(labels), area, style);
        page
    }

    /// A wide slide: the board, the code and the call stack, under the sentence.
    fn of_step_with_code(run: &Run, wording: Wording, style: &Style) -> Self {
        let method = run.lesson().method();
        let (inks, labels) = (Inks::on_paper(style.theme), wording.labels_for(method));
        let mut page = Self::blank(1280.0, 720.0, style);
        let foot = 720.0 - page.caption(&style.caption, 22.0, style);
        let line = |text: String, y, size, ink| {
            Text::new(text, Point::new(40.0, y), size, ink).align(Align::Left)
        };
        let (title, step) = (method.title(), grouped(run.number()));
        let standing = format!("{title} · step {step} · {}", run.score());
        page.write(line(standing, 44.0, 20.0, inks.weak), 1200.0);
        if style.sentence {
            let sentence = run.sentence(wording);
            let headline = line(sentence.headline, 92.0, 34.0, inks.text);
            page.write(headline.face(Face::Bold), 1200.0);
            page.write(line(sentence.detail, 134.0, 23.0, inks.weak), 1200.0);
        }

        let (top, height) = (184.0, foot - 224.0);
        let side = height.min(410.0) + 80.0;
        let board = Area::new(0.0, top - 40.0, side, side);
        page.board(&run.diagram(labels), board, style);
        let code = Area::new(480.0, top, 500.0, height);
        page.listing(run, wording, code, &inks);

        let memory = run.variables(wording);
        let inner = page.card(Area::new(992.0, top, 264.0, height), &inks);
        let heading = Text::new(
            memory.title(),
            inner.corner.moved(0.0, 10.0),
            16.0,
            inks.weak,
        );
        page.write(heading.face(Face::Bold).align(Align::Left), inner.width);
        let below = Area {
            corner: inner.corner.moved(0.0, 30.0),
            height: inner.height - 30.0,
            ..inner
        };
        memory.draw(&mut page.scene, below, 17.0, &inks);
        page
    }

    pub(super) fn of_rivals(runs: [&Run; 2], wording: Wording, style: &Style) -> Self {
        let inks = Inks::on_paper(style.theme);
        let code_height = if style.code { 340.0 } else { 0.0 };
        let mut page = Self::blank(1280.0, 720.0 + code_height, style);
        let foot = 720.0 - page.caption(&style.caption, 22.0, style);
        for (run, left) in runs.into_iter().zip([0.0, 640.0]) {
            let method = run.lesson().method();
            let labels = wording.labels_for(method);
            let centred = |text: String, y, size, color| {
                Text::new(text, Point::new(left + 320.0, y), size, color).face(Face::Bold)
            };
            page.write(centred(method.title().into(), 40.0, 30.0, inks.text), 600.0);
            page.write(centred(run.score(), 78.0, 26.0, inks.accent), 600.0);
            let board = Area::new(left, 70.0, 640.0, foot - 125.0);
            page.board(&run.diagram(labels), board, style);
            if style.sentence {
                let headline = run.sentence(wording).headline;
                page.write(centred(headline, foot - 36.0, 24.0, inks.text), 600.0);
            }
            if style.code {
                let code = Area::new(left + 62.0, foot - 6.0, 516.0, code_height - 14.0);
                page.listing(run, wording, code, &inks);
            }
        }
        page
    }

    /// One line, in smaller type if that is what it takes.
    fn write(&mut self, text: Text, width: f32) {
        let size = text.size.min(width / typeset::measure(&text.text, 1.0));
        self.scene.text(Text { size, ..text });
    }

    /// Gives the room inside it.
    fn card(&mut self, area: Area, inks: &Inks) -> Area {
        self.scene.fill(area, 10.0, inks.card);
        area.shrunk(12.0)
    }

    fn listing(&mut self, run: &Run, wording: Wording, area: Area, inks: &Inks) {
        let inner = self.card(area, inks);
        let (width, height) = run.lesson().method().listing_extent(wording.language);
        let em = (inner.width / width).min(inner.height / height).min(22.0);
        run.listing(wording.language)
            .draw(&mut self.scene, inner, em, inks);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::Labels, diagram::Item, lesson::Method, testing::size};

    /// What is written on the slide of the first solution.
    fn words_at_first_solution(side: usize) -> Vec<String> {
        let lesson = Lesson::new(Method::Backtrack, size(side));
        let run = Run::to_first_solution(lesson, u64::MAX);
        let page = Page::of_step_with_code(&run, Labels::FromZero.into(), &Style::default());
        let texts = page.scene.items.into_iter().filter_map(|item| match item {
            Item::Text(text) => Some(text.text),
            _ => None,
        });
        texts.collect()
    }

    #[test]
    fn a_slide_shows_every_call_or_says_how_many_it_leaves_out() {
        for side in [4, 8, 12, 21] {
            let words = words_at_first_solution(side);
            let shown = (0..=side).filter(|row| words.contains(&format!("solve({row})")));
            let left_out = words
                .iter()
                .find_map(|text| text.strip_suffix(" earlier calls not shown")?.parse().ok());
            assert_eq!(left_out.is_some(), side == 21);
            assert_eq!(shown.count() + left_out.unwrap_or(0), side + 1);
        }
    }
}
