//! How everyone did in the daily game of one date, a row each.

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};
use jiff::civil::Date;

use crate::{
    player::Player,
    records::{Placing, Standings},
    text::{self, format, sentences, standings::named_result, t},
    ui::{
        theme::{Palette, Tone, Type, metrics, palette, size, space},
        view_context::{Intent, ViewContext},
        widgets::{Spoken, StandingRow, grown, growth, named},
    },
};

const PLACE_WIDTH: f32 = 22.0;
const STARS_WIDTH: f32 = 44.0;
/// If the word "Fastest" would leave a name less room than this, the second star says it alone.
const LEAST_NAME_WIDTH: f32 = 72.0;
/// A narrower row sets its result smaller, and has stars only for the fastest.
const LEAST_ROOMY_WIDTH: f32 = 340.0;

pub(crate) enum RankingRow<'a> {
    Played(Placing<'a>),
    /// A button that hands the player the computer, at today's game.
    Waiting(&'a Player),
    NotPlayed(&'a Player),
    Unknown(&'a Player),
}

impl<'a> RankingRow<'a> {
    /// A row for each player. Those who have finished the game come first.
    pub(crate) fn all(standings: &'a Standings, date: Date) -> Vec<Self> {
        let without_result = if date == standings.today {
            Self::Waiting
        } else {
            Self::NotPlayed
        };
        let played = standings.ranking(date).into_iter().map(Self::Played);
        played
            .chain(standings.yet_to_play(date).map(without_result))
            .chain(standings.unknown.iter().map(Self::Unknown))
            .collect()
    }

    pub(crate) fn height(ui: &Ui) -> f32 {
        if metrics(ui).compact {
            size::LINE + space::XS
        } else {
            size::CONTROL * growth(ui)
        }
    }

    fn player(&self) -> &'a Player {
        match self {
            Self::Played(Placing { player, .. })
            | Self::Waiting(player)
            | Self::NotPlayed(player)
            | Self::Unknown(player) => player,
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui, view: &ViewContext<'_>) {
        let player = self.player();
        named(
            ui,
            ("ranking", ui.layer_id(), &player.id),
            |ui| match self {
                Self::Played(placing) => show_placing(ui, view, placing),
                Self::Waiting(_) => show_hand_over(ui, view, player),
                Self::NotPlayed(_) => show_words(ui, view, player, &t!("standing-not-played")),
                Self::Unknown(_) => show_words(ui, view, player, &t!("standing-unknown")),
            },
        );
    }
}

fn show_placing(ui: &mut Ui, view: &ViewContext<'_>, placing: &Placing<'_>) {
    let result = text::standings::day_result(placing.result);
    let spoken = sentences([
        Some(named_result(
            &text::players::name(&placing.player.name),
            &result,
        )),
        Some(t!("ranking-place", place = placing.place)),
        placing.is_fastest().then(|| t!("ranking-fastest")),
    ]);
    let (height, growth) = (RankingRow::height(ui), growth(ui));
    let is_roomy = ui.available_width() >= LEAST_ROOMY_WIDTH;
    let style = if is_roomy { Type::BODY } else { Type::SMALL };
    let (fastest, fastest_style) = (t!("ranking-fastest"), Type::SMALL_STRONG.tone(Tone::Safe));
    let fastest_width = grown(ui, fastest_style).on_one_line(ui, &fastest).size().x;

    let (mut row, response) = StandingRow::add(ui, height, &spoken);
    let place = row.take_left(PLACE_WIDTH * growth).left_center();
    row.badge(placing.player, view.household.roster());
    if is_roomy || placing.is_fastest() {
        let stars = row.take_right(STARS_WIDTH * growth);
        row.stars_in(stars.with_min_x(stars.left() + space::S), placing.stars());
    }
    row.words_at_right(style, &result);
    if placing.is_fastest() && row.free.width() >= fastest_width + LEAST_NAME_WIDTH * growth {
        row.words_at_right(fastest_style, &fastest);
    }
    row.name(placing.player);

    let number = format::number(placing.place);
    grown(ui, Type::SMALL_STRONG.muted()).paint(ui, place, Align2::LEFT_CENTER, number);
    if placing.stars() > 0 {
        response.on_hover_text(t!("stars-meaning"));
    }
}

fn show_hand_over(ui: &mut Ui, view: &ViewContext<'_>, player: &Player) {
    let name = text::players::name(&player.name);
    let size = vec2(ui.available_width(), RankingRow::height(ui));
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("play-as", name = &name)));
    let response = response.described_as(named_result(&name, &t!("standing-not-played")));
    let colors = palette(ui);
    let fill = colors.touched(colors.track, Palette::touch(&response));
    let face = area.shrink2(vec2(0.0, size::HAIRLINE));
    ui.painter().rect_filled(face, size::CONTROL_RADIUS, fill);

    let mut row = StandingRow::within(ui, area);
    row.take_left(PLACE_WIDTH * growth(ui));
    row.badge(player, view.household.roster());
    row.take_right(space::M);
    row.words_at_right(Type::LABEL, &t!("ranking-play-now"));
    row.name(player);
    view.on_click(response, Intent::HandOver(player.id.clone()));
}

fn show_words(ui: &mut Ui, view: &ViewContext<'_>, player: &Player, words: &str) {
    let spoken = named_result(&text::players::name(&player.name), words);
    let (height, growth) = (RankingRow::height(ui), growth(ui));
    let is_roomy = ui.available_width() >= LEAST_ROOMY_WIDTH;
    let (mut row, _) = StandingRow::add(ui, height, &spoken);
    row.take_left(PLACE_WIDTH * growth);
    row.badge(player, view.household.roster());
    if is_roomy {
        row.take_right(STARS_WIDTH * growth);
    }
    row.words_at_right(
        if is_roomy { Type::BODY } else { Type::SMALL }.muted(),
        words,
    );
    row.name(player);
}
