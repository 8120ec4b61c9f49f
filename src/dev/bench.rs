//! The parts of the benchmark that need the inside of the app. Times are printed as a JSON object,
//! in milliseconds.

use std::{
    collections::BTreeMap,
    error::Error,
    hint::black_box,
    path::Path,
    sync::mpsc,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{DUEL_SOLVER, SOLVER, games};
use crate::{
    household::{Household, TransferJob},
    language::Language,
    pig, race,
    store::{self, Environment, Folder, PlayerFolders},
    ui,
};

const USAGE: &str = "usage: measure history GAMES | parse FILE | frames FOLDER | transfers FOLDER | standings FOLDER | solve pig | solve duel";
/// A screen takes this many frames to open, since the later ones can still draw new glyphs.
const OPENING_FRAMES: usize = 3;

/// Runs the subcommand of the `measure` program that `arguments` name.
pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [subcommand, argument] = arguments else {
        return Err(USAGE.into());
    };
    match subcommand.as_str() {
        "history" => print_history(argument),
        "parse" => time_parsing(Path::new(argument)),
        "frames" => time_frames(Path::new(argument)),
        "transfers" => time_transfers(Path::new(argument)),
        "standings" => time_standings(Path::new(argument)),
        "solve" => time_solving(argument),
        _ => Err(USAGE.into()),
    }
}

/// Prints a history file of made-up games.
fn print_history(game_count: &str) -> Result<(), Box<dyn Error>> {
    let records = games::history(game_count.parse()?);
    print!("{}", store::print_history(&records));
    Ok(())
}

/// Times reading a file, and parsing each line into a JSON value that is dropped at once.
fn time_parsing(file: &Path) -> Result<(), Box<dyn Error>> {
    let start = Instant::now();
    let bytes = store::read_file(file, u64::MAX)?.ok_or("no such file")?;
    for line in str::from_utf8(&bytes)?.lines() {
        black_box(serde_json::from_str::<serde_json::Value>(line)?);
    }
    let times = BTreeMap::from([("parse", milliseconds(start.elapsed()))]);
    println!("{}", serde_json::to_string(&times)?);
    Ok(())
}

/// Times solving the table of one game.
fn time_solving(game: &str) -> Result<(), Box<dyn Error>> {
    let start = Instant::now();
    match game {
        "pig" => {
            black_box(pig::Solver::solve());
        }
        "duel" => {
            black_box(race::Solver::solve());
        }
        _ => return Err(USAGE.into()),
    }
    let times = BTreeMap::from([("solve", milliseconds(start.elapsed()))]);
    println!("{}", serde_json::to_string(&times)?);
    Ok(())
}

/// Times the median frame of each screen, and the slowest of the frames that open it.
fn time_frames(folder: &Path) -> Result<(), Box<dyn Error>> {
    let household = open_with_complete_stats(folder)?;
    let mut times = BTreeMap::new();
    for screen in ui::bench::time_screens(household) {
        let opening_frames = screen.frames.iter().take(OPENING_FRAMES);
        let slowest_opening = opening_frames.max().copied().unwrap_or_default();
        times.insert(
            format!("first: {}", screen.name),
            milliseconds(slowest_opening),
        );
        times.insert(screen.name.to_owned(), milliseconds(median(screen.frames)));
    }
    println!("{}", serde_json::to_string(&times)?);
    Ok(())
}

/// Times the slowest frame while `folder` is exported both ways, and imported into a fresh one within it.
fn time_transfers(folder: &Path) -> Result<(), Box<dyn Error>> {
    let (backup, sheet) = (folder.join("backup.zip"), folder.join("games.xlsx"));
    let fresh_folder = folder.join("fresh");
    let mut times = BTreeMap::new();
    for (name, data_folder, job) in [
        ("backup", folder, TransferJob::Export(backup.clone())),
        ("spreadsheet", folder, TransferJob::Export(sheet)),
        ("import", &fresh_folder, TransferJob::Import(backup)),
    ] {
        let frames = ui::bench::time_transfer(open_with_complete_stats(data_folder)?, job);
        times.insert(
            name,
            milliseconds(frames.into_iter().max().unwrap_or_default()),
        );
    }
    println!("{}", serde_json::to_string(&times)?);
    Ok(())
}

/// Times reading every player's games for the standings, as "Who is playing?" does at the start.
fn time_standings(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut household = open(folder)?;
    let (wake, news) = mpsc::channel();
    household.on_news(move || {
        // Nobody listens once the time is taken.
        let _ = wake.send(());
    });
    let start = Instant::now();
    while household.standings().is_none() {
        news.recv()?;
    }
    let times = BTreeMap::from([("standings", milliseconds(start.elapsed()))]);
    println!("{}", serde_json::to_string(&times)?);
    Ok(())
}

fn open(folder: &Path) -> Result<Household, store::Error> {
    let players = PlayerFolders::list(Folder::locate(Some(folder.to_owned())));
    let environment = Environment::real(&SOLVER, &DUEL_SOLVER, Language::English);
    Household::open(players, None, environment, ChaCha8Rng::seed_from_u64(1))
}

fn open_with_complete_stats(folder: &Path) -> Result<Household, store::Error> {
    let mut household = open(folder)?;
    household.session().read_history();
    household.session_mut().wait_for_disk();
    Ok(household)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
