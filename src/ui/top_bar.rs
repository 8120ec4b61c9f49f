//! The bar across the top: the name, the tabs, and the buttons that every screen has.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{
    commands::Command,
    layout::Cut,
    scene::Scene,
    theme::{Tone, Type, palette, size, space},
    widgets::{Button, Icon, Segmented, Text, badge},
};
use crate::{APP_NAME, session::Action, records::Tab};

const TABS_WIDTH: std::ops::RangeInclusive<f32> = 280.0..=360.0;
const TABS_HEIGHT: f32 = 38.0;
const SNOUT: Vec2 = vec2(36.0, 26.0);

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene<'_>, area: Rect, settings_open: bool) {
    let tabs = vec2((0.4 * area.width()).clamp(*TABS_WIDTH.start(), *TABS_WIDTH.end()), TABS_HEIGHT);
    let tabs = Rect::from_center_size(area.center(), tabs);
    let options = [Tab::Pig, Tab::TicTacToe, Tab::Stats].map(|tab| (tab, Command::Show(tab).label()));
    if let Some(tab) = Segmented::new("Screens", options).tabs().put(ui, tabs, scene.session.tab()) {
        scene.send(Command::Show(tab));
    }

    let mut row = Rect::from_center_size(area.center(), vec2(area.width(), size::CONTROL));
    let mut left = row.with_max_x(tabs.left() - space::S);
    let snout = Rect::from_center_size(left.cut_left(SNOUT.x).center(), SNOUT);
    Icon::snout(ui.painter(), snout, palette(ui).risk, palette(ui).page);
    left.cut_left(space::S);
    if let Some((_, percent)) = scene.session.ledger().errand() {
        badge(ui, left, Align2::LEFT_CENTER, &format!("Working: {percent}%"), Tone::Safe);
    } else if scene.session.notices().trouble().is_some() {
        badge(ui, left, Align2::LEFT_CENTER, "Not saving", Tone::Risk);
    } else {
        Text::new(APP_NAME, Type::TITLE).paint(ui, left, Align2::LEFT_CENTER);
    }

    let mut settings = scene.session.settings();
    let muted = !settings.app.sound;
    let buttons = [
        Button::command(Command::Settings).bare().on(settings_open),
        Button::command(Command::Help).bare(),
        Button::new("Mute").icon_only(if muted { Icon::Muted } else { Icon::Sound }).on(muted),
    ];
    let [open_settings, help, mute] = buttons.map(|button| (button.cut_right(ui, &mut row), button));
    if mute.1.put(ui, mute.0).clicked() {
        settings.app.sound = muted;
        scene.send(Action::ChangeSettings(settings));
    }
    for ((place, button), command) in [(help, Command::Help), (open_settings, Command::Settings)] {
        if button.put(ui, place).clicked() {
            scene.send(command);
        }
    }
}
