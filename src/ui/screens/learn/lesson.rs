//! What there is to know about each game.

use egui::{Role, Ui, WidgetInfo, vec2};

use crate::{
    coach::{Reason, Rule, lessons},
    text::{self, format, t},
    ui::{
        scene::{Dialog, Scene},
        style::Look,
        theme::{Tone, Type, metrics, size, space},
        widgets::{
            board::{BoardView, Mode},
            button, chance_meter, figures, inset, scroll, with_footer,
        },
    },
};

const EXAMPLE: Rule = Rule { needed: 60, turns_left: 6 };
const SMALL_BOARD: f32 = 76.0;

fn styles(ui: &Ui) -> (Type, Type) {
    if metrics(ui).compact { (Type::TITLE, Type::SMALL) } else { (Type::FIGURE, Type::BODY) }
}

pub(super) fn pig(ui: &mut Ui, scene: &Scene<'_>) {
    let (title, body) = styles(ui);
    with_footer(ui, size::CONTROL, |ui| {
        scroll(ui, "pig lesson", |ui| {
            title.label(ui, t!("learn-rule"));
            body.muted().label(ui, t!("learn-pace"));
            inset(ui, Tone::Plain, |ui| {
                let sum = [
                    (
                        format::number(EXAMPLE.needed),
                        t!("learn-needed", points = EXAMPLE.needed),
                        Tone::Plain,
                    ),
                    (
                        format::number(EXAMPLE.turns_left),
                        t!("learn-turns-left", turns = EXAMPLE.turns_left),
                        Tone::Plain,
                    ),
                    (format::number(2), t!("learn-twice"), Tone::Plain),
                    (format::number(EXAMPLE.hold_at()), t!("learn-hold-here"), Tone::Safe),
                ];
                figures(
                    ui,
                    if metrics(ui).compact { Type::FIGURE } else { Type::HEADLINE },
                    &sum,
                    &["÷", "×", "="],
                    text::coach::rule(EXAMPLE),
                );
            });
            body.muted().label(ui, t!("learn-ending"));
            let Some(worth) = scene.session.drills().worth() else { return };
            ui.add_space(2.0);
            Type::SMALL_STRONG.muted().label(ui, t!("learn-worth", rules = text::pig::rules(worth.rules)));
            let [always_20, the_rule, perfect] =
                [worth.always_20, worth.the_rule, worth.perfect].map(format::chance);
            ui.spacing_mut().item_spacing.y = space::XS;
            chance_meter(
                ui,
                t!("learn-always-20"),
                t!("learn-always-20-name", chance = always_20),
                worth.always_20,
                Tone::Muted,
            );
            chance_meter(
                ui,
                t!("learn-this-rule"),
                t!("learn-this-rule-name", chance = the_rule),
                worth.the_rule,
                Tone::Safe,
            );
            chance_meter(
                ui,
                t!("column-perfect"),
                t!("perfect-play-wins", chance = perfect),
                worth.perfect,
                Tone::Muted,
            );
        })
    });
    scene.on_click(ui.add(button(Look::Plain, t!("map"))), Dialog::Map);
}

pub(super) fn tictactoe(ui: &mut Ui) {
    let title = styles(ui).0;
    scroll(ui, "board lesson", |ui| {
        title.label(ui, t!("learn-never-lose"));
        ui.spacing_mut().item_spacing = vec2(space::L, space::M);
        for (number, (board, why)) in (1..).zip(lessons()) {
            let (heading, advice) = match why.reason {
                Reason::Wins => (t!("lesson-win"), t!("lesson-win-text")),
                Reason::Blocks => (t!("lesson-block"), t!("lesson-block-text")),
                Reason::Forks => (t!("lesson-fork"), t!("lesson-fork-text")),
                Reason::StopsFork => (t!("lesson-stop"), t!("lesson-stop-text")),
                _ => (t!("lesson-opening"), t!("lesson-opening-text")),
            };
            ui.horizontal_top(|ui| {
                let view = BoardView {
                    latest: Some(why.square),
                    why: Some(&why),
                    ..BoardView::new(board, Mode::Picture)
                };
                view.show(ui, SMALL_BOARD)
                    .0
                    .widget_info(|| WidgetInfo::labeled(Role::Image, true, text::tictactoe::reason(&why)));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    Type::STRONG.label(ui, format!("{number}. {heading}"));
                    Type::SMALL.muted().label(ui, advice);
                });
            });
        }
    });
}
