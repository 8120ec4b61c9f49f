//! Asking who is playing, and showing the window afresh for each player.

use egui::Context;

use super::{App, visit::Visit};
use crate::{
    household::PlayerChange,
    player::PlayerId,
    session::{Action, PigAction, PigMode},
    text::{self, t},
    ui::{layers::Layer, screens::players},
};

impl App {
    pub(crate) fn ask_who_is_playing(&mut self, ctx: &Context) {
        self.visit.shell.layers.open(ctx, Layer::Players);
        self.announcer.say(t!("who-is-playing"));
    }

    pub(super) fn is_asking_who_is_playing(&self) -> bool {
        self.visit.shell.layers.has(Layer::is_players)
    }

    /// Asks who is playing, or goes on with the same player if that is being asked.
    pub(super) fn toggle_players(&mut self, ctx: &Context) {
        if self.is_asking_who_is_playing() {
            self.play_as(ctx, &self.household.player().id.clone());
        } else {
            self.household.list_players_again();
            self.ask_who_is_playing(ctx);
        }
    }

    pub(super) fn play_as(&mut self, ctx: &Context, id: &PlayerId) {
        self.household.switch_to(id);
        self.show_session_changes(ctx);
        self.visit.shell.layers.close(ctx, Layer::is_players);
        // The next Enter is meant for the game, not for the button that asks again.
        self.visit.shell.layers.move_focus(ctx, None);

        if let Some(name) = text::players::name_if_shared(&self.household) {
            self.announcer.say(t!("say-player", name = name));
        }
        self.announcer.say_current_tab(&self.household);
    }

    pub(super) fn hand_over(&mut self, ctx: &Context, id: &PlayerId) {
        self.play_as(ctx, id);
        // A switch that has failed leaves a notice, and the game as it was.
        if self.household.player().id == *id {
            self.act(ctx, Action::Pig(PigAction::Show(PigMode::Daily)));
        }
    }

    pub(super) fn change_players(&mut self, ctx: &Context, change: PlayerChange) {
        if matches!(change, PlayerChange::Remove(_)) {
            // The notice that offers to undo it would be dimmed behind the dialogs.
            self.close_all_dialogs(ctx);
        }
        let was_asking = self.is_asking_who_is_playing();
        let roster_before = self.household.roster().clone();
        self.household.change(change);
        self.show_session_changes(ctx);
        if was_asking && !self.is_asking_who_is_playing() {
            self.ask_who_is_playing(ctx);
        }

        let mut players = self.household.roster().all().iter();
        if let Some(newcomer) = players.find(|player| roster_before.get(&player.id).is_none()) {
            let name = text::players::name(&newcomer.name);
            self.announcer.say(t!("say-player-added", name = name));
            if was_asking {
                self.visit
                    .shell
                    .layers
                    .move_focus(ctx, Some(players::card_id(&newcomer.id)));
            }
        }
    }

    /// After a switch or an import, nothing that the window remembers of the last session may show.
    pub(super) fn start_afresh_for_another_player(&mut self, ctx: &Context) {
        if self.household.session_number() == self.visit.session_number {
            return;
        }
        self.visit = Visit::begin(ctx, &self.household);
        // egui remembers the focus, and what the screens have left with it.
        self.visit.shell.layers.move_focus(ctx, None);
        ctx.data_mut(|data| data.clear());
        let motion = Action::WantLessMotion(self.system_wants_less_motion);
        self.household.session_mut().act(motion, ctx.time());
    }
}
