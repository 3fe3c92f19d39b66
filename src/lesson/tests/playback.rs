//! Moving about in a lesson: the timeline, playback and the quiz.

use super::*;
use crate::{
    board::{Labels, Square},
    lesson::quiz::{Question, Topic},
    random::Random,
    testing::in_line,
    work::Workers,
};

const OPTIONS: PlaybackOptions = PlaybackOptions {
    granularity: Granularity::EverySquare,
    speed: Speed::FULL,
    pauses_at_solutions: true,
    labels: Labels::FromZero,
};

fn playback(method: Method, side: usize) -> Playback {
    Playback::new(Lesson::new(method, size(side)))
}

/// Updates it as the window would, a second at a time, until the test holds.
fn play_until(
    playback: &mut Playback,
    options: PlaybackOptions,
    is_done: impl Fn(&Playback) -> bool,
) {
    let (workers, began) = (Workers::new(1, || ()), Instant::now());
    for second in 0.. {
        playback.update(f64::from(second), options, &workers);
        if is_done(playback) {
            return;
        }
        assert!(began.elapsed() < Duration::from_secs(120));
        std::thread::yield_now();
    }
}

fn settle(playback: &mut Playback, options: PlaybackOptions) {
    play_until(playback, options, |playback| !playback.is_moving());
}

#[test]
fn each_step_back_undoes_a_step_on() {
    let mut random = Random::new(9);
    for method in methods() {
        for &granularity in Granularity::VARIANTS {
            let mut timeline = Timeline::new(Lesson::new(method, size(5)));
            let mut passed = vec![timeline.run().clone()];
            for _ in 0..300 + random.below(600) {
                passed.extend(
                    timeline
                        .step_on(granularity, None)
                        .map(|_| timeline.run().clone()),
                );
            }
            for earlier in passed.iter().rev().skip(1).take(80) {
                let goal = timeline.step_back(granularity);
                reach(&mut timeline, goal);
                assert_eq!(timeline.run(), earlier, "{method} {granularity:?}");
            }
        }
    }
}

#[test]
fn seeking_after_checkpoints_have_thinned_lands_on_the_same_run() {
    let lesson = Lesson::new(Method::Backtrack, size(10));
    let mut timeline = Timeline::new(lesson.clone());
    reach(&mut timeline, Goal::End);
    assert_eq!(timeline.run().counters().solutions, 724);
    let mut direct = Run::new(lesson);
    for number in [1, 5000, 300_001] {
        reach(&mut timeline, Goal::step(number));
        while direct.number() < number {
            direct.advance();
        }
        assert_eq!(*timeline.run(), direct);
    }
}

#[test]
fn a_paced_run_takes_the_steps_that_are_due() {
    let (mut playback, workers) = (playback(Method::Backtrack, 4), Workers::new(1, || ()));
    let twice_a_second = PlaybackOptions {
        speed: Speed(1),
        ..OPTIONS
    };
    playback.start();
    for (now, steps, wait) in [
        (10.0, 1, 0.5),
        (10.25, 1, 0.25),
        (10.5, 2, 0.5),
        (11.0, 3, 0.5),
    ] {
        let asked = playback.update(now, twice_a_second, &workers);
        assert_eq!(
            (playback.run().number(), asked),
            (steps, Some(Duration::from_secs_f64(wait)))
        );
    }
    playback.pause();
    assert_eq!(playback.update(20.0, twice_a_second, &workers), None);
    assert_eq!(playback.run().number(), 3);
}

#[test]
fn a_run_pauses_at_each_solution_and_starts_again_from_its_end() {
    for speed in [Speed(4), Speed::FULL] {
        let mut playback = playback(Method::Backtrack, 4);
        for stop in [
            (Step::Solution, 1),
            (Step::Solution, 2),
            (Step::End, 2),
            (Step::Solution, 1),
        ] {
            playback.start();
            settle(&mut playback, PlaybackOptions { speed, ..OPTIONS });
            assert_eq!(
                (playback.run().step(), playback.run().counters().solutions),
                stop
            );
        }
        assert_eq!(playback.length(), Some(78));
    }
}

#[test]
fn a_local_search_runs_again_with_another_seed() {
    let mut playback = playback(Method::MinConflicts, 8);
    let mut run_through = || {
        playback.start();
        settle(
            &mut playback,
            PlaybackOptions {
                pauses_at_solutions: false,
                ..OPTIONS
            },
        );
        playback.run().position()
    };
    assert_ne!(run_through(), run_through());
}

#[test]
fn pausing_an_endless_search_leaves_it_where_it_is_shown() {
    let mut playback = playback(Method::Backtrack, 128);
    playback.seek(Goal::End);
    play_until(&mut playback, OPTIONS, |playback| {
        playback.run().number() > 50_000
    });
    playback.pause();
    let shown = playback.run().clone();
    settle(&mut playback, OPTIONS);
    assert_eq!((playback.run(), playback.length()), (&shown, None));
}

#[test]
fn rivals_keep_abreast() {
    assert!(methods().all(|method| method.rival() != method));
    for (method, goal, scores) in [
        (
            Method::Checknode,
            Goal::NextSolution,
            ["27 calls", "8 calls"],
        ),
        (Method::Expand, Goal::End, ["61 calls", "15 calls"]),
        (
            Method::While,
            Goal::End,
            [
                "2 solutions after 60 squares",
                "0 solutions after 60 boards",
            ],
        ),
    ] {
        let mut playback = playback(method, 4);
        playback.show_rival(true);
        playback.seek(goal);
        play_until(&mut playback, OPTIONS, |playback| {
            playback
                .run()
                .beside(playback.rival().unwrap())
                .map(Run::score)
                == scores
        });
    }
}

/// Takes a whole quiz, giving the choice that `pick` names, and gives each question with its board.
fn take_quiz(
    playback: &mut Playback,
    most: usize,
    pick: impl Fn(&Question) -> usize,
) -> Vec<(Question, Run)> {
    let mut asked = Vec::new();
    playback.start_quiz(OPTIONS.labels);
    settle(playback, OPTIONS);
    while asked.len() < most
        && let QuizStage::Asking(question) = playback.quiz().unwrap().stage().clone()
    {
        asked.push((question.clone(), playback.run().clone()));
        playback.answer(pick(&question));
        settle(playback, OPTIONS);
        assert!(matches!(
            playback.quiz().unwrap().stage(),
            QuizStage::Explaining { .. }
        ));
        assert_eq!(playback.run().moment(), question.answered_at);
        playback.next_question(OPTIONS.labels);
        settle(playback, OPTIONS);
    }
    asked
}

#[test]
fn every_method_has_a_quiz_that_keeps_its_score() {
    for method in methods() {
        for is_right in [true, false] {
            let mut playback = playback(method, 6);
            let pick = |question: &Question| {
                question
                    .choices
                    .iter()
                    .position(|choice| choice.is_right == is_right)
                    .unwrap()
            };
            let asked = take_quiz(&mut playback, 8, pick).len() as u32;
            let score = playback.quiz().unwrap().score();
            assert!(asked > 1, "{method}");
            assert_eq!(
                (score.asked, score.right),
                (asked, if is_right { asked } else { 0 })
            );
        }
    }
}

#[test]
fn the_right_answers_follow_from_the_board() {
    let mut topics = Vec::new();
    for (question, run) in take_quiz(&mut playback(Method::Backtrack, 6), 60, |_| 0) {
        let queens = run.queens();
        let first_safe = |row, from| {
            let mut squares = (from..6).map(|column| Square::new(row, column));
            squares.find(|&square| !queens[..row].iter().any(|&queen| in_line(queen, square)))
        };
        let expected: Vec<_> = match question.topic {
            Topic::Square => vec![first_safe(queens.len(), 0)],
            Topic::Attacker => {
                let attacks = |&&queen: &&Square| in_line(queen, question.subject.unwrap());
                queens.iter().filter(attacks).copied().map(Some).collect()
            }
            Topic::HowFarBack => {
                let can_move =
                    |queen: &Square| first_safe(queen.row(), queen.column() + 1).is_some();
                vec![queens.iter().copied().rfind(can_move)]
            }
        };
        let right = question.choices.iter().filter(|choice| choice.is_right);
        assert_eq!(
            right.map(|choice| choice.square).collect::<Vec<_>>(),
            expected
        );
        topics.push(question.topic);
    }
    assert!(
        [Topic::Square, Topic::Attacker, Topic::HowFarBack]
            .iter()
            .all(|topic| topics.contains(topic))
    );
}
