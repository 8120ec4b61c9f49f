#!/usr/bin/python3
"""The app under Wayland with a real xdg-desktop-portal: its theme follows the setting, and an export is saved.

Usage: check_portal.py mutter|sway
With SCREENSHOTS set to a folder, pictures of the screen are saved there.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from compositors import ON_WAYLAND, compositor
from desktop import BINARY, App, background, desktop, history, keys, run, wait_for
from play_both import play_both

PAGE_COLOURS = {"prefer-dark": "#19161E", "prefer-light": "#FAF6F1"}


@contextmanager
def portal(log: Path) -> Iterator[None]:
    """The portal with its GTK backend, which writes all that it tells the compositor to `log`."""
    backend = [*ON_WAYLAND, "WAYLAND_DEBUG=client", "/usr/libexec/xdg-desktop-portal-gtk"]
    with log.open("w") as file, subprocess.Popen(backend, stderr=file) as process:
        try:
            run("gdbus", "wait", "--session", "org.freedesktop.impl.portal.desktop.gtk")
            with background("env", "XDG_CURRENT_DESKTOP=GNOME", "/usr/libexec/xdg-desktop-portal"):
                run("gdbus", "wait", "--session", "org.freedesktop.portal.Desktop")
                yield
        finally:
            process.terminate()


def picture(app: App, name: str) -> None:
    if folder := os.environ.get("SCREENSHOTS"):
        app.screenshot(Path(folder, f"{name}.png"))


def set_theme(scheme: str) -> None:
    run("gsettings", "set", "org.gnome.desktop.interface", "color-scheme", scheme)


def expect_theme(app: App, scheme: str) -> None:
    def fills_the_page() -> bool:
        counts = run("import", "-window", app.window, "-depth", 8, "-format", "%c", "histogram:info:-")
        return any(int(n) > 100_000 for n in re.findall(rf"(\d+):.*{PAGE_COLOURS[scheme]}", counts))

    wait_for(f"the theme to follow {scheme}", fills_the_page)
    picture(app, scheme)


def export(app: App, to: Path, log: Path) -> None:
    keys("ctrl+3")
    app.press("Your data")
    app.press("Export backup")
    wait_for("the portal's dialog", lambda: 'set_title("Export your games")' in log.read_text())
    time.sleep(3)
    picture(app, "dialog")
    keys("ctrl+a")
    run("xdotool", "type", "--delay", 60, to)
    time.sleep(1)
    keys("Return")
    app.expect("The backup is saved")
    picture(app, "exported")


def expect_the_dialog_to_have_been_ours(log: Path) -> None:
    """The backend took a handle from the app, made its dialog a child of it, and the compositor knew the handle."""
    said = log.read_text()
    child = re.search(r"(zxdg_imported_v\d@\d+)\.set_parent_of", said)
    assert child, "The portal's dialog was given no parent."
    assert f"{child[1]}.destroyed" not in said.partition(f"{child[1]}.destroy()")[0], "The parent is no window."


def main(name: str) -> None:
    with desktop() as home, compositor(name) as screen:
        # The portal has to see a setting that another process changes.
        os.environ["GSETTINGS_BACKEND"] = "keyfile"
        set_theme("prefer-dark")
        folder, log = home / "data", home / "portal.log"
        with portal(log), App(folder, wrapper=ON_WAYLAND, window=screen.window) as app:
            expect_theme(app, "prefer-dark")
            for scheme in ("prefer-light", "prefer-dark"):
                set_theme(scheme)
                expect_theme(app, scheme)
            print(f"{name}: the theme follows the portal's setting.")

            play_both(folder)
            export(app, home / "family.zip", log)
            run(BINARY, "--data-dir", home / "backup", "--import", home / "family.zip")
            assert history(home / "backup") == history(folder), "The export differs from the history."
            print(f"{name}: both games were played, and exported through the portal.")

            # rfd makes its handle with version 2 of xdg-foreign, which mutter 43 lacks.
            if name == "sway":
                expect_the_dialog_to_have_been_ours(log)
                print(f"{name}: the dialog belonged to the app's window.")


if __name__ == "__main__":
    main(sys.argv[1])
