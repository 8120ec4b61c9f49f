//! Gives egui's own widgets our colours, fonts and spacing.

mod look;

use egui::{
    Color32, Context, Margin, Shadow, Spacing, Stroke, Style, TextStyle, Theme, Vec2, Visuals,
    style::{HandleShape, ScrollStyle, WidgetVisuals, Widgets},
    vec2,
    widget_style::ButtonStyle,
};

use self::look::ButtonStyles;
pub(crate) use self::look::{ButtonState, Look};
use super::{
    fonts,
    right_to_left::ReadingOrder,
    theme::{DARK, LIGHT, Palette, Type, size, space},
};

pub(crate) fn install(ctx: &Context) {
    ctx.set_fonts(fonts::bundled());
    ctx.add_plugin(ReadingOrder);
    ctx.replace_widget_theme::<ButtonStyle>(ButtonStyles);
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    ctx.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
}

fn restyle(style: &mut Style, colors: &Palette) {
    style.text_styles.insert(TextStyle::Body, Type::BODY.font());
    style.interaction.selectable_labels = false;
    // This warning paints a red outline wherever one widget takes the place of another.
    #[cfg(debug_assertions)]
    {
        style.debug.warn_if_rect_changes_id = false;
    }
    set_spacing(&mut style.spacing);
    style_surfaces(&mut style.visuals, colors);
    style_text(&mut style.visuals, colors);
    style_controls(&mut style.visuals.widgets, colors);
    style.visuals.handle_shape = HandleShape::Circle;
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = Vec2::splat(space::S);
    spacing.interact_size = vec2(size::CONTROL, size::LINE);
    spacing.button_padding = vec2(space::S, 7.0);
    spacing.menu_margin = Margin::from(space::S);
    spacing.slider_rail_height = 6.0;
    spacing.scroll = ScrollStyle {
        bar_width: space::XS,
        bar_inner_margin: 6.0,
        bar_outer_margin: 0.0,
        foreground_color: true,
        ..ScrollStyle::solid()
    };
    spacing.scroll.fade.strength = 0.0;
}

/// Styles the backgrounds of the window, menus and tooltips.
fn style_surfaces(visuals: &mut Visuals, colors: &Palette) {
    visuals.panel_fill = colors.page;
    visuals.window_fill = colors.card;
    visuals.extreme_bg_color = colors.track;
    visuals.window_stroke = Stroke::new(size::HAIRLINE, colors.line);
    visuals.menu_corner_radius = size::CONTROL_RADIUS.into();
    visuals.popup_shadow = Shadow {
        offset: [0, 4],
        blur: 16,
        spread: 0,
        color: colors.shadow,
    };
}

/// Styles labels and text fields.
fn style_text(visuals: &mut Visuals, colors: &Palette) {
    visuals.weak_text_color = Some(colors.muted);
    visuals.override_text_color = None;
    visuals.text_edit_bg_color = Some(colors.page);
    visuals.selection.bg_fill = colors.safe_tint;
    visuals.selection.stroke = Stroke::new(size::HAIRLINE, colors.text);
    visuals.text_cursor.stroke = Stroke::new(size::STROKE, colors.text);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
}

/// Styles the widgets other than buttons, such as sliders. Their outline grows stronger under the
/// pointer, and stronger again when pressed.
fn style_controls(widgets: &mut Widgets, colors: &Palette) {
    widgets.noninteractive.fg_stroke.color = colors.text;
    widgets.noninteractive.bg_stroke = Stroke::new(size::HAIRLINE, colors.line);
    style_control(&mut widgets.inactive, colors.track, colors.outline);
    style_control(&mut widgets.hovered, colors.track, colors.muted);
    style_control(&mut widgets.active, colors.track, colors.text);
}

fn style_control(control: &mut WidgetVisuals, fill: Color32, outline: Color32) {
    control.bg_fill = fill;
    control.corner_radius = size::CONTROL_RADIUS.into();
    control.bg_stroke = Stroke::new(size::HAIRLINE, outline);
    control.fg_stroke = Stroke::new(size::STROKE, outline);
}
