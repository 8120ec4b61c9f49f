//! The stack of things that are open over the tab. Esc closes the top one, and the focus goes back
//! to where it was. Of several dialogs, only the top one is drawn.

use egui::{Context, Id};

use super::{
    keyboard,
    screens::{review::Review, settings::SettingsPanel},
    view_context::Dialog,
};

/// Something that is open over the tab.
pub(super) enum Layer {
    Settings(Box<SettingsPanel>),
    Review(Box<Review>),
    /// "Who is playing?", which takes the whole window.
    Players,
    Dialog(Dialog),
}

impl Layer {
    pub(super) fn is_settings(&self) -> bool {
        matches!(self, Self::Settings(_))
    }

    pub(super) fn is_review(&self) -> bool {
        matches!(self, Self::Review(_))
    }

    pub(super) fn is_players(&self) -> bool {
        matches!(self, Self::Players)
    }

    pub(super) fn is_dialog(&self) -> bool {
        matches!(self, Self::Dialog(_))
    }

    pub(super) fn is_racers(&self) -> bool {
        matches!(self, Self::Dialog(Dialog::Racers(_)))
    }

    pub(super) fn is_transfer(&self) -> bool {
        matches!(self, Self::Dialog(Dialog::Transfer))
    }

    pub(super) fn is_question(&self) -> bool {
        matches!(self, Self::Dialog(Dialog::Question))
    }
}

struct OpenLayer {
    layer: Layer,
    /// The widget that gets the focus back when the layer closes.
    focus_before: Option<Id>,
}

#[derive(Default)]
pub(super) struct Layers {
    /// The open layers, from the bottom up.
    stack: Vec<OpenLayer>,
    /// The widget that [`Self::return_focus`] has yet to give the focus to.
    pending_focus: Option<Id>,
}

impl Layers {
    pub(super) fn open(&mut self, ctx: &Context, layer: Layer) {
        let focused = ctx.memory(|memory| memory.focused());
        self.stack.push(OpenLayer {
            layer,
            focus_before: self.pending_focus.or(focused),
        });
        self.move_focus(ctx, None);
    }

    /// Closes the topmost layer of a kind, if one is open.
    pub(super) fn close(&mut self, ctx: &Context, is_kind: fn(&Layer) -> bool) {
        let Some(index) = self.stack.iter().rposition(|open| is_kind(&open.layer)) else {
            return;
        };
        let closed = self.stack.remove(index);
        self.move_focus(ctx, closed.focus_before);
    }

    /// Gives the focus to a widget, or with `None` to no widget.
    pub(super) fn move_focus(&mut self, ctx: &Context, to: Option<Id>) {
        self.pending_focus = to;
        keyboard::set_focus(ctx, to);
    }

    /// Repeats the last move of the focus, and is to be called after drawing. For one frame after
    /// a dialog closes, egui still keeps the focus from the widgets that lay under it.
    pub(super) fn return_focus(&mut self, ctx: &Context) {
        if let Some(id) = self.pending_focus.take() {
            keyboard::set_focus(ctx, Some(id));
            ctx.request_repaint();
        }
    }

    /// Whether a layer of a kind is open, on top or not.
    pub(super) fn has(&self, is_kind: fn(&Layer) -> bool) -> bool {
        self.stack.iter().any(|open| is_kind(&open.layer))
    }

    pub(super) fn top(&self) -> Option<&Layer> {
        self.stack.last().map(|open| &open.layer)
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut Layer> {
        self.stack.last_mut().map(|open| &mut open.layer)
    }

    /// The open layers, from the bottom up.
    fn iter_mut(&mut self) -> impl Iterator<Item = &mut Layer> {
        self.stack.iter_mut().map(|open| &mut open.layer)
    }

    /// The open review, if there is one.
    pub(super) fn review(&mut self) -> Option<&mut Review> {
        for layer in self.iter_mut() {
            if let Layer::Review(review) = layer {
                return Some(review);
            }
        }
        None
    }

    /// The settings, if they are open.
    pub(super) fn settings(&mut self) -> Option<&mut SettingsPanel> {
        for layer in self.iter_mut() {
            if let Layer::Settings(settings) = layer {
                return Some(settings);
            }
        }
        None
    }
}
