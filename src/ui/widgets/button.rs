//! Buttons.

use egui::{
    Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, Widget,
    WidgetInfo, vec2,
};

use super::{Icon, Text, focus_ring, touch};
use crate::ui::{
    commands::Command,
    layout::Cut,
    theme::{Palette, Tone, Type, palette, size, space},
};

use crate::{session::Session, state::Tab};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The one main button of a screen.
    Solid(Tone),
    Tinted(Tone),
    /// Only its label, until the pointer comes.
    Bare,
}

#[must_use]
pub(crate) struct Button {
    label: String,
    name: Option<String>,
    kind: Kind,
    command: Option<Command>,
    shows_key: bool,
    icon: Option<Icon>,
    enabled: bool,
    on: Option<bool>,
    takes_focus: bool,
    is_link: bool,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            kind: Kind::Tinted(Tone::Plain),
            command: None,
            shows_key: false,
            icon: None,
            enabled: true,
            on: None,
            takes_focus: false,
            is_link: false,
        }
    }

    pub(crate) fn command(command: Command) -> Self {
        Self { command: Some(command), ..Self::new(command.label()) }
    }

    /// After a detour, this leads back to the game that was under way.
    pub(crate) fn new_game(session: &Session) -> Self {
        let button = Self::command(Command::NewGame);
        if session.tab() == Tab::Pig && session.has_parked_game() {
            button.label("Back to game")
        } else {
            button
        }
    }

    /// An icon in place of the label, which becomes the name.
    pub(crate) fn icon_only(self, icon: Icon) -> Self {
        Self { label: String::new(), name: Some(self.label), icon: Some(icon), kind: Kind::Bare, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// What a screen reader gets instead of the label. It has to be the only one on its screen.
    pub(crate) fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub(crate) fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn main(self) -> Self {
        self.kind(Kind::Solid(Tone::Risk))
    }

    pub(crate) fn bare(self) -> Self {
        self.kind(Kind::Bare)
    }

    /// Small and underlined, for a way to somewhere else.
    pub(crate) fn link(self) -> Self {
        Self { is_link: true, ..self.bare() }
    }

    fn style(&self) -> Type {
        if self.is_link { Type::SMALL } else { Type::STRONG }
    }

    pub(crate) fn with_key(self) -> Self {
        Self { shows_key: true, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a button that stays pressed.
    pub(crate) fn on(self, on: bool) -> Self {
        Self { on: Some(on), ..self }
    }

    /// Makes it the button that has the focus while nothing else has.
    pub(crate) fn default_focus(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    fn key(&self, ui: &Ui) -> Option<String> {
        self.command.map(|command| command.key(ui.ctx()))
    }

    /// The width that it needs at the height of an ordinary control.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        if self.label.is_empty() {
            return size::CONTROL;
        }
        let key = self.key(ui).filter(|_| self.shows_key).map(|key| Text::new(key, Type::SMALL).width(ui));
        let trailing = key.or(self.icon.map(|_| size::ICON)).map_or(0.0, |width| width + space::M);
        let padding = if self.kind == Kind::Bare { space::S } else { space::M };
        (Text::new(&self.label, self.style()).width(ui) + trailing + 2.0 * padding).ceil()
    }

    /// Takes its own width from the left of `row`.
    pub(crate) fn put_left(self, ui: &mut Ui, row: &mut Rect) -> Response {
        let rect = row.cut_left(self.width(ui));
        row.cut_left(self.gap());
        self.put(ui, rect)
    }

    /// Its own width from the right of `row`. Placing comes apart from [`Self::put`], since the
    /// focus has to go left to right.
    pub(crate) fn cut_right(&self, ui: &Ui, row: &mut Rect) -> Rect {
        let rect = row.cut_right(self.width(ui));
        row.cut_right(self.gap());
        rect
    }

    fn gap(&self) -> f32 {
        if self.kind == Kind::Bare { space::XS } else { space::S }
    }

    pub(crate) fn put(self, ui: &mut Ui, rect: Rect) -> Response {
        let name = self.name.as_ref().unwrap_or(&self.label);
        let id = ui.scope_id().with(("button", name));
        let mut response = if self.enabled {
            ui.interact(rect, id, Sense::click())
        } else {
            ui.new_child(UiBuilder::new().max_rect(rect).disabled()).interact(rect, id, Sense::click())
        };
        if self.takes_focus && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        response.widget_info(|| WidgetInfo {
            selected: self.on,
            ..WidgetInfo::labeled(Role::Button, self.enabled, name)
        });
        if let Some(key) = self.key(ui) {
            ui.ctx().accesskit_node_builder(id, |node| node.set_keyboard_shortcut(&*key));
            if !self.shows_key {
                response = response.on_hover_text(format!("{name} ({key})"));
            }
        } else if self.label.is_empty() {
            response = response.on_hover_text(name);
        }
        self.paint(ui, &response);
        response
    }

    /// The fill, the ink and the outline.
    fn colors(&self, colors: &Palette, touch: f32) -> (Color32, Color32, Stroke) {
        match self.kind {
            Kind::Bare if !self.enabled => {
                (Color32::TRANSPARENT, colors.outline.gamma_multiply(0.6), Stroke::NONE)
            }
            _ if !self.enabled => {
                (Color32::TRANSPARENT, colors.outline, Stroke::new(size::HAIRLINE, colors.line))
            }
            Kind::Solid(tone) => (colors.touched(colors.ink(tone), touch), colors.on_solid, Stroke::NONE),
            // A darker tint would cost the label its contrast.
            Kind::Tinted(tone @ (Tone::Risk | Tone::Safe)) => (
                colors.tint(tone),
                colors.ink(tone),
                Stroke::new(touch / Palette::HOVER * 1.5, colors.ink(tone)),
            ),
            Kind::Bare if touch == 0.0 && self.on != Some(true) => {
                (Color32::TRANSPARENT, colors.muted, Stroke::NONE)
            }
            Kind::Bare => {
                (colors.touched(colors.track, (touch - Palette::HOVER).max(0.0)), colors.text, Stroke::NONE)
            }
            Kind::Tinted(_) => (colors.touched(colors.track, touch), colors.text, Stroke::NONE),
        }
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (painter, rect) = (ui.painter(), response.rect);
        let large = rect.height() > size::CONTROL + space::S;
        let radius = if large { size::CONTROL_RADIUS + space::XS } else { size::CONTROL_RADIUS };
        let (fill, ink, outline) = self.colors(palette(ui), touch(response));
        painter.rect(rect, radius, fill, outline, StrokeKind::Inside);
        focus_ring(ui, response, rect, radius);

        let roomy = large && rect.width() > self.width(ui) + 2.0 * space::XL;
        let inner = rect.shrink2(vec2(if roomy { space::L + space::XS } else { space::M }, 0.0));
        let font = if roomy { Type::TITLE } else { self.style() }.font();
        let key = self.key(ui).filter(|_| self.shows_key);
        if let Some(icon) = self.icon {
            let end = inner.right_center() - Vec2::X * size::ICON / 2.0;
            icon.paint(painter, if self.label.is_empty() { rect.center() } else { end }, ink);
        } else if let Some(key) = &key {
            painter.text(inner.right_center(), Align2::RIGHT_CENTER, key, Type::SMALL.font(), ink);
        }
        let align =
            if self.icon.is_some() || key.is_some() { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        let label = painter.text(align.pos_in_rect(&inner), align, &self.label, font, ink);
        if self.is_link {
            painter.hline(label.x_range(), label.bottom(), (size::HAIRLINE, palette(ui).outline));
        }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let (_, rect) = ui.allocate_space(vec2(self.width(ui), size::CONTROL));
        self.put(ui, rect)
    }
}
