//! The options of each subject, and of the style. Each is shown only where it changes the file.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::editor::Editor;
use crate::{
    board::{Drawing, Ink, Labels, Size},
    coach::PuzzleKind,
    diagram::{BoardTheme, PageColors, QueenColor, TreeDirection},
    export::{
        Arrangement, BoardPicture, BoardSet, ExportKind, FileFormat, Numbering, Paper, Request,
        SearchExtent, SearchTree, StepOptions, Steps, StepsLayout, Subject, Worksheet,
    },
    lesson::{Folding, Granularity, Language},
    words::capitalised,
};

/// What goes into the file.
pub fn main_options(editor: &mut Editor, request: &mut Request) {
    let kind = request.kind();
    let mut formats = kind.formats().to_vec();
    // In the same places for every subject, whichever is its usual one.
    formats.sort();
    if formats.len() > 1 {
        editor.segments(&mut request.format, &named(&formats, |it| it.to_string()));
    }
    match &mut request.subject {
        Subject::Board(picture) => board(editor, picture),
        Subject::Boards(set) => board_set(editor, set, request.format),
        Subject::Worksheet(sheet) => worksheet(editor, sheet),
        Subject::Step(step) => step_options(editor, &mut step.options, true),
        Subject::Steps(stretch) => steps(editor, stretch),
        Subject::Tree(search) => tree(editor, search),
        Subject::Plot(_) | Subject::Map(_) | Subject::Table(_) => {}
    }
    let has_paper = kind.has_paper(request.format);
    let style = &mut request.style;
    if has_paper {
        let papers = named(Paper::VARIANTS, |paper| paper.to_string());
        editor.section("Paper");
        editor.segments(&mut style.sizes.paper, &papers);
        editor.switch("Landscape", &mut style.sizes.landscape);
    }
    editor.text(
        if has_paper { "Title" } else { "Caption" },
        &mut style.caption,
    );
}

/// Sizes, labels and colours.
pub fn more_options(editor: &mut Editor, request: &mut Request) {
    size(editor, request);
    labels(editor, request);
    colors(editor, request);
}

fn board(editor: &mut Editor, board: &mut BoardPicture) {
    editor.section("Show");
    editor.switch("Threats", &mut board.diagram.shade_attacks);
    editor.switch("Clashes", &mut board.diagram.show_clashes);
    if board.heat_position.is_some() || board.diagram.heat.is_some() {
        editor.switch("Heat map", &mut board.shows_heat_map);
    }
    if !board.diagram.marks.is_empty() {
        editor.switch("Marks", &mut board.shows_marks);
    }
    if !board.diagram.drawings.is_empty() {
        editor.switch("Drawings", &mut board.shows_drawings);
    }
    if board.number.is_some() {
        editor.switch("Its number", &mut board.shows_number);
    }
    if !board.diagram.accented.is_empty() {
        editor.switch("Solver’s queens", &mut board.marks_solver);
    }
}

fn board_set(editor: &mut Editor, set: &mut BoardSet, format: FileFormat) {
    let sheet = if format == FileFormat::Gif {
        "Frames"
    } else {
        "Sheet"
    };
    let arrangements = [
        (Arrangement::Sheet, sheet),
        (Arrangement::Poster, "Poster"),
        (Arrangement::Figure, "Figure"),
    ];
    editor.segments(&mut set.arrangement, &arrangements);
    editor.range(1, &mut set.numbers);
    if set.arrangement != Arrangement::Sheet {
        editor.optional_count("Columns", &mut set.columns);
    }
    if set.arrangement == Arrangement::Figure {
        let numberings = [
            (Numbering::Numbers, "Its number"),
            (Numbering::Letters, "(a), (b), …"),
            (Numbering::None, "Nothing"),
        ];
        editor.menu("Under each board", &mut set.numbering, &numberings);
    }
    editor.section("Show");
    editor.switch("Threats", &mut set.shade_attacks);
    if !set.drawings.is_empty() {
        editor.switch("Drawings", &mut set.shows_drawings);
    }
}

fn worksheet(editor: &mut Editor, sheet: &mut Worksheet) {
    let kinds = named(&PuzzleKind::ALL, |kind| capitalised(&kind.to_string()));
    editor.segments(&mut sheet.first.kind, &kinds);
    sheet.first.level = sheet.first.category().clamped().level;
    let levels = named(sheet.first.kind.levels(), |level| {
        capitalised(&level.to_string())
    });
    editor.segments(&mut sheet.first.level, &levels);
    let mut side = sheet.first.size.get();
    editor.field("Size", &mut side, |text| match text.parse::<Size>() {
        Ok(size) => Ok(size.get()),
        Err(error) => Err(error.to_string()),
    });
    sheet.first.size = Size::new(side).unwrap_or(sheet.first.size);
    editor.number("Puzzles", 1, &mut sheet.count);
    editor.number("First seed", 0, &mut sheet.first.seed);
    editor.section("Show");
    editor.switch("Answers", &mut sheet.answers);
}

fn steps(editor: &mut Editor, steps: &mut Steps) {
    let mut layout = steps.layout;
    let layouts = [
        (StepsLayout::Slides, "One by one"),
        (StepsLayout::Strip, "As a strip"),
    ];
    editor.segments(&mut layout, &layouts);
    if layout != steps.layout {
        steps.set_layout(layout);
    }
    extent_menu(editor, &mut steps.extent);
    let grains = named(Granularity::VARIANTS, |grain| grain.name().to_owned());
    editor.menu("Detail", &mut steps.grain, &grains);
    if let SearchExtent::Steps(numbers) = &mut steps.extent {
        editor.range(0, numbers);
    }
    let is_slides = layout == StepsLayout::Slides;
    if !is_slides {
        editor.optional_count("Columns", &mut steps.columns);
    }
    step_options(editor, &mut steps.options, is_slides);
    if is_slides && steps.lesson.has_rival() {
        editor.switch("Side by side", &mut steps.with_rival);
    }
}

fn extent_menu(editor: &mut Editor, extent: &mut SearchExtent) {
    let range = match extent {
        SearchExtent::Steps(_) => extent.clone(),
        _ => SearchExtent::Steps(0..=100),
    };
    let choices = [
        (&SearchExtent::FirstSolution, "First solution"),
        (&SearchExtent::Whole, "Whole search"),
        (&range, "Chosen steps"),
    ];
    let mut chosen = &*extent;
    editor.menu("How far", &mut chosen, &choices);
    *extent = chosen.clone();
}

fn step_options(editor: &mut Editor, options: &mut StepOptions, has_room_for_code: bool) {
    if has_room_for_code && options.code {
        let languages = named(Language::VARIANTS, |language| language.name().to_owned());
        editor.menu("Language", &mut options.wording.language, &languages);
    }
    editor.section("Show");
    editor.switch("Sentence", &mut options.sentence);
    if has_room_for_code {
        editor.switch("Code", &mut options.code);
    }
    editor.switch("Golden discs", &mut options.emphasis);
}

fn tree(editor: &mut Editor, tree: &mut SearchTree) {
    extent_menu(editor, &mut tree.extent);
    if let SearchExtent::Steps(numbers) = &mut tree.extent {
        let mut last = *numbers.end();
        editor.number("Up to step", 0, &mut last);
        *numbers = 0..=last;
    }
    if !tree.has_nodes() {
        return;
    }
    let directions = [
        (None, "To fit the width"),
        (Some(TreeDirection::Down), "Downwards"),
        (Some(TreeDirection::Sideways), "Sideways"),
    ];
    editor.menu("Direction", &mut tree.direction, &directions);
    editor.section("Show");
    editor.switch("Attacked squares", &mut tree.shows_rejected);
    let mut is_unfolded = tree.folding != Folding::Always;
    editor.switch("Finished branches", &mut is_unfolded);
    if is_unfolded == (tree.folding == Folding::Always) {
        tree.folding = if is_unfolded {
            Folding::WhenLarge
        } else {
            Folding::Always
        };
    }
    editor.switch("Ring on the latest", &mut tree.emphasis);
}

fn size(editor: &mut Editor, request: &mut Request) {
    let (format, has_paper) = (request.format, request.kind().has_paper(request.format));
    let sizes = &mut request.style.sizes;
    if has_paper && format != FileFormat::Png {
        return;
    }
    editor.section("Size");
    if format != FileFormat::Gif && !has_paper {
        editor.optional("Printed width", &mut sizes.width);
    }
    if format != FileFormat::Pdf {
        editor.optional("Pixels", &mut sizes.pixels);
    }
    if format == FileFormat::Gif {
        editor.optional("Delay in ms", &mut sizes.delay);
    }
}

fn labels(editor: &mut Editor, request: &mut Request) {
    let kind = request.kind();
    let has_coordinates = match kind {
        ExportKind::Poster | ExportKind::Chart | ExportKind::Map | ExportKind::Table => return,
        ExportKind::Sheet if request.format != FileFormat::Gif => return,
        ExportKind::Tree => false,
        _ => true,
    };
    let follows_code = match &request.subject {
        Subject::Step(step) => step.options.code_decides_labels(),
        Subject::Steps(steps) => kind == ExportKind::Slides && steps.options.code_decides_labels(),
        _ => false,
    };
    editor.section("Rows and columns");
    if !follows_code {
        let names = named(&Labels::ALL, |labels| {
            String::from(match labels {
                Labels::Chess => "a1",
                Labels::FromZero => "From 0",
                Labels::FromOne => "From 1",
                Labels::FromOneUpward => "1 upward",
            })
        });
        editor.segments(&mut request.style.labels, &names);
    }
    if has_coordinates {
        editor.switch("Coordinates", &mut request.style.look.coordinates);
    }
}

fn colors(editor: &mut Editor, request: &mut Request) {
    let has_boards = !matches!(request.kind(), ExportKind::Tree | ExportKind::Chart);
    let drawings = match &request.subject {
        Subject::Board(board) if board.shows_drawings => &board.diagram.drawings,
        Subject::Boards(set) if set.shows_drawings => &set.drawings,
        _ => &BTreeSet::<Drawing>::new(),
    };
    let look = &mut request.style.look;
    editor.section("Colours");
    let themes = named(&BoardTheme::ALL, |theme| theme.name().to_owned());
    editor.segments(&mut look.theme, &themes);
    let usual = look.theme.colors();
    if has_boards {
        let queens = [
            (QueenColor::Black, "Black queens"),
            (QueenColor::White, "White queens"),
        ];
        editor.segments(&mut look.queen_color, &queens);
        editor.color("Light squares", &mut look.colors.light, usual.light);
        editor.color("Dark squares", &mut look.colors.dark, usual.dark);
    }
    let paper = PageColors::on_paper(look.theme).paper;
    editor.color("Margin", &mut look.colors.background, paper);
    for ink in BTreeSet::from_iter(drawings.iter().map(|drawing| drawing.ink)) {
        let name = match ink {
            Ink::Orange => "Orange ink",
            Ink::Blue => "Blue ink",
            Ink::Violet => "Violet ink",
            Ink::Green => "Green ink",
        };
        let mut color = look.colors.inks.remove(&ink);
        editor.color(name, &mut color, usual.ink(ink));
        look.colors.inks.extend(color.map(|color| (ink, color)));
    }
    if request.format != FileFormat::Gif {
        editor.new_row();
        editor.switch("Transparent margin", &mut look.transparent);
    }
}

/// Each choice with its name.
fn named<T: Copy>(choices: &[T], name: impl Fn(T) -> String) -> Vec<(T, String)> {
    Vec::from_iter(choices.iter().map(|&choice| (choice, name(choice))))
}
