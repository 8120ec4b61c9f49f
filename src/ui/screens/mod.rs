//! The screens. Each draws from a [`ViewContext`](super::view_context::ViewContext), and changes nothing but its own view.

pub(super) mod already_open;
pub(super) mod dialogs;
pub(super) mod learn;
mod next_opponent;
pub(super) mod notices;
pub(super) mod pig;
pub(super) mod players;
pub(super) mod review;
pub(super) mod settings;
pub(super) mod stats;
pub(super) mod tictactoe;
pub(super) mod top_bar;
