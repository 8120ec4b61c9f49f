//! egui's modal in our frame, and its row of buttons.

use egui::{Align2, Aligned, Id, Modal, Response, Ui};

use super::{
    button::button,
    layout::{card_frame, scroll},
};
use crate::ui::{
    style::Look,
    theme::{Type, metrics, size, space},
};

/// The room around a dialog's contents, within its frame.
fn padding(ui: &Ui) -> f32 {
    if metrics(ui).low { space::M } else { space::XL }
}

/// How much smaller than the window a dialog's contents stay, for its padding and a margin.
fn window_margin(ui: &Ui) -> f32 {
    let margin = if metrics(ui).low { space::S } else { space::L };
    2.0 * (padding(ui) + margin)
}

/// A dialog with a title, a body and buttons. `Choice` tells its buttons apart.
#[must_use]
pub(crate) struct DialogBox<'a, Choice> {
    /// Gives the dialog's widgets their ids.
    pub(crate) name: &'a str,
    /// In a small window, the dialog is narrower than this.
    pub(crate) width: f32,
    pub(crate) title: &'a str,
    /// What a screen reader says after the title.
    pub(crate) description: &'a str,
    /// From left to right. The last has the focus while nothing else has.
    pub(crate) buttons: Vec<DialogButton<Choice>>,
    /// The choice that a click outside the dialog stands for.
    pub(crate) on_outside_click: Choice,
}

pub(crate) struct DialogButton<Choice> {
    look: Look,
    label: String,
    choice: Choice,
}

impl<Choice> DialogButton<Choice> {
    pub(crate) fn new(look: Look, label: String, choice: Choice) -> Self {
        Self {
            look,
            label,
            choice,
        }
    }
}

impl<Choice: Copy> DialogBox<'_, Choice> {
    /// Returns what the player chose in this frame. `body` scrolls if it has to.
    pub(crate) fn show(self, ui: &Ui, body: impl FnOnce(&mut Ui)) -> Option<Choice> {
        let id = Id::unique(("dialog", self.name));
        let frame = card_frame(ui)
            .shadow(ui.visuals().popup_shadow)
            .inner_margin(padding(ui));
        let modal = Modal::new(id)
            .area(Modal::default_area(id).accessible_name(self.title))
            .frame(frame);
        let shown = modal.show(ui.ctx(), |ui| self.show_contents(ui, body));
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_modal();
            node.set_description(self.description);
        });

        // egui centres a dialog by the size that it had a frame ago.
        let window_centre = ui.ctx().content_rect().center();
        if shown.response.rect.center().distance(window_centre) > space::XS {
            ui.ctx().request_repaint();
        }

        if shown.backdrop_response.clicked() {
            return Some(self.on_outside_click);
        }
        shown.inner
    }

    fn show_contents(&self, ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> Option<Choice> {
        let window = ui.ctx().content_rect();
        ui.set_width(self.width.min(window.width() - window_margin(ui)));
        let title = Type::FIGURE.label(ui, self.title);

        let gaps = 2.0 * ui.spacing().item_spacing.y + space::S;
        let title_and_buttons = title.rect.height() + size::CONTROL + gaps;
        ui.scope(|ui| {
            ui.set_max_height(window.height() - window_margin(ui) - title_and_buttons);
            scroll(ui, self.name, body);
        });
        ui.add_space(space::S);
        button_row(ui, &self.buttons)
    }
}

/// Shows buttons at the right, and returns the choice of the one that was pressed.
pub(crate) fn button_row<Choice: Copy>(
    ui: &mut Ui,
    buttons: &[DialogButton<Choice>],
) -> Option<Choice> {
    let mut pressed = None;
    Aligned::new(Align2::RIGHT_TOP).show(ui, |ui| {
        ui.horizontal(|ui| {
            for (index, entry) in buttons.iter().enumerate() {
                let response = ui.add(button(entry.look, entry.label.as_str()));
                if response.clicked() {
                    pressed = Some(entry.choice);
                }
                if index + 1 == buttons.len() {
                    take_unclaimed_focus(ui, &response);
                }
            }
        });
    });
    pressed
}

/// Gives `widget` the focus if nothing has it, unless another dialog lies on top.
pub(crate) fn take_unclaimed_focus(ui: &Ui, widget: &Response) {
    let is_unclaimed = ui.memory(|memory| memory.focused().is_none());
    let is_on_top = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if is_unclaimed && is_on_top && widget.enabled() {
        widget.request_focus();
    }
}
