//! Lines among lists that start like a list and then go wrong. The reader takes them for prose,
//! and skipping them in silence would make a faulty program's output look sound.

use super::{
    Entry, ReadError,
    error::excerpt,
    label::{self, Topic},
};
use crate::board::Size;

/// Adds an entry for each such line that touches a list.
pub fn add_damaged_lists(text: &str, entries: &mut Vec<Entry>) {
    let mut starts = entries.iter().map(|entry| entry.line).peekable();
    let (mut follows_list, mut damaged) = (false, Vec::new());
    for (line, content) in (1..).zip(text.lines()) {
        let mut is_list = false;
        while starts.next_if(|&start| start <= line).is_some() {
            is_list = true;
        }
        if !is_list
            && (follows_list || starts.peek() == Some(&(line + 1)))
            && let Some(item) = damage_in(content)
        {
            let found = format!("\"{}\"", excerpt(item)).into();
            damaged.push(Entry {
                line,
                board: Err(Box::new(ReadError::NotAColumn { line, found })),
            });
            is_list = true;
        }
        follows_list = is_list;
    }
    if !damaged.is_empty() {
        entries.append(&mut damaged);
        entries.sort_by_key(|entry| entry.line);
    }
}

/// The first item that is no column, if the line has columns first and is no heading or statistic.
fn damage_in(line: &str) -> Option<&str> {
    let items = line
        .split([' ', '\t', ',', ';', '[', ']', '(', ')', '{', '}'])
        .filter(|item| !item.is_empty());
    let is_column = |item: &&str| {
        item.parse()
            .is_ok_and(|column: usize| column <= Size::MAX.get())
    };
    let is_heading = || {
        !matches!(Topic::of(line), Topic::None | Topic::Other)
            || label::stated_side(line).is_some()
            || label::words(line)
                .any(|word| label::is_unit(word) || label::is_one_of(word, &["of", "by"]))
            || line.contains([':', '/', '=', '×'])
    };
    if !items.clone().next().is_some_and(|first| is_column(&first))
        || items.clone().filter(is_column).count() < 2
        || is_heading()
    {
        return None;
    }
    items
        .into_iter()
        .find(|item| !is_column(item) && !matches!(*item, "-" | "." | "_" | "-1" | "None" | "null"))
}
