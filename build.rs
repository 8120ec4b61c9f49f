//! Gives the Windows executable its icon, version details and manifest, and lets older macOS start ours.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    println!("cargo::rerun-if-changed=packaging/windows.manifest");
    // `cfg!` would ask about the machine that builds, not the one that runs.
    let system = std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    if system == "macos" {
        // cpal imports functions for recording that came with macOS 14.2. We never call them.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    } else if system == "windows" {
        winresource::WindowsResource::new()
            .set_icon("assets/icon/icon.ico")
            .set_manifest_file("packaging/windows.manifest")
            .set("ProductName", "Pig-Tac-Toe")
            .set("FileDescription", "Pig-Tac-Toe")
            .set("OriginalFilename", "pig-tac-toe.exe")
            .set("LegalCopyright", "Copyright 2026 The Pig-Tac-Toe authors")
            .compile()?;
    }
    Ok(())
}
