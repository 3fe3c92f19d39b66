//! A step in words: as a sentence, as a line of code, as a call stack, and as a line of `trace`.

use super::{Language, Listing, Sentence, StepContext, Variables};
use crate::{
    board::{Labels, Square},
    lesson::{
        methods::Method,
        search::{Run, Step},
    },
};

/// How steps are put into words: the language of the listing, and the user's choice of labels for
/// rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    pub labels: Labels,
    pub language: Language,
}

impl Wording {
    /// Real code has its own numbers for rows and columns, and the board and the stack follow it.
    pub fn labels_for(self, method: Method) -> Labels {
        match self.language {
            Language::Plain => self.labels,
            Language::Python | Language::Java => method.info().labels,
        }
    }
}

impl From<Labels> for Wording {
    fn from(labels: Labels) -> Self {
        Self {
            labels,
            language: Language::Plain,
        }
    }
}

impl Run {
    pub(in crate::lesson) fn context(&self, wording: Wording) -> StepContext<'_> {
        StepContext {
            step: self.step(),
            state: &self.state,
            start: self.lesson().start(),
            labels: wording.labels_for(self.lesson().method()),
            language: wording.language,
        }
    }

    /// Explains the step just taken.
    pub fn sentence(&self, wording: Wording) -> Sentence {
        let (lesson, found) = (self.lesson(), self.counters().solutions);
        let method = lesson.method();
        let own = || self.search.machine().sentence(self.context(wording));
        match self.step() {
            Step::Start => Sentence::new(
                format!("{} on {}", method.title(), lesson.size()),
                "Ready to search: nothing has been tried yet.",
            ),
            Step::End => method.closing_sentence(found),
            Step::Solution => match self.found_solutions().all().get(found as usize - 1) {
                Some(find) if let Some(repeat) = find.repeat => own().because(repeat.sentence()),
                _ => own(),
            },
            _ => own(),
        }
    }

    /// The method's idea before its first step, and what the run showed after its last.
    pub fn commentary(&self) -> Option<Sentence> {
        let info = self.lesson().method().info();
        match self.step() {
            Step::Start => Some(Sentence::new("The idea", info.idea)),
            Step::End => Some(Sentence::new(
                "What the run showed",
                (info.conclusion)(self.counters()),
            )),
            _ => None,
        }
    }

    /// The procedure that is running, with the line that has just run highlighted.
    pub fn listing(&self, language: Language) -> Listing {
        let is_running = !matches!(self.step(), Step::Start | Step::End);
        let tag = is_running.then(|| self.search.machine().tag());
        self.lesson().method().info().code.listing(language, tag)
    }

    /// The call stack or the array of the listing, at this step.
    pub fn variables(&self, wording: Wording) -> Variables {
        let mut variables = self.search.machine().variables(self.context(wording));
        if let (Variables::Stack(frames), Step::Start | Step::End) = (&mut variables, self.step()) {
            frames.clear();
        }
        variables
    }

    /// Each counter that the method has, with what exactly it counts.
    pub fn labelled_counters(&self) -> Vec<(&'static str, u64)> {
        let (method, counters) = (self.lesson().method(), self.counters());
        let mut labelled_counters = match method.formula() {
            Some(_) => vec![
                ("Full boards judged", counters.tried),
                ("Queens placed", counters.placed),
            ],
            None => vec![
                ("Squares tested", counters.tried),
                ("Queens placed", counters.placed),
                ("Queens taken back", counters.removed),
            ],
        };
        if method.is_recursive() {
            labelled_counters.push(("Calls", counters.calls));
        }
        labelled_counters
    }

    /// The step as `trace --detail` prints it, if it does.
    pub fn trace_line(&self) -> Option<String> {
        let size = self.lesson().size();
        let name = |square: Square| square.name(size);
        Some(match self.step() {
            Step::Place(square) => format!("place {}", name(square)),
            Step::Remove(square) => format!("remove {}", name(square)),
            Step::Reject { square, attacker } => {
                let attacker = attacker.map_or("#".to_owned(), name);
                format!("reject {} {attacker}", name(square))
            }
            Step::Child(square) => format!("child {}", name(square)),
            Step::Board { .. } => self
                .queens()
                .iter()
                .fold("board".to_owned(), |line, &queen| line + " " + &name(queen)),
            Step::Solution => self
                .position()
                .queens()
                .iter()
                .fold("solution".to_owned(), |line, queen| {
                    format!("{line} {}", queen.column() + 1)
                }),
            Step::Call { depth } => format!("call {depth}"),
            Step::Return { depth } => format!("return {depth}"),
            Step::DeadEnd { depth } => format!("dead-end {depth}"),
            Step::Start | Step::Safe(_) | Step::Weigh | Step::Line | Step::Scan | Step::End => {
                return None;
            }
        })
    }
}
