//! Puzzles: their levels, names and limits.

use super::*;

fn set_up(name: PuzzleName) -> PuzzleSetup {
    generate(name, &Control::default()).unwrap()
}

fn puzzle(side: usize, level: Level, seed: u64) -> Position {
    set_up(PuzzleCategory::new(PuzzleKind::Blocks, level, side).with_seed(seed)).position
}

fn categories(kind: PuzzleKind) -> impl Iterator<Item = PuzzleCategory> {
    kind.sizes().flat_map(move |side| {
        kind.levels()
            .iter()
            .map(move |&level| PuzzleCategory::new(kind, level, side))
    })
}

/// The reasons of the hints that solve it.
fn hinted_reasons(puzzle: &PuzzleSetup) -> Vec<Reason> {
    let (mut position, mut reasons) = (puzzle.position.clone(), Vec::new());
    let rules = Rules {
        givens: puzzle.position.queens(),
        regions: puzzle.regions.as_deref(),
    };
    follow_hints(&mut position, rules, SquareSet::default(), |hint, _, _| {
        reasons.push(hint.reason.clone())
    });
    assert!(position.is_solved());
    reasons
}

fn level_of_step(reason: &Reason, kind: PuzzleKind) -> Level {
    match reason {
        Reason::WouldEmpty { .. } if kind == PuzzleKind::Blocks => Level::Medium,
        Reason::Confined(_) => Level::Medium,
        Reason::Chain { chain, .. } if chain.forced.len() <= 3 => Level::Tricky,
        Reason::Chain { .. } | Reason::SolutionPasses(_) => Level::Hard,
        _ => Level::Easy,
    }
}

#[test]
fn every_puzzle_has_one_solution_and_takes_the_reasoning_of_its_level() {
    for category in PuzzleKind::ALL.into_iter().flat_map(categories) {
        let PuzzleCategory { kind, level, size } = category;
        let seeds: &[u64] = if size.get() <= 10 {
            &[0, 1, u64::MAX]
        } else {
            &[0]
        };
        for &seed in seeds {
            let puzzle = set_up(category.with_seed(seed));
            let board = PlainBoard::new(&puzzle.position, puzzle.regions.as_deref());
            let steps = hinted_reasons(&puzzle);
            let hinted = steps
                .iter()
                .map(|reason| level_of_step(reason, kind))
                .max()
                .unwrap();
            assert_eq!(hinted, board.clone().level(kind), "{category}, {seed}");
            assert!(
                hinted == level || (hinted, level) == (Level::Tricky, Level::Hard),
                "{category}, {seed}"
            );
            assert_eq!(board.solutions().len(), 1, "{category}, {seed}");
            match &puzzle.regions {
                None => assert!(
                    (2..=size.get() * size.get() / 4).contains(&puzzle.position.blocked().len())
                ),
                Some(regions) => assert!(
                    puzzle.position.is_empty()
                        && regions
                            .all()
                            .all(|region| regions.squares(region).count() > 1)
                ),
            }
        }
    }
}

#[test]
fn neighbouring_regions_differ_for_colour_blind_eyes() {
    for name in categories(PuzzleKind::Regions)
        .flat_map(|category| [1, 2, 3].map(|seed| category.with_seed(seed)))
    {
        let regions = set_up(name).regions.unwrap();
        let color = |square| regions.color(regions.at(square));
        for square in name.size.squares() {
            for other in square
                .neighbours(name.size)
                .filter(|&other| regions.at(other) != regions.at(square))
            {
                assert!(
                    color(square).contrast(color(other)) >= 30,
                    "{name}: {} beside {}",
                    color(square),
                    color(other)
                );
            }
        }
    }
}

#[test]
fn a_chosen_hard_puzzle_opens_with_no_forced_move_and_is_the_one_its_seed_names() {
    let mut passed_over = 0;
    for seed in (0..300).step_by(25) {
        let from = PuzzleCategory::new(PuzzleKind::Blocks, Level::Hard, 9).with_seed(seed);
        let (name, puzzle) = choose(from, &Control::default()).unwrap();
        let board = PlainBoard::new(&puzzle.position, None);
        assert!(
            board.open.iter().all(|&unit| board.on(unit).len() > 1),
            "{name}"
        );
        assert_eq!(set_up(name), puzzle);
        passed_over += usize::from(name != from);
    }
    assert!(passed_over > 0);
}

#[test]
fn each_day_has_a_puzzle_of_its_own_that_can_be_reasoned_out() {
    let days = chrono::NaiveDate::from_ymd_opt(2026, 12, 26)
        .unwrap()
        .iter_days()
        .take(14);
    let mut puzzles = BTreeSet::new();
    for day in days {
        let name = daily_puzzle(day);
        assert!(day_of(name) == Some(day) && name.level < Level::Hard);
        assert_eq!(
            day_of(PuzzleName {
                level: Level::Hard,
                ..name
            }),
            None
        );
        assert!(puzzles.insert(set_up(name)));
    }
}

/// Whether the hints of an exercise show what its lesson teaches.
fn teaches(exercise: usize, steps: &[Reason], regions: Option<&Regions>) -> bool {
    let is_row = |step: &Reason| matches!(step, Reason::OnlySafeSquare(Unit::Line(Line::Row(_))));
    let chains = Vec::from_iter(steps.iter().filter_map(|step| match step {
        Reason::Chain { chain, .. } => Some(chain.forced.len()),
        _ => None,
    }));
    let first_region_is_a_line = match (&steps[0], regions) {
        (
            &Reason::WouldEmpty {
                unit: Unit::Region(region),
                ..
            },
            Some(regions),
        ) => {
            let squares = Vec::from_iter(regions.squares(region));
            Some([Square::row, Square::column].iter().any(|line| {
                squares
                    .iter()
                    .all(|&square| line(square) == line(squares[0]))
            }))
        }
        _ => None,
    };
    match exercise {
        0 => steps.iter().all(is_row),
        1 => !is_row(&steps[0]),
        2 => matches!(steps[0], Reason::WouldEmpty { .. }),
        3 => first_region_is_a_line == Some(true),
        4 => first_region_is_a_line == Some(false),
        5 => steps
            .iter()
            .take(3)
            .any(|step| matches!(step, Reason::Confined(found) if found.regions.len() == 2)),
        6 => {
            chains == [1]
                && steps
                    .iter()
                    .take(2)
                    .any(|step| matches!(step, Reason::Chain { .. }))
        }
        _ => chains.len() <= 3 && chains.iter().any(|&forced| forced > 1),
    }
}

#[test]
fn each_exercise_of_the_course_takes_the_technique_that_it_teaches() {
    for (index, exercise) in COURSE.iter().enumerate() {
        let puzzle = set_up(exercise.puzzle);
        assert!(
            teaches(index, &hinted_reasons(&puzzle), puzzle.regions.as_deref()),
            "{}",
            exercise.title
        );
    }
}

/// If this fails, saved games and shared seeds would no longer mean their puzzles.
#[test]
fn a_name_keeps_its_puzzle() {
    assert_eq!(
        puzzle(6, Level::Hard, 1),
        testing::position(6, "#c5 #a2 #c2")
    );
    assert_eq!(
        puzzle(8, Level::Easy, 1),
        testing::position(8, "a7 b4 g3 #d8 #h8 #d1")
    );
    assert_eq!(
        puzzle(10, Level::Medium, 1),
        testing::position(10, "a7 i6 #b5 #d5 #b4 #e4 #b3 #d3 #j3 #d2")
    );
    let mut digest = 0;
    let first_levels = [Level::Easy, Level::Medium, Level::Hard];
    for (side, level) in PuzzleKind::Blocks
        .sizes()
        .flat_map(|side| first_levels.map(|level| (side, level)))
    {
        let puzzle = puzzle(side, level, 1850);
        for square in puzzle.queens().iter().chain(puzzle.blocked().iter()) {
            digest =
                Random::new(digest ^ (square.row() * side + square.column()) as u64).next_u64();
        }
    }
    assert_eq!(digest, 0x8CF4_1B1D_3675_276F);
}

#[test]
fn a_name_keeps_its_tricky_or_region_puzzle() {
    let is_pinned_above = |category: &PuzzleCategory| {
        category.kind == PuzzleKind::Blocks && category.level != Level::Tricky
    };
    let mut digest = 0;
    for category in PuzzleKind::ALL
        .into_iter()
        .flat_map(categories)
        .filter(|category| !is_pinned_above(category))
    {
        let PuzzleSetup { position, regions } = set_up(category.with_seed(1850));
        let squares = position.queens().iter().chain(position.blocked().iter());
        let letters = regions
            .iter()
            .flat_map(|regions| regions.rows())
            .flat_map(String::into_bytes);
        for number in squares
            .map(|square| square.index(category.size) as u64)
            .chain(letters.map(u64::from))
        {
            digest = Random::new(digest ^ number).next_u64();
        }
    }
    assert_eq!(digest, 0xDF19_172C_F040_DFBF);
}

#[test]
fn seeds_name_different_puzzles() {
    for level in Level::ALL {
        assert_eq!(
            (0..20)
                .map(|seed| puzzle(9, level, seed))
                .collect::<BTreeSet<_>>()
                .len(),
            20
        );
    }
}

#[test]
fn a_puzzle_out_of_range_or_cancelled_is_refused() {
    let name = |side| PuzzleCategory::new(PuzzleKind::Blocks, Level::Easy, side).with_seed(0);
    let control = Control::default();
    for side in [5, 21] {
        let message = format!("a puzzle's size must be from 6 to 20, not {side}");
        assert_eq!(
            generate(name(side), &control).unwrap_err().to_string(),
            message
        );
    }
    control.cancel();
    assert_eq!(
        generate(name(8), &control),
        Err(PuzzleError::Stopped(Stopped))
    );
}

#[test]
fn levels_are_read_as_they_are_written() {
    for (level, word) in Level::ALL
        .into_iter()
        .zip(["easy", "medium", "tricky", "hard"])
    {
        assert_eq!((level.to_string(), word.parse()), (word.into(), Ok(level)));
        assert_eq!(serde_json::to_value(level).unwrap(), word);
    }
    assert_eq!(
        "evil".parse::<Level>(),
        Err(PuzzleError::UnknownLevel("evil".into()))
    );
}

#[test]
fn naucks_puzzle_has_two_solutions() {
    assert_eq!(nauck(), testing::position(8, "b4 d5"));
    assert_eq!(slow_solutions(&nauck()).len(), 2);
}
