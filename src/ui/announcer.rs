//! Tells a screen reader what has just happened.

use egui::{Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, accesskit::Live};

use super::words;
use crate::{
    APP_NAME,
    pig::{Face, Move, Position, Solver},
    session::{Event, Session},
    state::Tab,
    tictactoe::Square,
};

#[derive(Default)]
pub(crate) struct Announcer {
    pending: Vec<String>,
    spoken: String,
    count: u64,
}

impl Announcer {
    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.pending.push(text.into());
    }

    pub(crate) fn follow(&mut self, event: &Event, session: &Session) {
        let game = session.tictactoe_game();
        let text = match *event {
            Event::PigStarted(position) => {
                format!("Pig Solitaire, {}. {}", position.rules(), standing(position))
            }
            Event::PigMoved { before, played, after } => pig_move(before, played, after, session),
            Event::TicTacToeStarted if session.tab() == Tab::TicTacToe => {
                format!("A fresh board. {}", words::opening(game.setup()))
            }
            Event::Marked(square) => mark(square, session),
            Event::Taken(square) => format!("That square, {square}, is taken."),
            Event::Undone => format!("Move undone. {}.", words::tictactoe_status(game).0),
            Event::Noticed(ref notice) => notice.to_string(),
            Event::DieThrown | Event::Closing | Event::TicTacToeStarted => return,
        };
        self.say(text);
    }

    /// Says where the player has arrived.
    pub(crate) fn arrive(&mut self, session: &Session) {
        let game = session.tictactoe_game();
        self.say(match session.tab() {
            Tab::Pig => format!(
                "Pig Solitaire, {}. {}",
                session.pig_game().rules(),
                standing(session.pig_game().position())
            ),
            Tab::TicTacToe => {
                format!("Tic-tac-toe. {} {}", words::opening(game.setup()), words::tictactoe_status(game).0)
            }
            Tab::Stats => "Your stats.".into(),
        });
    }

    pub(crate) fn hints(&mut self, session: &Session) {
        match session.tab() {
            Tab::Pig if session.pig_hints() => {
                self.say(format!("Now with hints. {}", pig_hints(session.pig_game().position())))
            }
            Tab::TicTacToe if session.tictactoe_hints() => self.say("Now with hints, on each free square."),
            Tab::Pig | Tab::TicTacToe => self.say("Now without hints."),
            Tab::Stats => {}
        }
    }

    pub(crate) fn show(&mut self, ui: &Ui) {
        if !self.pending.is_empty() {
            self.spoken = std::mem::take(&mut self.pending).join(" ");
            self.count += 1;
        }
        // A live region whose text stays the same is silent, so each message gets a new one.
        let id = Id::unique(("announcement", self.count));
        let region = ui.interact(Rect::from_min_size(ui.max_rect().min, Vec2::ZERO), id, Sense::hover());
        region.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.spoken));
        ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
        ui.ctx()
            .accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(self.window_name()));
    }

    fn window_name(&self) -> String {
        #[cfg(all(target_os = "linux", not(test)))]
        if super::linux::old_orca::is_listening() && !self.spoken.is_empty() {
            // The space makes the same message a change.
            return format!("{}{}", self.spoken, if self.count.is_multiple_of(2) { " " } else { "" });
        }
        APP_NAME.into()
    }
}

fn standing(position: Position) -> String {
    format!("{}, score {}.", words::turn_of(position), position.score())
}

fn pig_move(before: Position, played: Move, after: Position, session: &Session) -> String {
    let mut parts = vec![match played {
        Move::Roll(Face::ONE) if before.turn_total() == 0 => "Rolled 1. Bust.".into(),
        Move::Roll(Face::ONE) => {
            format!("Rolled 1. Bust, {} lost.", words::count(before.turn_total(), "point"))
        }
        Move::Roll(face) => format!("Rolled {}. Turn total {}.", face.pips(), after.turn_total()),
        Move::Hold | Move::GiveUp => format!("Held {}.", before.turn_total()),
    }];
    if let Some(outcome) = after.outcome() {
        parts.push(format!(
            "{}. {}.",
            words::result(outcome).0.trim_end_matches('!'),
            words::pig_ending(session.pig_game())
        ));
        parts.extend(session.pig_is_best().then(|| "New best!".into()));
        return parts.join(" ");
    }
    parts.extend((after.turn() != before.turn()).then(|| standing(after)));
    parts.extend(words::holding_decides(after).map(|(text, _)| format!("{}.", text.trim_end_matches('!'))));
    parts.extend(session.pig_hints().then(|| pig_hints(after)));
    parts.join(" ")
}

fn pig_hints(position: Position) -> String {
    let Some(solver) = Solver::if_ready().filter(|_| position.outcome().is_none()) else {
        return String::new();
    };
    let hints = words::hints(solver.choice(position)).into_iter().flatten().map(|(hint, _)| hint);
    let target = (!position.can_hold()).then(|| words::target(solver.target(position)));
    hints.chain(target).map(|sentence| sentence + ".").collect::<Vec<_>>().join(" ")
}

fn mark(square: Square, session: &Session) -> String {
    let game = session.tictactoe_game();
    let who = game.board().mark(square).map(|mark| words::player(game.setup(), mark)).unwrap_or_default();
    let took = format!("{who} took square {square}, {}.", words::place(square));
    let status = words::tictactoe_status(game).0;
    match game.outcome() {
        Some(_) => format!("{took} {}. {}", status.trim_end_matches('!'), words::tictactoe_verdict(game)),
        None if game.computer_to_move() => took,
        None => format!("{took} {status}."),
    }
}
