//! `export` and `worksheet`.

use std::{
    collections::HashSet,
    num::{NonZeroU16, NonZeroUsize},
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand};

use super::{
    drawings::DrawingFlags,
    failure::Failure,
    input::{self, BoardArgument, Content},
    output::note,
    progress::{Bar, watched},
    solving::{self, Choice},
};
use crate::{
    board::{Labels, Position, Size, Symmetry},
    catalogue::heat_map,
    coach::{Level, PuzzleName},
    diagram::{BoardTheme, Diagram, QueenColor},
    export::{
        self, Assignment, Boards, Delay, FileKind, Layout, Length, Paper, Pixels, Plan, Steps,
        Style, Subject, Worksheet,
    },
    game::Board,
    lesson::{Folding, Grain, Lesson, Method, Run},
    notation::{Entries, ReadOptions},
    random::fresh_seed,
    search::estimate::estimate,
    words::{counted, grouped},
    work::Control,
};

/// How far a search is followed in looking for its first solution.
const MOST_STEPS: u64 = 20_000_000;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Draw a position, solutions, a poster or a search as PNG, SVG, PDF or GIF
    Export(Box<Export>),
    /// Make a PDF of puzzles to hand out, with their answers
    Worksheet(Handout),
}

#[derive(Debug, Args)]
pub struct Export {
    #[command(flatten)]
    pub board: BoardArgument,
    /// The file to write; its extension decides the format
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub choice: Choice,
    /// With --all, a poster: every board on one page
    #[arg(long, requires = "all", conflicts_with_all = ["index", "trace", "heat_map"])]
    pub one_page: bool,
    /// With --one-page, how many boards stand in a row [default: what makes them largest]
    #[arg(
        long,
        value_name = "C",
        requires = "one_page",
        allow_negative_numbers = true
    )]
    pub columns: Option<NonZeroU16>,
    /// This method's search up to its first solution: its steps as GIF or PDF, its tree as PNG or SVG
    #[arg(long, value_enum, value_name = "METHOD", conflicts_with_all = ["index", "all", "unique", "heat_map", "arrow", "circle", "highlight", "lines_of"])]
    pub trace: Option<Method>,
    /// The longer side of the picture, from 16 to 16,384 [default: 1024; for a poster, 4096]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub pixels: Option<Pixels>,
    /// The printed width of a PDF or SVG in mm, cm, in or pt, such as 60mm
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    pub width: Option<Length>,
    /// How many milliseconds each frame of a GIF shows
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    pub delay: Option<Delay>,
    /// Shade attacked squares and mark queens that attack each other
    #[arg(long)]
    pub threats: bool,
    /// Show how many solutions pass through each square
    #[arg(long, conflicts_with = "all")]
    pub heat_map: bool,
    /// Leave out the pencil marks of a saved game
    #[arg(long)]
    pub no_marks: bool,
    /// Leave out the drawings of a saved game
    #[arg(long)]
    pub no_drawings: bool,
    /// How rows and columns are labelled
    #[arg(long, value_enum, default_value_t)]
    pub labels: Labels,
    /// Leave the margin transparent
    #[arg(long)]
    pub transparent: bool,
    /// The colours of the board
    #[arg(long, value_enum, default_value_t)]
    pub theme: BoardTheme,
    #[command(flatten)]
    pub page: PageFlags,
    /// With --trace, show the pseudocode beside each step
    #[arg(long, requires = "trace")]
    pub code: bool,
    /// With --trace, checknode beside expand, or any other method beside brute force
    #[arg(long, requires = "trace")]
    pub side_by_side: bool,
    /// With --trace, leave out the sentence of each step
    #[arg(long, requires = "trace")]
    pub no_sentence: bool,
    /// With --trace, only the steps that move a queen
    #[arg(long, requires = "trace")]
    pub moves_only: bool,
    /// With --trace min-conflicts, the seed
    #[arg(long, value_name = "S", requires = "trace")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub drawings: DrawingFlags,
}

#[derive(Debug, Args)]
pub struct Handout {
    /// From 6 to 20
    #[arg(value_name = "N", allow_negative_numbers = true)]
    side: Size,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// easy, medium or hard
    #[arg(long, default_value_t = Level::Medium)]
    level: Level,
    /// How many puzzles
    #[arg(
        long,
        value_name = "K",
        default_value = "6",
        allow_negative_numbers = true
    )]
    count: NonZeroUsize,
    /// Of the first puzzle; the others count upwards [default: a new one, which is printed as a note]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Leave out the pages of answers
    #[arg(long)]
    no_answers: bool,
    /// How rows and columns are labelled
    #[arg(long, value_enum, default_value_t)]
    labels: Labels,
    /// The colours of the boards
    #[arg(long, value_enum, default_value_t = BoardTheme::Print)]
    theme: BoardTheme,
    #[command(flatten)]
    page: PageFlags,
}

#[derive(Debug, Args)]
pub struct PageFlags {
    /// A line of text for the picture, or the title of a page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// Leave out the labels of rows and columns
    #[arg(long)]
    no_coordinates: bool,
    /// Black or white queens
    #[arg(long, value_enum, value_name = "COLOR", default_value_t)]
    queen_color: QueenColor,
    /// The pages of a sheet in PDF, a poster or a worksheet
    #[arg(long, value_enum, default_value_t)]
    paper: Paper,
    /// Turn the paper on its side
    #[arg(long)]
    landscape: bool,
}

impl PageFlags {
    fn style(&self, theme: BoardTheme) -> Style {
        Style {
            theme,
            caption: self.caption.clone().unwrap_or_default(),
            coordinates: !self.no_coordinates,
            queen_color: self.queen_color,
            paper: self.paper,
            landscape: self.landscape,
            ..Style::default()
        }
    }
}

impl Export {
    fn layout(&self) -> Layout {
        if self.one_page {
            Layout::Poster {
                columns: self.columns,
            }
        } else {
            Layout::Sheet
        }
    }

    fn style(&self, kind: FileKind) -> Result<Style, Failure> {
        if self.width.is_some() && !kind.is_vector() {
            return Err(Failure::Refused(format!(
                "--width is for a PDF or SVG; the size of a {kind} is set by --pixels"
            )));
        }
        if self.delay.is_some() && kind != FileKind::Gif {
            return Err(Failure::Refused(format!(
                "--delay is for a GIF, not for {kind}"
            )));
        }
        Ok(Style {
            pixels: self.pixels.unwrap_or(self.layout().pixels()),
            width: self.width,
            delay: self.delay,
            transparent: self.transparent,
            sentence: !self.no_sentence,
            code: self.code,
            ..self.page.style(self.theme)
        })
    }

    fn plan(&self, kind: FileKind, size: Size) -> Result<Plan, Failure> {
        Ok(Plan {
            kind,
            layout: self.layout(),
            shade_attacks: self.threats,
            labels: self.labels,
            drawings: self.drawings.on(size)?,
        })
    }
}

pub fn run(command: Command, options: ReadOptions) -> Result<(), Failure> {
    match command {
        Command::Export(arguments) => export(&arguments, options),
        Command::Worksheet(arguments) => worksheet(&arguments),
    }
}

fn export(arguments: &Export, options: ReadOptions) -> Result<(), Failure> {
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

fn worksheet(arguments: &Handout) -> Result<(), Failure> {
    FileKind::of(&arguments.output)?.check_among(Worksheet::KINDS, "a worksheet")?;
    let first = PuzzleName {
        size: arguments.side,
        level: arguments.level,
        seed: arguments.seed.unwrap_or_else(fresh_seed),
    };
    let assignment = Assignment {
        first,
        count: arguments.count.get(),
        answers: !arguments.no_answers,
        labels: arguments.labels,
    };
    let worksheet = watched(
        Bar::Shown,
        |_| Ok(0.0),
        |control| Worksheet::of(assignment, control),
    )?;
    let style = arguments.page.style(arguments.theme);
    save(&Subject::Worksheet(worksheet), &style, &arguments.output)?;
    if arguments.seed.is_none() {
        note(format_args!(
            "these puzzles start from --seed {}",
            first.seed
        ));
    }
    Ok(())
}

fn save(subject: &Subject, style: &Style, path: &Path) -> Result<(), Failure> {
    watched(
        Bar::Shown,
        |_| Ok(0.0),
        |control| export::save(subject, style, path, control),
    )?;
    if let Some(warning) = export::missing_signs(&style.caption) {
        note(warning);
    }
    Ok(())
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
    let most = if method.is_local_search() {
        lesson.steps_worth(most).max(2 * kind.capacity() as u64)
    } else {
        most
    };
    let run = Run::to_first_solution(lesson.clone(), most);
    if !is_tree {
        let grain = if arguments.moves_only {
            Grain::MovesOnly
        } else {
            Grain::EverySquare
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
