use std::{
    collections::HashSet,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use strum::IntoEnumIterator;

use super::*;
use crate::{
    board::{Position, Quantity, Solution, Symmetry},
    catalogue::{Corners, Selection, TurnSymmetry},
    marking::verdict::Judgement,
    notation::{self, ReadOptions},
    testing::{empty, numbered_solutions, position, published_counts, slow_solutions, solution},
    work::Workers,
};

fn catalogues() -> CatalogueCache {
    CatalogueCache::new(Workers::new(1, || ()), None)
}

fn browse(position: Position) -> Browser {
    Browser::new(position.into(), &catalogues())
}

/// Polls with a page of a hundred in view, and gives the last miss.
#[track_caller]
fn until(browser: &mut Browser, done: impl Fn(&Browser) -> bool) -> Option<GoToError> {
    let (began, mut error) = (Instant::now(), None);
    loop {
        error = browser.poll(&browser.page(100)).or(error);
        if done(browser) {
            return error;
        }
        assert!(began.elapsed() < Duration::from_secs(120), "never came");
        thread::sleep(Duration::from_millis(1));
    }
}

#[track_caller]
fn arrived(browser: &mut Browser) -> Solution {
    until(browser, |browser| {
        browser.has_arrived() && browser.place().is_some()
    });
    browser.solution().unwrap().clone()
}

#[track_caller]
fn total(browser: &mut Browser) -> u128 {
    until(browser, |browser| browser.total().known().is_some());
    browser.total().known().unwrap()
}

/// The next so many solutions, from the one on show.
fn tour(browser: &mut Browser, steps: usize, step: fn(&mut Browser)) -> Vec<Solution> {
    let visit = |_| {
        let solution = arrived(browser);
        step(browser);
        solution
    };
    (0..steps).map(visit).collect()
}

#[test]
fn next_and_previous_go_round_the_solutions_that_keep_a_queen() {
    let (all, expected) = (
        slow_solutions(&empty(8)),
        slow_solutions(&position(8, "d8")),
    );
    let mut browser = browse(position(8, "d8"));
    assert_eq!(total(&mut browser), 18);
    assert_eq!(tour(&mut browser, 18, Browser::next), expected);
    assert_eq!(browser.place(), Some(Place::FIRST));
    browser.previous();
    assert_eq!(arrived(&mut browser), expected[17]);

    browser.go_to_solution(expected[4].clone());
    until(&mut browser, |browser| browser.overall().known().is_some());
    assert_eq!(browser.place(), Some(Place::FromStart(5)));
    assert_eq!(browser.overall(), OverallNumber::Known(33));
    assert_eq!(all[32], expected[4]);
    assert_eq!(browser.overall_total(), Some(92));
}

#[test]
fn jumps_land_on_the_published_solutions_and_fill_the_page() {
    let mut browser = browse(empty(12));
    for (number, expected) in numbered_solutions().filter(|(_, it)| it.size().get() == 12) {
        browser.go_to(Place::FromStart(number));
        assert_eq!(arrived(&mut browser), expected);
    }

    let (all, mut browser) = (slow_solutions(&empty(10)), browse(empty(10)));
    for number in [450, 724, 230] {
        browser.go_to(Place::FromStart(number));
        let page = |browser: &Browser| -> Option<Vec<_>> {
            let places = browser.page(100).into_iter();
            places.map(|place| browser.solution_at(place)).collect()
        };
        until(&mut browser, |browser| page(browser).is_some());
        let expected = all.chunks(100).nth(number as usize / 100);
        assert_eq!(page(&browser).as_deref(), expected);
    }
}

#[test]
fn a_go_to_past_the_end_names_the_range_and_stays() {
    let mut browser = browse(empty(8));
    browser.go_to(Place::FromStart(7));
    let shown = arrived(&mut browser);
    for wanted in [93, u128::MAX] {
        browser.go_to(Place::FromStart(wanted));
        let error = until(&mut browser, Browser::has_arrived);
        assert_eq!(error, Some(GoToError::PastTheEnd { wanted, last: 92 }));
        assert_eq!(arrived(&mut browser), shown);
    }
}

#[test]
fn a_long_count_waits_to_be_asked_and_both_ends_are_browsed_without_it() {
    let (_, first) = numbered_solutions().last().unwrap();
    let mut browser = browse(empty(24));
    browser.go_to_solution(first.clone());
    until(&mut browser, Browser::can_count);
    let from_start = tour(&mut browser, 3, Browser::next);
    assert_eq!(from_start[0], first);

    browser.go_to(Place::LAST);
    let mirrored = |solution: &Solution| solution.transformed(Symmetry::FlipLeftRight);
    assert_eq!(
        tour(&mut browser, 3, Browser::previous),
        Vec::from_iter(from_start.iter().map(mirrored))
    );
    assert_eq!(browser.place(), Some(Place::FromEnd(4)));

    arrived(&mut browser);
    browser.count();
    assert!(matches!(browser.total(), SolutionCount::Counting { .. }));
    browser.cancel();
    assert!(browser.can_count());
}

#[test]
fn two_browsers_of_one_filter_share_their_count() {
    let catalogues = catalogues();
    let [mut one, other] = [(); 2].map(|()| Browser::new(empty(24).into(), &catalogues));
    until(&mut one, Browser::can_count);
    one.count();
    assert!(matches!(other.total(), SolutionCount::Counting { .. }));

    let catalogue = Arc::downgrade(&other.catalogue().unwrap());
    drop((one, other));
    let again = catalogues.catalogue(&empty(24).into());
    assert!(Arc::ptr_eq(&catalogue.upgrade().unwrap(), &again));
}

#[test]
fn every_combination_of_filters_gives_what_the_slow_solver_does() {
    let kept = |solution: &Solution, symmetry| solution.transformed(symmetry) == *solution;
    for position in [empty(5), empty(8), position(9, "e5"), position(7, "b4")] {
        let (all, last) = (slow_solutions(&position), position.size().get() - 1);
        for (turn, corners) in
            TurnSymmetry::iter().flat_map(|t| Corners::iter().map(move |c| (t, c)))
        {
            let mut expected = all.clone();
            expected.retain(|solution| {
                let ends = [0, last].map(|row| usize::from(solution.columns()[row]));
                let has_corner = ends.contains(&0) || ends.contains(&last);
                (turn != TurnSymmetry::Half || kept(solution, Symmetry::HalfTurn))
                    && (turn != TurnSymmetry::Quarter || kept(solution, Symmetry::QuarterTurn))
                    && (corners == Corners::Any || has_corner == (corners == Corners::Taken))
            });
            let mut firsts = expected.clone();
            firsts.retain(|solution| {
                let images = Symmetry::ALL.map(|symmetry| solution.transformed(symmetry));
                !images.iter().any(|it| it < solution && all.contains(it))
            });
            for (one_per_family, expected) in [(false, expected), (true, firsts)] {
                let filter = Filter {
                    selection: Selection {
                        one_per_family,
                        turn,
                        corners,
                    },
                    ..position.clone().into()
                };
                let mut browser = Browser::new(filter.clone(), &catalogues());
                assert_eq!(total(&mut browser), expected.len() as u128, "{filter:?}");
                assert_eq!(tour(&mut browser, expected.len(), Browser::next), expected);

                let mut browser = Browser::by_family(filter.clone(), &catalogues());
                let mut visited = tour(&mut browser, expected.len(), Browser::next);
                let kin = visited.chunk_by(|one, other| one.family() == other.family());
                assert!(kin.map(<[_]>::len).all(|len| len <= most_members(&filter)));
                visited.sort();
                assert_eq!(visited, expected);
            }
        }
    }
}

#[test]
fn the_families_add_up_to_the_published_totals() {
    for counts in published_counts().filter(|it| it.side <= 12 && it.solutions > 0) {
        let mut browser = Browser::by_family(empty(counts.side).into(), &catalogues());
        until(&mut browser, |browser| browser.breakdown().is_some());
        let breakdown = browser.breakdown().unwrap();
        assert_eq!(browser.total(), SolutionCount::Known(counts.families));
        assert_eq!(breakdown.solutions(), counts.solutions);
        match counts.side {
            8 => assert_eq!(breakdown.to_string(), "92 = 11 × 8 + 4"),
            12 => assert_eq!(breakdown.to_string(), "14,200 = 1,765 × 8 + 18 × 4 + 4 × 2"),
            _ => {}
        }
    }
}

#[test]
fn by_family_a_solution_is_reached_by_its_overall_number() {
    let mut browser = Browser::by_family(empty(8).into(), &catalogues());
    browser.go_to_overall(41);
    assert_eq!(arrived(&mut browser), slow_solutions(&empty(8))[40]);
    assert_eq!(
        (browser.anchor(), browser.member()),
        (Place::FromStart(3), 3)
    );

    let mut browser = Browser::by_family(position(8, "d8").into(), &catalogues());
    browser.go_to_overall(1);
    let error = until(&mut browser, Browser::has_arrived);
    assert_eq!(error, Some(GoToError::FilteredOut(1)));
}

#[test]
fn random_reaches_more_places_than_a_million_seeds_could() {
    let mut browser = browse(empty(30));
    let mut draw = |_| {
        browser.go_to_random();
        arrived(&mut browser)
    };
    assert_eq!(HashSet::<_>::from_iter((0..5).map(&mut draw)).len(), 5);

    // Of 10,000 draws from 2⁶⁴ places none repeats; from a million, some fifty would.
    let catalogues = catalogues();
    let mut browser = Browser::new(empty(24).into(), &catalogues);
    catalogues.count(&empty(24).into()).set_total(1 << 64);
    let draw = |_| {
        browser.go_to_random();
        browser.place()
    };
    assert_eq!(HashSet::<_>::from_iter((0..10_000).map(draw)).len(), 10_000);
}

#[test]
fn where_nothing_can_be_counted_next_still_gives_another() {
    let pinned = position(60, "b7 k30");
    let mut browser = browse(pinned.clone());
    let visited = tour(&mut browser, 12, Browser::next);
    assert!(browser.is_sampled());
    assert!(visited.iter().all(|solution| solution.solves(&pinned)));
    assert!(visited.iter().all(|it| it.to_position().is_solved()));
    assert_eq!(HashSet::<_>::from_iter(&visited).len(), 12);
    browser.go_to_solution(visited[3].clone());
    assert_eq!(browser.place(), Some(Place::FromStart(4)));
}

#[test]
fn symmetric_solutions_are_found_on_a_large_board() {
    let mut filter = Filter::from(empty(100));
    filter.selection.turn = TurnSymmetry::Half;
    let found = arrived(&mut Browser::new(filter, &catalogues()));
    assert!(found.to_position().is_solved());
    assert_eq!(found.transformed(Symmetry::HalfTurn), found);
}

#[test]
fn a_position_without_solutions_has_a_total_of_none() {
    for position in [empty(3), position(8, "a1 b2"), position(60, "a1 b2")] {
        let mut browser = browse(position);
        assert_eq!(total(&mut browser), 0);
        browser.next();
        browser.previous();
        browser.go_to_random();
        assert_eq!(browser.poll(&[]), None);
        assert_eq!(browser.solution(), None);
    }
}

#[test]
fn a_list_holds_those_that_fit_with_their_overall_numbers() {
    let all = slow_solutions(&empty(8));
    let stars = vec![all[40].clone(), all[0].clone(), all[32].clone()];
    let mut browser = Browser::listed(stars, position(8, "d8").into(), &catalogues());
    assert_eq!(browser.total(), SolutionCount::Known(2));
    browser.next();
    until(&mut browser, |browser| browser.overall().known().is_some());
    assert_eq!(browser.overall(), OverallNumber::Known(41));
}

#[test]
fn the_problems_of_a_pasted_list_come_round() {
    let text = "2 4 6 1 3 5\n1 2 3 4 5 6\n2 4 6 1 3 5\n3 6 2 5 1 4\n";
    let reading = notation::read(text.as_bytes(), ReadOptions::default()).unwrap();
    let mut list = PastedList::new(reading, catalogues().workers());
    while list.verdict().is_none() {
        thread::sleep(Duration::from_millis(1));
        list.poll();
    }
    let problems = [1, 2, 3, 4].map(|number| list.problem_after(Place::FromStart(number)));
    assert_eq!(problems, [2, 3, 2, 2].map(Place::FromStart).map(Some));
    assert_eq!(list.judgement(Place::FromStart(3)), Some(Judgement::Repeat));
}

#[test]
fn a_comparison_counts_shared_queens_and_names_the_symmetry() {
    let first = solution("1 5 8 6 3 7 2 4");
    let compared = |other| {
        let Comparison { shared, symmetry } = Comparison::of(&first, &solution(other));
        (shared, symmetry)
    };
    assert_eq!(compared("1 6 8 3 7 4 2 5"), (3, None));
    assert_eq!(
        compared("8 4 1 3 6 2 7 5"),
        (0, Some(Symmetry::FlipLeftRight))
    );
}

#[test]
fn a_heat_map_turns_exact_where_it_can_and_is_estimated_where_it_cannot() {
    let (catalogues, mut heat) = (catalogues(), HeatMapQuery::default());
    let mut first_that = |side, is_wanted: fn(Quantity) -> bool| loop {
        heat.follow(Some(&empty(side).into()), &catalogues);
        match heat.map().map(|map| map.solutions()) {
            Some(total) if is_wanted(total) => return total,
            _ => thread::sleep(Duration::from_millis(1)),
        }
    };
    assert_eq!(first_that(8, |_| true), Quantity::Exact(92));
    assert_eq!(
        first_that(16, |total| total.exact().is_some()),
        Quantity::Exact(14_772_512)
    );
    let estimate = first_that(26, |total| total.margin() < 0.05);
    assert!(estimate.exact().is_none() && (estimate.value() / 2.23e16 - 1.0).abs() < 0.1);
}
