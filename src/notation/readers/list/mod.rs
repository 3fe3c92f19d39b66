//! Lists: a column for each row, as in `2 4 1 3` or `Solution 7: [1, 3, 0, 2]`.

mod damaged;
pub mod named;
pub mod numbering;
mod parallel;
mod runs;
mod trimmed;
pub mod wrapped;

use std::collections::HashMap;

use numbering::Item;
use runs::{Run, Style};

use crate::board::{Size, Symmetry};
use crate::notation::{
    Base,
    assumption::Assumption,
    error::Cause,
    proposal::{Confidence, Draft, Proposal, Reader, SMALLEST_TELLING_SIDE, has_solution},
    text::{
        Passage,
        lines::{is_rule, whole_lines_of},
        numbers,
        vocabulary::{self, Topic},
    },
};

/// Lists that are written alike, and so follow the same conventions.
struct Series {
    style: Style,
    topic: Topic,
    runs: Vec<Run>,
}

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let mut runs = runs::find_all(passage);
    drop_rows_of_matrices(&mut runs, passage);
    let mut proposals = vec![parallel::propose(&runs, passage)];
    drop_headings(&mut runs, passage);
    let shown_base = base_shown_by_any(&runs);
    for series in into_series(runs) {
        let whole = read_series(&series, Reader::List, shown_base, passage);
        if whole
            .drafts
            .iter()
            .any(|draft| !draft.is_solution || draft.unexplained > 0)
        {
            proposals.extend(trimmed::propose(&series, passage));
        }
        proposals.push(whole);
    }
    proposals
}

/// About n lines of n numbers that are all 0 or 1 are one grid, and not n lists.
fn drop_rows_of_matrices(runs: &mut Vec<Run>, passage: &Passage) {
    let is_bits = |run: &Run| {
        run.items
            .iter()
            .all(|item| matches!(item, None | Some(-1..=1)))
    };
    let is_same_matrix = |a: &Run, b: &Run| {
        let between = &passage.text[a.span.end..b.span.start];
        is_bits(a)
            && is_bits(b)
            && a.items.len() == b.items.len()
            && between.matches('\n').count() <= 2
    };
    let mut is_row = Vec::with_capacity(runs.len());
    for rows in runs.chunk_by(is_same_matrix) {
        let width = rows[0].items.len();
        let is_matrix =
            rows.len() >= width || (width >= SMALLEST_TELLING_SIDE && rows.len() == width - 1);
        is_row.extend(rows.iter().map(|_| is_matrix && width > 1));
    }
    let mut is_row = is_row.into_iter();
    runs.retain(|_| is_row.next() == Some(false));
}

/// Drops the lines that only number the columns of a table of lists.
fn drop_headings(runs: &mut Vec<Run>, passage: &Passage) {
    let is_heading = |index: usize| {
        let (run, Some(next)) = (&runs[index], runs.get(index + 1)) else {
            return false;
        };
        if run.items.contains(&None) || !numbers::counts_up(run.values()) {
            return false;
        }
        let between = &passage.text[run.span.end..next.span.start];
        let is_ruled = |between: &str| {
            whole_lines_of(between).any(|line| line.contains("---") && is_rule(line))
        };
        // A rule under every list only parts them.
        let next_gap = next.span.end
            ..runs
                .get(index + 2)
                .map_or(passage.text.len(), |run| run.span.start);
        let is_underlined = || {
            is_ruled(between)
                && !is_ruled(&passage.text[next_gap])
                && numbering::is_solution(&next.items)
        };
        let has_index_column = next.items.len() == run.items.len() + 1;
        // pandas names the columns of a sheet from 0.
        let is_sheet_header = index == 0
            && run.style == Style::bare(',')
            && run.items[0] == Some(0)
            && numbering::is_solution(&next.items);
        let is_above_next = between.matches('\n').count() <= 2;
        is_above_next && (has_index_column || is_sheet_header || (index == 0 && is_underlined()))
    };
    let headings: Vec<_> = (0..runs.len()).map(is_heading).collect();
    let mut headings = headings.into_iter();
    runs.retain(|_| headings.next() == Some(false));
}

/// The base of the first list that names every column, for lists that leave theirs open.
fn base_shown_by_any(runs: &[Run]) -> Option<Base> {
    let whole = runs
        .iter()
        .find(|run| numbers::is_permutation(run.values()))?;
    Some(if whole.items.contains(&Some(0)) {
        Base::Zero
    } else {
        Base::One
    })
}

fn into_series(runs: Vec<Run>) -> Vec<Series> {
    let mut all: Vec<Series> = Vec::new();
    let mut index_of: HashMap<Style, usize> = HashMap::new();
    for run in runs {
        let index = index_of.get(&run.style).copied().unwrap_or_else(|| {
            index_of.insert(run.style.clone(), all.len());
            all.push(Series {
                style: run.style.clone(),
                topic: Topic::of(&run.style.label),
                runs: Vec::new(),
            });
            all.len() - 1
        });
        all[index].runs.push(run);
    }
    all
}

fn read_series(
    series: &Series,
    reader: Reader,
    shown_base: Option<Base>,
    passage: &Passage,
) -> Proposal {
    let lists: Vec<&[Item]> = series.runs.iter().map(|run| &run.items[..]).collect();
    let numbering = numbering::Numbering::of(&lists, passage.options.base, shown_base);
    let heading = passage.line_above(series.runs[0].span.start);
    let is_by_column = [&series.style.label, heading]
        .into_iter()
        .any(vocabulary::says_by_column);

    let mut drafts: Vec<Draft> = Vec::with_capacity(lists.len());
    for run in &series.runs {
        let earlier = drafts
            .last()
            .and_then(Draft::board)
            .map(|board| board.size());
        let board = match &run.flaw {
            Some(flaw) => Err(flaw.clone()),
            None => numbering.position(&run.items, earlier),
        };
        let board = board.and_then(|board| match run.stated_side {
            Some(side) if side != board.size().get() => {
                Err(Cause::WrongLength(board.size().get(), Size::new(side)?))
            }
            _ if is_by_column => Ok(board.transformed(Symmetry::Transpose)),
            _ => Ok(board),
        });
        let mut draft = Draft::new(passage, run.span.clone(), board);
        draft.unexplained = draft.unexplained.max(run.misfits()) + run.dropped;
        let is_whole_run = reader == Reader::List && numbering.side(&run.items) == run.items.len();
        draft.unexplained += usize::from(is_whole_run && trimmed::is_one_too_long(run, passage));
        drafts.push(draft);
    }
    let order = if is_by_column {
        Assumption::Rows
    } else {
        Assumption::Columns
    };
    Proposal {
        reader,
        confidence: confidence(series, &drafts, passage),
        drafts,
        assumptions: numbering.assumptions(order),
    }
}

fn confidence(series: &Series, drafts: &[Draft], passage: &Passage) -> Confidence {
    let runs = &series.runs;
    let numbers: usize = runs.iter().map(|run| run.values().count()).sum();
    let misfits: usize = runs.iter().map(Run::misfits).sum();
    let is_refused_by_name = runs
        .iter()
        .any(|run| matches!(run.flaw, Some(Cause::Abridged | Cause::SatModel)));
    if is_refused_by_name {
        return Confidence::Sure;
    }
    if misfits * 2 >= numbers {
        return Confidence::Faint;
    }
    if series.style.is_packed() {
        // `2413` may just be a number.
        return match has_solution(drafts) && series.topic != Topic::Measure {
            true => Confidence::Doubtful,
            false => Confidence::Faint,
        };
    }
    if has_solution(drafts) {
        return Confidence::Sure;
    }
    let has_whole_line = |run: &Run| {
        let line = passage.whole_lines(&run.span);
        passage.bare_numbers(line.start..run.span.start)
            + passage.bare_numbers(run.span.end..line.end)
            == 0
    };
    let is_short = runs
        .iter()
        .all(|run| run.items.len() < SMALLEST_TELLING_SIDE);
    match series.topic {
        Topic::Measure | Topic::BlockedSquares => Confidence::Faint,
        _ if series.style.is_tiny => Confidence::Faint,
        Topic::None if runs.len() > 1 && !is_short => Confidence::Sure,
        Topic::None if !is_short && has_whole_line(&runs[0]) => Confidence::Sure,
        Topic::Board if !is_short => Confidence::Sure,
        Topic::None | Topic::Board => Confidence::Doubtful,
        Topic::Other if is_short => Confidence::Faint,
        Topic::Other => Confidence::Doubtful,
    }
}
