//! `trace`, `compare` and `code`. `scripts/check-programs` runs what `code` prints.

use super::printed;

#[test]
fn trace_and_compare_print_the_published_steps_and_figures() {
    assert_eq!(
        printed("trace 4 --method expand", ""),
        include_str!("../data/trace-4-expand.txt")
    );
    assert!(printed("trace 8 --method while --first", "").ends_with("solution 3 6 4 2 8 5 7 1\n"));
    let figures: serde_json::Value =
        serde_json::from_str(&printed("compare 6 --json", "")).unwrap();
    assert_eq!(figures["backtrack"]["calls"], 153);
    assert_eq!(figures["permutations"]["tried"], 720);
    assert_eq!(figures["while"]["calls"], serde_json::Value::Null);
    assert_eq!(figures["brute-force"]["measured"], true);
}

#[test]
fn detail_adds_calls_returns_and_dead_ends_to_the_same_lines() {
    let detailed = printed("trace 4 --detail", "");
    assert!(detailed.starts_with("call 0\nplace a4\ncall 1\n") && detailed.ends_with("return 0\n"));
    assert!(detailed.contains("reject d2 c3\ndead-end 2\nreturn 2\nremove c3\n"));
    let is_added = |line: &&str| {
        ["call ", "return ", "dead-end "]
            .iter()
            .any(|word| line.starts_with(word))
    };
    let plain = detailed.lines().filter(|line| !is_added(line));
    assert!(plain.eq(include_str!("../data/trace-4-backtrack.txt").lines()));
}

#[test]
fn code_prints_a_program_in_the_language_asked_for() {
    assert!(printed("code while --language java", "").contains("public class Queens {"));
    assert!(printed("code backtrack", "").contains("solve(row + 1)  # explore\n"));
}
