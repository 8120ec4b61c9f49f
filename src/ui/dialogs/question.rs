//! Asks before something that costs the player. Enter and Esc both give the harmless answer.

use egui::Ui;

use crate::{
    session::{Action, Aid, Question},
    ui::{
        file_dialog::Purpose,
        scene::{Intent, Scene},
        theme::{Tone, Type},
        widgets::{Button, Kind, Text, modal, modal_buttons},
    },
};

const WIDTH: f32 = 360.0;

pub(crate) fn show(ui: &Ui, scene: &mut Scene<'_>, question: &Question) {
    const KEEP: &str = "Keep playing";
    let (title, text, yes, no) = match question {
        Question::GiveUp { counts: true } => {
            ("Leave this game?", "It will count as a loss.", "Give up", KEEP)
        }
        Question::GiveUp { counts: false } => {
            ("Leave this game?", "It will be kept as a practice loss.", "Give up", KEEP)
        }
        Question::Practice(aid) => {
            let yes = match aid {
                Aid::Hints => "Show hints",
                Aid::Map => "Show the map",
                Aid::Undo => "Undo the move",
            };
            (
                "Turn this game into practice?",
                "A win will set no record, but a loss will still count.",
                yes,
                KEEP,
            )
        }
        Question::Replace(_) => {
            ("Replace the file?", "A file with that name and ending is there already.", "Replace", "Keep it")
        }
        Question::Close => (
            "Close without saving?",
            "Some finished games could not be saved, and would be lost.",
            "Close anyway",
            "Save a backup…",
        ),
        Question::Reset => {
            let text =
                "Every finished game moves to a backup in the data folder, which you can import again.";
            ("Start your stats afresh?", text, "Reset stats", "Keep my stats")
        }
    };
    let ([agreed, declined], closed) = modal(ui, title, text, WIDTH, |ui| {
        ui.add(Text::new(text, Type::BODY).muted());
        modal_buttons(
            ui,
            [
                Button::new(yes).kind(Kind::Tinted(Tone::Risk)),
                Button::new(no).kind(Kind::Solid(Tone::Safe)).default_focus(),
            ],
        )
    });
    if declined && *question == Question::Close {
        scene.send(Intent::PickFile(Purpose::Backup));
    }
    if agreed || declined || closed {
        scene.send(Action::Answer(agreed));
    }
}
