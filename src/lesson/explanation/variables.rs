//! The values that a method's code holds at a step.

/// One call that has not returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackFrame {
    pub call: String,
    pub locals: String,
}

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
        /// The others, such as `col = 2`.
        locals: String,
    },
}
