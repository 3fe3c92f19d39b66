//! Everything the user can ask for, with its label and keys. Menus, buttons, shortcuts and the
//! sheet of keys all read this one table.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

use super::{
    desk::Tab,
    settings::{Appearance, Switch},
};
use crate::{
    board::{Size, Symmetry},
    diagram::BoardTheme,
    notation::Format,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Recursion,
    ChecknodeAndExpand,
    WhileLoop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open,
    Save,
    Export,
    Quit,

    Undo,
    Redo,
    Copy,
    CopyAs(Format),
    CopyPicture,
    Paste,
    OtherReading,
    Cancel,

    Larger,
    Smaller,
    TypeSize,
    Resize(Size),
    Clear,
    Transform(Symmetry),
    Cursor(Heading),
    ToggleQueen,
    Carry,
    Mark,
    Block,

    Solve,
    Check,
    Hint,
    RemoveCulprit,
    TakeBack,
    KeepMost,
    NewPuzzle,
    ClassicPuzzle,
    LeavePuzzle,

    First,
    Previous,
    Next,
    Last,
    GoTo,
    Random,
    Slideshow,
    Count,
    UseMyQueens,
    UseThisBoard,
    ClearFilter,
    NextProblem,
    CloseList,

    RunOrPause,
    StepOn,
    StepBack,
    NextSolution,
    ToStart,
    ToEnd,
    SwapTree,
    SideBySide,
    StartFromGame,
    Compare,
    Lesson(Preset),

    Show(Tab),
    Flip(Switch),
    SetAppearance(Appearance),
    SetBoardTheme(BoardTheme),
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    LargerText,
    SmallerText,
    NormalText,
    Menus,
    Keys,
    About,
}

use Command::*;

pub enum MenuItem {
    Do(Command),
    Submenu(&'static str, Vec<Command>),
    Rule,
}

/// The menu bar.
pub fn menus() -> [(&'static str, Vec<MenuItem>); 8] {
    use MenuItem::{Do, Rule, Submenu};
    let groups = |groups: &[&[Command]]| -> Vec<_> {
        groups
            .iter()
            .flat_map(|group| [Rule].into_iter().chain(group.iter().copied().map(Do)))
            .skip(1)
            .collect()
    };
    let with = |mut items: Vec<MenuItem>, more: Vec<MenuItem>| {
        items.extend(more);
        items
    };
    let turns = [
        Symmetry::QuarterTurn,
        Symmetry::ThreeQuarterTurn,
        Symmetry::FlipLeftRight,
        Symmetry::FlipTopBottom,
    ];

    let appearances = [Appearance::System, Appearance::Light, Appearance::Dark];
    let presets = [
        Preset::Recursion,
        Preset::ChecknodeAndExpand,
        Preset::WhileLoop,
    ];
    let headings = [Heading::Up, Heading::Down, Heading::Left, Heading::Right];
    [
        ("File", groups(&[&[Open, Save], &[Export], &[Quit]])),
        (
            "Edit",
            with(
                groups(&[&[Undo, Redo], &[Copy, CopyPicture]]),
                vec![
                    Submenu("Copy as", Format::ALL.map(CopyAs).into()),
                    Do(Paste),
                    Rule,
                    Do(Cancel),
                ],
            ),
        ),
        (
            "Board",
            with(
                groups(&[
                    &[Larger, Smaller, TypeSize],
                    &turns.map(Transform),
                    &[Clear],
                    &[ToggleQueen, Carry, Mark, Block],
                ]),
                vec![Submenu("Move the cursor", headings.map(Cursor).into())],
            ),
        ),
        (
            "Play",
            with(
                groups(&[
                    &[Solve, Check, Hint],
                    &[NewPuzzle, ClassicPuzzle, LeavePuzzle, Flip(Switch::Clock)],
                ]),
                vec![
                    Rule,
                    Submenu("Help on the board", Switch::AIDS.map(Flip).into()),
                ],
            ),
        ),
        (
            "Solutions",
            groups(&[
                &[First, Previous, Next, Last],
                &[GoTo, Random, Slideshow, Count],
                &[UseMyQueens, ClearFilter, UseThisBoard],
                &[NextProblem, CloseList],
            ]),
        ),
        (
            "Learn",
            groups(&[
                &[RunOrPause, StepOn, StepBack, NextSolution, ToStart, ToEnd],
                &presets.map(Lesson),
                &[
                    StartFromGame,
                    SwapTree,
                    SideBySide,
                    Flip(Switch::PauseAtSolutions),
                    Compare,
                ],
            ]),
        ),
        (
            "View",
            with(
                groups(&[
                    &Tab::ALL.map(Show),
                    &[ZoomIn, ZoomOut, ZoomToFit],
                    &[LargerText, SmallerText, NormalText],
                ]),
                vec![
                    Rule,
                    Submenu("Theme", appearances.map(SetAppearance).into()),
                    Submenu("Board colours", BoardTheme::ALL.map(SetBoardTheme).into()),
                    Do(Flip(Switch::Motion)),
                ],
            ),
        ),
        ("Help", groups(&[&[Keys, Menus, About]])),
    ]
}

impl MenuItem {
    pub fn commands(self) -> Vec<Command> {
        match self {
            Self::Do(command) => vec![command],
            Self::Submenu(_, commands) => commands,
            Self::Rule => Vec::new(),
        }
    }
}

impl Command {
    /// Those in the menus, and those that only a message offers.
    pub fn all() -> impl Iterator<Item = Self> {
        let in_menus = menus()
            .into_iter()
            .flat_map(|(_, items)| items)
            .flat_map(MenuItem::commands);
        in_menus.chain([OtherReading, RemoveCulprit, TakeBack, KeepMost])
    }

    pub fn label(self) -> &'static str {
        match self {
            Open => "Open…",
            Save => "Save…",
            Export => "Export…",
            Quit => "Quit",
            Undo => "Undo",
            Redo => "Redo",
            Copy => "Copy as text",
            CopyAs(Format::Grid) => "Grid",
            CopyAs(Format::List) => "List of columns",
            CopyAs(Format::Squares) => "Squares",
            CopyAs(Format::Fen) => "FEN",
            CopyAs(Format::Csv) => "CSV",
            CopyAs(Format::Json) => "JSON",
            CopyPicture => "Copy as a picture",
            Paste => "Paste a position",
            OtherReading => "Use the other reading",
            Cancel => "Cancel",
            Larger => "Larger board",
            Smaller => "Smaller board",
            TypeSize | Resize(_) => "Type a size",
            Clear => "Clear",
            Transform(symmetry) => match symmetry {
                Symmetry::Identity => "As it is",
                Symmetry::QuarterTurn => "Rotate right",
                Symmetry::HalfTurn => "Half a turn",
                Symmetry::ThreeQuarterTurn => "Rotate left",
                Symmetry::FlipLeftRight => "Flip left to right",
                Symmetry::FlipTopBottom => "Flip top to bottom",
                Symmetry::Transpose => "Flip about the falling diagonal",
                Symmetry::AntiTranspose => "Flip about the rising diagonal",
            },
            Cursor(Heading::Up) => "Cursor up",
            Cursor(Heading::Down) => "Cursor down",
            Cursor(Heading::Left) => "Cursor left",
            Cursor(Heading::Right) => "Cursor right",
            ToggleQueen => "Place or remove a queen",
            Carry => "Pick up or put down a queen",
            Mark => "Pencil mark",
            Block => "Block the square",
            Solve => "Solve from here",
            Check => "Check",
            Hint => "Hint",
            RemoveCulprit => "Remove that queen",
            TakeBack => "Take back the last moves",
            KeepMost => "Solve, keeping most queens",
            NewPuzzle => "New puzzle…",
            ClassicPuzzle => "Nauck's puzzle of 1850",
            LeavePuzzle => "Leave the puzzle",
            First => "First",
            Previous => "Previous",
            Next => "Next",
            Last => "Last",
            GoTo => "Go to a number",
            Random => "Random",
            Slideshow => "Slideshow",
            Count => "Count them",
            UseMyQueens => "Use my queens",
            UseThisBoard => "Use this board",
            ClearFilter => "Clear the filter",
            NextProblem => "Next problem",
            CloseList => "Close the list",
            RunOrPause => "Run or pause",
            StepOn => "Step",
            StepBack => "Back",
            NextSolution => "Next solution",
            ToStart => "To the start",
            ToEnd => "To the end",
            SwapTree => "Swap board and tree",
            SideBySide => "Side by side",
            StartFromGame => "Start from my queens",
            Compare => "Compare all",
            Lesson(Preset::Recursion) => "Recursion by rows",
            Lesson(Preset::ChecknodeAndExpand) => "Checknode against expand",
            Lesson(Preset::WhileLoop) => "The while loop",
            Show(Tab::Play) => "Play",
            Show(Tab::Solutions) => "Solutions",
            Show(Tab::Learn) => "Learn",
            Flip(Switch::Shading) => "Shade attacked squares",
            Flip(Switch::Preview) => "Preview under the pointer",
            Flip(Switch::Clashes) => "Mark queens that clash",
            Flip(Switch::EmptyLines) => "Warn of a line with no safe square",
            Flip(Switch::CheckEveryMove) => "Check after every move",
            Flip(Switch::HeatMap) => "Solutions through each square",
            Flip(Switch::Clock) => "Show the puzzle's clock",
            Flip(Switch::Motion) => "Motion",
            Flip(Switch::PauseAtSolutions) => "Pause at each solution",
            SetAppearance(Appearance::System) => "As the system",
            SetAppearance(Appearance::Light) => "Light",
            SetAppearance(Appearance::Dark) => "Dark",
            SetBoardTheme(theme) => theme.name(),
            ZoomIn => "Zoom in on the board",
            ZoomOut => "Zoom out",
            ZoomToFit => "Whole board",
            LargerText => "Larger text",
            SmallerText => "Smaller text",
            NormalText => "Normal text",
            Menus => "Go to the menus",
            Keys => "Keys",
            About => "About",
        }
    }

    /// The first is the one that menus show.
    pub fn keys(self) -> Vec<KeyboardShortcut> {
        let plain = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let shift = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
        let ctrl = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let ctrl_shift = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Open => vec![ctrl(Key::O)],
            Save => vec![ctrl(Key::S)],
            Export => vec![ctrl(Key::E)],
            Quit => vec![ctrl(Key::Q)],
            Undo => vec![ctrl(Key::Z)],
            Redo => vec![ctrl_shift(Key::Z), ctrl(Key::Y)],
            Copy => vec![ctrl(Key::C)],
            CopyPicture => vec![ctrl_shift(Key::C)],
            Paste => vec![ctrl(Key::V)],
            Cancel => vec![plain(Key::Escape)],
            Larger => vec![plain(Key::Plus), plain(Key::Equals)],
            Smaller => vec![plain(Key::Minus)],
            TypeSize => vec![plain(Key::N)],
            Transform(Symmetry::QuarterTurn) => vec![plain(Key::R)],
            Transform(Symmetry::FlipLeftRight) => vec![plain(Key::F)],
            Cursor(Heading::Up) => vec![plain(Key::ArrowUp)],
            Cursor(Heading::Down) => vec![plain(Key::ArrowDown)],
            Cursor(Heading::Left) => vec![plain(Key::ArrowLeft)],
            Cursor(Heading::Right) => vec![plain(Key::ArrowRight)],
            ToggleQueen => vec![plain(Key::Space), plain(Key::Enter)],
            Carry => vec![plain(Key::M)],
            Mark => vec![plain(Key::X)],
            Block => vec![plain(Key::B)],
            Solve => vec![plain(Key::S)],
            Check => vec![plain(Key::C)],
            Hint => vec![plain(Key::H)],
            NewPuzzle => vec![ctrl(Key::N)],
            First | ToStart => vec![plain(Key::Home)],
            Previous => vec![plain(Key::PageUp)],
            Next => vec![plain(Key::PageDown)],
            Last | ToEnd => vec![plain(Key::End)],
            GoTo => vec![ctrl(Key::G)],
            Random => vec![plain(Key::R)],
            NextProblem => vec![plain(Key::P)],
            RunOrPause => vec![plain(Key::Space)],
            StepOn => vec![plain(Key::ArrowRight), plain(Key::PageDown)],
            StepBack => vec![plain(Key::ArrowLeft), plain(Key::PageUp)],
            NextSolution => vec![plain(Key::S)],
            SwapTree => vec![plain(Key::T)],
            Show(Tab::Play) => vec![ctrl(Key::Num1)],
            Show(Tab::Solutions) => vec![ctrl(Key::Num2)],
            Show(Tab::Learn) => vec![ctrl(Key::Num3)],
            ZoomIn => vec![plain(Key::Z)],
            ZoomOut => vec![shift(Key::Z)],
            ZoomToFit => vec![plain(Key::Num0)],
            LargerText => vec![ctrl(Key::Plus), ctrl(Key::Equals)],
            SmallerText => vec![ctrl(Key::Minus)],
            NormalText => vec![ctrl(Key::Num0)],
            Menus => vec![plain(Key::F10)],
            Keys => vec![plain(Key::F1)],
            _ => Vec::new(),
        }
    }

    /// Whether it means anything on this tab.
    pub fn belongs_on(self, tab: Tab) -> bool {
        match self {
            Clear | Transform(_) | Carry | Mark | Solve | Check | Hint | RemoveCulprit
            | TakeBack | KeepMost | LeavePuzzle => tab == Tab::Play,
            First | Previous | Next | Last | GoTo | Random | Slideshow | Count | UseMyQueens
            | UseThisBoard | ClearFilter | NextProblem | CloseList => tab == Tab::Solutions,
            RunOrPause | StepOn | StepBack | NextSolution | ToStart | ToEnd | SwapTree
            | SideBySide | StartFromGame => tab == Tab::Learn,
            Cursor(_) | ToggleQueen | Block => tab != Tab::Learn,
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_of_a_tab_share_a_key() {
        for tab in Tab::ALL {
            let keys: Vec<_> = Command::all()
                .filter(|command| command.belongs_on(tab))
                .flat_map(Command::keys)
                .collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key:?} on {tab:?}");
            }
        }
    }
}
