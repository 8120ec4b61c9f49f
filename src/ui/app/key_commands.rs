//! What each [`Command`] does, which depends on the tab and on what is open over it.

use egui::{Context, Popup};

use super::App;
use crate::{
    coach::Answer,
    pig::Face,
    records::Tab,
    session::{Action, DrillAction, PigAction, Reply, TicTacToeAction},
    tictactoe::Square,
    ui::{commands::Command, keyboard, layers::Layer, view_context::Dialog},
};

impl App {
    /// Runs the commands whose keys were pressed since the last frame.
    pub(super) fn run_pressed_commands(&mut self, ctx: &Context) {
        for command in keyboard::pressed_commands(ctx, self.session().tab()) {
            // An open menu has the keys, and closes on Esc by itself.
            if command.is_zoom() || !Popup::is_any_open(ctx) {
                self.run_command(ctx, command);
            }
        }
    }

    pub(super) fn run_command(&mut self, ctx: &Context, command: Command) {
        let dialog_is_on_top = self.visit.shell.layers.top().is_some_and(Layer::is_dialog);
        if dialog_is_on_top && !command.is_zoom() {
            self.run_dialog_command(ctx, command);
            return;
        }
        if self.is_asking_who_is_playing() && !command.works_without_a_player() {
            return;
        }
        match command {
            Command::ZoomIn | Command::ZoomOut | Command::ZoomReset => {
                self.run_zoom_command(ctx, command);
            }
            Command::Help => self.open_help(ctx),
            Command::Settings => self.toggle_settings(ctx),
            Command::Players => self.toggle_players(ctx),
            Command::Back => self.go_back(ctx),
            Command::Show(tab) => self.show_tab(ctx, tab),
            _ => self.run_game_command(ctx, command),
        }
    }

    /// A dialog ignores every command but Back. The help also closes on the key that opened it.
    fn run_dialog_command(&mut self, ctx: &Context, command: Command) {
        let help_is_on_top = matches!(
            self.visit.shell.layers.top(),
            Some(Layer::Dialog(Dialog::Help(_)))
        );
        if command == Command::Back || (command == Command::Help && help_is_on_top) {
            self.go_back(ctx);
        }
    }

    fn toggle_settings(&mut self, ctx: &Context) {
        if self.visit.shell.layers.has(Layer::is_settings) {
            self.close_settings(ctx);
        } else {
            self.open_settings(ctx);
        }
    }

    /// Closes whatever is on top, or dismisses the notice if nothing is open.
    fn go_back(&mut self, ctx: &Context) {
        match self.visit.shell.layers.top() {
            Some(Layer::Dialog(Dialog::Question)) => self.act(ctx, Action::Reply(Reply::No)),
            Some(Layer::Dialog(Dialog::Transfer)) => self.reply_to_import(ctx, Reply::No),
            Some(Layer::Dialog(_)) => self.close_dialog(ctx),
            Some(Layer::Settings(_)) => self.close_settings(ctx),
            Some(Layer::Review(_)) => self.close_review(ctx),
            Some(Layer::Players) => self.toggle_players(ctx),
            None => self.act(ctx, Action::DismissNotice),
        }
    }

    /// Goes to a tab, and closes a review that would hide it.
    fn show_tab(&mut self, ctx: &Context, tab: Tab) {
        self.visit.shell.layers.close(ctx, Layer::is_review);
        self.act(ctx, Action::ShowTab(tab));
        self.announcer.say_current_tab(&self.household);
    }

    /// Hands a command to the open review, or else to the game on the tab.
    fn run_game_command(&mut self, ctx: &Context, command: Command) {
        if self.visit.shell.layers.has(Layer::is_review) && command != Command::NewGame {
            self.step_review(ctx, command);
            return;
        }
        let action = match self.session().tab() {
            Tab::Pig => pig_action(command).map(Action::Pig),
            Tab::TicTacToe => tictactoe_action(command).map(Action::TicTacToe),
            Tab::Learn => drill_action(command).map(Action::Drill),
            Tab::Stats => None,
        };
        if let Some(action) = action {
            self.act(ctx, action);
        }
    }

    fn step_review(&mut self, ctx: &Context, command: Command) {
        let steps = match command {
            Command::StepBack => -1,
            Command::StepForward => 1,
            _ => return,
        };
        // With Settings open, the arrows may be meant for a slider.
        let has_focused_control = ctx.memory(|memory| memory.focused().is_some());
        if self.visit.shell.layers.has(Layer::is_settings) && has_focused_control {
            return;
        }
        if let Some(review) = self.visit.shell.layers.review() {
            keyboard::keep_focus(ctx);
            let description = review.step(steps, &self.household);
            self.announcer.say(description);
        }
    }
}

fn pig_action(command: Command) -> Option<PigAction> {
    match command {
        Command::MainButton => Some(PigAction::RollOrHoldToWin),
        Command::Roll => Some(PigAction::Roll),
        Command::Hold => Some(PigAction::Hold),
        Command::Digit(pips) => Face::new(pips).map(PigAction::Enter),
        Command::Undo => Some(PigAction::Undo),
        Command::NewGame => Some(PigAction::NewGame),
        Command::Daily => Some(PigAction::ToggleDaily),
        Command::Hints => Some(PigAction::ToggleHints),
        _ => None,
    }
}

fn tictactoe_action(command: Command) -> Option<TicTacToeAction> {
    match command {
        Command::Digit(digit) => Square::new(digit).map(TicTacToeAction::Mark),
        Command::Undo => Some(TicTacToeAction::Undo),
        Command::NewGame => Some(TicTacToeAction::NewGame),
        Command::Hints => Some(TicTacToeAction::ToggleHints),
        _ => None,
    }
}

fn drill_action(command: Command) -> Option<DrillAction> {
    match command {
        Command::Roll => Some(DrillAction::Answer(Answer::Roll)),
        Command::Hold => Some(DrillAction::Answer(Answer::Hold)),
        Command::Digit(digit) => {
            let square = Square::new(digit)?;
            Some(DrillAction::Answer(Answer::Mark(square)))
        }
        Command::NextDrill => Some(DrillAction::Next),
        _ => None,
    }
}
