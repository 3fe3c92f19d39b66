//! The numbers in a text.

use itertools::Itertools;

use super::Span;

/// A number as it is written: `7`, `-1`, `3.`, `1.0e+00` or `0.25`.
#[derive(Clone, Debug)]
pub struct Number {
    pub span: Span,
    /// `None` unless it is whole. One that is too large is `i32::MAX`.
    pub value: Option<i32>,
}

pub fn find_all(text: &str) -> Vec<Number> {
    let bytes = text.as_bytes();
    let mut numbers = Vec::new();
    let mut offset = 0;
    while let Some(skipped) = bytes[offset..].iter().position(u8::is_ascii_digit) {
        let number = scan(text, offset + skipped);
        offset = number.span.end;
        numbers.push(number);
    }
    numbers
}

/// The number whose first digit is at `first_digit`.
fn scan(text: &str, first_digit: usize) -> Number {
    let bytes = text.as_bytes();
    let end_of_digits = |from: usize| {
        from + bytes[from..]
            .iter()
            .take_while(|it| it.is_ascii_digit())
            .count()
    };
    let start = first_digit - usize::from(has_minus_sign(&bytes[..first_digit]));
    let whole_end = end_of_digits(first_digit);
    let end = match bytes[whole_end..] {
        [b'.', b'0'..=b'9', ..] => {
            let fraction_end = end_of_digits(whole_end + 1);
            match bytes[fraction_end..] {
                [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => end_of_digits(fraction_end + 2),
                _ => fraction_end,
            }
        }
        [b'.', b'.', ..] => whole_end,
        [b'.', ..] => whole_end + 1,
        _ => whole_end,
    };
    Number {
        span: start..end,
        value: whole_value(&text[start..end]),
    }
}

/// A dash is a minus sign unless it joins the number to something, as in `1-2` or `n-1`.
fn has_minus_sign(before: &[u8]) -> bool {
    match *before {
        [.., joined, b'-'] => !joined.is_ascii_alphanumeric() && !b"-])}".contains(&joined),
        [b'-'] => true,
        _ => false,
    }
}

/// The value of a word that is a whole number, however it is written.
pub fn whole_value(word: &str) -> Option<i32> {
    word.parse().ok().or_else(|| {
        let is_numeral = word
            .trim_start_matches('-')
            .starts_with(|c: char| c.is_ascii_digit());
        let value: f64 = word.parse().ok().filter(|_| is_numeral)?;
        (value.fract() == 0.0).then_some(value as i32)
    })
}

/// Whether these are four or more numbers that name every column once, from 0 or from 1.
pub fn is_permutation(values: impl IntoIterator<Item = i32>) -> bool {
    let mut seen = [false; 129];
    let mut count = 0;
    for value in values {
        match usize::try_from(value).ok().and_then(|it| seen.get_mut(it)) {
            Some(slot) if !*slot => *slot = true,
            _ => return false,
        }
        count += 1;
    }
    let first = usize::from(!seen[0]);
    count >= 4 && seen[first..first + count].iter().all(|&it| it)
}

/// Whether each is one more than the one before.
pub fn counts_up(values: impl IntoIterator<Item = i32>) -> bool {
    values
        .into_iter()
        .tuple_windows()
        .all(|(a, b)| a.checked_add(1) == Some(b))
}
