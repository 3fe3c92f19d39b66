//! `trace` and `compare`.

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
