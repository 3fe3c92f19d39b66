//! The values that a method's code holds at a step.

/// One call that has not returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackFrame {
    pub call: String,
    pub locals: String,
}

/// One entry of an array, with its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArrayCell {
    pub index: String,
    pub value: String,
    pub is_current: bool,
}

/// What the method's code holds at a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variables {
    /// The outermost call first.
    Stack(Vec<StackFrame>),
    Array {
        name: &'static str,
        cells: Vec<ArrayCell>,
        /// The other variables, such as `col = 2`.
        locals: String,
    },
}
