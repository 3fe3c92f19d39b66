//! The puzzle of the day, which depends on the date alone.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Level, PuzzleCategory, PuzzleKind, PuzzleName};

/// The week gets harder as it goes, and every day can be reasoned out.
pub fn daily_puzzle(date: NaiveDate) -> PuzzleName {
    let (kind, level, side) = match date.weekday() {
        Weekday::Mon => (PuzzleKind::Regions, Level::Easy, 7),
        Weekday::Tue => (PuzzleKind::Blocks, Level::Medium, 9),
        Weekday::Wed => (PuzzleKind::Regions, Level::Medium, 8),
        Weekday::Thu => (PuzzleKind::Blocks, Level::Tricky, 8),
        Weekday::Fri => (PuzzleKind::Regions, Level::Medium, 10),
        Weekday::Sat => (PuzzleKind::Regions, Level::Tricky, 8),
        Weekday::Sun => (PuzzleKind::Regions, Level::Tricky, 9),
    };
    let digits = u64::from(date.year_ce().1) * 10_000 + u64::from(date.month() * 100 + date.day());
    PuzzleCategory::new(kind, level, side).with_seed(digits)
}

/// The day whose puzzle this is, if any.
pub fn day_of(name: PuzzleName) -> Option<NaiveDate> {
    let digits = u32::try_from(name.seed)
        .ok()
        .filter(|digits| (20_000_000..100_000_000).contains(digits))?;
    let date = NaiveDate::from_ymd_opt((digits / 10_000) as i32, digits / 100 % 100, digits % 100)?;
    (daily_puzzle(date) == name).then_some(date)
}
