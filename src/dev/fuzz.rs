//! The way in for `.ci/fuzz/`. It exists only under `cargo fuzz`.

use crate::{pig::Code, store::checks};

pub fn settings(bytes: &[u8]) {
    checks::settings(bytes);
}

pub fn history(bytes: &[u8]) {
    checks::history(bytes);
}

pub fn state(bytes: &[u8]) {
    checks::state(bytes);
}

pub fn code(bytes: &[u8]) {
    if let Ok(code) = String::from_utf8_lossy(bytes).parse::<Code>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}
