//! Numbers, durations and causes as people read them.

use std::fmt::Display;

/// A whole number with thousands separators: `14,772,512`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 queen`, `1,024 queens`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// A whole number typed with or without separators: `10,000,000`, `10 000 000`, `10.000.000`.
pub fn parse_grouped(text: &str) -> Option<u128> {
    let separators = [',', '.', '_', '\'', '’', ' ', '\u{a0}', '\u{202f}'];
    let groups: Vec<_> = text.trim().split(separators).collect();
    // Later groups have three digits (or two, in India), so that `1.5` is not taken for 15.
    let well_grouped = match groups.as_slice() {
        [first, middle @ .., last] => {
            !first.is_empty()
                && last.len() == 3
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
        }
        _ => true,
    };
    well_grouped.then(|| groups.concat().parse().ok())?
}

/// An estimate, to two figures: `39,000`, `2.7 trillion`, `4.1 × 10³¹`.
pub fn rough(number: f64) -> String {
    let scientific = format!("{:.1e}", number.max(0.0));
    let Some((figures, exponent)) = scientific.split_once('e') else {
        return scientific;
    };
    let rounded: f64 = scientific.parse().unwrap_or(number);
    match exponent.parse::<i32>().unwrap_or(0) {
        ..6 => grouped(rounded.round()),
        exponent @ 6..15 => {
            let unit = ["million", "billion", "trillion"][exponent as usize / 3 - 2];
            let decimals = usize::from(exponent % 3 == 0);
            format!(
                "{:.decimals$} {unit}",
                rounded / 10f64.powi(exponent / 3 * 3)
            )
        }
        exponent => format!("{figures} × 10{}", superscript(exponent.unsigned_abs())),
    }
}

/// A share as a percentage, with a decimal or two where it is small: `16%`, `4.2%`, `0.78%`.
pub fn percent(share: f64) -> String {
    let decimals = match share * 100.0 {
        9.95.. | 0.0 => 0,
        0.995.. => 1,
        _ => 2,
    };
    format!("{:.decimals$}%", share * 100.0)
}

/// Ten to this power, to two figures, for numbers past what an `f64` holds too.
pub fn power_of_ten(exponent: f64) -> String {
    if exponent < 300.0 {
        return rough(10f64.powf(exponent));
    }
    format!(
        "{:.1} × 10{}",
        10f64.powf(exponent.fract()),
        superscript(exponent as u32)
    )
}

/// In four characters, for where there is no room for more: `950`, `1.2k`, `14M`.
pub fn abbreviated(number: u128) -> String {
    let mut scaled = number as f64;
    for unit in ["", "k", "M", "G", "T", "P"] {
        if scaled < 999.5 {
            let decimals = usize::from(scaled < 9.95 && !unit.is_empty());
            return format!("{scaled:.decimals$}{unit}");
        }
        scaled /= 1000.0;
    }
    format!("{:.0e}", number as f64)
}

pub fn superscript(number: u32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number
        .to_string()
        .bytes()
        .map(|digit| DIGITS[usize::from(digit - b'0')])
        .collect()
}

/// An estimated time in its largest sensible unit: `40 seconds`, `3 hours`.
pub fn rough_duration(seconds: f64) -> String {
    const UNITS: [(&str, f64); 4] = [
        ("year", 31_557_600.0),
        ("day", 86_400.0),
        ("hour", 3600.0),
        ("minute", 60.0),
    ];
    let (unit, length) = UNITS
        .into_iter()
        .find(|&(_, length)| seconds >= 1.5 * length)
        .unwrap_or(("second", 1.0));
    match (seconds / length).round().max(1.0) {
        few @ ..100.0 => counted(few, unit),
        many => format!("{} {unit}s", rough(many)),
    }
}

/// The text with its first letter in capitals.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// What a user wrote, in quotes, and cut short where it would swamp a message.
pub fn quoted(text: &str) -> String {
    let more = text.chars().nth(24).map_or("", |_| "…");
    format!("\"{text:.24}{more}\"")
}

/// Why a file operation failed, without the system's error number or a temporary file's name.
pub fn io_cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error")
        .next()
        .unwrap_or(&text)
        // Windows words its errors as whole sentences.
        .trim_end_matches('.')
        .to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_fits_inside_a_sentence_as_unix_or_windows_words_it() {
        let cause = |text: &str| io_cause(&std::io::Error::other(text));
        assert_eq!(cause("Is a directory (os error 21)"), "is a directory");
        assert_eq!(cause("Access is denied. (os error 5)"), "access is denied");
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(grouped(14_772_512), "14,772,512");
        assert_eq!(counted(1, "queen"), "1 queen");
        assert_eq!(
            [950, 1234, 999_999, 14_772_512].map(abbreviated),
            ["950", "1.2k", "1.0M", "15M"]
        );
        assert_eq!(rough(39_029.0), "39,000");
        assert_eq!(rough(2.691e12), "2.7 trillion");
        assert_eq!(rough(9.99e8), "1.0 billion");
        assert_eq!(rough(4.12e31), "4.1 × 10³¹");
        assert_eq!(rough_duration(10_000.0), "3 hours");
    }

    #[test]
    fn a_long_quotation_is_cut_between_characters() {
        let most = "♛".repeat(24);
        assert_eq!(quoted(&most), format!("\"{most}\""));
        assert_eq!(quoted(&"♛".repeat(25)), format!("\"{most}…\""));
    }

    #[test]
    fn separators_are_accepted_but_fractions_are_not() {
        for text in [
            "10000000",
            "10,000,000",
            "10 000 000",
            "10.000.000",
            "1,00,00,000",
        ] {
            assert_eq!(parse_grouped(text), Some(10_000_000), "{text}");
        }
        for text in ["", "1.5", "-3", "abc", ",100"] {
            assert_eq!(parse_grouped(text), None, "{text}");
        }
    }
}
