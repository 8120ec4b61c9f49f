//! The bar across the top: the name, the tabs, and the buttons that every screen has.

use egui::{Align2, Button, Ui};
use strum::IntoEnumIterator;

use crate::{
    APP_NAME,
    records::Tab,
    session::Action,
    text::{self, t},
    ui::{
        commands::Command,
        style::Look,
        theme::{Tone, Type, size, space},
        view_context::ViewContext,
        widgets::{
            Expression, Icon, PlayerBadge, Segmented, Spoken, aligned_in, badge, button,
            command_button, icon_button, named, pig_face, unspoken,
        },
    },
};

/// A narrower bar is [`Density::Tight`].
const LEAST_ROOMY_WIDTH: f32 = 920.0;
/// The four buttons as icons, each with a gap before it.
const ROOM_FOR_ICON_BUTTONS: f32 = 4.0 * (size::CONTROL + space::XS);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Density {
    /// The tabs are wide, and Help and Settings are words.
    Roomy,
    /// The tabs are narrow, the logo stands alone, and Help and Settings are icons.
    Tight,
}

impl Density {
    fn extra_tab_padding(self) -> f32 {
        match self {
            Self::Roomy => space::M,
            Self::Tight => 0.0,
        }
    }

    fn button(self, command: Command, icon: Icon) -> Button<'static> {
        match self {
            Self::Roomy => button(Look::Quiet, command.label()),
            Self::Tight => icon_button(icon),
        }
    }
}

pub(crate) fn show(ui: &mut Ui, view: &ViewContext<'_>, settings_are_open: bool) {
    let bar = ui.max_rect();
    let density = if bar.width() >= LEAST_ROOMY_WIDTH {
        Density::Roomy
    } else {
        Density::Tight
    };
    named(ui, "top bar", |ui| {
        let logo = ui.horizontal_centered(|ui| logo_and_name(ui, view, density));
        let room_for_tabs = match density {
            Density::Roomy => bar,
            Density::Tight => bar
                .with_min_x(logo.response.rect.right())
                .with_max_x(bar.right() - ROOM_FOR_ICON_BUTTONS),
        };
        aligned_in(ui, room_for_tabs, Align2::CENTER_CENTER, |ui| {
            tabs(ui, view, density);
        });
        // A right-to-left layout would reverse the order in which Tab visits the buttons.
        aligned_in(ui, bar, Align2::RIGHT_CENTER, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::XS;
                mute_button(ui, view);
                let help = density.button(Command::Help, Icon::Help);
                add_command(ui, view, help, Command::Help);
                let settings = density.button(Command::Settings, Icon::Settings);
                let settings = settings.selected(settings_are_open);
                add_command(ui, view, settings, Command::Settings);
                player_button(ui, view);
            });
        });
    });
}

pub(crate) fn show_name_only(ui: &mut Ui, view: &ViewContext<'_>) {
    ui.horizontal_centered(|ui| logo_and_name(ui, view, Density::Roomy));
}

fn tabs(ui: &mut Ui, view: &ViewContext<'_>, density: Density) {
    let label = |tab| match tab {
        Tab::Pig if view.session.race().is_some() => t!("tab-race"),
        _ => Command::Show(tab).label(),
    };
    let options = Tab::iter().map(|tab| (tab, label(tab)));
    let tabs = Segmented::new(t!("tabs-name"), options)
        .tabs()
        .extra_padding(density.extra_tab_padding());
    if let Some(tab) = tabs.show(ui, view.session.tab()) {
        view.send(Command::Show(tab));
    }
}

/// While the app cannot save, a warning takes the place of the name, or of the logo too.
fn logo_and_name(ui: &mut Ui, view: &ViewContext<'_>, density: Density) {
    ui.spacing_mut().item_spacing.x = space::S;
    let has_room_for_both = density == Density::Roomy;
    if let Some(trouble) = view.session.notices().trouble() {
        if has_room_for_both {
            logo(ui);
        }
        badge(ui, t!("not-saving"), Tone::Risk).on_hover_text(text::files::error(&trouble.error));
    } else {
        logo(ui);
        if has_room_for_both {
            unspoken(ui, |ui| Type::TITLE.label(ui, APP_NAME));
        }
    }
}

fn logo(ui: &mut Ui) {
    pig_face(ui, size::CONTROL, Expression::Calm);
}

fn mute_button(ui: &mut Ui, view: &ViewContext<'_>) {
    let mut settings = view.session.settings();
    let is_muted = !settings.app.sound;
    let icon = if is_muted { Icon::Muted } else { Icon::Sound };
    let response = ui
        .add(icon_button(icon).selected(is_muted))
        .spoken_as(t!("mute"))
        .on_hover_text(t!("mute"));
    if response.clicked() {
        settings.app.sound = !settings.app.sound;
        view.send(Action::ChangeSettings(settings));
    }
}

fn player_button(ui: &mut Ui, view: &ViewContext<'_>) {
    let player = view.household.player();
    let name = t!("player-button", name = text::players::name(&player.name));
    let badge = PlayerBadge::of(player, view.household.roster());
    let response = command_button(ui, badge.button(), Command::Players)
        .on_hover_text(&name)
        .spoken_as(name);
    view.on_click(response, Command::Players);
}

/// Adds `button`, named after `command`, and sends the command when it is pressed.
fn add_command(ui: &mut Ui, view: &ViewContext<'_>, button: Button<'_>, command: Command) {
    let response = command_button(ui, button, command).spoken_as(command.label());
    view.on_click(response, command);
}
