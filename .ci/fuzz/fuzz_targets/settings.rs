#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pig_tac_toe::fuzz::settings(bytes));
