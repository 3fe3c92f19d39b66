//! What the tab says. It says only what is known.

use crate::{
    app::tabs::solutions::{
        explorer::{Arrangement, Explorer, ExplorerView},
        map::Focus,
    },
    board::{Branch, Quantity, Solution, SolutionMap, Symmetry, Threats},
    browse::{Browser, Comparison, OverallNumber, Place, SolutionCount},
    catalogue::{Nearest, Pattern},
    search::estimate::Estimate,
    words::{capitalised, counted, grouped, rough, rough_duration},
};

/// The browser's total, unless the map knows better.
fn total(explorer: &Explorer) -> SolutionCount {
    let own = explorer.browser.total();
    if explorer.arrangement() != Arrangement::InOrder || !explorer.branch().is_empty() {
        return own;
    }
    let (known_margin, seconds) = match own {
        SolutionCount::Known(_) => return own,
        SolutionCount::Estimated(estimate) => (estimate.margin, estimate.seconds),
        SolutionCount::Counting { .. } | SolutionCount::Unknown => (f64::INFINITY, 0.0),
    };
    match explorer.map.browser.root().solutions {
        Quantity::Exact(total) => SolutionCount::Known(total),
        Quantity::Estimated { value, margin } if margin < known_margin => {
            SolutionCount::Estimated(Estimate {
                solutions: value,
                margin,
                seconds,
            })
        }
        Quantity::Estimated { .. } => own,
    }
}

/// "92 solutions".
pub fn headline(explorer: &Explorer) -> String {
    let (browser, arrangement) = (&explorer.browser, explorer.arrangement());
    let (one, many) = if arrangement == Arrangement::Starred {
        ("starred", "starred")
    } else if browser.is_by_family() || browser.filter().selection.one_per_family {
        ("family", "families")
    } else {
        ("solution", "solutions")
    };
    if browser.filter().queens_to_pin() > 0 {
        return capitalised(many);
    }
    match (browser.breakdown(), total(explorer)) {
        (Some(breakdown), _) => counted(breakdown.solutions(), "solution"),
        (None, SolutionCount::Known(0)) if arrangement == Arrangement::Starred => {
            "None starred".into()
        }
        (None, SolutionCount::Known(0)) => "No solutions".into(),
        (None, SolutionCount::Known(1)) => format!("1 {one}"),
        (None, SolutionCount::Known(total)) => format!("{} {many}", grouped(total)),
        (None, SolutionCount::Estimated(estimate)) if estimate.solutions >= 1.0 => {
            format!("About {} {many}", rough(estimate.solutions))
        }
        (None, SolutionCount::Counting { .. }) => "Counting…".into(),
        (None, SolutionCount::Estimated(_) | SolutionCount::Unknown) => capitalised(many),
    }
}

/// How far a count is, or how good an estimate.
pub fn count_remark(explorer: &Explorer) -> Option<String> {
    let (browser, on_the_map) = (&explorer.browser, explorer.view() == ExplorerView::Map);
    if let Some(fraction) = browser.search_progress() {
        let fraction = fraction.max(explorer.map.browser.count_progress().unwrap_or(0.0));
        return Some(format!("Searching… {:.0}%", fraction * 100.0));
    }
    if let SolutionCount::Counting {
        fraction,
        seconds_left,
    } = browser.total()
    {
        let left = seconds_left.map(|left| format!(", about {} left", rough_duration(left)));
        return Some(format!(
            "Counting… {:.0}%{}",
            fraction * 100.0,
            left.unwrap_or_default()
        ));
    }
    let mut sentences = Vec::new();
    if let SolutionCount::Estimated(estimate) = total(explorer) {
        let accuracy = estimate
            .quantity()
            .accuracy()
            .filter(|_| estimate.margin.is_finite());
        sentences.push(format!(
            "The total is an estimate{}.",
            accuracy.map(|it| format!(", {it}")).unwrap_or_default()
        ));
        if browser.can_count() {
            sentences.push(format!(
                "A count takes about {}.",
                rough_duration(estimate.seconds)
            ));
        }
    } else if on_the_map
        && explorer
            .map
            .browser
            .current()
            .heat
            .as_ref()
            .is_some_and(|heat| heat.mean_error().is_some())
    {
        sentences.push("The colours of the cards are estimates.".into());
    }
    if browser.is_sampled() && explorer.view() == ExplorerView::Wall {
        sentences.push("These are samples, in no order.".into());
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// How the wall is arranged.
pub fn wall_remark(explorer: &Explorer) -> Option<String> {
    let browser = &explorer.browser;
    match (explorer.arrangement(), browser.breakdown()) {
        _ if explorer.view() == ExplorerView::Sizes => {
            Some("The chart counts every solution of each size, whatever the filter.".into())
        }
        _ if browser.total() == SolutionCount::Known(0) => None,
        _ if explorer.view() == ExplorerView::Map => Some(
            "Each band is a row of the board. The wider a branch, the more solutions it has."
                .into(),
        ),
        (_, Some(sizes)) => Some(format!("{sizes}. {FAMILY}")),
        (Arrangement::ByFamily, None) => Some(FAMILY.into()),
        (Arrangement::InOrder, None) if browser.filter().is_open() => Some(
            "Sorted by the top row's queen, from left to right, then by the next row's.".into(),
        ),
        (Arrangement::InOrder | Arrangement::Starred, None) => None,
    }
}

const FAMILY: &str = "A family is one solution with its rotations and reflections.";

/// Why the wall is empty, as a headline and a sentence.
pub fn why_empty(explorer: &Explorer) -> (&'static str, String) {
    let (filter, arrangement) = (explorer.browser.filter(), explorer.arrangement());
    let size = filter.size();
    match Threats::of(&filter.position).clashes().first() {
        _ if filter.queens_to_pin() > 0 => (
            "Too large for this filter",
            format!(
                "Searching {size} would take too long. Pin {} first, or choose a smaller board.",
                counted(filter.queens_to_pin(), "more queen")
            ),
        ),
        _ if filter.pattern == Pattern::Toroidal && filter.pattern.is_impossible_on(size) => (
            "Nothing fits",
            format!(
                "No solution of {size} works on a torus: that needs a side that neither 2 nor 3 divides."
            ),
        ),
        _ if !size.has_solutions() => ("Nothing to show", format!("No solution exists on {size}.")),
        Some(clash) => (
            "Nothing fits",
            format!("{}. Click one of them to free it.", clash.sentence(size)),
        ),
        None if arrangement == Arrangement::Starred && filter.is_open() => (
            "No stars yet",
            format!("Press S on a solution of {size} to keep it here."),
        ),
        None if arrangement == Arrangement::Starred => (
            "Nothing fits",
            "No starred solution fits this filter.".into(),
        ),
        None => (
            "Nothing fits",
            format!("No solution of {size} fits this filter."),
        ),
    }
}

/// Below a thumbnail: its overall number or, failing that, its place.
pub fn label(browser: &Browser, place: Place, overall: OverallNumber) -> String {
    match overall {
        OverallNumber::Known(number) => grouped(number),
        OverallNumber::Finding => "…".into(),
        OverallNumber::NotCounted if browser.is_by_family() => String::new(),
        OverallNumber::NotCounted if browser.is_sampled() => format!("sample {place}"),
        OverallNumber::NotCounted if place.number().is_none() => place.to_string(),
        OverallNumber::NotCounted => format!("match {place}"),
    }
}

/// "Solution 41".
pub fn title(browser: &Browser) -> String {
    match (browser.place(), browser.overall()) {
        _ if browser.total() == SolutionCount::Known(0) => "The filter".into(),
        (_, OverallNumber::Known(number)) => format!("Solution {}", grouped(number)),
        (Some(Place::LAST), _) => "The last solution".into(),
        (Some(place), OverallNumber::NotCounted) if !browser.is_by_family() => {
            capitalised(&label(browser, place, OverallNumber::NotCounted))
        }
        (_, OverallNumber::Finding | OverallNumber::NotCounted) => "Solution".into(),
    }
}

/// In the go-to field.
pub fn place_in_field(browser: &Browser) -> String {
    const LONGEST: usize = 14;
    let Some(place) = browser
        .place()
        .filter(|_| browser.total() != SolutionCount::Known(0))
    else {
        return String::new();
    };
    match browser.length().exact() {
        _ if browser.is_sampled() => format!("sample {place}"),
        _ if browser.is_by_family() => browser.overall().known().map(grouped).unwrap_or_default(),
        Some(length) if !browser.has_overall_places() => {
            let full = format!("{place} of {}", grouped(length));
            if full.len() > LONGEST {
                place.to_string()
            } else {
                full
            }
        }
        Some(_) | None => place.to_string(),
    }
}

/// Where the solution on show stands in the run, and what its family is like.
pub fn description(browser: &Browser) -> (String, String) {
    let of_total = browser.total().known();
    let of_total = of_total.map_or_else(String::new, |total| format!(" of {}", grouped(total)));
    let headline = match (browser.place(), browser.overall()) {
        _ if browser.total() == SolutionCount::Known(0) => {
            let advice = "Click a square to pin a queen or to free it. Right-click to block it.";
            return ("No solution on show".into(), advice.into());
        }
        _ if browser.solution().is_none() => "Searching…".into(),
        _ if !browser.has_arrived() => "Looking for it… Esc stops".into(),
        (None, OverallNumber::NotCounted) => "One of the solutions".into(),
        (None, OverallNumber::Finding | OverallNumber::Known(_)) => "Finding its place…".into(),
        (Some(_), _) if browser.is_sampled() => "One example of many".into(),
        (Some(Place::FromEnd(_)), _) => "Count the solutions to number it".into(),
        (Some(place), _) if browser.is_by_family() => format!("In family {place}{of_total}"),
        (Some(place), _) if browser.has_overall_places() => format!("Number {place}{of_total}"),
        (Some(place), _) => format!("Match {place}{of_total}"),
    };
    let family = browser
        .solution()
        .map(|solution| match keeping_turn(solution) {
            _ if solution.size().get() == 1 => "It is a family of its own.",
            Some(Symmetry::QuarterTurn) => "The same after a quarter turn: a family of two.",
            Some(_) => "The same after a half turn: a family of four.",
            None => "It is one of a family of eight.",
        });
    (headline, family.unwrap_or_default().into())
}

fn keeping_turn(solution: &Solution) -> Option<Symmetry> {
    [Symmetry::QuarterTurn, Symmetry::HalfTurn]
        .into_iter()
        .find(|&turn| solution.is_kept_by(turn))
}

/// Why a family is small, in lines as short as a thumbnail is wide.
pub fn footnote(solution: &Solution) -> &'static str {
    match keeping_turn(solution) {
        Some(Symmetry::QuarterTurn) => "The same\nafter a\nquarter\nturn",
        Some(_) => "The same\nafter a\nhalf turn",
        None => "",
    }
}

pub fn comparison(shown: &Solution, other: &Solution, number: OverallNumber) -> (String, String) {
    let name = number.known().map_or("another".into(), grouped);
    let Comparison { shared, symmetry } = Comparison::of(shown, other);
    let shared = match shared {
        0 => "No queen stands on the same square.".into(),
        1 => "1 queen stands on the same square.".into(),
        _ => format!("{shared} queens stand on the same squares."),
    };
    let kinship = match symmetry {
        Some(Symmetry::Identity) => {
            let advice = "Go to another solution, and this one is drawn over it in rings.";
            return ("Compare it with which?".into(), advice.into());
        }
        Some(turn @ (Symmetry::QuarterTurn | Symmetry::HalfTurn | Symmetry::ThreeQuarterTurn)) => {
            format!("A rotation of it: {}.", image(turn).to_lowercase())
        }
        Some(
            flip @ (Symmetry::FlipLeftRight
            | Symmetry::FlipTopBottom
            | Symmetry::Transpose
            | Symmetry::AntiTranspose),
        ) => format!("A reflection of it: {}.", image(flip).to_lowercase()),
        None => "Not a rotation or reflection of it.".into(),
    };
    (
        format!("Compared with {name}, in rings"),
        format!("{shared} {kinship}"),
    )
}

pub fn image(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "As it is",
        Symmetry::QuarterTurn => "Turned right",
        Symmetry::HalfTurn => "Turned half round",
        Symmetry::ThreeQuarterTurn => "Turned left",
        Symmetry::FlipLeftRight => "Flipped left to right",
        Symmetry::FlipTopBottom => "Flipped top to bottom",
        Symmetry::Transpose => "Flipped about the falling diagonal",
        Symmetry::AntiTranspose => "Flipped about the rising diagonal",
    }
}

/// What a screen reader says of a card: "d12: 1,359 solutions".
pub fn spoken_branch(branch: &Branch, map: &SolutionMap) -> String {
    let name = branch.square.name(map.size());
    match branch.solutions.accuracy() {
        _ if branch.is_dead_end() => format!("{name}: a dead end"),
        Some(accuracy) => format!("{name}: {}, {accuracy}", branch.solutions.solutions()),
        None => format!("{name}: {}", branch.solutions.solutions()),
    }
}

/// How many solutions a branch has and which they are, as a headline and a sentence.
pub fn branch_description(focus: &Focus, explorer: &Explorer) -> (String, String) {
    let headline = capitalised(&focus.solutions.solutions());
    let first = explorer.map.browser.first_place_on(&focus.path);
    let (one, many) = if explorer.filter().is_open() {
        ("number", "Numbers")
    } else {
        ("match", "Matches")
    };
    let detail = match (focus.solutions, first) {
        (Quantity::Exact(0), _) => {
            return ("A dead end".into(), "These queens are safe, but no solution begins with them. Backtracking has to take one back.".into());
        }
        (Quantity::Exact(1), Some(first)) => format!("It is {one} {}.", grouped(first)),
        (Quantity::Exact(count), Some(first)) => format!(
            "{many} {} to {}.",
            grouped(first),
            grouped(first + count - 1)
        ),
        (Quantity::Exact(_), None) => "An exact count.".to_owned(),
        (Quantity::Estimated { value: ..1.0, .. }, _) => {
            "The sample has met none so far, which does not prove that there are none.".to_owned()
        }
        (estimate, _) => format!("An estimate, {}.", estimate.accuracy().unwrap_or_default()),
    };
    (headline, detail)
}

/// "3 differ in 4 queens".
pub fn nearness(nearest: &Nearest) -> String {
    let verb = if nearest.solutions.len() == 1 {
        "differs"
    } else {
        "differ"
    };
    format!(
        "{} {verb} in {} queens",
        grouped(nearest.solutions.len()),
        nearest.moved
    )
}
