//! News about the files. It takes no room, and lies over the screen while there is any.

use egui::{Rect, TextWrapMode, Ui, Vec2};

use crate::{
    household::PlayerChange,
    session::{Action, Notice},
    text::{self, files::NoticeText, t},
    ui::{
        style::Look,
        theme::{Tone, Type, size, space},
        view_context::{Dialog, ViewContext},
        widgets::{Icon, Spoken, button, icon_button, min_height_row, progress, toast},
    },
};

pub(crate) fn show(ui: &Ui, view: &ViewContext<'_>, page: Rect) {
    let notices = view.session.notices().all();
    if let Some(running) = view.session.history().running_job() {
        let activity = text::files::history_job(&running.job);
        toast(ui, page, Tone::Safe, |ui| {
            progress(ui, &activity, running.percent_done);
        });
    } else if view.file_dialog_is_open {
        toast(ui, page, Tone::Safe, |ui| {
            Type::BODY.label(ui, t!("dialog-open"));
        });
    } else if let Some(notice) = notices.front() {
        let tone = if notice.is_good() {
            Tone::Safe
        } else {
            Tone::Mistake
        };
        toast(ui, page, tone, |ui| {
            show_notice(ui, view, notice, notices.len() - 1);
        });
    }
}

/// Shows the first sentence of the notice, and gives a screen reader all of it. `waiting_count` is
/// the number of notices that come after this one.
fn show_notice(ui: &mut Ui, view: &ViewContext<'_>, notice: &Notice, waiting_count: usize) {
    let NoticeText { opening, whole } = NoticeText::of(notice, view.household);
    let show_opening = |ui: &mut Ui| Type::BODY.label(ui, &opening).spoken_as(&whole);
    ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
    if let Notice::PlayerRemoved(_, removed) = notice {
        show_opening(ui);
        ui.add_space(space::XS);
        beside_dismiss_button(ui, view, |ui| {
            if ui.add(button(Look::Plain, t!("undo"))).clicked() {
                view.send(Action::DismissNotice);
                view.send(PlayerChange::Restore(removed.clone()));
            }
        });
    } else if opening == whole {
        beside_dismiss_button(ui, view, |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
            show_opening(ui);
        });
    } else {
        show_opening(ui);
        ui.add_space(space::XS);
        beside_dismiss_button(ui, view, |ui| {
            let read = ui.add(button(Look::Plain, t!("notice-read")));
            view.on_click(read, Dialog::Notice);
        });
    }
    if waiting_count > 0 {
        let waiting = t!("notice-more", count = waiting_count);
        Type::SMALL.muted().label(ui, waiting);
    }
}

/// A row with `contents` at the left, which come first for the Tab key and a screen reader.
fn beside_dismiss_button(ui: &mut Ui, view: &ViewContext<'_>, contents: impl FnOnce(&mut Ui)) {
    min_height_row(ui, size::CONTROL, |ui| {
        ui.scope(|ui| {
            ui.set_width(ui.available_width() - size::CONTROL - space::XS);
            contents(ui);
        });
        let dismiss = ui.add(icon_button(Icon::Close));
        view.on_click(
            dismiss.spoken_as(t!("notice-dismiss")),
            Action::DismissNotice,
        );
    });
}
