#!/usr/bin/python3
"""Kills a compositor or an X server under the open window. The app must say so, and keep its game.

Usage: check_lost_display.py weston|mutter|x11
"""

import subprocess
import sys
import time
from contextlib import ExitStack

from compositors import ON_WAYLAND, compositor
from desktop import BINARY, desktop, find_window, keys, saved_game, wait_for, x_server

OUR_WORDS = "lost its connection to the desktop"
# Where Xlib notices first, it ends the process with one of these.
XLIBS_WORDS = ("X connection to", "fatal IO error")


def kill_the_display(name: str, while_drawing: bool) -> str:
    """Returns the line in which the app tells of it."""
    with ExitStack() as stack:
        folder = stack.enter_context(desktop(accessible=False)) / "data"
        if name == "x11":
            server, wrapper = stack.enter_context(x_server()), []
        else:
            server, wrapper = stack.enter_context(compositor(name)).process, ON_WAYLAND
        command = [*wrapper, BINARY, "--data-dir", str(folder)]
        app = stack.enter_context(subprocess.Popen(command, text=True, stderr=subprocess.PIPE))
        stack.callback(app.kill)
        wait_for("the first frame", (folder / "state.json").exists, seconds=120)
        if name == "x11":
            find_window("--pid", app.pid)

        def moves() -> str:
            return saved_game(folder, "pig")["moves"]

        time.sleep(2)
        keys("r")
        rolled = wait_for("a roll on the disk", moves)
        # The die is still tumbling now, and in three seconds the window is asleep.
        time.sleep(0 if while_drawing else 3)
        server.kill()
        said = app.communicate(timeout=30)[1]

        report = folder / "crash.txt"
        written = report.read_text() if report.exists() else ""
        assert app.returncode == 1, f"The exit code is {app.returncode}: {said}"
        assert "fault in the app" not in said + written, written or said
        assert (OUR_WORDS in said) == (OUR_WORDS in written), f"The report and standard error differ: {said}"
        assert moves() == rolled, "The game in progress has changed."
        words = (OUR_WORDS, *XLIBS_WORDS) if name == "x11" else (OUR_WORDS,)
        told = [line for line in said.splitlines() if any(word in line for word in words)]
        assert told, f"The app did not say what happened: {said}"
        return told[0]


if __name__ == "__main__":
    # Which call fails first is a matter of chance while the window is drawing.
    for drawing in (False, True, True, True):
        print(f"{sys.argv[1]}, {'drawing' if drawing else 'asleep'}: {kill_the_display(sys.argv[1], drawing)}")
