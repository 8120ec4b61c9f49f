//! Takes a dice code to play.

use egui::{Align2, Key, Ui};

use crate::{
    pig::Code,
    session::PigAction,
    ui::{
        layout::row,
        scene::{Intent, Scene},
        theme::{Tone, Type, size, space},
        widgets::{Button, Text, modal, modal_buttons, text_field},
        words,
    },
};

const WIDTH: f32 = 400.0;
const PURPOSE: &str =
    "Every finished game shows a code. Type or paste one to play the same dice, as practice.";

#[derive(Default)]
pub(crate) struct CodeEntry {
    text: String,
    /// Whether to say what is wrong. While the code is still being typed, that would be nagging.
    judged: bool,
}

impl CodeEntry {
    pub(crate) fn pasted(text: &str) -> Self {
        Self { text: text.trim().chars().filter(|c| !c.is_control()).take(64).collect(), judged: true }
    }

    /// Returns whether the dialog is done.
    pub(super) fn show(&mut self, ui: &Ui, scene: &mut Scene<'_>) -> bool {
        let ([cancelled, submitted], closed) = modal(ui, "Play a dice code", PURPOSE, WIDTH, |ui| {
            ui.add(Text::new(PURPOSE, Type::BODY).muted());
            let (place, refused) =
                (row(ui, size::CONTROL + space::S), self.judged && self.text.parse::<Code>().is_err());
            let field = text_field(ui, place, "Dice code", &mut self.text, refused);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            self.judged &= !field.changed();
            if ui.memory(|memory| memory.focused().is_none())
                && !ui.input(|input| input.key_pressed(Key::Tab))
            {
                field.request_focus();
            }
            let place = row(ui, size::LINE);
            self.verdict().put(ui, place, Align2::LEFT_CENTER);
            let [cancelled, pressed] =
                modal_buttons(ui, [Button::new("Cancel"), Button::new("Play these dice").main()]);
            [cancelled, pressed || entered]
        });
        match self.text.parse() {
            Ok(code) if submitted => {
                scene.send(PigAction::PlayCode(code));
                return true;
            }
            Err(error) if submitted => {
                self.judged = true;
                scene.send(Intent::Say(error.to_string()));
            }
            _ => {}
        }
        cancelled || closed
    }

    fn verdict(&self) -> Text {
        match self.text.parse::<Code>() {
            Ok(Code { rules, .. }) => Text::new(
                format!("A game to {} in {}.", rules.goal(), words::count(rules.turns(), "turn")),
                Type::SMALL,
            )
            .tone(Tone::Safe),
            Err(error) if self.judged => Text::new(error.to_string(), Type::SMALL).tone(Tone::Risk),
            Err(_) => Text::new("Case, spaces and dashes do not matter.", Type::SMALL).muted(),
        }
    }
}
