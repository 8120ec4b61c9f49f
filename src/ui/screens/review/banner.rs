//! The card across the top of a review.

use egui::{Sides, Ui, vec2};

use crate::ui::{
    commands::Command,
    style::Look,
    theme::{Tone, Type, metrics, size, space},
    view_context::{Intent, ViewContext},
    widgets::{button, card, command_button, grown, growth},
};

/// The least height of a line of the verdict, as a multiple of its font size.
const LINE_SPACING: f32 = 1.25;

pub(super) struct Banner {
    /// Who won, such as "You lose".
    pub(super) result: String,
    pub(super) result_tone: Tone,
    /// A few words beside the result, such as the score or the opponent.
    pub(super) detail: Option<String>,
    /// The parts flow as one paragraph, but each is a label of its own for a screen reader.
    pub(super) verdict: Vec<String>,
}

impl Banner {
    /// `extra_buttons` go to the left of "Back".
    pub(super) fn show(
        self,
        ui: &mut Ui,
        view: &ViewContext<'_>,
        extra_buttons: impl FnOnce(&mut Ui),
    ) {
        let compact = metrics(ui).compact;
        let result_style = if compact {
            Type::FIGURE
        } else {
            Type::HEADLINE
        };
        let result_style = grown(ui, result_style);
        let body_style = grown(ui, if compact { Type::BODY } else { Type::LEAD });
        card(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(space::M, space::XS);
            Sides::new()
                .height(size::CONTROL)
                .shrink_left()
                .wrap()
                .show(
                    ui,
                    |ui| {
                        result_style.tone(self.result_tone).label(ui, self.result);
                        if let Some(detail) = self.detail {
                            body_style.muted().label(ui, detail);
                        }
                    },
                    |ui| {
                        back_button(ui, view);
                        extra_buttons(ui);
                    },
                );
            show_verdict(ui, body_style, self.verdict);
        });
    }
}

fn back_button(ui: &mut Ui, view: &ViewContext<'_>) {
    let back = button(Look::Plain, Command::Back.label());
    let response = command_button(ui, back, Command::Back);
    view.on_click(response, Intent::CloseReview);
}

fn show_verdict(ui: &mut Ui, style: Type, parts: Vec<String>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(growth(ui) * space::XS, space::XXS);
        ui.set_row_height(LINE_SPACING * style.size);
        for part in parts {
            style.label(ui, part);
        }
    });
}
