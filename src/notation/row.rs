//! Finding the row of cells in a line, whatever delimits the cells and whatever labels the row.

use super::{
    cell::{Cell, Meaning, is_permutation},
    label::{self, Topic},
    token::{BLANK, Kind, Token, tokens, unquote},
};

/// A row of a grid, or a list: its neighbours decide which.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    pub topic: Topic,
    /// The side that its own label states.
    pub side: Option<usize>,
    /// Written with nothing between the cells, so that digits may just be a number.
    pub packed: bool,
    /// A blank line or a border comes before it.
    pub after_gap: bool,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn has(&self, test: impl Fn(Cell) -> bool) -> bool {
        self.cells.iter().any(|&cell| test(cell))
    }

    /// Whether it is only digits, with nothing between them.
    pub fn is_number(&self) -> bool {
        self.packed && !self.has(|cell| cell.number().is_none())
    }

    /// The cell that fills it, if all are alike.
    pub fn filler(&self) -> Option<Cell> {
        self.cells
            .first()
            .copied()
            .filter(|&first| !self.has(|cell| cell != first))
    }
}

/// The row of a line that is only a run of `.Q#`, or only small numbers with one delimiter. Large
/// files are made of these, and [`rows`] would find the same at twice the cost.
pub fn plain(text: &str) -> Option<Row> {
    if text.len() > 1 && text.bytes().all(|byte| matches!(byte, b'.' | b'Q' | b'#')) {
        return Some(Row {
            cells: text.bytes().map(|byte| Cell::Sign(byte.into())).collect(),
            packed: true,
            ..Row::default()
        });
    }
    let text = text.trim_ascii_end().as_bytes();
    let &delimiter = text
        .iter()
        .find(|byte| !byte.is_ascii_digit())
        .filter(|byte| matches!(byte, b' ' | b','))?;
    let mut cells = Vec::with_capacity(text.len().min(256) / 2 + 1);
    for item in text.split(|&byte| byte == delimiter) {
        cells.push(Cell::Number(
            match *item.strip_prefix(b" ").unwrap_or(item) {
                [units @ b'0'..=b'9'] => i32::from(units - b'0'),
                [tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
                    i32::from((tens - b'0') * 10 + (units - b'0'))
                }
                _ => return None,
            },
        ));
    }
    (cells.len() > 2).then(|| Row {
        cells,
        ..Row::default()
    })
}

/// The rows in a line: usually one, several for a whole board, and none for prose.
pub fn rows(text: &str) -> Vec<Row> {
    let quoted = text.contains(['"', '\'']);
    let text = unquote(text);
    let text = text
        .trim_start_matches(['>', '%', '`'])
        .trim_start_matches("// ")
        .trim_end_matches(['\\', '`']);
    if let Some(row) = chain(text) {
        return vec![row];
    }
    if let Some(parts) = equal_parts(text) {
        return parts.flat_map(|part| rows_of_part(part, quoted)).collect();
    }
    rows_of_part(text, quoted)
}

/// A list such as `2-4-1-3` or `2 -> 4 -> 1 -> 3`.
fn chain(text: &str) -> Option<Row> {
    let link = label::terms(text).nth(1)?.before;
    if !matches!(link.trim(), "->" | ":" | "/") && link != "-" {
        return None;
    }
    let cells = text
        .trim()
        .split(link)
        .map(|number| number.parse().ok().map(Cell::Number))
        .collect::<Option<Vec<_>>>()?;
    (cells.len() >= 4).then(|| Row {
        cells,
        ..Row::default()
    })
}

/// The rows of a line such as `0 1; 1 0`, which has one delimiter within rows and another between.
fn equal_parts(text: &str) -> Option<impl Iterator<Item = &str>> {
    let width = |part: &str| {
        part.split([' ', '\t', ',', ';', '|'])
            .filter(|item| !item.is_empty())
            .count()
    };
    [';', '|', '/', ',', ' ']
        .into_iter()
        .filter(|&between| text.contains(between))
        .find_map(|between| {
            // A label goes with the whole line, and would make its first part the wider.
            let body = text.rsplit([':', '=']).next().unwrap_or(text);
            let parts = body.split(between).filter(|part| !part.trim().is_empty());
            let mut widths = parts.clone().map(width);
            let first = widths.next().filter(|&first| first >= 2)?;
            let has_words = || label::words(body).any(|word| word.len() > 1);
            (widths.next() == Some(first) && widths.all(|width| width == first) && !has_words())
                .then_some(parts)
        })
}

fn rows_of_part(text: &str, quoted: bool) -> Vec<Row> {
    let mut tokens = tokens(text);
    mark_interruption(&mut tokens);
    let is_cell = |token: &Token| matches!(token.kind, Kind::Cell(_) | Kind::Run);
    if tokens.iter().all(is_cell) {
        return spell_out(&tokens, quoted, text);
    }
    // The row is the longest stretch of cells, and what comes before it is its label.
    let length = |stretch: &[Token]| -> usize {
        stretch
            .iter()
            .map(|token| {
                if token.kind == Kind::Run {
                    token.text.len().min(3)
                } else {
                    1
                }
            })
            .sum()
    };
    let longest = tokens
        .split(|token| !is_cell(token))
        .map(length)
        .max()
        .unwrap_or(0);
    let (mut rows, mut label_start, mut start) = (Vec::new(), 0, 0);
    for stretch in tokens.split(|token| !is_cell(token)) {
        let end = start + stretch.len();
        if length(stretch) == longest && longest > 0 {
            rows.extend(labelled(
                &tokens[label_start..start],
                stretch,
                &tokens[end..],
                quoted,
            ));
            label_start = end;
        }
        start = end + 1;
    }
    rows
}

/// One word amid cells is damage to the row, not the end of a label.
fn mark_interruption(tokens: &mut [Token]) {
    let mut others = tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| !matches!(token.kind, Kind::Cell(_)));
    if let (Some((index, word)), None) = (others.next(), others.next())
        && word.kind == Kind::Word
        && tokens.len() >= 4
        && (1..tokens.len() - 1).contains(&index)
        && tokens[0].kind != tokens[tokens.len() - 1].kind
        && tokens.iter().all(|token| token.kind != BLANK.kind)
    {
        tokens[index].kind = Kind::Cell(Cell::WORD);
    }
}

fn labelled(before: &[Token], mut stretch: &[Token], after: &[Token], quoted: bool) -> Vec<Row> {
    let label = before
        .iter()
        .map(|token| token.text)
        .collect::<Vec<_>>()
        .join(" ");
    let follows_word = before.last().is_some_and(|token| token.kind == Kind::Word);
    if after
        .first()
        .is_some_and(|token| label::is_unit(token.text))
    {
        stretch = &stretch[..stretch.len() - 1];
    }
    let topic = match Topic::of(&label) {
        Topic::None if before.is_empty() && after.iter().any(|token| token.kind == Kind::Word) => {
            Topic::Other
        }
        topic => topic,
    };
    let mut rows = spell_out(stretch, quoted, "");
    rows.retain_mut(|row| {
        // In `Solution 3 2 4 1 3`, the first number belongs to the label.
        if follows_word && !row.packed && !is_permutation(&row.cells) {
            let extra = (1..=2).find(|&extra| row.cells.get(extra..).is_some_and(is_permutation));
            row.cells.drain(..extra.unwrap_or(0));
        }
        (row.topic, row.side) = (topic, label::stated_side(&label));
        let is_number = row.is_number();
        let filled = row
            .cells
            .iter()
            .filter(|&&cell| cell != Cell::BLANK)
            .count();
        match topic {
            _ if before.is_empty() && is_number => false,
            Topic::None | Topic::Row => row.width() >= 2,
            _ if is_number => {
                !follows_word && is_permutation(&row.cells) && !label.contains("olutions")
            }
            _ if row.has(Cell::is_drawn_queen) => row.width() >= 3,
            _ => filled >= 3 && row.filler().is_none_or(|cell| cell.number().is_some()),
        }
    });
    rows
}

/// Turns tokens that are all cells or runs into rows.
fn spell_out(tokens: &[Token], quoted: bool, text: &str) -> Vec<Row> {
    let packed = |run: &Token| Row {
        cells: run.text.chars().map(Cell::of).collect(),
        packed: true,
        ..Row::default()
    };
    let filled = || tokens.iter().filter(|token| token.kind != BLANK.kind);
    let runs = || filled().filter(|token| token.kind == Kind::Run);
    let (count, run_count) = (filled().count(), runs().count());
    let is_digits = |token: &Token| {
        token.text.len() > 1 && token.text.bytes().all(|byte| byte.is_ascii_digit())
    };
    let as_wide_as_tall = || {
        runs()
            .filter(|run| run.text.chars().count() == count)
            .count()
            * 2
            > count
    };

    let mut rows = if tokens.len() == 1 && is_digits(&tokens[0]) {
        vec![packed(&tokens[0])]
    } else if run_count == count
        && count > 1
        && !text.contains('|')
        && (quoted || as_wide_as_tall())
    {
        runs().map(packed).collect()
    } else if run_count == 1 && count <= 3 && runs().all(|run| count == 1 || run.text.len() > 2) {
        // A packed row, perhaps between edge labels.
        let cells = filled().flat_map(|token| {
            if token.kind == Kind::Run {
                packed(token).cells
            } else {
                vec![cell(token)]
            }
        });
        vec![Row {
            cells: cells.collect(),
            packed: true,
            ..Row::default()
        }]
    } else {
        let mut cells = tokens.iter().map(cell).collect();
        drop_padding(&mut cells, text.contains('\t'));
        vec![Row {
            cells,
            ..Row::default()
        }]
    };
    let is_stray = |cell: &&Cell| cell.number().is_none() && cell.meaning() == Meaning::Unknown;
    rows.retain(|row| row.cells.iter().filter(is_stray).count() * 2 < row.width());
    rows
}

/// A token as one cell. A run is then a long number, or a wide square such as `_Q_`.
fn cell(token: &Token) -> Cell {
    if let Kind::Cell(cell) = token.kind {
        return cell;
    }
    let mut signs = token.text.chars().map(Cell::of);
    match signs.clone().next() {
        Some(Cell::Number(_)) => token.text.parse().map_or(Cell::WORD, Cell::Number),
        Some(first) if signs.clone().all(|sign| sign == first) => first,
        _ if token.text.len() <= 5 => signs
            .find(|sign| sign.is_drawn_queen())
            .unwrap_or(Cell::WORD),
        _ => Cell::WORD,
    }
}

/// In a row that spells out its empty squares, blank cells at the ends are only spare delimiters.
fn drop_padding(cells: &mut Vec<Cell>, tabbed: bool) {
    let is_filled = |&cell: &Cell| cell != Cell::BLANK;
    if cells.iter().all(is_filled) {
        return;
    }
    let (Some(first), Some(last)) = (
        cells.iter().position(is_filled),
        cells.iter().rposition(is_filled),
    ) else {
        return;
    };
    let inner = &cells[first..=last];
    let empties = inner
        .iter()
        .filter(|&cell| is_filled(cell) && cell.meaning() == Meaning::Empty)
        .count();
    let all_numbers = inner.len() >= 3 && inner.iter().all(|cell| cell.number().is_some());
    if all_numbers || (empties >= 2 && (tabbed || inner.iter().all(is_filled))) {
        cells.retain(is_filled);
    }
}
