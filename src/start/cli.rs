//! The command line.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use lexopt::{
    Arg::{Long, Short},
    ValueExt,
};
use rand::{RngExt, rngs::ChaCha8Rng};

use super::{
    console::{self, print_error},
    launch,
};
use crate::{
    APP_ID, VERSION,
    player::{Player, Profile},
    store::{
        self, Environment, Error, Folder, Format, ImportPlan, PlayerFolders, Refusal, Warning,
    },
};

/// The exit code for a command line that makes no sense.
const USAGE_ERROR: u8 = 2;

const HELP: &str = "\
Pig Solitaire and tic-tac-toe, with a coach that says where to hold.

Usage: pig-tac-toe [OPTIONS]

Without options, opens the window.

Options:
      --data-dir DIR    Keep all files in DIR instead of the platform's config directory
      --player NAME     Act as this player; without it, the options below act on the first player
      --print-settings  Print the settings in force as TOML, and any warnings on standard error
      --export FILE     Write FILE.zip as a backup or FILE.xlsx as a spreadsheet, both for everyone,
                        or one player's games as FILE.jsonl or FILE.csv
      --import FILE     Merge a .zip or a .jsonl; importing twice changes nothing
  -V, --version         Print the version
  -h, --help            Print this help
";

/// What the command line asks the program to do.
enum Request {
    Play,
    PrintSettings,
    Export(PathBuf),
    Import(PathBuf),
    Version,
    Help,
}

struct CommandLine {
    request: Request,
    data_dir: Option<PathBuf>,
    player: Option<String>,
}

impl CommandLine {
    /// A request that no other option has a bearing on.
    fn only(request: Request) -> Self {
        Self {
            request,
            data_dir: None,
            player: None,
        }
    }
}

/// Does what `arguments` ask for. They do not include the program's own name.
pub(crate) fn run(
    arguments: impl IntoIterator<Item = OsString>,
    environment: Environment,
) -> ExitCode {
    let command_line = match parse(arguments) {
        Ok(command_line) => command_line,
        Err(error) => {
            print_error(&format!("{error}\nTry '{APP_ID} --help'."));
            return ExitCode::from(USAGE_ERROR);
        }
    };
    let data_folder = Folder::locate(command_line.data_dir);
    let folders = PlayerFolders::list(data_folder.clone());
    let chosen = match chosen_player(&folders, command_line.player.as_deref()) {
        Ok(chosen) => chosen.cloned(),
        Err(message) => return fail(&message),
    };
    let player = chosen.as_ref().unwrap_or(folders.roster().first());
    let folder = match folders.folder_of(&player.id) {
        Ok(folder) => folder,
        Err(error) => return fail(&error.to_string()),
    };
    match command_line.request {
        Request::Play => {
            let chosen = chosen.map(|player| player.id);
            launch::play(&data_folder, folders, chosen.as_ref(), environment)
        }
        Request::Help => print_output(HELP),
        Request::Version => print_output(&format!("{APP_ID} {VERSION}\n")),
        Request::PrintSettings => print_settings(&folder, player),
        Request::Export(to) => export(&folders, &folder, &to, environment),
        Request::Import(from) => import(folders.clone(), player, &from, environment),
    }
}

/// The player that `--player` names, if it was given. The error lists the names that there are.
fn chosen_player<'a>(
    folders: &'a PlayerFolders,
    name: Option<&str>,
) -> Result<Option<&'a Player>, String> {
    let Some(name) = name else {
        return Ok(None);
    };
    if let Some(player) = folders.roster().named(name) {
        return Ok(Some(player));
    }
    let mut message = format!("There is no player named “{name}”. The players are:");
    for player in folders.roster().all() {
        message += &format!("\n  {}", player.name);
    }
    if let Some(Warning::PlayersUnread(error)) = folders.warning() {
        message += &format!("\n{error}");
    }
    Err(message)
}

fn print_settings(folder: &Folder, player: &Player) -> ExitCode {
    let loaded = store::read_settings(folder);
    for warning in loaded.warnings {
        print_error(&warning.to_string());
    }
    let profile = Profile {
        colour: Some(player.colour),
        ..loaded.profile
    };
    print_output(&store::print_settings(&loaded.settings, &profile))
}

fn export(
    folders: &PlayerFolders,
    folder: &Folder,
    to: &Path,
    environment: Environment,
) -> ExitCode {
    let exported = if Format::of(to).is_some_and(Format::is_for_everyone) {
        store::export_everyone(folders, &[], to, environment, &|_| {})
    } else {
        store::export_folder(folder, to, environment)
    };
    let store::Exported { games, bad_lines } = match exported {
        Ok(exported) => exported,
        Err(error) => return fail(&error.to_string()),
    };
    if let Some(Warning::PlayersLeftOut(names)) = folders.warning() {
        let names = names.join(", ");
        print_error(&format!(
            "There are too many players, so these are not listed: {names}."
        ));
    }
    if bad_lines.count() > 0 {
        print_error(&format!(
            "In history.jsonl, {bad_lines}. Nothing has been removed. \
             If games are missing, import a backup."
        ));
    }
    let noun = if games == 1 { "game" } else { "games" };
    print_output(&format!("{games} {noun} exported to {}.\n", to.display()))
}

fn import(
    mut folders: PlayerFolders,
    player: &Player,
    from: &Path,
    environment: Environment,
) -> ExitCode {
    let plan = match ImportPlan::of(from, &folders, &player.id, environment, &|_| {}) {
        Ok(plan) => plan,
        Err(error) => return fail(&error.to_string()),
    };
    if let Some(owner) = plan.summary.other_owner() {
        let refusal = Refusal::AnotherPlayers(owner.to_string());
        return fail(&Error::Import(from.to_owned(), refusal).to_string());
    }
    let random = rand::make_rng::<ChaCha8Rng>().random();
    match plan.carry_out(&mut folders, random, &|_| {}) {
        Ok(imported) => print_output(&format!("{imported}\n")),
        Err(error) => fail(&error.to_string()),
    }
}

/// Prints the result of a request, and returns the exit code for it.
fn print_output(text: &str) -> ExitCode {
    let Err(error) = console::print(text) else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` may stop early, which is no failure.
    if error.kind() == io::ErrorKind::BrokenPipe {
        return ExitCode::SUCCESS;
    }
    fail(&format!("Could not print: {error}"))
}

/// Prints why a request failed, and returns the exit code for that.
fn fail(message: &str) -> ExitCode {
    print_error(message);
    ExitCode::FAILURE
}

fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<CommandLine, lexopt::Error> {
    let mut parser = lexopt::Parser::from_args(arguments);
    let mut request = Request::Play;
    let mut data_dir = None;
    let mut player = None;
    while let Some(argument) = parser.next()? {
        let new_request = match argument {
            Short('h') | Long("help") => return Ok(CommandLine::only(Request::Help)),
            Short('V') | Long("version") => return Ok(CommandLine::only(Request::Version)),
            Long("player") => {
                player = Some(parser.value()?.string()?);
                continue;
            }
            Long("data-dir") => {
                data_dir = Some(parse_path(&mut parser, "--data-dir")?);
                continue;
            }
            Long("print-settings") => Request::PrintSettings,
            Long("export") => Request::Export(parse_path(&mut parser, "--export")?),
            Long("import") => Request::Import(parse_path(&mut parser, "--import")?),
            _ => return Err(argument.unexpected()),
        };
        if !matches!(request, Request::Play) {
            return Err("use only one of --print-settings, --export and --import at a time".into());
        }
        request = new_request;
    }
    Ok(CommandLine {
        request,
        data_dir,
        player,
    })
}

/// Reads the path that has to follow `flag`.
fn parse_path(parser: &mut lexopt::Parser, flag: &str) -> Result<PathBuf, lexopt::Error> {
    let value = parser.value()?;
    let is_another_flag = value.as_encoded_bytes().starts_with(b"--");
    if value.is_empty() || is_another_flag {
        return Err(format!("{flag} needs a path").into());
    }
    Ok(PathBuf::from(value))
}
