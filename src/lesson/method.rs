use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    #[default]
    Backtrack,
    BruteForce,
    OnePerColumn,
    Permutations,
    Checknode,
    Expand,
    While,
    FewestFirst,
    MinConflicts,
}

/// What a method's `tried` counter counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    FullBoards,
    Backtracking,
    Repair,
}

impl Method {
    /// The classic ones first.
    pub const ALL: [Self; 9] = [
        Self::Backtrack,
        Self::BruteForce,
        Self::OnePerColumn,
        Self::Permutations,
        Self::Checknode,
        Self::Expand,
        Self::While,
        Self::FewestFirst,
        Self::MinConflicts,
    ];

    pub(super) fn kind(self) -> Kind {
        match self {
            Self::BruteForce | Self::OnePerColumn | Self::Permutations => Kind::FullBoards,
            Self::MinConflicts => Kind::Repair,
            _ => Kind::Backtracking,
        }
    }

    /// Whether it can start from a position with queens and blocks.
    pub fn backtracks(self) -> bool {
        self.kind() == Kind::Backtracking
    }

    pub fn is_recursive(self) -> bool {
        self.backtracks() && self != Self::While
    }

    /// Its name on the command line.
    pub fn flag(self) -> String {
        clap::ValueEnum::to_possible_value(&self)
            .map_or_else(String::new, |value| value.get_name().to_owned())
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Backtrack => "Recursive backtracking",
            Self::BruteForce => "Brute force",
            Self::OnePerColumn => "One per column",
            Self::Permutations => "Permutations",
            Self::Checknode => "Checknode",
            Self::Expand => "Expand",
            Self::While => "While loop by columns",
            Self::FewestFirst => "Fewest first",
            Self::MinConflicts => "Min-conflicts",
        }
    }

    /// What one unit of its work is, in the singular.
    pub fn unit(self) -> &'static str {
        if self.kind() == Kind::FullBoards {
            "board"
        } else {
            "square"
        }
    }

    /// The boards that it judges, where that has a formula.
    pub fn formula(self) -> Option<&'static str> {
        match self {
            Self::BruteForce => Some("C(n², n)"),
            Self::OnePerColumn => Some("nⁿ"),
            Self::Permutations => Some("n!"),
            _ => None,
        }
    }

    pub fn idea(self) -> &'static str {
        match self {
            Self::Backtrack => {
                "Fill the rows from the top, testing each square before a queen goes on it. When a row has no safe \
                 square, take the last queen back. One failed test rules out every board that starts that way, \
                 though the work still grows exponentially."
            }
            Self::BruteForce => {
                "Put n queens on the board in every possible way, and look for attacks only when all are down. It \
                 learns nothing from a failure, so it judges C(n², n) boards."
            }
            Self::OnePerColumn => {
                "Two queens cannot share a column, so give each its own and turn their rows like an odometer. It \
                 still judges only full boards: nⁿ of them."
            }
            Self::Permutations => {
                "Give every queen its own row and its own column, so that only diagonals can go wrong. That leaves \
                 n! full boards, far fewer than nⁿ and far more than backtracking visits."
            }
            Self::Checknode => {
                "The textbook form of backtracking: call the procedure on every child, and let it ask on arrival \
                 whether the node is promising. It pays one call for each square tried."
            }
            Self::Expand => {
                "A node first tests all its children, then descends into the safe ones. It tries the same squares \
                 as checknode, but never spends a call on a hopeless child."
            }
            Self::While => {
                "Backtracking without recursion: an array remembers the row of each column's queen, and one loop \
                 steps right or left. It tries just as many squares, and needs no call stack."
            }
            Self::FewestFirst => {
                "Keep track of the safe squares, and always fill the row or column that has the fewest. Each step \
                 costs more, but dead ends show up early, so the tree is much smaller."
            }
            Self::MinConflicts => {
                "Start with a full board, and keep moving an attacked queen to the least attacked square of its \
                 row. It finds one solution quickly even on huge boards, but cannot list them all or prove that \
                 there is none."
            }
        }
    }

    /// Pseudocode. `Run::line` says which line a step belongs to.
    pub fn code(self) -> &'static [&'static str] {
        match self {
            Self::Backtrack => &[
                "solve(row):",
                "  if no row is left: report; return",
                "  for each column, left to right:",
                "    if is_safe(row, column):",
                "      place(row, column)",
                "      solve(next row)",
                "      remove(row, column)",
            ],
            Self::BruteForce => &[
                "for each choice of n squares:",
                "  put a queen on each",
                "  if no pair attacks:",
                "    report the board",
            ],
            Self::OnePerColumn => &[
                "for each choice of a row per column:",
                "  put a queen in each column",
                "  if no pair attacks:",
                "    report the board",
            ],
            Self::Permutations => &[
                "for each order of the n columns:",
                "  give each row its column",
                "  if no pair shares a diagonal:",
                "    report the board",
            ],
            Self::Checknode => &[
                "checknode(v):",
                "  if promising(v):",
                "    if v is a full board:",
                "      report v",
                "    else for each child u of v:",
                "      checknode(u)",
                "  return",
            ],
            Self::Expand => &[
                "expand(v):",
                "  for each child u of v:",
                "    if promising(u):",
                "      keep u",
                "  for each kept u:",
                "    if u is a full board: report u",
                "    else: expand(u)",
                "  return",
            ],
            Self::While => &[
                "c = first column",
                "while c is on the board:",
                "  lift c's queen, if it has one",
                "  do row[c] += 1 until safe or off",
                "  if off: reset row[c]; c -= 1",
                "  else: place the queen",
                "    if c is last: report the board",
                "    else: c += 1",
            ],
            Self::FewestFirst => &[
                "solve():",
                "  if n queens stand: report; return",
                "  line = the one with fewest safe",
                "  for each safe square of line:",
                "    place(square)",
                "    solve()",
                "    remove(square)",
            ],
            Self::MinConflicts => &[
                "put a queen at random in each row",
                "while some queen is attacked:",
                "  lift an attacked queen, at random",
                "  put it on the least attacked",
                "    square of its row",
                "  after 50n moves: start again",
                "report the board",
            ],
        }
    }
}
