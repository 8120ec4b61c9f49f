// A double-click opens no console window.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    pig_tac_toe::run()
}
