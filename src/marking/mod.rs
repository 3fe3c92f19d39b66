//! Marking a list of boards, such as the output of a student's program.

pub mod diagnosis;
pub mod verdict;
