//! Joining phrases into drafts of boards: rows into blocks, and single places into sets.

use std::mem;

use super::{
    ReadError,
    block::Block,
    cell::Cell,
    collect::{Collector, Confidence, Shape},
    label::{self, Topic},
    phrase::{Phrase, Places, Style},
    places::{Place, is_full},
    row::Row,
};

/// More than there are squares on the largest board.
const PLACE_LIMIT: usize = 1 << 15;

pub struct Gatherer {
    collector: Collector,
    block: Block,
    /// The places that are waiting for the rest of their board, and the line of the first.
    pending: Option<(Places, usize)>,
    /// How many of those came on this line, or within these brackets.
    in_scope: usize,
}

impl Gatherer {
    pub fn new(collector: Collector) -> Self {
        Self {
            collector,
            block: Block::default(),
            pending: None,
            in_scope: 0,
        }
    }

    pub fn check_limit(&self) -> Result<(), ReadError> {
        self.collector.check_limit()
    }

    /// Takes what a heading or a label says about the boards that follow.
    pub fn note(&mut self, text: &str, line: usize) {
        if let Some(side) = label::stated_side(text) {
            // The rows before it keep the size that they had.
            self.end_block();
            if self.in_scope == 0 {
                self.end_places();
            }
            self.collector.state_side(side);
            if text
                .trim_end()
                .strip_suffix(':')
                .is_some_and(|size| size.trim() == format!("{side}x{side}"))
            {
                return self
                    .collector
                    .add(line, Confidence::Faint, Shape::Places(&[], Some(side)));
            }
        }
        if label::words(text).next().is_some() {
            self.collector.note_prose();
        }
        if label::puts_column_first(text) {
            self.end_block();
            self.block.column_first = true;
        }
    }

    /// Takes a phrase, with the topic of the words and brackets around it.
    pub fn add(&mut self, phrase: Phrase, around: Topic, line: usize) {
        match phrase {
            Phrase::Gap => {
                self.end_places();
                self.block.gap();
            }
            Phrase::Rows(rows) => {
                self.end_places();
                self.add_rows(rows, around);
            }
            Phrase::Places(places) => {
                self.end_block();
                self.add_places(
                    Places {
                        topic: places.topic.within(around),
                        ..places
                    },
                    line,
                );
            }
            Phrase::Prose => self.end_all(),
            Phrase::Fens(boards) => {
                self.end_all();
                boards.into_iter().for_each(|board| {
                    self.collector
                        .add(line, Confidence::Sure, Shape::Fen(board))
                });
            }
            Phrase::Damaged(error) => {
                self.end_all();
                self.collector
                    .add(line, Confidence::Sure, Shape::Damaged(error));
            }
        }
    }

    fn add_rows(&mut self, rows: Vec<Row>, around: Topic) {
        let is_whole_board =
            rows.len() > 1 || rows.iter().all(|row| row.packed && row.width() == 1);
        if is_whole_board {
            self.end_block();
        }
        for row in rows {
            self.block.push(
                Row {
                    topic: row.topic.within(around),
                    ..row
                },
                &mut self.collector,
            );
        }
        if is_whole_board {
            self.end_block();
        }
    }

    fn add_places(&mut self, new: Places, line: usize) {
        match new.topic {
            Topic::Statistic => return self.end_places(),
            Topic::Retreat => return self.collector.note_search_log(),
            _ => {}
        }
        let is_named = |places: &Places| matches!(places.places.first(), Some(Place::Named { .. }));
        let continues = self.pending.as_ref().is_some_and(|(old, _)| {
            (self.in_scope > 0 || new.places.len() == 1)
                && new.side.is_none()
                && !(self.in_scope == 0 && starts_again(&old.places, &new.places))
                && is_named(old) == is_named(&new)
                && (new.topic == Topic::Blocks) == (old.topic == Topic::Blocks)
        });
        if !continues {
            self.end_places();
        }
        let is_whole_board = new.places.len() != 1 || new.side.is_some();
        self.in_scope += new.places.len();
        match &mut self.pending {
            Some((old, _)) if old.places.len() < PLACE_LIMIT => old.places.extend(new.places),
            Some(_) => {}
            None => self.pending = Some((new, line)),
        }
        if is_whole_board {
            self.end_places();
        }
    }

    pub fn open(&mut self) {
        self.end_block();
        if self.in_scope > 0 {
            self.end_places();
        }
    }

    pub fn close(&mut self) {
        self.end_block();
        self.end_scope();
    }

    /// The end of a line outside all brackets. After a comma, a board that lacks queens goes on.
    pub fn end_line(&mut self, after_comma: bool) {
        if !after_comma
            || self
                .pending
                .as_ref()
                .is_none_or(|(old, _)| is_full(&old.places))
        {
            self.end_scope();
        }
    }

    /// Several places in a line or in brackets are a board. One alone waits for more.
    fn end_scope(&mut self) {
        if mem::take(&mut self.in_scope) > 1 {
            self.end_places();
        }
    }

    /// The text ends within the brackets that `line` opened, so its last board may lack something.
    pub fn cut_short(&mut self, line: usize) {
        self.pending = None;
        self.end_block();
        self.collector.add(
            line,
            Confidence::Sure,
            Shape::Damaged(ReadError::Unclosed { line }),
        );
    }

    pub fn finish(mut self) -> Collector {
        self.end_all();
        self.collector
    }

    fn end_all(&mut self) {
        self.end_block();
        self.end_places();
    }

    fn end_block(&mut self) {
        self.block.settle(&mut self.collector);
    }

    fn end_places(&mut self) {
        self.in_scope = 0;
        let Some((
            Places {
                places,
                topic,
                side,
                style,
            },
            line,
        )) = self.pending.take()
        else {
            return;
        };
        let is_full = is_full(&places);
        let confidence = match places.len() {
            _ if side.is_some() => Confidence::Sure,
            4.. if is_full || matches!(topic, Topic::None | Topic::Board) => Confidence::Sure,
            count if count < 3 && style == Style::Assigned && topic == Topic::None => {
                Confidence::Faint
            }
            2.. if topic == Topic::None => Confidence::Sure,
            _ => Confidence::Mentioned,
        };
        if topic == Topic::Blocks {
            self.collector.add(
                line,
                Confidence::Sure,
                Shape::Damaged(ReadError::ListedBlocks { line }),
            );
        } else if let Some(columns) =
            as_list(&places).filter(|_| style == Style::Assigned && !is_full)
        {
            self.collector
                .add(line, confidence, Shape::List(&columns, None));
        } else if let Some(rows) = as_matrix(&places, line).filter(|_| style == Style::Array) {
            self.collector.add(line, confidence, Shape::Grid(&rows));
        } else {
            self.collector
                .add(line, confidence, Shape::Places(&places, side));
        }
    }
}

/// Whether a full board's first row comes round again.
fn starts_again(old: &[Place], new: &[Place]) -> bool {
    let first_row = |places: &[Place]| {
        places.first().map(|&place| match place {
            Place::Named { rank, .. } => rank as i64,
            Place::Pair { row, .. } => row.into(),
        })
    };
    old.len() >= 4 && first_row(old) == first_row(new) && is_full(old)
}

fn numbers(place: &Place) -> Option<[i32; 2]> {
    match *place {
        Place::Pair { row, column } => Some([row, column]),
        Place::Named { .. } => None,
    }
}

/// The columns in the order of their rows, if every row of a board has one.
fn as_list(places: &[Place]) -> Option<Vec<Cell>> {
    let mut pairs = places.iter().map(numbers).collect::<Option<Vec<_>>>()?;
    pairs.sort_unstable();
    let first = pairs.first()?[0];
    let is_full = (0..=1).contains(&first)
        && (first..)
            .zip(&pairs)
            .all(|(expected, &[row, column])| row == expected && column <= pairs.len() as i32);
    (is_full && pairs.len() >= 4).then(|| {
        pairs
            .iter()
            .map(|&[_, column]| Cell::Number(column))
            .collect()
    })
}

fn as_matrix(places: &[Place], line: usize) -> Option<[Row; 2]> {
    let row = |place| {
        let cells = numbers(place)?.map(Cell::Number).to_vec();
        Some(Row {
            line,
            cells,
            ..Row::default()
        })
        .filter(|row| !row.has(Cell::is_column))
    };
    match places {
        [top, bottom] => Some([row(top)?, row(bottom)?]),
        _ => None,
    }
}
