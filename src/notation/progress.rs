//! Saying how far a pass over a text has come, and hearing a Cancel.

use std::ops::Range;

use crate::work::{Control, Stopped};

/// About a millisecond of reading.
const STRIDE_BYTES: usize = 16 << 10;

pub struct Progress<'a> {
    control: &'a Control,
    /// This pass's part of the whole work.
    share: Range<f64>,
    length: usize,
    next_report: usize,
}

impl<'a> Progress<'a> {
    pub fn new(control: &'a Control, share: Range<f64>, text: &str) -> Self {
        Self {
            control,
            share,
            length: text.len(),
            next_report: 0,
        }
    }

    pub fn advance(&mut self, unread_bytes: usize) -> Result<(), Stopped> {
        let done = self.length - unread_bytes;
        if done < self.next_report {
            return Ok(());
        }
        self.next_report = done + STRIDE_BYTES;
        self.control.report(
            self.share.start
                + (self.share.end - self.share.start) * done as f64 / self.length as f64,
        );
        self.control.check()
    }
}
