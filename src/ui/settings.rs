//! The settings panel. Each change takes effect, and is saved, as it is made.

use std::ops::RangeInclusive;

use egui::{Align2, Context, Key, Rect, Ui, vec2};

use super::{
    commands::Command,
    layout::{self, Cut, row},
    scene::{Intent, Scene},
    theme::{Tone, Type, metrics, palette, size, space},
    widgets::{Button, Kind, Segmented, Text, card, scroll, slider, switch, text_field},
    words,
};
use crate::{
    pig::{Chance, Rules, Solver},
    session::{Action, PigAction},
    settings::{AppSettings, First, Motion, PigSettings, Settings, Theme, TicTacToeSettings, whole_number},
    tictactoe::{Mark, Opponent},
};

const FIELD_WIDTH: f32 = 64.0;
const ODDS_HEIGHT: f32 = 56.0;
/// The panel is no wider than this when it has the window to itself.
const GREATEST_WIDTH: f32 = 440.0;

/// Whether a screen still has the room that it needs beside the panel.
pub(crate) fn fits_beside(ctx: &Context) -> bool {
    ctx.content_rect().width() >= size::LEAST_WINDOW.x + size::SETTINGS_WIDTH + space::L
}

#[derive(Default)]
pub(crate) struct Panel {
    goal: NumberEntry,
    turns: NumberEntry,
}

impl Panel {
    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, area: Rect) {
        let area =
            Rect::from_center_size(area.center(), vec2(area.width().min(GREATEST_WIDTH), area.height()));
        let inner = card(ui, area).expand(metrics(ui).padding - space::M);
        let mut settings = scene.session.settings();
        scroll(&mut layout::flow(ui, "panel", inner), "settings", |ui| {
            self.pig(ui, scene, &mut settings.pig);
            tictactoe(ui, scene, &mut settings.tictactoe);
            app(ui, &mut settings.app);
            ui.add_space(space::XS);
            let mut buttons = row(ui, size::CONTROL);
            if Button::new("Restore defaults").put_left(ui, &mut buttons).clicked() {
                (settings, *self) = (Settings::default(), Self::default());
            }
            let done = Button::new("Done").main();
            let place = done.cut_right(ui, &mut buttons);
            if done.put(ui, place).clicked() {
                scene.send(Command::Settings);
            }
        });
        if settings != scene.session.settings() {
            scene.send(Action::ChangeSettings(settings));
        }
    }

    fn pig(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, pig: &mut PigSettings) {
        ui.add(Text::new("Pig Solitaire", Type::TITLE).name("Rules of Pig Solitaire"));
        let goal = self.goal.show(ui, scene, "Goal", pig.rules.goal(), Rules::GOALS);
        let turns = self.turns.show(ui, scene, "Turns", pig.rules.turns(), Rules::TURNS);
        pig.rules = Rules::new(goal, turns).unwrap_or(pig.rules);
        let place = row(ui, size::CONTROL);
        if let Some(preset) =
            Segmented::new("Presets", Rules::PRESETS.map(|rules| (rules, rules))).put(ui, place, pig.rules)
        {
            (pig.rules, *self) = (preset, Self::default());
        }
        let place = row(ui, ODDS_HEIGHT);
        odds(ui, place, pig.rules);
        toggle(ui, "Roll my own die", &mut pig.own_die);

        if scene.session.pig_settings_wait() && !scene.session.pig_is_detour() {
            let mut place = row(ui, size::CONTROL);
            let start = Button::new("Start now")
                .name("Start now, with the new settings")
                .kind(Kind::Tinted(Tone::Risk));
            let button = start.cut_right(ui, &mut place);
            from_next_game(ui, place);
            if start.put(ui, button).clicked() {
                scene.send(PigAction::ApplySettings);
            }
        }
    }
}

fn from_next_game(ui: &mut Ui, place: Rect) {
    Text::new("Changes apply from the next game.", Type::SMALL).tone(Tone::Risk).wrap().put(
        ui,
        place,
        Align2::LEFT_CENTER,
    );
}

fn tictactoe(ui: &mut Ui, scene: &Scene<'_>, settings: &mut TicTacToeSettings) {
    ui.add_space(space::XS);
    ui.add(Text::new("Tic-tac-toe", Type::TITLE).name("Rules of tic-tac-toe"));
    choice(ui, "Opponent", &mut settings.opponent, Opponent::ALL.map(|opponent| (opponent, opponent)));
    choice(ui, "Your mark", &mut settings.mark, [Mark::X, Mark::O].map(|mark| (mark, mark)));
    let openers = [(First::Random, "Random"), (First::You, "You"), (First::Opponent, "Opponent")];
    choice(ui, "Who opens", &mut settings.first, openers);
    if scene.session.tictactoe_settings_wait() {
        let place = row(ui, size::LINE);
        from_next_game(ui, place);
    }
}

fn app(ui: &mut Ui, settings: &mut AppSettings) {
    ui.add_space(space::XS);
    ui.add(Text::new("Look and sound", Type::TITLE));
    let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    choice(ui, "Theme", &mut settings.theme, themes);
    let mut reduced = settings.motion == Motion::Reduced;
    toggle(ui, "Reduced motion", &mut reduced);
    settings.motion = if reduced { Motion::Reduced } else { Motion::Full };
    toggle(ui, "Sound", &mut settings.sound);
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl ToString)>,
) {
    let mut place = row(ui, space::L + space::XS + size::CONTROL);
    Text::new(label, Type::SMALL).muted().paint(ui, place.cut_top(space::L + space::XS), Align2::LEFT_TOP);
    *value = Segmented::new(label, options).put(ui, place, *value).unwrap_or(*value);
}

fn toggle(ui: &mut Ui, label: &str, on: &mut bool) {
    let place = row(ui, space::XL + space::XS);
    *on ^= switch(ui, place, label, *on).clicked();
}

/// The chance that perfect play has, so that nobody loses nine games to find it out.
fn odds(ui: &mut Ui, place: Rect, rules: Rules) {
    let Some(chance) = Solver::if_ready().map(|solver| solver.chance(rules)) else { return };
    let (word, tone) = match chance {
        Chance { win: 0.95.., .. } => ("Hard to lose", Tone::Safe),
        Chance { win: 0.65.., .. } => ("In your favour", Tone::Safe),
        Chance { win: 0.4.., .. } => ("A fair fight", Tone::Safe),
        Chance { win: 0.15.., .. } => ("Uphill", Tone::Risk),
        Chance { win: 0.02.., .. } => ("A long shot", Tone::Risk),
        _ => ("Next to hopeless", Tone::Risk),
    };
    ui.painter().rect_filled(place, size::CONTROL_RADIUS, palette(ui).tint(tone));
    let inner = place.shrink2(vec2(space::L, space::S + size::STROKE));
    Text::new(word, Type::STRONG).tone(tone).put(ui, inner, Align2::LEFT_TOP);
    Text::new(format!("Perfect play wins {}", words::percent(chance)), Type::SMALL).tone(tone).put(
        ui,
        inner,
        Align2::LEFT_BOTTOM,
    );
}

/// A number that can be typed or slid.
#[derive(Default)]
struct NumberEntry {
    /// While the field has the focus: what is typed, and the value from before.
    typing: Option<(String, u32)>,
    refused: bool,
}

impl NumberEntry {
    /// A good number applies as it is typed. A bad one brings back the value from before, so that
    /// `1e9` does not leave a 1 behind.
    fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        name: &str,
        mut value: u32,
        range: RangeInclusive<u32>,
    ) -> u32 {
        let mut place = row(ui, size::CONTROL + space::XL);
        let mut top = place.cut_top(size::CONTROL);
        let (mut text, before) = self.typing.take().unwrap_or_else(|| (value.to_string(), value));
        let field = text_field(
            ui,
            top.cut_right(FIELD_WIDTH),
            &format!("{name}, as a number"),
            &mut text,
            self.refused,
        );
        let allowed = format!("Use {} to {}", range.start(), words::number(*range.end() as usize));
        if field.changed() {
            let typed = whole_number(&text).filter(|number| range.contains(number));
            (value, self.refused) = (typed.unwrap_or(before), typed.is_none() && !text.is_empty());
        }
        if field.lost_focus() && self.refused {
            scene.send(Intent::Say(format!("{name} stays {value}. {allowed}.")));
        }
        self.typing = field.has_focus().then_some((text, before));

        Text::new(name, Type::BODY).paint(ui, top, Align2::LEFT_CENTER);
        if self.refused {
            top.cut_right(space::S);
            Text::new(allowed, Type::SMALL_STRONG).tone(Tone::Risk).put(ui, top, Align2::RIGHT_CENTER);
        }
        let typed = value;
        let slider = slider(ui, place, name, &mut value, range);
        if value != typed {
            *self = Self::default();
        }
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            slider.request_focus();
        }
        value
    }
}
