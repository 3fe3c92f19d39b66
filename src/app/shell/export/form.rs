use std::collections::BTreeMap;

use crate::export::Request;

/// A request while it is being edited.
#[derive(Clone, PartialEq)]
pub struct Form {
    /// It has the last good value of each field.
    pub request: Request,
    /// The text of each field that has been typed in, by the field's name.
    pub typed: BTreeMap<&'static str, String>,
    /// What is wrong with the first bad field among those on show.
    pub problem: Option<String>,
}

impl Form {
    pub fn new(request: Request) -> Self {
        Self {
            request,
            typed: BTreeMap::new(),
            problem: None,
        }
    }
}
