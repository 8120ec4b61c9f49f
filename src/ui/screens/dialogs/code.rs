//! Takes a dice code to play.

use egui::{Align, Id, Key, Layout, Ui, vec2};

use crate::{
    pig::Code,
    session::PigAction,
    text::{self, t},
    ui::{
        scene::{Dialog, Intent, Scene},
        style::Look,
        theme::{Tone, Type, size},
        widgets::{Spoken, dialog, dialog_buttons, slot, text_field},
    },
};

pub(crate) fn pasted(text: &str) -> Dialog {
    Dialog::Code { text: text.trim().chars().filter(|c| !c.is_control()).take(64).collect(), judged: true }
}

/// Returns whether the dialog is done.
pub(super) fn show(ui: &Ui, scene: &Scene<'_>, typed: &mut String, judged: &mut bool) -> bool {
    let mut entered = false;
    let body = |ui: &mut Ui| {
        Type::BODY.muted().label(ui, t!("code-purpose"));
        let refused = *judged && typed.parse::<Code>().is_err();
        let field = text_field(ui, Id::unique("code"), typed, ui.available_width(), refused)
            .spoken_as(t!("code-field"));
        entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        *judged &= !field.changed();
        if ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.key_pressed(Key::Tab)) {
            field.request_focus();
        }
        let (verdict, tone) = match typed.parse::<Code>() {
            Ok(Code { rules, .. }) => {
                (t!("code-good", goal = rules.goal(), turns = rules.turns()), Tone::Safe)
            }
            Err(error) if *judged => (text::pig::code_error(error), Tone::Risk),
            Err(_) => (t!("code-hint"), Tone::Muted),
        };
        slot(ui, vec2(ui.available_width(), size::CONTROL), Layout::top_down(Align::Min), |ui| {
            Type::SMALL.tone(tone).label(ui, verdict)
        });
    };
    let buttons =
        |ui: &mut Ui| dialog_buttons(ui, [(Look::Plain, t!("cancel")), (Look::Main, t!("code-play"))]);
    let ([cancelled, pressed], outside) =
        dialog(ui, ("code", 420.0), (&t!("code-title"), &t!("code-purpose")), body, buttons);
    match (entered || pressed).then(|| typed.parse()) {
        Some(Ok(code)) => {
            // The dialog closes first, since playing the code may ask a question.
            scene.send(Intent::CloseDialog);
            scene.send(PigAction::PlayCode(code));
        }
        Some(Err(error)) => {
            *judged = true;
            scene.send(Intent::Say(text::pig::code_error(error)));
        }
        None => {}
    }
    cancelled || outside
}
