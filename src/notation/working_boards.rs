//! Boards that a text shows but does not offer as answers: a second print of the same board, and
//! the start and the steps of a local search.

use regex::regex;

use super::{assumption::Form, chooser::Chosen, text::Passage};
use crate::board::{Position, Symmetry};

/// What is to become of a chosen board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Answer,
    /// The board before it, in another form.
    Reprint,
    /// A state on the way to an answer.
    Working,
}

/// What the words around a board call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Heading {
    None,
    Start,
    Step,
    Answer,
    Other,
}

/// The use of each of these boards.
pub fn classify(boards: &[Chosen], passage: &Passage) -> Vec<Use> {
    let mut uses = find_reprints(boards);
    let distinct: Vec<_> = (0..boards.len())
        .filter(|&it| uses[it] == Use::Answer)
        .collect();
    let heading = |index| heading_of(boards, index, passage);
    let is_wrong = |index: usize| {
        let draft = &boards[index].draft;
        !draft.is_solution && draft.board().is_none_or(|it| !it.queens().is_empty())
    };

    // Going backwards: whether the boards ahead lead to one that the text presents as its result.
    let mut leads_to_result = !passage.is_last;
    for (place, &index) in distinct.iter().enumerate().rev() {
        let is_last = place + 1 == distinct.len();
        let follows_wrong = place > 0 && is_wrong(distinct[place - 1]);
        if !is_wrong(index) {
            leads_to_result = follows_wrong
                && boards[index].draft.is_solution
                && (is_last || heading(index) != Heading::None);
            continue;
        }
        let is_working = match heading(index) {
            Heading::Start | Heading::Step => true,
            // One board with no title, and then "Solution:".
            Heading::None | Heading::Other => {
                distinct.len() == 2 && !is_last && heading(distinct[1]) == Heading::Answer
            }
            Heading::Answer => false,
        };
        if is_working && leads_to_result {
            uses[index] = Use::Working;
        } else {
            // A search that failed still ends with its result.
            leads_to_result = is_last && heading(index) == Heading::Answer;
        }
    }
    uses
}

fn find_reprints(boards: &[Chosen]) -> Vec<Use> {
    let mut uses = Vec::with_capacity(boards.len());
    // The prints of the latest board.
    let mut prints: Vec<&Chosen> = Vec::new();
    for chosen in boards {
        let is_new_form = prints.iter().all(|earlier| !is_same_form(earlier, chosen));
        if is_new_form
            && prints
                .first()
                .is_some_and(|first| shows_same_board(first, chosen))
        {
            uses.push(Use::Reprint);
        } else {
            uses.push(Use::Answer);
            prints.clear();
        }
        prints.push(chosen);
    }
    uses
}

/// A list from 0 and a list from 1 are two forms.
fn is_same_form(a: &Chosen, b: &Chosen) -> bool {
    let (a, b) = (&a.origin, &b.origin);
    let is_grid = a.reader.form() == Form::Grids;
    a.reader.form() == b.reader.form()
        && (is_grid || a.assumptions.first() == b.assumptions.first())
}

fn shows_same_board(a: &Chosen, b: &Chosen) -> bool {
    let has_grid = [a, b]
        .iter()
        .any(|it| it.origin.reader.form() == Form::Grids);
    match (a.draft.board(), b.draft.board()) {
        (Some(a), Some(b)) if has_grid => is_view_of(a, b),
        (Some(a), Some(b)) => a == b,
        _ => false,
    }
}

/// Beside a grid, numbers may give a row for each column, and may count the rows from the bottom.
fn is_view_of(a: &Position, b: &Position) -> bool {
    const VIEWS: [Symmetry; 5] = [
        Symmetry::Identity,
        Symmetry::Transpose,
        Symmetry::FlipTopBottom,
        Symmetry::QuarterTurn,
        Symmetry::ThreeQuarterTurn,
    ];
    let shows = |&view: &Symmetry| a.transformed(view).queens() == b.queens();
    a.size() == b.size() && VIEWS.iter().any(shows)
}

/// Judges by the words on the board's own first line, or else by the nearest line above that says
/// anything about it.
fn heading_of(boards: &[Chosen], index: usize, passage: &Passage) -> Heading {
    const LINES_LOOKED_AT: usize = 3;
    const LONGEST_REMARK: usize = 24;
    let span = &boards[index].draft.span;
    let floor = index
        .checked_sub(1)
        .map_or(0, |it| boards[it].draft.span.end);
    let before = &passage.text[floor..span.start];
    // The rest of an earlier board's line is about that board.
    let before = before
        .split_once('\n')
        .filter(|_| index > 0)
        .map_or(before, |(_, below)| below);
    let lines = before.rsplit('\n');
    let worded = lines.filter(|line| line.contains(char::is_alphabetic));
    let mut heading = Heading::None;
    for line in worded.take(LINES_LOOKED_AT) {
        heading = classify_words(line);
        if heading != Heading::Other {
            break;
        }
    }
    // A board that is printed with its conflicts is not claimed to be a solution.
    let after =
        &passage.text[span.end..passage.text.floor_char_boundary(span.end + LONGEST_REMARK)];
    let remark = after.lines().next().unwrap_or_default();
    let has_score =
        regex!(r"(?i)^[^a-z]*(conflict|attack|cost|fitness|energy|h *[=:])").is_match(remark);
    match heading {
        Heading::None | Heading::Other if has_score && !boards[index].draft.is_solution => {
            Heading::Step
        }
        heading => heading,
    }
}

fn classify_words(line: &str) -> Heading {
    let start = regex!(
        r"(?ix) (^|[^a-z])
        (initia|init[^a-z]|inicia|iniziale|start|anfang|départ|before|random|original|scrambl|shuffl|given|input)"
    );
    let answer = regex!(
        r"(?ix) (^|[^a-z])
        (solu|solved|lösung|answer|result|final|goal|after|end([^a-z]|$))"
    );
    let step = regex!(
        r"(?ix) (^|[^a-z])
        (step|iter|gen(eration)?[^a-z]|move|swap|restart|current|next|epoch|attempt|neighbo|temp|chromo)"
    );
    // The first word decides between "Initial solution" and "Solution from a random start".
    let first = |pattern: &regex::Regex| pattern.find(line).map(|found| found.start());
    let is_after_a_step = regex!(r"(?i)after (step|iter|gen|move|swap)").is_match(line);
    match (first(start), first(answer)) {
        _ if is_after_a_step => Heading::Step,
        (Some(start), Some(answer)) if start < answer => Heading::Start,
        (_, Some(_)) => Heading::Answer,
        (Some(_), None) => Heading::Start,
        (None, None) if step.is_match(line) => Heading::Step,
        (None, None) => Heading::Other,
    }
}
