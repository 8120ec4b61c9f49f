//! Standard output and standard error, wherever they lead.

use std::io::{self, Write};

use crate::APP_ID;

pub(super) fn print(text: &str) -> io::Result<()> {
    write!(attached(io::stdout()), "{text}")
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic where there is none.
pub(super) fn complain(text: &str) {
    writeln!(attached(io::stderr()), "{APP_ID}: {text}").ok();
}

/// A windowed program on Windows has to ask for the terminal that started it.
fn attached<W: Write>(stream: W) -> W {
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
    stream
}
