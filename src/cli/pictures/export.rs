//! `export`: from the flags and a board, a list or a search, to a request.

use std::{collections::HashSet, path::Path, slice, sync::Arc};

use super::{
    flags::{ExportFlags, ManyBoardsFlags},
    style::save,
};
use crate::{
    board::{Position, Regions, Size, Solution, Symmetry},
    catalogue::Filter,
    cli::{
        failure::Failure,
        input::{self, Content},
        output::note,
        progress::watched_blindly,
        regions, solving,
    },
    diagram::Diagram,
    export::{
        self, Arrangement, BoardPicture, BoardSet, ExportError, FileFormat, MapPicture, Request,
        SearchExtent, SearchTree, StepOptions, StepPicture, Steps, StepsLayout, Subject,
    },
    game::{Board, Edit},
    lesson::{Folding, Granularity, Language, Lesson, Method, Run, Wording},
    notation::{Entries, ReadOptions},
    words::{counted, grouped},
    work::Control,
};

pub fn run(flags: &ExportFlags, options: ReadOptions) -> Result<(), Failure> {
    let format = FileFormat::of(&flags.output)?;
    flags.sizes.check(format)?;
    let subject = match input::content(&flags.board, options)? {
        Content::One(board) => of_position(board, flags, format)?,
        Content::Text(name, reading) if reading.entries.len() > 1 => {
            of_list(&name, reading.entries, flags, format)?
        }
        Content::Text(name, reading) => {
            let position = reading
                .single()
                .map_err(|error| Failure::Refused(format!("{name}: {error}")))?;
            of_position(position.into(), flags, format)?
        }
    };
    let mut request = Request::new(subject);
    flags.look.apply(&mut request.style);
    flags.sizes.apply(&mut request.style);
    flags.drawings.apply(&mut request.style);
    save(&request, &flags.output)
}

fn of_position(board: Board, flags: &ExportFlags, format: FileFormat) -> Result<Subject, Failure> {
    let position = &board.position;
    if let Some(regions) = board.regions() {
        return region_puzzle(&board, regions, flags);
    }
    if let Some(method) = flags.search.trace {
        return search(method, board.position, flags, format);
    }
    let catalogue = solving::catalogue(position.clone(), flags.many.unique);
    if flags.one.map {
        let filter = Filter {
            selection: catalogue.selection(),
            ..board.position.into()
        };
        return Ok(MapPicture::new(filter.into()).into());
    }
    if flags.many.all {
        solving::any(&catalogue)?;
        let mut set = BoardSet::solutions(Arc::new(catalogue), None);
        let first = flags.many.from.map_or(1, u128::from);
        let limit = flags.many.limit.map_or(u128::MAX, u128::from);
        set.numbers = first..=first.saturating_add(limit - 1);
        return board_set(set, position.size(), flags);
    }
    let diagram = match flags.one.index {
        Some(index) => {
            let solution = solving::numbered(&catalogue, index.get())?;
            let solved = Diagram::completed(position, solution.squares());
            let added = solved.position.queens().without(position.queens());
            Diagram {
                accented: added.collect(),
                ..solved
            }
        }
        None => export::diagram_of(&board),
    };
    one_board(diagram, position, flags)
}

fn region_puzzle(
    board: &Board,
    regions: &Regions,
    flags: &ExportFlags,
) -> Result<Subject, Failure> {
    regions::refuse_flags([
        ("--trace", flags.search.trace.is_some()),
        ("--all", flags.many.all),
        ("--unique", flags.many.unique),
        ("--heat-map", flags.one.heat_map),
        ("--map", flags.one.map),
        ("--number", flags.one.number),
    ])?;
    let mut board = board.clone();
    if let Some(index) = flags.one.index {
        let solution = regions::numbered(&board.position, regions, index.get())?;
        board = board
            .edited(Edit::Solve(solution))
            .map_err(Failure::refused)?;
    }
    one_board(export::diagram_of(&board), &board.position, flags)
}

/// A heat map counts the solutions of `heat_position`.
fn one_board(
    mut diagram: Diagram,
    heat_position: &Position,
    flags: &ExportFlags,
) -> Result<Subject, Failure> {
    let one = &flags.one;
    if one.no_drawings {
        diagram.drawings.clear();
    }
    diagram.drawings.extend(flags.drawings.on(diagram.size())?);
    diagram.shade_attacks = one.threats;
    diagram.show_clashes = (diagram.show_clashes || one.threats || one.clashes) && !one.no_clashes;
    let number = one.number.then(|| overall_number(&diagram.position));
    Ok(Subject::from(BoardPicture {
        heat_position: Some(heat_position.clone()),
        shows_heat_map: one.heat_map,
        shows_marks: !one.no_marks,
        marks_solver: one.mark_solver,
        number: number.transpose()?,
        ..BoardPicture::new(diagram)
    }))
}

fn overall_number(position: &Position) -> Result<u128, Failure> {
    let solution = Solution::of(position)
        .ok_or_else(|| Failure::refused("--number needs a board that is a solution"))?;
    let all = solving::catalogue(Position::empty(position.size()), false);
    let numbers = Control::default()
        .in_passing(|control| all.numbers_of(slice::from_ref(&solution), control))?;
    let number = numbers.and_then(|numbers| *numbers.first()?);
    number.ok_or_else(|| Failure::refused("--number would take too long to count on this board"))
}

fn board_set(set: BoardSet, size: Size, flags: &ExportFlags) -> Result<Subject, Failure> {
    let many = &flags.many;
    Ok(Subject::from(BoardSet {
        arrangement: match (many.one_page, many.figure) {
            (true, _) => Arrangement::Poster,
            (_, true) => Arrangement::Figure,
            _ => Arrangement::Sheet,
        },
        columns: many.columns,
        numbering: many.numbering.unwrap_or_default(),
        shade_attacks: flags.one.threats,
        drawings: flags.drawings.on(size)?,
        ..set
    }))
}

/// The boards of a file themselves, rather than their solutions.
fn of_list(
    name: &str,
    entries: Entries,
    flags: &ExportFlags,
    format: FileFormat,
) -> Result<Subject, Failure> {
    let holds = format!("{name} holds {}", counted(entries.len(), "board"));
    if flags.one.map {
        return Err(Failure::Refused(format!("{holds}: a map is of one board")));
    }
    if let Some(index) = flags.one.index {
        let entry = usize::try_from(index.get() - 1)
            .ok()
            .and_then(|index| entries.get(index));
        let entry = entry.ok_or_else(|| {
            Failure::NoSolution(format!("there is no number {}: {holds}", grouped(index)))
        })?;
        let position = entry.board.as_ref().map_err(Failure::refused)?;
        let diagram = Diagram {
            show_clashes: true,
            ..Diagram::new(position.clone())
        };
        return one_board(diagram, position, flags);
    }
    if !flags.many.all {
        return Err(Failure::Refused(format!(
            "{holds}: draw them with --all, or one of them with --index"
        )));
    }

    // One more than a file holds is enough to be refused.
    let boards = readable_boards(name, &entries, &flags.many, format.capacity() + 1);
    let size = boards.first().ok_or(ExportError::Empty)?.1.size();
    let has_drawings = !flags.drawings.on(size)?.is_empty();
    if has_drawings && boards.iter().any(|(_, board)| board.size() != size) {
        return Err(Failure::Refused(format!(
            "{name} holds boards of several sizes, which cannot share one drawing"
        )));
    }
    let file_name = Path::new(name).file_name().unwrap_or_default();
    let title = match flags.board.source == "-" {
        true => "Boards".into(),
        false => file_name.to_string_lossy(),
    };
    let mut set = BoardSet::list(title, boards.len(), move |index| boards.get(index).cloned());
    set.numbers = 1..=u128::MAX;
    board_set(set, size, flags)
}

/// The boards that the flags select, under their numbers in the file.
fn readable_boards(
    name: &str,
    entries: &Entries,
    flags: &ManyBoardsFlags,
    most: usize,
) -> Vec<(String, Position)> {
    let most = flags.limit.map_or(u128::MAX, u128::from).min(most as u128) as usize;
    let first = flags.from.map_or(1, u128::from);
    let (mut boards, mut damaged, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let numbered = entries.iter().zip(1_u128..);
    for (entry, number) in numbered.skip_while(|&(_, number)| number < first) {
        match entry.board {
            Ok(position) if flags.unique && seen.contains(&position) => {}
            Ok(position) => {
                if flags.unique {
                    seen.extend(Symmetry::ALL.map(|symmetry| position.transformed(symmetry)));
                }
                boards.push((grouped(number), position));
            }
            Err(error) => damaged.push(error),
        }
        if boards.len() == most {
            break;
        }
    }
    if let Some(first) = damaged.first() {
        let count = counted(damaged.len(), "damaged board");
        note(format_args!("{name}: leaving out {count}: {first}"));
    }
    boards
}

fn search(
    method: Method,
    position: Position,
    flags: &ExportFlags,
    format: FileFormat,
) -> Result<Subject, Failure> {
    let search = &flags.search;
    let lesson = Lesson::starting_from(method, position)
        .map_err(Failure::refused)?
        .seeded(search.seed.unwrap_or(0));
    let extent = match &search.steps {
        Some(numbers) => SearchExtent::Steps(numbers.clone()),
        None if search.whole => SearchExtent::Whole,
        None => SearchExtent::FirstSolution,
    };
    let options = StepOptions {
        wording: Wording {
            labels: flags.look.labels,
            language: search.language.unwrap_or(Language::Plain),
        },
        sentence: !search.no_sentence,
        code: search.code,
        emphasis: search.emphasis,
    };
    if let Some(number) = search.step {
        let with_rival = search.side_by_side;
        let picture = |control: &_| StepPicture::at(lesson, number, with_rival, options, control);
        return Ok(watched_blindly(picture)?.into());
    }

    let is_picture = matches!(format, FileFormat::Png | FileFormat::Svg);
    let shapes_tree = search.direction.is_some() || search.no_rejected || search.fold;
    if !flags.many.figure && (is_picture || search.tree || shapes_tree) {
        let folding = match search.fold {
            true => Folding::Always,
            false => Folding::WhenLarge,
        };
        return Ok(Subject::from(SearchTree {
            extent,
            direction: search.direction,
            shows_rejected: !search.no_rejected,
            emphasis: search.emphasis,
            ..SearchTree::new(Run::new(lesson), flags.look.labels, folding)
        }));
    }

    let mut steps = Steps {
        extent,
        columns: flags.many.columns,
        with_rival: search.side_by_side,
        options,
        ..Steps::new(lesson, options.wording)
    };
    if flags.many.figure {
        steps.set_layout(StepsLayout::Strip);
    }
    let moves_only = search.moves_only.then_some(Granularity::MovesOnly);
    steps.grain = search.grain.or(moves_only).unwrap_or(steps.grain);
    Ok(steps.into())
}
