//! Cards, rows, columns and scrolling areas.

use std::{fmt::Debug, hash::Hash};

use egui::{
    Align, Align2, Aligned, Frame, Id, Key, Layout, Rect, ScrollArea, Stroke, Ui, UiBuilder, Vec2,
    vec2,
};

use super::focus::focused_widget;
use crate::ui::{
    keyboard,
    theme::{Tone, metrics, palette, size, space},
};

/// The padding above and below the contents of a [`card`], as a share of that at its sides.
const CARD_VERTICAL_PADDING_SHARE: f32 = 0.7;
const INSET_PADDING: Vec2 = vec2(space::L, space::M);
const COMPACT_INSET_PADDING: Vec2 = vec2(space::M, 6.0);
/// How far Page Up and Page Down scroll, as a share of the height in view.
const PAGE_SHARE: f32 = 0.8;

/// Gives the widgets in `contents` ids that depend on `name` alone, and not on what came before
/// them. The focus follows ids.
pub(crate) fn named<R>(
    ui: &mut Ui,
    name: impl Hash + Debug,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let scope = UiBuilder::new().scope_id(Id::unique(name));
    ui.scope_builder(scope, contents).inner
}

/// Lays `contents` out across the whole width, in an area that is `height` tall or as much taller
/// as they need.
pub(crate) fn with_min_height<R>(
    ui: &mut Ui,
    height: f32,
    layout: Layout,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let min_size = vec2(ui.available_width(), height).max(Vec2::ZERO);
    let shown = ui.allocate_ui_with_layout(min_size, layout, |ui| {
        ui.expand_to_include_rect(ui.max_rect());
        contents(ui)
    });
    shown.inner
}

/// A row across the whole width that is at least `height` tall, even while it is empty.
pub(crate) fn min_height_row<R>(
    ui: &mut Ui,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    with_min_height(ui, height, Layout::left_to_right(Align::Center), contents)
}

/// The rest of a row, filled from its right end.
pub(crate) fn to_the_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents)
        .inner
}

/// The background, outline and padding of a card or a dialog.
pub(super) fn card_frame(ui: &Ui) -> Frame {
    Frame::new()
        .fill(palette(ui).card)
        .stroke(Stroke::new(size::HAIRLINE, palette(ui).line))
        .corner_radius(size::CARD_RADIUS)
        .inner_margin(metrics(ui).padding)
}

/// A card across the whole width, as tall as what flows into it.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let padding = metrics(ui).padding;
    let frame = card_frame(ui).inner_margin(vec2(padding, CARD_VERTICAL_PADDING_SHARE * padding));
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    });
    shown.inner
}

/// A card that fills all the room that is left. `name` gives its widgets their ids.
pub(crate) fn filling_card<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = card_frame(ui).show(ui, |ui| {
        ui.take_available_space();
        let gap = if metrics(ui).low { space::XS } else { space::S };
        ui.spacing_mut().item_spacing = vec2(space::S, gap);
        named(ui, ("card", name), contents)
    });
    shown.inner
}

/// Contents at the bottom of `ui`, as tall as they need. What is added afterwards goes above them.
pub(crate) fn footer<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let bottom = Aligned::new(Align2::LEFT_BOTTOM).id_salt(name);
    bottom.show(ui, contents).inner
}

/// Contents across the whole width, halfway down the room that is left.
pub(crate) fn middle<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let middle = Aligned::new(Align2::LEFT_CENTER).id_salt(name);
    middle.show(ui, contents).inner
}

/// Places `contents` within `area` without taking room, so that several things can share one bar.
pub(crate) fn aligned_in<R>(
    ui: &mut Ui,
    area: Rect,
    align: Align2,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let mut child = ui.new_child(UiBuilder::new().max_rect(area));
    let aligned = Aligned::new(align).id_salt(align);
    aligned.show(&mut child, contents).inner
}

/// Splits all the room that is left into two columns, of which the first is `left_width` wide.
pub(crate) fn two_columns(ui: &mut Ui, left_width: f32) -> (Ui, Ui) {
    let (_, area) = ui.allocate_space(ui.available_size());
    let left = area.with_max_x(area.left() + left_width.round());
    let right = area.with_min_x(left.right() + metrics(ui).gap);
    let column = UiBuilder::new().layout(Layout::top_down(Align::Min));
    (
        ui.new_child(column.clone().max_rect(left)),
        ui.new_child(column.max_rect(right)),
    )
}

/// A tinted box on a card, as tall as what flows into it.
pub(crate) fn inset<R>(ui: &mut Ui, tone: Tone, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = if tone == Tone::Plain {
        palette(ui).page
    } else {
        palette(ui).tint(tone)
    };
    let padding = if metrics(ui).compact {
        COMPACT_INSET_PADDING
    } else {
        INSET_PADDING
    };
    let frame = Frame::new()
        .fill(fill)
        .corner_radius(size::CONTROL_RADIUS)
        .inner_margin(padding);
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = space::XXS;
        contents(ui)
    });
    shown.inner
}

/// Shows `contents` in a plain [`inset`], or else bare.
pub(crate) fn inset_if(ui: &mut Ui, is_inset: bool, contents: impl FnOnce(&mut Ui)) {
    if is_inset {
        inset(ui, Tone::Plain, contents);
    } else {
        contents(ui);
    }
}

/// A column that scrolls when it has to. It also follows the focus, and Page Up and Page Down.
pub(crate) fn scroll<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let page_height = PAGE_SHARE * ui.available_height();
    let area = ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink([false, true])
        .min_scrolled_height(0.0);
    let shown = area.show(ui, |ui| {
        let result = contents(ui);
        scroll_to_new_focus(ui);
        scroll_by_page_keys(ui, page_height);
        result
    });
    shown.inner
}

/// In a low window, gives `contents` this `height` to fill, and lets them scroll.
pub(crate) fn scroll_if_low<R>(
    ui: &mut Ui,
    name: &str,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    if !metrics(ui).low || ui.available_height() >= height {
        return contents(ui);
    }
    scroll(ui, name, |ui| {
        with_min_height(ui, height, Layout::top_down(Align::Min), contents)
    })
}

/// Scrolls to `area` when the `reason` for it or the window changes. In between, the player may
/// scroll away.
pub(crate) fn keep_in_view(ui: &Ui, area: Rect, reason: impl Hash + Debug) {
    let id = ui.make_persistent_id("kept in view");
    let now = (
        Id::unique(reason),
        area.size(),
        ui.clip_rect().size(),
        ui.ctx().cumulative_pass_nr(),
    );
    let before: Option<(Id, Vec2, Vec2, u64)> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, now));
    let is_unchanged =
        before.is_some_and(|(reason, size, clip, pass)| (reason, size, clip, pass + 1) == now);
    if !is_unchanged {
        ui.scroll_to_rect(area, None);
    }
}

/// Brings a widget of this scrolling area into view when it gains the focus.
fn scroll_to_new_focus(ui: &Ui) {
    let Some(focused) = focused_widget(ui) else {
        return;
    };
    let is_in_this_area =
        focused.layer_id == ui.layer_id() && ui.min_rect().contains(focused.rect.center());
    if is_in_this_area && focused.gained_focus() {
        ui.scroll_to_rect(focused.rect.expand(space::S), None);
    }
}

/// An area that has nothing to scroll, or lies under a dialog or beside the focus, leaves the keys to others.
fn scroll_by_page_keys(ui: &Ui, page_height: f32) {
    let overflows = ui.min_rect().height() > ui.clip_rect().height();
    let is_reachable = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    let area = ui.max_rect().intersect(ui.clip_rect());
    let is_beside_focus = focused_widget(ui).is_some_and(|focused| {
        focused.rect.left() >= area.right() && focused.rect.y_range().intersects(area.y_range())
    });
    if !overflows || !is_reachable || is_beside_focus {
        return;
    }
    let pages = keyboard::steps(ui, Key::PageUp, Key::PageDown);
    if pages != 0 {
        ui.scroll_with_delta(Vec2::UP * page_height * pages as f32);
    }
}
