//! Asks before something that costs the player. Enter and Esc both give a harmless answer.

use std::path::Path;

use egui::Ui;

use crate::{
    household::Household,
    race::Seat,
    session::{Action, Aid, LeaveReason, Question, Reply, Stake},
    text::{self, sentences, t},
    ui::{
        style::Look,
        theme::Type,
        view_context::{Intent, ViewContext},
        widgets::{DialogBox, DialogButton},
    },
};

const WIDTH: f32 = 440.0;
const WIDTH_FOR_THREE_BUTTONS: f32 = 560.0;

#[derive(Clone, Copy)]
enum Choice {
    Agree,
    Decline,
    /// Declines to close at once, and saves a backup first.
    BackUp,
}

/// A question as the player sees it.
struct Wording {
    title: String,
    text: String,
    buttons: Vec<DialogButton<Choice>>,
}

pub(super) fn show(ui: &Ui, view: &ViewContext<'_>) {
    let Some(question) = view.session.question() else {
        return;
    };
    let wording = wording_of(question, view.household);
    let width = if wording.buttons.len() > 2 {
        WIDTH_FOR_THREE_BUTTONS
    } else {
        WIDTH
    };
    let dialog = DialogBox {
        name: "question",
        width,
        title: &wording.title,
        description: &wording.text,
        buttons: wording.buttons,
        on_outside_click: Choice::Decline,
    };
    let choice = dialog.show(ui, |ui| {
        Type::BODY.label(ui, &wording.text);
    });
    match choice {
        Some(Choice::Agree) => view.send(Action::Reply(Reply::Yes)),
        Some(Choice::Decline) => view.send(Action::Reply(Reply::No)),
        Some(Choice::BackUp) => {
            view.send(Action::Reply(Reply::No));
            view.send(Intent::BackUpAndClose);
        }
        None => {}
    }
}

fn wording_of(question: &Question, household: &Household) -> Wording {
    // The one who is asked is named if there are several players.
    let player = text::players::name_if_shared(household);
    match question {
        Question::LeaveRace(seat) => leave_race(*seat, household),
        Question::GiveUp { stake, reason } => give_up(*stake, *reason),
        Question::Practice(aid) => turn_into_practice(*aid),
        Question::Reset => reset_stats(player),
        Question::Replace(path) => replace_file(path),
        Question::Close => close_unsaved(player),
    }
}

fn give_up(stake: Stake, reason: LeaveReason) -> Wording {
    let cost = match stake {
        Stake::Loss => t!("give-up-counts"),
        Stake::Nothing => t!("end-game-text"),
        Stake::Practice => t!("give-up-practice"),
        Stake::FirstTry => t!("give-up-daily"),
    };
    let mut parts = vec![cost];
    if reason == LeaveReason::NewChoice {
        parts.push(t!("give-up-choice"));
    }
    let (title, agree) = if stake == Stake::Nothing {
        (t!("end-game-title"), t!("end-game"))
    } else {
        (t!("give-up-title"), t!("give-up"))
    };
    Wording {
        title,
        text: sentences(parts),
        buttons: agree_or_decline(agree, t!("keep-playing")),
    }
}

fn leave_race(seat: Seat, household: &Household) -> Wording {
    let race = household.session().race();
    let name = race.map(|race| text::players::name_in(seat, race.line_up(), household));
    Wording {
        title: t!("leave-race-title"),
        text: t!("leave-race-text", name = name.unwrap_or_default()),
        buttons: agree_or_decline(t!("leave-race"), t!("keep-playing")),
    }
}

fn turn_into_practice(aid: Aid) -> Wording {
    let agree = match aid {
        Aid::Hints => t!("practice-hints"),
        Aid::Undo => t!("practice-undo"),
    };
    Wording {
        title: t!("practice-title"),
        text: t!("practice-text"),
        buttons: agree_or_decline(agree, t!("keep-playing")),
    }
}

fn reset_stats(player: Option<String>) -> Wording {
    let title = match player {
        Some(name) => t!("reset-title-player", name = name),
        None => t!("reset-title"),
    };
    Wording {
        title,
        text: t!("reset-text"),
        buttons: agree_or_decline(t!("reset-yes"), t!("reset-no")),
    }
}

fn replace_file(path: &Path) -> Wording {
    Wording {
        title: t!("replace-title"),
        text: t!("replace-text", path = text::files::path(path)),
        buttons: agree_or_decline(t!("replace-yes"), t!("replace-no")),
    }
}

fn close_unsaved(player: Option<String>) -> Wording {
    let text = match player {
        Some(name) => t!("close-text-player", name = name),
        None => t!("close-text"),
    };
    Wording {
        title: t!("close-title"),
        text,
        buttons: vec![
            DialogButton::new(Look::Plain, t!("close-yes"), Choice::Agree),
            DialogButton::new(Look::Plain, t!("cancel"), Choice::Decline),
            DialogButton::new(Look::MainSafe, t!("close-backup"), Choice::BackUp),
        ],
    }
}

/// The harmless answer comes last, where it takes the focus.
fn agree_or_decline(agree: String, decline: String) -> Vec<DialogButton<Choice>> {
    vec![
        DialogButton::new(Look::Plain, agree, Choice::Agree),
        DialogButton::new(Look::MainSafe, decline, Choice::Decline),
    ]
}
