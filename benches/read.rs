//! Shows that ten times the text costs about ten times the time, for friendly and hostile texts.

use std::{hint::black_box, time::Instant};

use nqueens::internals::notation::{ReadOptions, read};

const SMALL: usize = 1 << 20;
const ROUNDS: usize = 3;

/// A name, and a text as its start, the part that repeats, and its end.
const TEXTS: &[(&str, [&str; 3])] = &[
    ("lists", ["", "1 5 8 6 3 7 2 4\n", ""]),
    ("lists from 0", ["", "0 4 7 5 2 6 1 3\n", ""]),
    (
        "right and wrong lists",
        ["", "0 4 7 5 2 6 1 3\n0 4 7 5 2 6 1 1\n", ""],
    ),
    ("a column", ["", "8\n1\n5\n8\n6\n3\n7\n2\n4\n", ""]),
    ("named values", ["", "A=2, B=4, C=1, D=3\n", ""]),
    (
        "spaced grids",
        ["", "Solution:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n", ""],
    ),
    (
        "labelled lists from 0",
        ["", "Solution 7: [0, 4, 7, 5, 2, 6, 1, 3]\n", ""],
    ),
    (
        "grids",
        [
            "",
            "Q.......\n....Q...\n.......Q\n.....Q..\n..Q.....\n......Q.\n.Q......\n...Q....\n\n",
            "",
        ],
    ),
    ("CSV", ["", "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n\n", ""]),
    (
        "JSON",
        ["[", r#"[".Q..","...Q","Q...","..Q."],"#, r#"["Q"]]"#],
    ),
    ("squares", ["", "a8 e7 h6 f5 c4 g3 b2 d1\n", ""]),
    ("pairs", ["", "[(1, 2), (2, 4), (3, 1), (4, 3)]\n", ""]),
    ("FEN", ["", "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4\n", ""]),
    (
        "prose",
        ["", "The meeting is moved to room 12 at 3 pm.\n", ""],
    ),
    ("tiny boards", ["", "Q\n\n", ""]),
    (
        "pairs in sentences",
        [
            "",
            "Row 1, column 2\nRow 2, column 4\nRow 3, column 1\nRow 4, column 3\n",
            "",
        ],
    ),
    ("tiny damaged boards", ["", "Q..\nab\n", ""]),
    ("one endless board", ["", "Q.\n", ""]),
    ("one endless line", ["", "1 ", ""]),
    ("endless pairs", ["[", "(1,2),", "]"]),
    ("empty brackets", ["", "[]", ""]),
    ("brackets never closed", ["", "a (\n", ""]),
    ("blank lines in brackets", ["[", "\n", "]"]),
    ("labels that count", ["", "1 . Q\n2 . Q\n", ""]),
    (
        "CSPLib blocks",
        ["letting n = 9\nletting blocks = [", "[1,2],\n", "]"],
    ),
];

fn seconds([start, part, end]: [&str; 3], length: usize) -> f64 {
    let text = [start, &part.repeat(length / part.len()), end].concat();
    let began = Instant::now();
    black_box(read(black_box(text.as_bytes()), ReadOptions::default())).ok();
    began.elapsed().as_secs_f64()
}

fn main() {
    println!(
        "{:<24} {:>10} {:>10} {:>6} {:>6}",
        "text", "1 MB", "10 MB", "ratio", "MB/s"
    );
    for &(name, text) in TEXTS {
        // In turn and for equally long, so that a busy machine slows both alike.
        let (mut small, mut large) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            let ten: f64 = (0..10).map(|_| seconds(text, SMALL + 1024)).sum();
            small = small.min(ten / 10.0);
            large = large.min(seconds(text, 10 * (SMALL + 1024)));
        }
        println!(
            "{name:<24} {:>7.1} ms {:>7.1} ms {:>6.1} {:>6.0}",
            small * 1e3,
            large * 1e3,
            large / small,
            10.0 / large
        );
    }
}
