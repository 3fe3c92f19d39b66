//! Lists that pay no heed to line ends: wrapped, in a column, or several on a line, and perhaps
//! each after its size.

use std::ops::Range;

use super::numbering::{self, Item, Numbering};
use crate::{
    board::Size,
    notation::{
        assumption::Assumption,
        proposal::{Confidence, Draft, Proposal, Reader, SMALLEST_TELLING_SIDE, has_solution},
        text::{
            Passage,
            numbers::{self, Number},
            vocabulary::label_at_end,
        },
    },
};

/// The most numbers before or after the lists of a stream: a count, a size, a closing 0.
const MOST_SPARE: usize = 2;

/// Whole numbers with only spaces, commas and line ends between them.
struct Stream<'a> {
    numbers: &'a [Number],
    items: Vec<Item>,
    text: &'a str,
}

/// A list within a stream, as indices of its numbers.
struct Cut {
    /// Where it starts, or the size before it.
    start: usize,
    list: Range<usize>,
}

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let text = passage.text;
    let chunks = passage
        .numbers
        .chunk_by(|a, b| are_in_one_stream(a, b, text));
    let streams: Vec<_> = chunks
        .map(|numbers| without_heading(numbers, text))
        .filter(|numbers| numbers.len() >= SMALLEST_TELLING_SIDE)
        .map(|numbers| Stream {
            numbers,
            items: numbers.iter().map(|number| number.value).collect(),
            text,
        })
        .collect();

    let usual_length = streams.iter().find_map(Stream::length_of_first_solution);
    let equal_cuts = |stream: &Stream| {
        let stated = passage.expected_side(stream.numbers[0].span.start);
        let lengths = [
            stated,
            stream.length_of_first_solution(),
            usual_length,
            stream.length_as_permutation(),
        ];
        lengths
            .into_iter()
            .flatten()
            .find_map(|length| stream.cut_equally(length, passage.is_last))
    };
    let sized_cuts = |stream: &Stream| {
        (0..=MOST_SPARE).find_map(|start| stream.cut_by_sizes(start, passage.is_last))
    };
    let before_zero = |stream: &Stream| stream.cut_before_closing_zero(passage);
    vec![
        proposal(&streams, sized_cuts, passage),
        proposal(&streams, before_zero, passage),
        proposal(&streams, equal_cuts, passage),
    ]
}

fn are_in_one_stream(a: &Number, b: &Number, text: &str) -> bool {
    let between = &text[a.span.end..b.span.start];
    // YAML puts a dash before each item.
    let between = between
        .strip_suffix("- ")
        .filter(|it| it.contains('\n'))
        .unwrap_or(between);
    let is_spacing = between.bytes().all(|byte| b" \t\n,;\\".contains(&byte));
    a.value.is_some() && b.value.is_some() && is_spacing
}

/// A number at the end of a line of words, as in `Solution 1`, belongs to those words.
fn without_heading<'a>(numbers: &'a [Number], text: &str) -> &'a [Number] {
    let [first, second, ..] = numbers else {
        return numbers;
    };
    let ends_line = text[first.span.end..second.span.start]
        .trim_start_matches(' ')
        .starts_with('\n');
    let has_words = label_at_end(&text[..first.span.start]).contains(char::is_alphabetic);
    &numbers[usize::from(ends_line && has_words)..]
}

fn proposal(
    streams: &[Stream],
    cut: impl Fn(&Stream) -> Option<Vec<Cut>>,
    passage: &Passage,
) -> Proposal {
    // Lists that each fill a line are for the reader of plain lists.
    let cut_streams: Vec<_> = streams
        .iter()
        .filter_map(|stream| Some((stream, cut(stream)?)))
        .filter(|(stream, cuts)| stream.disregards_lines(cuts))
        .collect();
    let lists = cut_streams
        .iter()
        .flat_map(|(stream, cuts)| cuts.iter().map(|cut| &stream.items[cut.list.clone()]));
    let numbering = Numbering::of(&lists.collect::<Vec<_>>(), passage.options.base, None);

    let mut drafts = Vec::new();
    let mut has_sizes = false;
    for (stream, cuts) in &cut_streams {
        for cut in cuts {
            let has_closing_zero = stream.items[cut.list.end..] == [Some(0)];
            let last = &stream.numbers[cut.list.end - usize::from(!has_closing_zero)];
            let span = stream.numbers[cut.start].span.start..last.span.end;
            let board = numbering.position(&stream.items[cut.list.clone()], None);
            let mut draft = Draft::new(passage, span, board);
            let has_size = cut.start < cut.list.start;
            // Without sizes, nothing accounts for a number before the first list.
            if !has_size && cut.start == cuts[0].start {
                draft.unexplained +=
                    passage.bare_numbers(stream.numbers[0].span.start..draft.span.start);
            }
            if cut.list.end == cuts[cuts.len() - 1].list.end {
                let stream_end = stream.numbers[stream.numbers.len() - 1].span.end;
                draft.unexplained += passage.bare_numbers(draft.span.end..stream_end);
            }
            has_sizes |= has_size;
            drafts.push(draft);
        }
    }
    let mut assumptions = numbering.assumptions(Assumption::Columns);
    assumptions.extend(has_sizes.then_some(Assumption::LeadingNumber));
    Proposal {
        reader: Reader::WrappedList,
        confidence: if has_solution(&drafts) {
            Confidence::Sure
        } else {
            Confidence::Doubtful
        },
        drafts,
        assumptions,
    }
}

impl Stream<'_> {
    /// Whether a line ends before the number with this index, or the stream starts or ends there.
    fn is_line_break(&self, index: usize) -> bool {
        index == 0
            || index >= self.numbers.len()
            || self.text[self.numbers[index - 1].span.end..self.numbers[index].span.start]
                .contains('\n')
    }

    /// Whether the cuts take whole lines, and those lines are not lists in themselves.
    fn disregards_lines(&self, cuts: &[Cut]) -> bool {
        let (start, end) = (cuts[0].start, cuts[cuts.len() - 1].list.end);
        let ends_line = self.is_line_break(end) || self.items[end..] == [Some(0)];
        let shares_line = |cut: &Cut| !self.is_line_break(cut.start);
        let is_rearranged =
            cuts.iter().any(|cut| self.wraps(&cut.list)) || cuts[1..].iter().any(shares_line);
        self.is_line_break(start) && ends_line && is_rearranged && !self.has_a_list_on_each_line()
    }

    /// Lone numbers aside.
    fn has_a_list_on_each_line(&self) -> bool {
        let is_same_line =
            |a: &Number, b: &Number| !self.text[a.span.end..b.span.start].contains('\n');
        let mut lines = self
            .numbers
            .chunk_by(is_same_line)
            .filter(|line| line.len() > 1)
            .peekable();
        lines.peek().is_some()
            && lines.all(|line| numbers::is_permutation(line.iter().filter_map(|it| it.value)))
    }

    /// One solution and a 0. It may also be a larger solution from 0, which the chooser then sees.
    fn cut_before_closing_zero(&self, passage: &Passage) -> Option<Vec<Cut>> {
        let (last, list) = self.items.split_last()?;
        let stated = passage.expected_side(self.numbers[0].span.start);
        let is_list = *last == Some(0) && stated.is_none() && numbering::is_solution(list);
        is_list.then(|| {
            vec![Cut {
                start: 0,
                list: 0..list.len(),
            }]
        })
    }

    /// A size, that many columns, and so on. A last number may be a count or a closing 0.
    fn cut_by_sizes(&self, mut start: usize, must_end: bool) -> Option<Vec<Cut>> {
        let mut cuts = Vec::new();
        while let Some(&Some(size)) = self.items.get(start) {
            let list = start + 1..(start + 1).saturating_add(size as usize);
            let is_column = |item: &Item| item.is_some_and(|value| (0..=size).contains(&value));
            let is_list = self
                .items
                .get(list.clone())
                .is_some_and(|it| it.iter().all(is_column));
            if !is_list || list.len() < SMALLEST_TELLING_SIDE || !self.is_believable(start, &list) {
                break;
            }
            let next = list.end;
            cuts.push(Cut { start, list });
            start = next;
        }
        self.whole(cuts, must_end)
    }

    /// Lists of one length, after any spare numbers.
    fn cut_equally(&self, length: usize, must_end: bool) -> Option<Vec<Cut>> {
        if length < SMALLEST_TELLING_SIDE {
            return None;
        }
        let starts_solution = |&start: &usize| {
            self.items
                .get(start..start + length)
                .is_some_and(numbering::is_solution)
        };
        let first = (0..=MOST_SPARE)
            .filter(|&start| self.could_start_list(start))
            .find(starts_solution)
            .unwrap_or(0);
        let lists = (first..).step_by(length).map(|start| start..start + length);
        let cuts = lists
            .take_while(|list| list.end <= self.items.len() && self.is_believable(list.start, list))
            .map(|list| Cut {
                start: list.start,
                list,
            });
        self.whole(cuts.collect(), must_end)
    }

    /// Only a solution may share its line with another list.
    fn is_believable(&self, start: usize, list: &Range<usize>) -> bool {
        let has_own_lines = self.is_line_break(start) && self.is_line_break(list.end);
        has_own_lines || (!self.wraps(list) && numbering::is_solution(&self.items[list.clone()]))
    }

    fn wraps(&self, list: &Range<usize>) -> bool {
        (list.start + 1..list.end).any(|index| self.is_line_break(index))
    }

    /// The cuts, if they account for the stream. One that goes on in the next passage may end early.
    fn whole(&self, cuts: Vec<Cut>, must_end: bool) -> Option<Vec<Cut>> {
        let left = self.items.len() - cuts.last()?.list.end;
        let most_left = if must_end {
            MOST_SPARE
        } else {
            Size::MAX.get()
        };
        (left <= most_left).then_some(cuts)
    }

    /// The length of the longest solution at the start, or after spare numbers.
    fn length_of_first_solution(&self) -> Option<usize> {
        (0..=MOST_SPARE)
            .filter(|&start| self.could_start_list(start))
            .find_map(|start| {
                let rest = &self.items[start..];
                let distinct = count_distinct_at_start(rest);
                let mut lengths = (SMALLEST_TELLING_SIDE..=distinct).rev();
                lengths.find(|&length| numbering::is_solution(&rest[..length]))
            })
    }

    /// A number alone on its line, above a fuller line, is not the start of a wrapped list.
    fn could_start_list(&self, start: usize) -> bool {
        !self.is_line_break(start + 1) || self.is_line_break(start + 2)
    }

    /// The stream's length, if it is a column that names every column once, out of order.
    fn length_as_permutation(&self) -> Option<usize> {
        let values = || self.items.iter().flatten().copied();
        let is_list = numbers::is_permutation(values()) && !numbers::counts_up(values());
        (is_list && self.could_start_list(0)).then_some(self.items.len())
    }
}

fn count_distinct_at_start(items: &[Item]) -> usize {
    let is_new = |&(index, item): &(usize, &Item)| !items[..index].contains(item);
    items
        .iter()
        .take(Size::MAX.get())
        .enumerate()
        .take_while(is_new)
        .count()
}
