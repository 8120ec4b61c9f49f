#!/usr/bin/python3
"""Starts the app by any command, plays both games by their keys, and finds them in its history.

Usage: play_both.py [--weston] DATA_FOLDER COMMAND...
With SCREENSHOT set to a file name, the last screen is saved there.
"""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from desktop import background, desktop, find_window, history, keys, run, wait_for

# Enough presses to finish either game, whatever the dice and the computer do.
PRESSES = {"pig": ["ctrl+1", *"rh" * 10], "tictactoe": ["ctrl+2", *"123456789" * 3]}


def main(folder: Path, command: list[str], weston: bool) -> None:
    with ExitStack() as stack:
        home = stack.enter_context(desktop(accessible=False))
        if weston:
            # Not `--use-pixman`, with which Weston 10 can crash as any eframe window opens.
            stack.enter_context(background("weston", "--width=1200", "--height=860", "--socket=way"))
            wait_for("Weston", (home / "way").exists)
            command = ["env", "-u", "DISPLAY", "WAYLAND_DISPLAY=way", *command]
        app = stack.enter_context(subprocess.Popen(command))
        stack.callback(app.terminate)
        wait_for("the first frame", (folder / "state.json").exists, seconds=120)
        window = find_window("--class", "weston") if weston else find_window("--name", "Pig-Tac-Toe")
        time.sleep(2)

        for game, presses in PRESSES.items():
            for key in presses:
                keys(key)
                time.sleep(0.3)
            wait_for(f"a game of {game}", lambda: game in [line["game"] for line in history(folder)])  # noqa: B023
        if picture := os.environ.get("SCREENSHOT"):
            run("import", "-window", window, picture)
    print(f"Both games are in {folder / 'history.jsonl'}")


if __name__ == "__main__":
    arguments = sys.argv[1 + (sys.argv[1] == "--weston") :]
    main(Path(arguments[0]), arguments[1:], sys.argv[1] == "--weston")
