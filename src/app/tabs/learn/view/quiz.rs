//! The card with the quiz's question, or with the verdict on its answer.

use eframe::egui::{Button, Label, RichText, TextWrapMode, Ui};

use super::{Screen, cards};
use crate::{
    app::{
        controls::button,
        style::{self, Palette},
        tabs::learn::{commands::LearnCommand, update::Input},
        widgets,
    },
    lesson::{Quiz, QuizStage},
};

pub fn show(ui: &mut Ui, screen: Screen, quiz: &Quiz) {
    let score = quiz.score();
    cards::growing(ui, |ui| {
        let score = format!("Score: {} of {}", score.right, score.asked);
        cards::title(ui, screen, "Quiz", &score);
        message(ui, screen, quiz.stage());
        ui.horizontal_wrapped(|ui| buttons(ui, screen, quiz.stage()));
    });
}

fn message(ui: &mut Ui, screen: Screen, stage: &QuizStage) {
    let palette = Palette::of(ui);
    let (text, ink) = match stage {
        QuizStage::Approaching(_) => (
            "The next question is a few steps on.".to_owned(),
            palette.weak,
        ),
        QuizStage::Asking(question) => (question.prompt.clone(), palette.text),
        QuizStage::Explaining { question, given } => match &question.choices[*given] {
            choice if choice.is_right => {
                (format!("Right. {}", question.explanation), palette.success)
            }
            choice => (
                format!("Not “{}”. {}", choice.label, question.explanation),
                palette.danger,
            ),
        },
        QuizStage::Over => ("There are no more questions.".to_owned(), palette.weak),
    };
    let label = Label::new(RichText::new(&text).font(style::bold(screen.em)).color(ink)).wrap();
    widgets::announce(&ui.add(label), &text);
}

fn buttons(ui: &mut Ui, screen: Screen, stage: &QuizStage) {
    let controls = screen.controls;
    ui.spacing_mut().item_spacing.x = cards::SPACING;
    match stage {
        QuizStage::Asking(question) => {
            for (index, choice) in question.choices.iter().enumerate() {
                let text = RichText::new(&choice.label).size((0.9 * screen.em).round());
                if ui
                    .add(Button::new(text).wrap_mode(TextWrapMode::Extend))
                    .clicked()
                {
                    controls.send(Input::Answer(index));
                }
            }
        }
        QuizStage::Approaching(_) | QuizStage::Explaining { .. } => {
            controls.add(ui, button(LearnCommand::NextQuestion).primary());
        }
        QuizStage::Over => {
            controls.add(ui, button(LearnCommand::Quiz).text("End the quiz"));
        }
    }
}
