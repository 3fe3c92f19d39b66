//! Seeded random boards and texts.

use itertools::join;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;

fn any_position() -> impl Strategy<Value = Position> {
    let sides = prop_oneof![8 => 1..=5usize, 4 => 6..=17usize, 1 => 18..=128usize];
    (
        sides,
        0..7u8,
        prop::collection::vec(any::<(usize, usize)>(), 0..40),
    )
        .prop_map(|(side, kind, squares)| {
            let mut board = testing::empty(side);
            if kind == 6 {
                // Blocks on every square, or on those of one colour, around one queen in most rows.
                let step = 1 + squares.len() % 2;
                let all = board.size().squares();
                for square in all.filter(|it| (it.row() + it.column()) % step == 0) {
                    board.block(square);
                }
                for (row, &(_, column)) in squares.iter().enumerate().take(side) {
                    board.place(Square::new(row, column % side));
                }
                return board;
            }
            if kind == 0 {
                // A solution on most sides.
                let columns = (1..side).step_by(2).chain((0..side).step_by(2));
                return board.with_queens(
                    columns
                        .enumerate()
                        .map(|(row, column)| Square::new(row, column)),
                );
            }
            for (index, (row, column)) in squares.into_iter().enumerate() {
                let (square, listed) = (Square::new(row % side, column % side), |column| {
                    Square::new(index, column)
                });
                match kind {
                    1 if row % 3 > 0 => board.block(square),
                    1 | 2 => board.place(square),
                    3 if index < side => board.place(listed(square.column())),
                    4 if index < side && row % 2 == 0 => board.place(listed(square.column())),
                    5 if index < side && row % 2 == 0 => board.place(listed(0)),
                    _ => {}
                }
            }
            board
        })
}

/// A case's text with pieces of other cases, or single bytes, written over it.
fn mangled_text() -> impl Strategy<Value = Vec<u8>> {
    let texts: Vec<_> = spellings().map(|(.., text)| text.into_bytes()).collect();
    let edits = prop::collection::vec(any::<(usize, usize, u8)>(), 0..6);
    (prop::sample::select(texts), edits).prop_map(|(mut text, edits)| {
        for (at, from, byte) in edits {
            let at = at % (text.len() + 1);
            let piece = SPELLINGS
                .bytes()
                .skip(from % SPELLINGS.len())
                .take(usize::from(byte % 8));
            text.splice(
                at..text.len().min(at + from % 3),
                piece.chain((byte > 230).then_some(from as u8)),
            );
        }
        text
    })
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_form_reads_back_what_it_wrote(positions in prop::collection::vec(any_position(), 1..7)) {
        for format in Format::iter() {
            let (mut text, mut written) = (Vec::new(), Vec::new());
            let mut writer = Writer::new(&mut text, format);
            for position in &positions {
                if let Ok(alone) = write(position, format) {
                    prop_assert_eq!(read(alone.as_bytes(), ReadOptions::default()).and_then(Reading::single), Ok(position.clone()), "{}", alone);
                }
                match writer.board(position) {
                    Ok(()) => written.push(Ok(position.clone())),
                    Err(refusal) => prop_assert!(format != Format::Json, "{}", refusal),
                }
            }
            writer.finish().unwrap();
            let entries = read(&text, ReadOptions::default()).unwrap_or_default().entries;
            let found: Vec<_> = entries.iter().map(|entry| entry.board).collect();
            prop_assert_eq!(found, written, "{}", String::from_utf8_lossy(&text));
        }
    }

    #[test]
    fn any_bytes_give_boards_or_a_message(bytes in prop_oneof![9 => mangled_text(), 1 => any::<Vec<u8>>()]) {
        match read(&bytes, ReadOptions { fallback_size: Some(Size::CHESS), ..ReadOptions::default() }) {
            Ok(reading) => prop_assert!(reading.entries.get(0).is_some_and(|entry| entry.line >= 1)),
            Err(error) => prop_assert!(!error.to_string().contains("--size"), "the window has no flags: {}", error),
        }
    }
}

/// Numbers of two digits look like other things than those of one, so each spelling meets many sizes.
#[test]
fn pairs_and_lists_are_read_whatever_joins_their_numbers() {
    for (side, base) in itertools::iproduct!([4, 6, 7, 10, 11, 12, 16, 23], [0, 1]) {
        let columns: Vec<_> = (1..side).step_by(2).chain((0..side).step_by(2)).collect();
        let places = || columns.iter().copied().enumerate();
        let queens = places().map(|(row, column)| Square::new(row, column));
        let expected = Ok(testing::empty(side).with_queens(queens));
        for link in ["-", "/", ":", "_", "=", "->", " => "] {
            let list = places().map(|(_, column)| column + base);
            let pair = |(row, column)| format!("{}{link}{}", row + base, column + base);
            let pairs = [" ", ", ", "; ", "\t", "\n"].map(|gap| join(places().map(pair), gap));
            let chain = ["-", "/", ":", "->"]
                .contains(&link)
                .then(|| join(list, link));
            for text in pairs.iter().chain(&chain) {
                assert_eq!(
                    read_text(text).and_then(Reading::single),
                    expected,
                    "{text}"
                );
            }
        }
    }
}
