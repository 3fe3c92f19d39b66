//! Fixed formats. A parser returns whether the whole text is in its form.

use regex::regex;

use super::collect::{Collector, Confidence::Sure, Shape};
use super::error::{Cause, LINE_LIMIT, ReadError};
use super::{cell::Cell, edges::is_square, row::Row, text};

/// Grids as we write them, packed or with commas, with a blank line between boards.
pub fn grids(text: &str, collector: &mut Collector) -> Result<bool, ReadError> {
    let is_csv = text.get(1..2) == Some(",");
    let form = [regex!("^[.Q#]+$"), regex!("^[01#](,[01#])*$")][usize::from(is_csv)];
    let mut rows: Vec<Row> = Vec::new();
    for (line, content) in text::lines(text).chain([(0, "")]) {
        collector.advance(content.len() + 1)?;
        if form.is_match(content) && (rows.len() + 1..256).contains(&content.len()) {
            let signs = content.chars().filter(|&sign| sign != ',');
            rows.push(Row::new(line, signs.map(Cell::of).collect()));
        } else if !content.is_empty() || !is_square(&rows) {
            return Ok(false);
        } else if !rows.is_empty() {
            collector.add(rows[0].line, Sure, Shape::Grid(&rows));
            rows.clear();
        }
    }
    Ok(true)
}

/// An array of boards, each an array of rows. They are parsed one at a time, to know their lines.
pub fn json(text: &str, collector: &mut Collector) -> Result<bool, ReadError> {
    let (mut rest, mut before, mut line) = (text, '[', 1);
    while let Some(item) = rest.trim_start().strip_prefix(before).map(str::trim_start) {
        let start = &item[..item.floor_char_boundary(LINE_LIMIT)];
        let mut values = serde_json::Deserializer::from_str(start).into_iter::<Vec<String>>();
        let is_ours = |rows: &Vec<String>| rows.concat().chars().all(|c| ".Q#".contains(c));
        let Some(strings) = values.next().and_then(Result::ok).filter(is_ours) else {
            return Ok(false);
        };
        let (board, after) = item.split_at(values.byte_offset());
        line += rest[..rest.len() - item.len()].matches('\n').count();
        let row = |string: &String| Row::new(line, string.chars().map(Cell::of).collect());
        match &strings.iter().map(row).collect::<Vec<_>>()[..] {
            [] => collector.refuse(line, Cause::EmptyList),
            rows => collector.add(line, Sure, Shape::Grid(rows)),
        }
        collector.advance(rest.len() - after.len())?;
        (rest, before, line) = (after, ',', line + board.matches('\n').count());
    }
    Ok(before == ',' && rest.trim() == "]")
}

/// The records of a sheet that quotes its fields, as lines with a tab between the fields.
pub fn quoted_sheet(text: &str) -> Option<impl Iterator<Item = (usize, String)>> {
    let start = &text[..text.floor_char_boundary(256)];
    let delimits = |&c: &u8| start.contains(&format!("\"{}\"", char::from(c)));
    let delimiter = b",;\t".iter().copied().find(delimits)?;
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    let mut reader = builder.delimiter(delimiter).from_reader(text.as_bytes());
    let (mut record, mut line, mut done) = (csv::StringRecord::new(), 1, 0);
    let records = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok()?.then_some(())?;
        // The reader passes over blank lines, so a record's line is counted from its end.
        let read = text[done..reader.position().byte() as usize].trim_end();
        (line, done) = (line + read.matches('\n').count(), done + read.len());
        Some((line, record.iter().collect::<Vec<_>>().join("\t")))
    });
    (text.trim().contains('\n') && !text.contains(['[', '{', '('])).then_some(records)
}
