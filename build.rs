//! Gives the Windows executable its icon, version details and manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    println!("cargo::rerun-if-changed=packaging/windows.manifest");
    // `cfg!` would ask about the machine that builds, not the one that runs.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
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
