//! The bar below the lesson: the counters, and the controls that play the search.

use eframe::egui::{Label, RichText, Sides, Slider, TextStyle, TextWrapMode, Ui, WidgetText, vec2};
use strum::VariantArray;

use super::{Screen, toolbar::scrolled_menu};
use crate::{
    app::{
        controls::button,
        icon::Icon,
        style::{self, CONTROL_HEIGHT},
        tabs::learn::{commands::LearnCommand, update::Input},
        widgets::{self, ButtonKind, TextButton},
    },
    lesson::{Granularity, Speed},
    words::grouped,
};

/// In a narrower bar the buttons lose their words.
const WIDTH_FOR_WORDS: f32 = 900.0;
/// Run, Pause and Again have one width, so that the buttons beside them hold still.
const RUN_BUTTON_WIDTH: f32 = 92.0;

/// As many whole counters as fit on one line.
pub fn counters(ui: &mut Ui, screen: Screen) {
    let run = screen.run();
    let step = match screen.learn.playback.length() {
        Some(length) => format!("Step {} of {}", grouped(run.number()), grouped(length)),
        None => format!("Step {}", grouped(run.number())),
    };
    let size = (0.8 * screen.em).round().max(12.5);
    let heading = if screen.learn.is_presenting {
        format!("{} · {step}", run.lesson().method().title())
    } else {
        step
    };
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.6 * size;
        ui.label(RichText::new(heading).font(style::bold(size))).on_hover_text(
            "Only moves and rejected squares are numbered. The lines of code between them are not.",
        );
        for (name, count) in run.labelled_counters() {
            let text = RichText::new(format!("{name}: {}", grouped(count)))
                .size(size)
                .weak();
            let galley = WidgetText::from(text).into_galley(
                ui,
                Some(TextWrapMode::Extend),
                f32::INFINITY,
                TextStyle::Body,
            );
            if galley.size().x > ui.available_width() {
                break;
            }
            ui.add(Label::new(galley));
        }
    });
}

pub fn controls(ui: &mut Ui, screen: Screen) {
    ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
    let has_words = ui.available_width() >= WIDTH_FOR_WORDS;
    let left = |ui: &mut Ui| {
        buttons(ui, screen, has_words);
        scrub_bar(ui, screen);
    };
    Sides::new()
        .shrink_left()
        .show(ui, left, |ui| pace_menu(ui, screen, has_words));
}

fn buttons(ui: &mut Ui, screen: Screen, has_words: bool) {
    let (playback, controls) = (&screen.learn.playback, screen.controls);
    let (verb, icon) = if playback.is_moving() {
        ("Pause", Icon::Pause)
    } else if playback.run().is_at_end() {
        ("Again", Icon::Restart)
    } else {
        ("Run", Icon::Play)
    };
    let run = button(LearnCommand::RunOrPause)
        .text(verb)
        .icon(icon)
        .primary_if(playback.quiz().is_none());
    ui.spacing_mut().item_spacing.x = 4.0;
    controls.add(ui, button(LearnCommand::ToStart).icon_only());
    controls.add(ui, button(LearnCommand::StepBack).icon_only());
    ui.allocate_ui(vec2(RUN_BUTTON_WIDTH, CONTROL_HEIGHT), |ui| {
        controls.row(ui, [run])
    });
    controls.add(ui, button(LearnCommand::StepOn).icon_only());
    controls.add(ui, button(LearnCommand::ToEnd).icon_only());
    let next = button(LearnCommand::NextSolution);
    controls.add(ui, if has_words { next } else { next.icon_only() });
    ui.add_space(8.0);
}

fn scrub_bar(ui: &mut Ui, screen: Screen) {
    let playback = &screen.learn.playback;
    let mut step = playback.destination();
    ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(24.0);
    let slider = Slider::new(&mut step, 0..=playback.last_known_step().max(1))
        .show_value(false)
        .smart_aim(false);
    if ui
        .add(slider)
        .accessible_name("Step of the search")
        .changed()
    {
        screen.controls.send(Input::Seek(step));
    }
}

fn pace_menu(ui: &mut Ui, screen: Screen, has_words: bool) {
    let (preferences, controls) = (screen.learn.preferences, screen.controls);
    let title = format!(
        "{} · {}",
        preferences.granularity.name(),
        preferences.speed.name()
    );
    let kind = if has_words {
        ButtonKind::Normal
    } else {
        ButtonKind::IconOnly
    };
    let content = |ui: &mut Ui| {
        ui.label(style::small("Step by"));
        for &granularity in Granularity::VARIANTS {
            controls.item(ui, LearnCommand::Granularity(granularity));
        }
        ui.separator();
        let mut speed = preferences.speed;
        ui.label(style::small(format!("Speed: {}", speed.name())));
        ui.spacing_mut().slider_width = 210.0;
        let slider = Slider::new(&mut speed.0, 0..=Speed::FULL.0).show_value(false);
        if ui.add(slider).accessible_name("Speed").changed() {
            controls.send(Input::Speed(speed));
        }
        controls.item(ui, LearnCommand::PauseAtSolutions);
    };
    let button = TextButton::new(&title, Some(Icon::Sliders), kind);
    widgets::popover(ui, button, |ui| scrolled_menu(ui, content));
}
