mod properties;
mod writing;

use std::{fs, path::PathBuf};

use strum::IntoEnumIterator;

use super::{error::Cause, limits::LINE_LIMIT, text::buffer::CAPACITY, *};
use crate::{
    board::{Position, Size, Square},
    random::Random,
    testing::{self, position, size},
    work::Control,
};

const SPELLINGS: &str = include_str!("../../tests/data/positions/spellings.txt");

fn data(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/data/positions", path]
        .iter()
        .collect()
}

fn read_text(text: &str) -> Result<Reading, ReadError> {
    read(text.as_bytes(), ReadOptions::default())
}

/// A refusal without the line that it quotes.
fn refusal(text: &str, options: ReadOptions) -> ReadError {
    match read(text.as_bytes(), options).unwrap_err() {
        ReadError::Quoting(error, _) => *error,
        error => error,
    }
}

fn boards(reading: Reading) -> Vec<Position> {
    reading
        .entries
        .iter()
        .map(|entry| entry.board.unwrap())
        .collect()
}

/// The rows of a board, drawn without the writer.
fn drawn(position: &Position) -> Vec<String> {
    let sign = |square| match (
        position.queens().contains(square),
        position.blocked().contains(square),
    ) {
        (true, _) => 'Q',
        (_, true) => '#',
        _ => '.',
    };
    let side = position.size().get();
    (0..side)
        .map(|row| {
            (0..side)
                .map(|column| sign(Square::new(row, column)))
                .collect()
        })
        .collect()
}

/// The name, the expected boards and the text of each case.
fn spellings() -> impl Iterator<Item = (&'static str, &'static str, String)> {
    SPELLINGS.split("\n=== ").skip(1).map(|case| {
        let (heading, text) = case.split_once('\n').unwrap();
        let (name, expected) = heading.split_once(" => ").unwrap();
        (
            name,
            expected,
            text.replace("\\t", "\t").replace("\\e", "\x1b"),
        )
    })
}

/// What was read instead, unless it is what a case expects.
fn mismatch(bytes: &[u8], expected: &str) -> Option<Vec<String>> {
    let found: Vec<_> = match read(bytes, ReadOptions::default()) {
        Ok(reading) => reading.entries.iter().map(|entry| entry.board).collect(),
        Err(error) => vec![Err(error)],
    };
    let found: Vec<_> = found
        .iter()
        .map(|board| {
            board
                .as_ref()
                .map_or_else(|error| format!("!{error}"), |board| drawn(board).join("/"))
        })
        .collect();
    let agrees = |(found, expected): (&String, &str)| match expected {
        "A" => found == ".Q../...Q/Q.../..Q.",
        "B" => found == "..Q./Q.../...Q/.Q..",
        _ => expected
            .strip_prefix('!')
            .map_or(found == expected, |cause| found.contains(cause)),
    };
    let expected = expected.split(" & ");
    (found.len() != expected.clone().count() || !found.iter().zip(expected).all(agrees))
        .then_some(found)
}

#[test]
fn a_long_text_reports_its_progress_and_can_be_stopped() {
    for text in [
        "2 4 1 3\n".repeat(100_000),
        format!("[{}[2,4,1,3]]", "[2,4,1,3],".repeat(99_999)),
    ] {
        let control = Control::default();
        let read = || read_under(text.as_bytes(), ReadOptions::default(), &control);
        assert_eq!(read().unwrap().entries.len(), 100_000);
        assert!(control.fraction() > 0.4);
        control.cancel();
        assert_eq!(
            read().unwrap_err(),
            ReadError::Stopped(crate::work::Stopped)
        );
    }
}

#[test]
fn sample_files_are_read_or_refused_as_expected() {
    let cases: serde_json::Value =
        serde_json::from_slice(&fs::read(data("expected.json")).unwrap()).unwrap();
    for (name, case) in cases.as_object().unwrap() {
        let reading = read(&fs::read(data(name)).unwrap(), ReadOptions::default());
        let found = reading.and_then(|reading| {
            let entries = reading.entries.iter();
            let boards = entries.map(|entry| entry.board.map(|board| drawn(&board)));
            boards.collect::<Result<Vec<_>, _>>()
        });
        match (found, case["says"].as_str()) {
            (Err(error), Some(cause)) => {
                assert!(error.to_string().contains(cause), "{name}: {error}")
            }
            (found, _) => assert_eq!(serde_json::json!(found.unwrap()), case["boards"], "{name}"),
        }
    }
}

#[test]
fn what_programs_print_is_read_or_refused_with_its_cause() {
    let wrong: Vec<_> = spellings()
        .filter_map(|(name, expected, text)| Some((name, mismatch(text.as_bytes(), expected)?)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_the_fuzzer_found_gives_boards_or_a_message() {
    for file in fs::read_dir(data("fuzzed")).unwrap() {
        match read(
            &fs::read(file.unwrap().path()).unwrap(),
            ReadOptions::default(),
        ) {
            Ok(reading) => assert!(!reading.entries.is_empty()),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
}

/// Random texts seldom hit the short cases in which a rule leaves nothing for the next one.
#[test]
fn every_short_text_gives_boards_or_a_message() {
    const PIECES: [&str; 15] = [
        "Q", ".", "#", "-", "x", "a", "0", "1", "2", "3", "\n", ",", "|", "[", "]",
    ];
    for length in 1..=4 {
        for code in 0..PIECES.len().pow(length) {
            let pieces: Vec<_> = (0..length)
                .map(|at| PIECES[code / PIECES.len().pow(at) % PIECES.len()])
                .collect();
            for text in [pieces.concat(), pieces.join(" ")] {
                match read_text(&text) {
                    Ok(reading) => assert!(!reading.entries.is_empty(), "{text}"),
                    Err(error) => assert!(!error.to_string().is_empty(), "{text}"),
                }
            }
        }
    }
}

#[test]
fn column_labels_without_a_board_are_no_board() {
    for text in ["Q 2 1 0", "Q 1 2 3", "Q 1 2 3\nQ 1 2 3"] {
        assert!(read_text(text).is_err(), "{text}");
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    for (name, expected, text) in spellings() {
        for (end, mark) in [("\r\n", "\u{feff}"), ("\r", ""), ("\n", "")] {
            let text = format!("{mark}{text}\n").replace('\n', end);
            let utf16 =
                |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
            // Without its mark, UTF-16 is readable as far as it is ASCII.
            let wide = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
            let wide = wide
                .into_iter()
                .filter(|_| !mark.is_empty() || text.is_ascii());
            for bytes in wide.chain([text.clone().into_bytes()]) {
                assert_eq!(mismatch(&bytes, expected), None, "{name}, {end:?}");
            }
        }
    }
    assert_eq!(mismatch(b"L\xf6sung\nQ\xb7\n\xb7\xb7", "Q./.."), None);
    assert_eq!(
        read(
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0",
            ReadOptions::default()
        )
        .err(),
        Some(ReadError::NotText)
    );
}

#[test]
fn what_was_assumed_is_said_with_a_way_to_say_otherwise() {
    for (text, how, button, otherwise) in [
        (
            "2 - 1 -",
            "a list, columns counted from 1",
            "Count from 0",
            "c4 b2",
        ),
        (
            "*...\n....\n..*.\n....",
            "a grid, with * for a queen",
            "Read * as blocked",
            "#a4 #c2",
        ),
        (
            ".#..\n...#\n#...\n..#.",
            "a grid, with # for a blocked square",
            "Read # as queens",
            "b4 d3 a2 c1",
        ),
        (
            "Q...\n..x.\n....\n....",
            "a grid, with x for an empty square",
            "Read x as blocked",
            "a4 #c3",
        ),
    ] {
        let reading = read_text(text).unwrap();
        let [alternative] = reading.alternatives[..] else {
            panic!("{text}")
        };
        assert_eq!((&*reading.how, &*alternative.to_string()), (how, button));
        let other = read(
            text.as_bytes(),
            alternative.applied_to(ReadOptions::default()),
        );
        assert_eq!(other.unwrap().single(), Ok(position(4, otherwise)));
    }
    assert_eq!(read_text("Q.\n..").unwrap().alternatives, []);
}

#[test]
fn skipped_lines_are_named() {
    let skipped = |text: &str| read_text(text).unwrap().skipped();
    assert_eq!(skipped("\n2 4 1 3\n\n-----\n3 1 4 2"), None);
    assert_eq!(skipped("Found:\n2 4 1 3").unwrap(), "line 1");
    assert_eq!(
        skipped("3142\n\n2 4 1 3\nDone (0.1 s)").unwrap(),
        "lines 1 and 4"
    );
    let many = "Next:\n2 4 1 3\n".repeat(9);
    assert_eq!(skipped(&many).unwrap(), "lines 1, 3, 5, 7, 9 and others");
}

#[test]
fn packed_entries_are_found_by_their_index() {
    let mut random = Random::new(3);
    let boards: Vec<_> = (0..100)
        .map(|_| testing::random_position(&mut random, 128))
        .collect();
    let mut entries = Entries::default();
    let board_at = |index: usize| match index % 7 {
        0 => Err(Cause::Table.at(index)),
        _ => Ok(boards[index].clone()),
    };
    for index in 0..boards.len() {
        let (line, board) = (index * index, board_at(index));
        entries.push(Entry { line, board });
    }
    for index in 0..boards.len() {
        let Entry { line, board } = entries.get(index).unwrap();
        assert_eq!((line, board), (index * index, board_at(index)));
    }
    assert!(entries.get(boards.len()).is_none());
}

#[test]
fn a_given_base_settles_what_zeros_are() {
    let from = |base| ReadOptions {
        base: Some(base),
        ..ReadOptions::default()
    };
    assert_eq!(
        read(b"2 0 0 0", from(Base::One)).unwrap().single(),
        Ok(position(4, "b4"))
    );
    assert_eq!(
        read(b"2 0 0 0", from(Base::Zero)).unwrap().single(),
        Ok(position(4, "c4 a3 a2 a1"))
    );
    assert!(matches!(
        refusal("2 4 1 3", from(Base::Zero)),
        ReadError::At(1, Cause::ColumnOffBoard(4, ..))
    ));
}

#[test]
fn a_given_sign_may_be_a_digit() {
    let with = |queen, blocked| ReadOptions {
        queen,
        blocked,
        ..ReadOptions::default()
    };
    let twos = read(b"0 2 0 0\n0 0 0 2\n2 0 0 0\n0 0 2 0", with(Some('2'), None));
    assert_eq!(twos.unwrap().single(), Ok(position(4, "b4 d3 a2 c1")));
    let mixed = read(b"0 1 0 2\n2 0 0 1\n0 0 0 2\n0 0 0 0", with(None, Some('2')));
    assert_eq!(
        mixed.unwrap().single(),
        Ok(position(4, "b4 d3 #d4 #a3 #d2"))
    );
}

#[test]
fn every_damaged_board_keeps_its_cause() {
    let entries = read_text(&"2 4 1 3\n2 4 9 3\n".repeat(70_000))
        .unwrap()
        .entries;
    let last = entries.get(139_999).unwrap().board.unwrap_err();
    assert!(
        last.to_string().starts_with("line 140000 has column 9"),
        "{last}"
    );
}

#[test]
fn a_size_fills_in_for_the_text_but_never_contradicts_it() {
    let asked = ReadOptions {
        size: Some(size(6)),
        ..ReadOptions::default()
    };
    let present = ReadOptions {
        fallback_size: Some(size(8)),
        ..ReadOptions::default()
    };
    assert_eq!(
        refusal("b4 d5", ReadOptions::default()),
        Cause::MissingSize.at(1)
    );
    assert_eq!(
        read(b"b4 d5", asked).unwrap().single(),
        Ok(position(6, "b4 d5"))
    );
    for text in ["8x8: b4 d5", "2 4 1 3", "Q.\n..", "letting n = 5"] {
        assert!(
            matches!(
                refusal(text, asked),
                ReadError::At(1, Cause::SizeContradicted(..))
            ),
            "{text}"
        );
    }
    let reading = read(b"b4 d5", present).unwrap();
    assert_eq!(reading.how, "squares, on the present 8×8 board");
    let reading = read(b"b4 d3 a2 c1", present).unwrap();
    assert_eq!(reading.how, "squares");
    assert_eq!(reading.single(), Ok(position(4, "b4 d3 a2 c1")));
}

#[test]
fn several_boards_have_their_lines_and_are_not_one_board() {
    let reading = read_text("Found:\n2 4 1 3\n\n[3,\n1,\n4,\n2]\n2 4 9 3").unwrap();
    assert_eq!(
        reading
            .entries
            .iter()
            .map(|entry| entry.line)
            .collect::<Vec<_>>(),
        [2, 4, 8]
    );
    assert_eq!(reading.single(), Err(ReadError::SeveralBoards(3)));
}

#[test]
fn past_a_limit_comes_a_refusal_that_names_it() {
    let refusal = |text: String| read_text(&text).unwrap_err().to_string();
    let nested = |depth| format!("{}2, 4, 1, 3{}", "[".repeat(depth), "]".repeat(depth));
    assert!(read_text(&nested(16)).is_ok());
    assert!(refusal(nested(17)).contains("limit of 16"));
    assert!(refusal("2 ".repeat(129)).contains("1 to 128"));
    assert!(refusal(format!("Q{}\n", ".".repeat(128)).repeat(129)).contains("1 to 128"));
    assert!(refusal(["129"; 129].join("/")).contains("1 to 128"));
    assert!(refusal("129x129: a1".into()).contains("1 to 128"));
    assert!(refusal("Q".repeat(LINE_LIMIT + 9)).contains("past the limit of 1 MB"));
    assert_eq!(
        read(&vec![0; FILE_LIMIT + 1], ReadOptions::default()).err(),
        Some(ReadError::TooLong)
    );
}

/// Long enough for three passages, whose ends fall at different places within a board.
#[test]
fn long_runs_of_boards_are_cut_between_boards() {
    let labelled = "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .\n\n";
    for board in [
        "1 3 0 2\n",
        "4\n2\n4\n1\n3\n",
        "[1, 3, 0, 2], ",
        "(1,2)\n(2,4)\n(3,1)\n(4,3)\n",
        "1 2\n2 4\n3 1\n4 3\n\n",
        "b4, d3, a2, c1\n",
        "A=2 B=4 C=1 D=3\n",
        ". Q . .\n\n. . . Q\n\nQ . . .\n\n. . Q .\n\n",
        "-Q--\n---Q\nQ---\n--Q-\n----\n",
        ".Q..\n...Q\nQ...\n..Q.\n",
        "0;1;0;0\n0;0;0;1\n1;0;0;0\n0;0;1;0\n\n",
        "[1, 3, 0, 2]\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n",
        labelled,
    ] {
        let count = 5 * CAPACITY / 2 / board.len();
        let reading = read_text(&board.repeat(count)).unwrap();
        assert_eq!(reading.skipped(), None, "{board}");
        let last_line = 1 + (count - 1) * board.matches('\n').count();
        let last = reading.entries.get(count - 1).map(|entry| entry.line);
        assert!(last >= Some(last_line), "{board}");
        let expected = vec![position(4, "b4 d3 a2 c1"); count];
        assert!(boards(reading) == expected, "{board}");
    }
}

#[test]
fn a_bracket_may_close_after_any_number_of_boards() {
    let text = format!("[\n{}]", "2 4 1 3\n".repeat(5000));
    assert_eq!(
        boards(read_text(&text).unwrap()),
        vec![position(4, "b4 d3 a2 c1"); 5000]
    );
}

#[test]
fn a_long_plain_list_reads_as_a_short_one_does() {
    for lines in [
        "1 3 5 0 2 4\n2 5 1 4 0 3\n",
        "1 2 3 4 5\n2 1 3 5 5\n",
        "6 1 3 5 0 2 4\n6 2 5 1 4 0 3\n6 3 0 4 1 5 2\n6 4 2 0 5 3 1\n",
        "5 0 2 4 1 3\n5 1 3 0 2 4\n",
        "0 1 3 5 2 4\n0 2 4 1 3 5\n",
        "1 3 5 2 4 0\n1 4 2 5 3 0\n",
        "1 3 5 2 4 2 4 1 3 5\n1 4 2 5 3 2 5 3 1 4\n",
    ] {
        let short = boards(read_text(lines).unwrap());
        let long = boards(read_text(&lines.repeat(600)).unwrap());
        assert!(long.chunks(short.len()).all(|it| it == short), "{lines}");
    }
}
