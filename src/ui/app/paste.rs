//! Pasting a message that has a dice code in it.

use egui::Context;

use super::App;
use crate::{
    records::Tab,
    ui::{keyboard, layers::Layer, screens::dialogs, view_context::Dialog},
};

impl App {
    /// A paste on the Pig tab, or into the dialog for codes, offers the code in it. The dialog's
    /// field never sees the message, which can be of any length.
    pub(super) fn offer_pasted_code(&mut self, ctx: &Context) {
        let layers = &self.visit.shell.layers;
        let in_code_dialog = matches!(layers.top(), Some(Layer::Dialog(Dialog::Code(_))));
        let on_pig_tab = self.session().tab() == Tab::Pig
            && !layers.has(Layer::is_dialog)
            && !layers.has(Layer::is_players)
            && !ctx.text_edit_focused();
        if !in_code_dialog && !on_pig_tab {
            return;
        }
        let Some(message) = keyboard::take_pasted_text(ctx) else {
            return;
        };

        let entry = dialogs::pasted(&message);
        let status = dialogs::entry_status(&entry, self.household.session());
        self.announcer.say(status.message);
        if in_code_dialog {
            self.close_dialog(ctx);
        }
        self.open_dialog(ctx, Dialog::Code(entry));
    }
}
