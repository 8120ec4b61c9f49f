//! The settings panel. Each change takes effect, and is saved, as it is made.

mod number;

use egui::{Align2, Context, Rect, Ui, vec2};
use number::NumberEntry;

use super::{
    commands::Command,
    layout::{self, Cut, row},
    scene::Scene,
    theme::{Tone, Type, metrics, palette, size, space},
    widgets::{Button, Kind, Segmented, Text, card, scroll, switch, switch_width},
    words,
};
use crate::{
    pig::{Chance, Rules, Solver},
    session::{Action, PigAction, Session, TicTacToeAction},
    settings::{AppSettings, First, Motion, PigSettings, Settings, Theme, TicTacToeSettings},
    state::Tab,
    tictactoe::{Mark, Opponent},
};

const LABEL_WIDTH: f32 = 72.0;
const NOTE_HEIGHT: f32 = 50.0;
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
        let mut inner = card(ui, area).expand(metrics(ui).padding - space::L);
        let footer = inner.cut_bottom(size::CONTROL);
        let waiting =
            Waiting::of(scene.session).map(|waiting| (waiting, inner.cut_bottom(size::CONTROL + space::L)));
        inner.cut_bottom(space::S);

        let mut settings = scene.session.settings();
        scroll(&mut layout::flow(ui, "panel", inner.expand(space::XS)), "settings", |ui| {
            self.pig(ui, scene, &mut settings.pig);
            tictactoe(ui, &mut settings.tictactoe);
            app(ui, &mut settings.app);
        });
        if let Some((waiting, place)) = waiting {
            waiting.show(ui, scene, place.shrink2(vec2(0.0, space::S)));
        }
        if self.footer(ui, scene, footer) {
            settings = Settings::default();
        }
        if settings != scene.session.settings() {
            scene.send(Action::ChangeSettings(settings));
        }
    }

    /// Returns whether the defaults are wanted back.
    fn footer(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, mut row: Rect) -> bool {
        let restore = Button::new("Restore defaults").put_left(ui, &mut row).clicked();
        if restore {
            *self = Self::default();
        }
        let done = Button::new("Done");
        let place = done.cut_right(ui, &mut row);
        if done.put(ui, place).clicked() {
            scene.send(Command::Settings);
        }
        restore
    }

    fn pig(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, pig: &mut PigSettings) {
        ui.add(Text::new("Pig Solitaire", Type::TITLE).name("Rules of Pig Solitaire"));
        let goal = self.goal.show(ui, scene, "Goal", pig.rules.goal(), Rules::GOALS);
        let turns = self.turns.show(ui, scene, "Turns", pig.rules.turns(), Rules::TURNS);
        pig.rules = Rules::new(goal, turns).unwrap_or(pig.rules);
        let (presets, place) =
            (Segmented::new("Presets", Rules::PRESETS.map(|rules| (rules, rules))), row(ui, size::CONTROL));
        if let Some(preset) = presets.put(ui, place, pig.rules) {
            (pig.rules, *self) = (preset, Self::default());
        }
        let place = row(ui, NOTE_HEIGHT);
        if let Some((heading, detail, tone)) =
            self.goal.refusal.clone().or_else(|| self.turns.refusal.clone()).or_else(|| odds(pig.rules))
        {
            note(ui, place, &heading, &detail, tone);
        }
        let place = row(ui, space::XL);
        pig.own_die ^= switch(ui, place, "Roll my own die", pig.own_die).clicked();
    }
}

/// The game whose settings have changed while it is under way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Waiting {
    Pig,
    TicTacToe,
}

impl Waiting {
    fn of(session: &Session) -> Option<Self> {
        let pig = (session.pig_settings_wait() && !session.pig_is_detour()).then_some(Self::Pig);
        let tictactoe = session.tictactoe_settings_wait().then_some(Self::TicTacToe);
        if session.tab() == Tab::TicTacToe { tictactoe.or(pig) } else { pig.or(tictactoe) }
    }

    fn show(self, ui: &mut Ui, scene: &mut Scene<'_>, mut row: Rect) {
        let start =
            Button::new("Start now").name("Start now, with the new settings").kind(Kind::Tinted(Tone::Risk));
        let place = start.cut_right(ui, &mut row);
        let game = Command::Show(if self == Self::Pig { Tab::Pig } else { Tab::TicTacToe }).label();
        let text = Text::new(format!("Changes apply from the next game of {game}."), Type::SMALL);
        text.tone(Tone::Risk).wrap().put(ui, row.expand2(vec2(0.0, space::XS)), Align2::LEFT_CENTER);
        match (start.put(ui, place).clicked(), self) {
            (true, Self::Pig) => scene.send(PigAction::ApplySettings),
            (true, Self::TicTacToe) => scene.send(TicTacToeAction::NewGame),
            (false, _) => {}
        }
    }
}

fn tictactoe(ui: &mut Ui, settings: &mut TicTacToeSettings) {
    ui.add_space(space::XS);
    ui.add(Text::new("Tic-tac-toe", Type::TITLE).name("Rules of tic-tac-toe"));
    choice(ui, "Opponent", &mut settings.opponent, Opponent::ALL.map(|opponent| (opponent, opponent)));
    choice(ui, "Your mark", &mut settings.mark, [Mark::X, Mark::O].map(|mark| (mark, mark)));
    let openers = [(First::Random, "Random"), (First::You, "You"), (First::Opponent, "Opponent")];
    choice(ui, "Who opens", &mut settings.first, openers);
}

fn app(ui: &mut Ui, settings: &mut AppSettings) {
    ui.add_space(space::XS);
    ui.add(Text::new("Look and sound", Type::TITLE));
    let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    choice(ui, "Theme", &mut settings.theme, themes);
    let (mut place, reduced) = (row(ui, space::XL), settings.motion == Motion::Reduced);
    settings.sound ^=
        switch(ui, place.cut_left(switch_width(ui, "Sound")), "Sound", settings.sound).clicked();
    if switch(ui, place.cut_right(switch_width(ui, "Reduced motion")), "Reduced motion", reduced).clicked() {
        settings.motion = if reduced { Motion::Full } else { Motion::Reduced };
    }
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl ToString)>,
) {
    let mut place = row(ui, size::CONTROL);
    Text::new(label, Type::SMALL).paint(ui, place.cut_left(LABEL_WIDTH), Align2::LEFT_CENTER);
    *value = Segmented::new(label, options).put(ui, place, *value).unwrap_or(*value);
}

/// A heading, a detail and their colour.
type Note = (String, String, Tone);

/// The chance that perfect play has, so that nobody loses nine games to find it out.
fn odds(rules: Rules) -> Option<Note> {
    let chance = Solver::if_ready()?.chance(rules);
    let (word, tone) = match chance {
        Chance { win: 0.95.., .. } => ("Hard to lose", Tone::Safe),
        Chance { win: 0.65.., .. } => ("In your favour", Tone::Safe),
        Chance { win: 0.4.., .. } => ("A fair fight", Tone::Safe),
        Chance { win: 0.15.., .. } => ("Uphill", Tone::Risk),
        Chance { win: 0.02.., .. } => ("A long shot", Tone::Risk),
        _ => ("Next to hopeless", Tone::Risk),
    };
    Some((word.into(), format!("Perfect play wins {}", words::percent(chance)), tone))
}

fn note(ui: &mut Ui, place: Rect, heading: &str, detail: &str, tone: Tone) {
    ui.painter().rect_filled(place, size::CONTROL_RADIUS, palette(ui).tint(tone));
    let inner = place.shrink2(vec2(space::M, space::S));
    Text::new(heading, Type::STRONG).tone(tone).put(ui, inner, Align2::LEFT_TOP);
    Text::new(detail, Type::SMALL).tone(tone).put(ui, inner, Align2::LEFT_BOTTOM);
}
