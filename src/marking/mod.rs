//! Marking a list of boards, such as the output of a student's program.
//!
//! [`verdict::Verdict`] judges each board. `missing` counts the solutions that the list lacks,
//! `diagnosis` names the likely mistake, and `report` puts all of that in words.

pub mod diagnosis;
mod missing;
mod report;
#[cfg(test)]
mod tests;
pub mod verdict;
