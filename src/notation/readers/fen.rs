//! Finds FEN in a line or a web address, and leaves dates, paths and fractions alone.

use itertools::Itertools;
use regex::regex;

use crate::notation::{
    exact::fen::{self, PIECES},
    proposal::{Confidence, Draft, Proposal, Reader},
    text::Passage,
};

pub fn propose(passage: &Passage) -> Vec<Proposal> {
    let (mut certain, mut fractions) = (Vec::new(), Vec::new());
    let slashed = passage
        .line_texts()
        .filter(|it| it.contains('/') || it.contains("%2F"));
    for line in slashed {
        // What ends a word also ends a path or a query, and the fields after the board.
        let delimiter = regex!(r#"%20|\?[a-z]{2}|[ \t"',;:=`_+&#<>\[\](){}]"#);
        for word in delimiter.split(line).filter(|word| word.len() > 2) {
            let decoded = word.replace("%2F", "/");
            let rows = rows_of(&decoded);
            if is_board(&rows, word, line.trim()) {
                // `2/2` may also be a pair.
                let drafts = if word == "2/2" {
                    &mut fractions
                } else {
                    &mut certain
                };
                drafts.push(Draft::new(
                    passage,
                    passage.span_of(word),
                    fen::parse(&rows),
                ));
            }
        }
    }
    let proposal = |confidence, drafts| Proposal {
        reader: Reader::Fen,
        confidence,
        drafts,
        assumptions: Default::default(),
    };
    vec![
        proposal(Confidence::Exact, certain),
        proposal(Confidence::Sure, fractions),
    ]
}

fn is_foreign(sign: char) -> bool {
    !sign.is_ascii_digit() && !PIECES.contains(sign)
}

/// The parts between slashes, after any path that leads up to them.
fn rows_of(word: &str) -> Vec<&str> {
    let is_name = |part: &&str| part.matches(|c| is_foreign(c) && c.is_alphabetic()).count() > 1;
    let mut rows = word.trim_end_matches(['.', '/']).split('/').collect_vec();
    let path_length = rows.iter().rposition(is_name).map_or(0, |last| last + 1);
    rows.split_off(path_length)
}

/// Whether the rows are meant as a board, sound or damaged.
fn is_board(rows: &[&str], word: &str, line: &str) -> bool {
    if rows.len() < 2 || rows.iter().any(|row| row.starts_with('0')) {
        return false;
    }
    let signs = || rows.iter().flat_map(|row| row.chars());
    let foreign = signs().filter(|&sign| is_foreign(sign)).count();
    let has_queen = signs().any(|sign| matches!(sign, 'Q' | 'q'));
    let is_empty_board = rows.iter().all(|row| row.parse() == Ok(rows.len()));
    if rows.len() < 4 {
        // `2/2` is more often a count than an empty board.
        let stands_alone = line == word
            || line
                .strip_prefix(word)
                .is_some_and(|rest| rest.starts_with(" w "));
        return foreign == 0
            && line.starts_with(word)
            && (has_queen || (is_empty_board && stands_alone));
    }
    let has_piece = signs().any(char::is_alphabetic);
    is_empty_board || (has_piece && foreign <= usize::from(has_queen))
}
