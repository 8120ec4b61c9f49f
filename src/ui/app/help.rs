//! Opening Help on the page for what is in view.

use egui::Context;

use super::App;
use crate::{
    records::{Subject, Tab},
    session::{Session, ShownGame},
    ui::view_context::{Dialog, HelpPage},
};

impl App {
    pub(super) fn open_help(&mut self, ctx: &Context) {
        let page = if self.is_asking_who_is_playing() {
            HelpPage::Solo
        } else if let Some(review) = self.visit.shell.layers.review() {
            review.help_page()
        } else {
            page_for_tab(self.session())
        };
        self.open_dialog(ctx, Dialog::Help(page));
    }
}

fn page_for_tab(session: &Session) -> HelpPage {
    match session.tab() {
        Tab::Pig => match session.pig_tab().shown() {
            ShownGame::Race(_) => HelpPage::Race,
            ShownGame::Solitaire(game) if game.origin().date().is_some() => HelpPage::Daily,
            ShownGame::Solitaire(_) => HelpPage::Solo,
        },
        Tab::TicTacToe => HelpPage::TicTacToe,
        Tab::Stats => HelpPage::More,
        Tab::Learn => match session.drills().subject() {
            Subject::Pig => HelpPage::Solo,
            Subject::Duel => HelpPage::Race,
            Subject::TicTacToe => HelpPage::TicTacToe,
        },
    }
}
