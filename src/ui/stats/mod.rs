//! The Stats screen: figures for one set of rules or one opponent, and the games behind them.

mod games;
mod parts;
mod pig;
mod tictactoe;

use egui::{Align2, Id, Rect, Ui};
use jiff::tz::TimeZone;

use super::{
    file_dialog::Purpose,
    layout::{self, Cut},
    scene::{Intent, Scene},
    theme::{Tone, Type, metrics, size, space},
    widgets::{Button, Icon, ListRow, Segmented, Text, card, list, modal, modal_body, modal_buttons, scroll},
    words,
};
use crate::{pig::Rules, session::Action, stats::Stats, store::Errand, tictactoe::Opponent};

const GAME_SWITCH_WIDTH: f32 = 184.0;
const OPPONENTS_WIDTH: f32 = 280.0;
const EMPTY_STATE: egui::Vec2 = egui::vec2(420.0, 148.0);
const PICKER: egui::Vec2 = egui::vec2(300.0, 260.0);
/// The share of the width that the list of games gets, and its limits.
const GAMES_SHARE: f32 = 0.31;
const GAMES_WIDTH: egui::Rangef = egui::Rangef { min: 224.0, max: 360.0 };

pub(crate) struct Screen {
    /// Asked only when dates are shown, since finding it would slow the start.
    zone: fn() -> TimeZone,
    shows_tictactoe: bool,
    /// Until the player picks others, those of the settings are in view.
    rules: Option<Rules>,
    opponent: Option<Opponent>,
    picking: bool,
    shows_practice: bool,
}

/// What every part of the screen reads from.
#[derive(Clone, Copy)]
struct Source<'a> {
    stats: &'a Stats,
    zone: &'a TimeZone,
}

impl Screen {
    pub(crate) fn new(zone: fn() -> TimeZone) -> Self {
        Self {
            zone,
            shows_tictactoe: false,
            rules: None,
            opponent: None,
            picking: false,
            shows_practice: false,
        }
    }

    pub(crate) fn is_picking(&self) -> bool {
        self.picking
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, mut area: Rect) {
        let Some(stats) = scene.session.stats() else {
            Text::new("Reading your games…", Type::LEAD).muted().put(ui, area, Align2::CENTER_CENTER);
            return;
        };
        let (gap, settings) = (metrics(ui).gap, scene.session.settings());
        let (rules, opponent) =
            (self.rules.unwrap_or(settings.pig.rules), self.opponent.unwrap_or(settings.tictactoe.opponent));
        self.pickers(ui, area.cut_top(size::CONTROL), rules, opponent);
        area.cut_top(gap);
        let footer = area.cut_bottom(size::CONTROL);
        area.cut_bottom(gap / 2.0);

        let source = Source { stats, zone: &(self.zone)() };
        let (pig, tictactoe) = (
            stats.pig(rules).filter(|_| !self.shows_tictactoe),
            stats.tictactoe(opponent).filter(|_| self.shows_tictactoe),
        );
        let subject =
            if self.shows_tictactoe { format!("against {opponent}") } else { format!("of {rules}") };
        if let Some(tally) = pig.map(|pig| &pig.tally).or(tictactoe.map(|tictactoe| &tictactoe.tally)) {
            let side = area.cut_right(GAMES_WIDTH.clamp(GAMES_SHARE * area.width()).round());
            area.cut_right(gap - space::XS);
            scroll(&mut layout::flow(ui, "figures", area.expand(space::XS)), &subject, |ui| {
                ui.spacing_mut().item_spacing.y = gap;
                pig.into_iter().for_each(|pig| pig::show(ui, scene, source, pig, rules));
                tictactoe.into_iter().for_each(|tictactoe| tictactoe::show(ui, scene, source, tictactoe));
            });
            games::show(ui, scene, source, side, tally, (&subject, &mut self.shows_practice));
        } else {
            self.empty(ui, area, &subject);
        }
        files(ui, scene, footer, stats);
        if self.picking {
            self.pick_rules(ui, stats, settings.pig.rules, rules);
        }
    }

    fn pickers(&mut self, ui: &mut Ui, mut row: Rect, rules: Rules, opponent: Opponent) {
        let games = Segmented::new("Game", [(false, "Pig"), (true, "Tic-tac-toe")])
            .named(|label| format!("Show {label} stats"));
        self.shows_tictactoe ^=
            games.put(ui, row.cut_left(GAME_SWITCH_WIDTH), self.shows_tictactoe).is_some();
        row.cut_left(space::S);
        if self.shows_tictactoe {
            let opponents =
                Segmented::new("Opponent in view", Opponent::ALL.map(|opponent| (opponent, opponent)));
            self.opponent = opponents.put(ui, row.cut_left(OPPONENTS_WIDTH), opponent).or(self.opponent);
        } else {
            let button =
                Button::new(rules.to_string()).name(format!("Rules in view: {rules}")).icon(Icon::Down);
            self.picking |= button.put_left(ui, &mut row).clicked();
        }
    }

    /// The current rules come first, and then all others that have been played.
    fn pick_rules(&mut self, ui: &Ui, stats: &Stats, current: Rules, in_view: Rules) {
        let all: Vec<Rules> =
            [current].into_iter().chain(stats.rules_played().filter(|&rules| rules != current)).collect();
        let ((picked, [cancelled]), closed) = modal(ui, "Choose the rules", "", PICKER.x, |ui| {
            let picked = list(&mut modal_body(ui, PICKER.y), Id::unique("rules"), all.len(), |index| {
                let played = stats.pig(all[index]).map_or(0, |pig| pig.tally.results.played());
                let (tone, note) =
                    if all[index] == in_view { (Tone::Safe, ", in view") } else { (Tone::Plain, "") };
                ListRow { title: all[index].to_string(), tone, detail: words::count(played, "game") + note }
            });
            (picked, modal_buttons(ui, [Button::new("Cancel")]))
        });
        if let Some(index) = picked {
            self.rules = (index > 0).then_some(all[index]);
        }
        self.picking = picked.is_none() && !cancelled && !closed;
    }

    fn empty(&self, ui: &mut Ui, area: Rect, subject: &str) {
        let area = card(ui, area);
        let mut place = Rect::from_center_size(area.center(), EMPTY_STATE.min(area.size()));
        let title = Text::new(format!("No games {subject} yet"), Type::FIGURE);
        title.put(ui, place.cut_top(size::CONTROL + space::S), Align2::CENTER_TOP);
        let counts = place.cut_bottom(size::LINE).shrink2(egui::vec2(0.3 * place.width(), 0.0));
        for (column, count) in layout::columns::<2>(counts, 0.0).into_iter().zip(["Played: 0", "Won: 0"]) {
            Text::new(count, Type::STRONG).muted().put(ui, column, Align2::CENTER_CENTER);
        }
        let promise = if self.shows_tictactoe {
            "Finish one, and your wins, draws and streaks appear here, with every game ready to review."
        } else {
            "Finish one, and your best scores appear here. After a few more you can see your luck, and whether you are getting better."
        };
        Text::new(promise, Type::LEAD).muted().wrap().put(ui, place, Align2::CENTER_TOP);
    }
}

fn files(ui: &mut Ui, scene: &mut Scene<'_>, mut row: Rect, stats: &Stats) {
    let (free, any) = (scene.session.ledger().errand().is_none(), !stats.records().is_empty());
    let reset = Button::new("Reset…").bare().enabled(free && any);
    let place = reset.cut_right(ui, &mut row);
    for (label, errand, enabled) in [
        ("Export backup…", Purpose::Backup, any),
        ("Export CSV…", Purpose::Spreadsheet, any),
        ("Import…", Purpose::Import, true),
    ] {
        if Button::new(label).bare().enabled(free && enabled).put_left(ui, &mut row).clicked() {
            scene.send(Intent::PickFile(errand));
        }
    }
    let in_all = if free {
        format!("{} in all", words::count(stats.records().len(), "game"))
    } else {
        "Working…".into()
    };
    row.cut_right(space::S);
    Text::new(in_all, Type::SMALL).muted().put(ui, row, Align2::RIGHT_CENTER);
    if reset.put(ui, place).clicked() {
        scene.send(Action::Start(Errand::Reset));
    }
}
