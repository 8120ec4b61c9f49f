//! Times our share of a frame, which is layout and tessellation, on every screen.

use std::{
    thread,
    time::{Duration, Instant},
};

use egui::{Context, Pos2, RawInput, Rect};

use super::{
    app::App,
    commands::Command,
    view_context::{Dialog, HelpPage, Intent, Reviewed},
};
use crate::{
    game::Opponent,
    household::{Household, Transfer, TransferJob},
    pig::{self, Code, Rules, Seed, perfect_game},
    platform::sound,
    records::{Game, Opponents, Origin, PigMode, Tab, Window},
    session::{Notice, PigAction, Reply, Session},
};

const FRAMES_PER_SCREEN: usize = 201;
const PAUSE_BETWEEN_FRAMES: Duration = Duration::from_millis(16);

/// How long each frame of one screen took. The first frame is the one that opens it.
pub(crate) struct ScreenTimes {
    pub(crate) name: &'static str,
    pub(crate) frames: Vec<Duration>,
}

/// A screen to time, and the intents that lead to it from the screen before.
struct Screen {
    name: &'static str,
    intents: Vec<Intent>,
}

pub(crate) fn time_screens(household: Household) -> Vec<ScreenTimes> {
    let screens = screens(household.session());
    let ctx = Context::default();
    let mut app = App::new(&ctx, household, sound::Player::default());

    let mut times = Vec::new();
    for screen in screens {
        let mut frames = vec![time_frame(&ctx, &mut app, screen.intents)];
        while frames.len() < FRAMES_PER_SCREEN {
            frames.push(time_frame(&ctx, &mut app, Vec::new()));
        }
        times.push(ScreenTimes {
            name: screen.name,
            frames,
        });
    }
    times
}

/// Times each frame that is drawn during a backup, a spreadsheet or an import.
pub(crate) fn time_transfer(household: Household, job: TransferJob) -> Vec<Duration> {
    let ctx = Context::default();
    let mut app = App::new(&ctx, household, sound::Player::default());
    time_frame(&ctx, &mut app, Vec::new());

    let start = Instant::now();
    app.household.start_transfer(job);
    let mut frames = vec![start.elapsed()];
    while let Some(transfer) = app.household.transfer() {
        let intents = match transfer {
            Transfer::Asking(_) => vec![Intent::ReplyToImport(Reply::Yes)],
            Transfer::Working(_) => Vec::new(),
        };
        frames.push(time_frame(&ctx, &mut app, intents));
        thread::sleep(PAUSE_BETWEEN_FRAMES);
    }
    let notices = app.household.session().notices().all();
    let is_done = notices
        .iter()
        .any(|notice| matches!(notice, Notice::Done(_)));
    assert!(is_done, "the transfer has failed: {notices:?}");
    frames
}

/// Every screen, in the order of the visit.
fn screens(session: &Session) -> Vec<Screen> {
    let long_game = game_under_the_largest_rules(session);
    let retry_last_move = PigAction::Retry(long_game.clone(), long_game.moves().len() - 1);
    let review_long_game = Intent::Review(Reviewed {
        game: Game::Pig(long_game),
        origin: Origin::Code,
        line_up: crate::records::LineUp::anonymous(None),
    });

    let screen = |name, intents| Screen { name, intents };
    vec![
        screen("Pig", vec![Command::Show(Tab::Pig).into()]),
        screen("Race of six", race_of_six()),
        screen(
            "Pig, 1,000 in 100, hints",
            vec![
                PigAction::Show(PigMode::Solo).into(),
                retry_last_move.into(),
                Command::Hints.into(),
            ],
        ),
        screen("Review, 1,000 in 100", vec![review_long_game]),
        screen(
            "Review, tic-tac-toe",
            vec![Command::Back.into(), review_tictactoe(session)],
        ),
        screen("Tic-tac-toe", vec![Command::Show(Tab::TicTacToe).into()]),
        screen("Learn", vec![Command::Show(Tab::Learn).into()]),
        screen("Stats", vec![Command::Show(Tab::Stats).into()]),
        screen("Who is playing", vec![Command::Players.into()]),
        screen(
            "Stats and Settings",
            vec![Command::Back.into(), Command::Settings.into()],
        ),
        screen(
            "Stats, Settings and Help",
            vec![Dialog::Help(HelpPage::Keys).into()],
        ),
        screen(
            "Stats, Settings and About",
            vec![Intent::CloseDialog, Dialog::About.into()],
        ),
    ]
}

/// The intents that begin a race with five guests.
fn race_of_six() -> Vec<Intent> {
    let mut guests = Opponents::default();
    while !guests.is_full() {
        guests.add(Opponent::Friend);
    }
    vec![
        PigAction::Show(PigMode::Race).into(),
        PigAction::ChooseRacers(guests).into(),
        PigAction::Roll.into(),
    ]
}

fn game_under_the_largest_rules(session: &Session) -> pig::Game {
    let rules = Rules::new(*Rules::GOALS.end(), *Rules::TURNS.end());
    let code = Code {
        rules: rules.expect("the ends of the ranges are allowed"),
        seed: Seed(1),
    };
    perfect_game(code, session.environment().solver)
}

/// The intent that reviews the first game of tic-tac-toe in the history.
fn review_tictactoe(session: &Session) -> Intent {
    let stats = session.stats().expect("the history has been read");
    let record = stats
        .records()
        .iter()
        .find(|record| matches!(record.game, Game::TicTacToe(_)))
        .expect("the history has a game of tic-tac-toe");
    Intent::from(&**record)
}

/// Times a frame that first handles `intents`.
fn time_frame(ctx: &Context, app: &mut App, intents: Vec<Intent>) -> Duration {
    let start = Instant::now();
    for intent in intents {
        app.handle_intent(ctx, intent);
    }
    let window = Rect::from_min_size(Pos2::ZERO, Window::default().size.into());
    let input = RawInput {
        screen_rect: Some(window),
        ..RawInput::default()
    };
    let mut output = ctx.run_ui(input, |ui| app.frame(ui));
    let shapes = std::mem::take(&mut output.shapes);
    std::hint::black_box(ctx.tessellate(shapes, output.pixels_per_point));
    output.drop_without_applying_deltas();
    start.elapsed()
}
