//! `export`: from a board, a list or a search to what is drawn.

use std::{collections::HashSet, path::Path};

use super::{flags::Export, page::save};
use crate::{
    board::{Position, Symmetry},
    catalogue::heat_map,
    cli::{
        failure::Failure,
        input::{self, Content},
        output::note,
        progress::{Bar, watched},
        solving::{self, Choice},
    },
    diagram::Diagram,
    export::{self, Boards, FileKind, Plan, Steps, Subject},
    game::Board,
    lesson::{Folding, Granularity, Lesson, Method, Run},
    notation::{Entries, ReadOptions},
    search::estimate::estimate,
    words::{counted, grouped},
    work::Control,
};

/// How far a search is followed in looking for its first solution.
const MOST_STEPS: u64 = 20_000_000;

pub fn run(arguments: &Export, options: ReadOptions) -> Result<(), Failure> {
    let kind = FileKind::of(&arguments.output)?;
    let style = arguments.style(kind)?;
    let subject = match input::content(&arguments.board, options)? {
        Content::One(board) => of_position(board, arguments, kind)?,
        Content::Text(name, reading) if reading.entries.len() > 1 => {
            of_list(&name, reading.entries, arguments, kind)?
        }
        Content::Text(name, reading) => {
            let position = reading
                .single()
                .map_err(|error| Failure::Refused(format!("{name}: {error}")))?;
            of_position(position.into(), arguments, kind)?
        }
    };
    save(&subject, &style, &arguments.output)
}

fn of_position(board: Board, arguments: &Export, kind: FileKind) -> Result<Subject, Failure> {
    let Choice {
        index, all, unique, ..
    } = arguments.choice;
    let position = &board.position;
    if let Some(method) = arguments.trace {
        return search(method, board.position, arguments, kind);
    }
    let plan = arguments.plan(kind, position.size())?;
    let catalogue = solving::catalogue(position.clone(), unique);
    if all {
        solving::any(&catalogue)?;
        let last = arguments.choice.limit.map_or(u128::MAX, u128::from);
        let seconds = |control: &Control| catalogue.seconds_to_reach(last, control);
        let boards = watched(Bar::Hidden, seconds, |control| {
            Boards::solutions(&catalogue, 1..=last, &plan, control)
        })?;
        return Ok(Subject::Boards(boards));
    }
    let diagram = match index {
        Some(index) => {
            let solution = solving::numbered(&catalogue, index.get())?;
            Diagram::completed(position, solution.squares())
        }
        None => export::diagram_of(&board),
    };
    one_board(diagram, position, plan, arguments)
}

/// A heat map counts the solutions of `question`.
fn one_board(
    mut diagram: Diagram,
    question: &Position,
    plan: Plan,
    arguments: &Export,
) -> Result<Subject, Failure> {
    if arguments.no_marks {
        diagram.marks = Default::default();
    }
    if arguments.no_drawings {
        diagram.drawings.clear();
    }
    diagram.drawings.extend(plan.drawings);
    diagram.shade_attacks = arguments.threats;
    diagram.show_clashes |= arguments.threats;
    diagram.labels = arguments.labels;
    if arguments.heat_map {
        let seconds = |control: &Control| Ok(estimate(question, control)?.seconds);
        let map = watched(Bar::Shown, seconds, |control| heat_map(question, control))?;
        diagram.heat = Some(map);
    }
    Ok(Subject::Board(diagram))
}

/// The boards of a file themselves, rather than their solutions.
fn of_list(
    name: &str,
    entries: Entries,
    arguments: &Export,
    kind: FileKind,
) -> Result<Subject, Failure> {
    let Choice {
        index,
        all,
        limit,
        unique,
    } = arguments.choice;
    let holds = format!("{name} holds {}", counted(entries.len(), "board"));
    if let Some(index) = index {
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
        let plan = arguments.plan(kind, position.size())?;
        return one_board(diagram, position, plan, arguments);
    }
    if !all {
        return Err(Failure::Refused(format!(
            "{holds}: draw them with --all, or one of them with --index"
        )));
    }

    // One more than a file holds is enough to be refused.
    let most = limit
        .map_or(u128::MAX, u128::from)
        .min(kind.capacity() as u128 + 1) as usize;
    let (mut boards, mut damaged, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for (entry, number) in entries.iter().zip(1_usize..) {
        match entry.board {
            Ok(position) if unique && seen.contains(&position) => {}
            Ok(position) => {
                if unique {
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
    let size = boards.first().ok_or(export::ExportError::Empty)?.1.size();
    let plan = arguments.plan(kind, size)?;
    if !plan.drawings.is_empty() && boards.iter().any(|(_, board)| board.size() != size) {
        return Err(Failure::Refused(format!(
            "{name} holds boards of several sizes, which cannot share one drawing"
        )));
    }
    let title = Path::new(name)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let title = if arguments.board.source == "-" {
        "Boards"
    } else {
        &title
    };
    let boards = Boards::listed(title, boards, &plan, &Control::default())?;
    Ok(Subject::Boards(boards))
}

fn search(
    method: Method,
    position: Position,
    arguments: &Export,
    kind: FileKind,
) -> Result<Subject, Failure> {
    let lesson = Lesson::starting_from(method, position)
        .map_err(Failure::refused)?
        .seeded(arguments.seed.unwrap_or(0));
    let is_tree = matches!(kind, FileKind::Png | FileKind::Svg);
    // Far more than a file holds, even where most steps are left out.
    let most = if is_tree {
        MOST_STEPS
    } else {
        256 * kind.capacity() as u64
    };
    // Each step of a local search moves a queen, and may weigh the whole board.
    let most = if !method.is_exhaustive() {
        lesson.steps_worth(most).max(2 * kind.capacity() as u64)
    } else {
        most
    };
    let run = Run::to_first_solution(lesson.clone(), most);
    if !is_tree {
        let grain = if arguments.moves_only {
            Granularity::MovesOnly
        } else {
            Granularity::EverySquare
        };
        let steps = Steps::of(
            lesson,
            0..=run.number(),
            grain,
            arguments.labels,
            kind,
            &Control::default(),
        )?;
        let steps = if arguments.side_by_side {
            steps.with_rival(&Control::default())?
        } else {
            steps
        };
        return Ok(Subject::Steps(Box::new(steps)));
    }
    if run.number() == most {
        return Err(Failure::Refused(format!(
            "the first solution lies beyond the limit of {} steps",
            grouped(most)
        )));
    }
    let overview = run.overview(arguments.labels, Folding::WhenLarge);
    Ok(Subject::Figure(export::overview_figure(
        &overview,
        arguments.theme,
    )))
}
