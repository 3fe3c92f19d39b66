//! What looks like data but is no board, and boards that are cut off. Claiming these keeps the
//! other readers from making wrong boards of them.

use regex::regex;

use crate::{
    board::Size,
    notation::{
        error::Cause,
        proposal::{Confidence, Draft, Proposal, Reader},
        text::{
            BRACKETS, OPENERS, Passage, Span,
            lines::is_blank_or_border,
            numbers::{self, Number},
        },
    },
};

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let proposal = |confidence, drafts| Proposal {
        reader: Reader::NonBoards,
        confidence,
        drafts,
        assumptions: Default::default(),
    };
    vec![
        proposal(Confidence::Exact, known_lines(passage)),
        proposal(Confidence::Exact, unclosed_brackets(passage)),
        proposal(Confidence::Sure, tables(passage)),
    ]
}

/// Lines that are recognised by their wording.
fn known_lines(passage: &Passage) -> Vec<Draft> {
    let kinds = [
        // A step of our own `trace`.
        (
            regex!(r"(?m-u)^(place|reject|remove|board|child)( ([a-z]+[0-9]+|#))+$"),
            Cause::SearchLog,
        ),
        // A query at Prolog's prompt.
        (regex!(r"(?m)^([^ \n]* )?\?- .*"), Cause::NotUnderstood),
        (regex!(r"\(define-fun .*"), Cause::SmtModel),
        (
            regex!(r"(?m)^ *\[\] *$|\[\[\](, ?\[\])*\]"),
            Cause::EmptyList,
        ),
    ];
    let mut drafts = Vec::new();
    for (pattern, cause) in kinds {
        let spans = pattern.find_iter(passage.text).map(|found| found.range());
        drafts.extend(spans.map(|span| Draft::non_board(span, cause.clone())));
    }
    drafts.sort_by_key(|draft| draft.span.start);
    drafts.dedup_by(|next, draft| next.span.start < draft.span.end);
    drafts
}

/// Square brackets that have data right after them, and no end.
fn unclosed_brackets(passage: &Passage) -> Vec<Draft> {
    let text = passage.text;
    let has_data =
        |opener: usize| regex!(r#"^\[ *(\(?-?[0-9]|["'][^"']{3})"#).is_match(&text[opener..]);
    let mut unclosed = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for (offset, bracket) in text.match_indices(BRACKETS) {
        if !bracket.starts_with(OPENERS) {
            open.pop();
            continue;
        }
        // A list that is still open when the next line starts another.
        if let Some(&opener) = open.last()
            && bracket == "["
            && !text[opener + 1..offset]
                .contains(|c: char| BRACKETS.contains(&c) || c.is_alphabetic())
            && passage.line_number(opener) < passage.line_number(offset)
            && has_data(opener)
        {
            unclosed.push(opener..offset.min(passage.whole_lines(&(opener..opener)).end));
            open.pop();
        }
        open.push(offset);
    }
    if let Some(&opener) = open
        .last()
        .filter(|&&opener| passage.is_last && has_data(opener))
    {
        let line_end = passage.whole_lines(&(opener..opener)).end;
        unclosed.retain(|span| span.end <= opener);
        unclosed.push(opener..line_end);
    }
    let draft = |span| Draft::new(passage, span, Err(Cause::Unclosed));
    unclosed.into_iter().map(draft).collect()
}

/// A line that holds only numbers, two or more.
struct TableRow<'a> {
    span: Span,
    numbers: &'a [Number],
}

/// Numbered lines whose values cannot be columns, such as the counts of solutions for each size.
fn tables(passage: &Passage) -> Vec<Draft> {
    let is_table_sign = |byte: u8| byte.is_ascii_digit() || b" \t,;:=|.".contains(&byte);
    let lines = passage
        .line_texts()
        .filter(|line| !is_blank_or_border(line));
    let rows: Vec<_> = lines
        .map(|line| {
            let span = passage.span_of(line);
            let is_numeric = line.bytes().all(is_table_sign);
            let numbers = if is_numeric {
                passage.numbers_in(span.clone())
            } else {
                &[]
            };
            TableRow { span, numbers }
        })
        .collect();
    let follows = |above: &TableRow, row: &TableRow| match (above.numbers, row.numbers) {
        ([a, _, ..], [b, _, ..]) => {
            above.numbers.len() == row.numbers.len()
                && a.value.is_some()
                && a.value == b.value.map(|it| it.saturating_sub(1))
        }
        _ => false,
    };
    let tables = rows
        .chunk_by(follows)
        .filter(|rows| is_table(rows, passage));
    let span = |rows: &[TableRow]| rows[0].span.start..rows[rows.len() - 1].span.end;
    tables
        .map(|rows| Draft::non_board(span(rows), Cause::Table))
        .collect()
}

fn is_table(rows: &[TableRow], passage: &Passage) -> bool {
    let width = rows[0].numbers.len();
    if rows.len() < 3 || (rows.len() == 3 && width == 2) {
        return false;
    }
    let value = |row: &TableRow, column: usize| row.numbers[column].value.unwrap_or(i32::MAX);
    // A numbered list may have a time or a count after it.
    let holds_list = |row: &&TableRow| {
        let is_list =
            |from, to| numbers::is_permutation((from..to).map(|column| value(row, column)));
        (0..3).any(|from| (0..3).any(|spare| is_list(from, width.saturating_sub(spare))))
    };
    if rows.iter().filter(holds_list).count() * 2 >= rows.len() {
        return false;
    }
    let stated_side = passage.expected_side(rows[0].span.start).unwrap_or(0);
    let last_index = value(&rows[rows.len() - 1], 0) as usize;
    let largest_column = last_index.max(width).max(stated_side) + 2;
    let outgrows =
        |row: &TableRow| (1..width).any(|column| value(row, column) as usize > largest_column);
    // The counts of solutions are 0 for two sizes, and only for those.
    let is_count = |row: &TableRow| {
        let size = Size::new(value(row, 0) as usize);
        size.is_ok_and(|size| size.has_solutions() == (value(row, 1) > 0))
    };
    let has_zeros = rows.iter().filter(|row| value(row, 1) == 0).count() > 1;
    rows.iter().any(outgrows) || (has_zeros && rows.iter().all(is_count))
}
