//! What is written, and that it reads back.

use super::*;

fn stream(positions: &[Position], format: Format) -> Result<String, WriteError> {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, format);
    positions
        .iter()
        .try_for_each(|position| writer.board(position))?;
    writer.finish()?;
    Ok(String::from_utf8(text).unwrap())
}

#[test]
fn each_form_is_written_as_documented() {
    for format in Format::iter() {
        let expected = match format {
            Format::Grid => ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n",
            Format::List => "2 4 1 3\n3 1 4 2\n",
            Format::Squares => "b4 d3 a2 c1\nc4 a3 d2 b1\n",
            Format::Fen => "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n",
            Format::Csv => {
                "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n\n0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0\n"
            }
            Format::Json => {
                "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n"
            }
        };
        let mut text = Vec::new();
        let mut writer = Writer::new(&mut text, format);
        ["2 4 1 3", "3 1 4 2"]
            .iter()
            .for_each(|list| writer.solution(&testing::solution(list)).unwrap());
        writer.finish().unwrap();
        assert_eq!(String::from_utf8(text).unwrap(), expected);
        assert_eq!(stream(&[], format).unwrap(), "");
    }
    assert_eq!(
        write(&position(8, "b4 d5"), Format::Squares).unwrap(),
        "8x8: d5 b4\n"
    );
    assert_eq!(
        write(&position(4, "b4"), Format::List).unwrap(),
        "2 - - -\n"
    );
}

#[test]
fn a_writer_refuses_what_would_not_read_back() {
    assert!(matches!(
        write(&position(4, "#a1"), Format::Fen),
        Err(WriteError::BlockedSquares)
    ));
    assert!(matches!(
        write(&position(4, "a1 c1"), Format::List),
        Err(WriteError::SharedRow(..))
    ));
    assert!(matches!(
        write(&position(4, ""), Format::List),
        Err(WriteError::EmptyList)
    ));
    assert!(matches!(
        write(&position(1, ""), Format::Fen),
        Err(WriteError::EmptyFen)
    ));
    assert!(matches!(
        stream(&vec![position(1, "a1"); 2], Format::Csv),
        Err(WriteError::TinyAmongOthers)
    ));
    assert!(matches!(
        stream(&vec![position(4, "a4"); 4], Format::List),
        Err(WriteError::ListsLookAlike)
    ));
}

#[test]
fn a_stream_of_any_small_lists_reads_back() {
    let mut random = Random::new(2);
    for _ in 0..5000 {
        let (usual_side, choices) = (2 + random.below(4), 2 + random.below(5));
        let (mut text, mut written) = (Vec::new(), Vec::new());
        let mut writer = Writer::new(&mut text, Format::List);
        for _ in 0..2 + random.below(8) {
            let side = if random.below(4) == 0 {
                2 + random.below(4)
            } else {
                usual_side
            };
            let queen = |row| {
                random
                    .below(choices.min(side + 1))
                    .checked_sub(1)
                    .map(|column| Square::new(row, column))
            };
            let mut board = testing::empty(side).with_queens((0..side).filter_map(queen));
            if random.below(8) == 0 {
                board = testing::solution(["2 4 1 3", "1 3 5 2 4"][side % 2]).to_position();
            }
            if writer.board(&board).is_ok() {
                written.push(board);
            }
        }
        writer.finish().unwrap();
        let text = String::from_utf8(text).unwrap();
        assert_eq!(
            read_text(&text).map_or(Vec::new(), boards),
            written,
            "{text}"
        );
    }
}

#[test]
fn every_board_of_up_to_three_a_side_reads_back() {
    for side in 1..=3 {
        for mut code in 0..3usize.pow(side * side) {
            let mut board = testing::empty(side as usize);
            for square in board.size().squares() {
                [Position::clear, Position::place, Position::block][code % 3](&mut board, square);
                code /= 3;
            }
            for text in Format::iter().filter_map(|format| write(&board, format).ok()) {
                assert_eq!(
                    read_text(&text).and_then(Reading::single).as_ref(),
                    Ok(&board),
                    "{text}"
                );
            }
        }
    }
}
