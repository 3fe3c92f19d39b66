//! A method's code: the procedure on show, and the whole program made from the same lines.
//!
//! Code is written as blocks between blank lines. A line that does something ends in tags such as
//! `@report`, by which steps name it. A block with no tags is a helper, which only the program has.

use serde::{Deserialize, Serialize};

/// The language of a listing. `Plain` is pseudocode.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    Plain,
    #[default]
    Python,
    Java,
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "Plain",
            Self::Python => "Python",
            Self::Java => "Java",
        }
    }

    /// What the listings in this language call the function that tests a square.
    pub fn safety_test_name(self) -> &'static str {
        match self {
            Self::Plain | Self::Python => "is_safe",
            Self::Java => "isSafe",
        }
    }
}

/// The three parts of backtracking. A tag of the same name marks a line as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Choose,
    Explore,
    Unchoose,
}

/// A method's source code in one programming language.
pub struct ProgramText {
    /// Its own procedures first, then the helpers that it shares with other methods.
    pub parts: &'static [&'static str],
    /// The statements that set it going, once `n` has been read.
    pub start: &'static str,
}

/// A method's source code in every language.
pub struct Code {
    pub plain: &'static [&'static str],
    pub python: ProgramText,
    pub java: ProgramText,
}

/// One line of a listing, with the tags by which steps refer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub text: &'static str,
    tags: &'static str,
}

impl CodeLine {
    fn parse(line: &'static str) -> Self {
        let (text, tags) = line.split_once('@').unwrap_or((line, ""));
        Self {
            text: text.trim_end(),
            tags,
        }
    }

    pub(in crate::lesson) fn tags(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.tags.split([' ', '@']).filter(|tag| !tag.is_empty())
    }

    pub fn role(&self) -> Option<Role> {
        self.tags().find_map(|tag| tag.parse().ok())
    }

    /// The line as a program has it, with its role as a comment.
    fn written(&self, comment: &str) -> String {
        match self.role() {
            Some(role) => format!("{}  {comment} {role}", self.text),
            None => self.text.to_owned(),
        }
    }
}

/// One procedure, and the line of it that has just run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<CodeLine>,
    pub highlighted: Option<usize>,
}

/// A procedure, or a group of imports or fields.
type Block = Vec<CodeLine>;

impl Code {
    fn blocks(&self, language: Language) -> impl Iterator<Item = Block> + use<> {
        let parts = match language {
            Language::Plain => self.plain,
            Language::Python => self.python.parts,
            Language::Java => self.java.parts,
        };
        parts
            .iter()
            .flat_map(|part| part.trim().split("\n\n"))
            .map(|block| block.lines().map(CodeLine::parse).collect())
    }

    /// The procedures that steps go through, the main one first.
    pub fn procedures(&self, language: Language) -> impl Iterator<Item = Block> + use<> {
        self.blocks(language)
            .filter(|block| block.iter().any(|line| !line.tags.is_empty()))
    }

    /// The procedure that has a line with this tag, or else the main one.
    pub(in crate::lesson) fn listing(&self, language: Language, tag: Option<&str>) -> Listing {
        let listings = self.procedures(language).map(|lines| Listing {
            highlighted: lines
                .iter()
                .position(|line| line.tags().any(|own| Some(own) == tag)),
            lines,
        });
        listings
            .min_by_key(|listing| listing.highlighted.is_none())
            .unwrap_or_default()
    }

    /// A program that prints what the method finds as grids; in plain words, the procedures alone.
    pub(in crate::lesson) fn program(&self, language: Language, title: &str) -> String {
        let comment = match language {
            Language::Plain | Language::Python => "#",
            Language::Java => "//",
        };
        let (imports, blocks): (Vec<_>, Vec<_>) = self
            .blocks(language)
            .map(|block| {
                let lines: Vec<_> = block.iter().map(|line| line.written(comment)).collect();
                lines.join("\n") + "\n"
            })
            .partition(|block| block.starts_with("import ") || block.starts_with("from "));
        let imports = imports.concat();
        match language {
            Language::Plain => blocks.join("\n"),
            Language::Python => format!(
                "\"\"\"N-Queens: {title}. Run it as: python3 queens.py 8\"\"\"\n\n\
                 import sys\n{imports}\n\n{}\n\n\
                 n = int(sys.argv[1]) if len(sys.argv) > 1 else 8\n{}\n",
                blocks.join("\n\n"),
                self.python.start
            ),
            Language::Java => {
                let main = format!(
                    "public static void main(String[] args) {{\n  \
                     n = args.length > 0 ? Integer.parseInt(args[0]) : 8;\n{}}}",
                    indented(self.java.start)
                );
                let members = format!("static int n;\n\n{}\n{main}", blocks.join("\n"));
                let gap = if imports.is_empty() { "" } else { "\n" };
                format!(
                    "// N-Queens: {title}. Run it as: java Queens.java 8\n\n\
                     {imports}{gap}public class Queens {{\n{}}}\n",
                    indented(&members)
                )
            }
        }
    }
}

fn indented(text: &str) -> String {
    text.lines()
        .map(|line| format!("  {line}").trim_end().to_owned() + "\n")
        .collect()
}
