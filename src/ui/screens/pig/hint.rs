//! What the screen says about the next move while hints are on.

use egui::{Align, Atoms, Id, Layout, Role, TextWrapMode, Ui, WidgetAtom, WidgetInfo};

use crate::{
    pig::Choice,
    text::{self, pig::ChoiceHint, t},
    ui::{
        theme::{Tone, Type, metrics, space},
        widgets::{Icon, grown, growth, inset},
    },
};

const LEAST_WIDTH_FOR_ONE_LINE: f32 = 370.0;
const ONE_LINE: f32 = 19.0;
const TWO_LINES: f32 = 38.0;

/// Shows the total to hold at, and the rule of thumb under it.
pub(super) fn show_advice(ui: &mut Ui, target: String, rule: String) {
    inset(ui, Tone::Plain, |ui| {
        grown(ui, Type::STRONG).label(ui, target);
        grown(ui, Type::BODY).label(ui, rule);
    });
}

/// Shows the chance of rolling on the left and that of holding on the right, so that each stands
/// over its button. Without a `choice`, their row stays empty.
pub(super) fn show_chances(ui: &mut Ui, choice: Option<Choice>) {
    // Where the words may wrap, their second line is always kept free, so that the die stays put.
    // A low window keeps it free only once they have needed it.
    let wrapped_id = Id::unique(("chances have wrapped", text::language().entry().tag));
    let may_wrap = if metrics(ui).low {
        ui.data(|data| data.get_temp(wrapped_id)).unwrap_or(false)
    } else {
        ui.available_width() < LEAST_WIDTH_FOR_ONE_LINE
    };
    let height = if may_wrap {
        TWO_LINES
    } else {
        ONE_LINE * growth(ui)
    };
    ui.columns_const(|[left, right]| {
        left.set_min_height(height);
        let Some(choice) = choice else {
            return;
        };
        show_chance(left, text::pig::roll_hint(choice));
        if let Some(hold) = text::pig::hold_hint(choice) {
            show_chance(right, hold);
        }
        let used_height = left.min_rect().height().max(right.min_rect().height());
        if metrics(left).low && used_height > height + space::S {
            left.data_mut(|data| data.insert_temp(wrapped_id, true));
        }
    });
}

fn show_chance(ui: &mut Ui, hint: ChoiceHint) {
    let (style, name) = if hint.is_better {
        (Type::STRONG, t!("hint-better-name", hint = &hint.words))
    } else {
        (Type::BODY, hint.words.clone())
    };
    let mut contents = Atoms::new(grown(ui, style).rich(ui, hint.words));
    if hint.is_better {
        contents.push_right(Icon::Check.atom());
    }
    let chance = WidgetAtom::new(contents)
        .gap(space::XS)
        .wrap_mode(TextWrapMode::Wrap);
    let shown = ui.with_layout(Layout::top_down(Align::Center), |ui| {
        chance.show(ui).response
    });
    shown
        .inner
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
}
