#!/usr/bin/python3
"""Records the real app from a null sink: of PulseAudio, or with the argument `pipewire`, of that.

Needs Debian's pulseaudio-utils, and pulseaudio or pipewire-pulse and wireplumber.
"""

import array
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path

from desktop import App, background, desktop, keys, run, saved_game, wait_for

RATE = 44_100
SETTINGS = "[pig]\ngoal = 20\nturns = 2\nown_die = true\n[tictactoe]\nopponent = 'friend'\n"
PULSEAUDIO = ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix"]


@contextmanager
def sound_server() -> Iterator["subprocess.Popen[str]"]:
    commands = [["pipewire"], ["wireplumber"], ["pipewire-pulse"]] if sys.argv[1:] == ["pipewire"] else [PULSEAUDIO]
    with ExitStack() as stack:
        for command in commands:
            server = stack.enter_context(background(*command))
            time.sleep(1)
        wait_for("the sound server", lambda: subprocess.run(["pactl", "info"], capture_output=True).returncode == 0)
        run("pactl", "load-module", "module-null-sink", "sink_name=null")
        run("pactl", "set-default-sink", "null")
        yield server


def record(home: Path, *presses: str) -> tuple[float, float, int]:
    """Presses keys, a moment apart. Returns for how many seconds there was sound, its peak, and how many sounds."""
    path = home / "sound.raw"
    options = ["--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=20", "--raw"]
    with background("parec", "--device=null.monitor", *options, str(path)):
        wait_for("the recording to start", lambda: path.exists() and path.stat().st_size)
        for key in presses:
            keys(key)
            time.sleep(0.35)
        time.sleep(1.2)
    samples = array.array("h", path.read_bytes())
    path.unlink()
    loud = [index for index, sample in enumerate(samples) if abs(sample) > 30]
    sounds = sum(later - earlier > RATE / 10 for earlier, later in pairwise([-RATE, *loud]))
    return ((loud[-1] - loud[0]) / RATE if loud else 0, max(map(abs, samples)) / 32768, sounds)


def check_each_sound(home: Path) -> None:
    steps = [("roll", "6"), ("hold", "h"), ("loss", "1"), (None, "n"), ("bust", "1"), (None, "ctrl+2"), ("mark", "1")]
    for name, key in [*steps, ("mark", "4"), ("mark", "2"), ("mark", "5"), ("win", "3")]:
        seconds, peak, _ = record(home, key)
        print(f"{name or 'silence':8} {seconds:.2f} s, peak {peak:.2f}")
        assert (0 < seconds < 1 and 0.03 < peak < 0.4) if name else peak == 0


def main() -> None:
    with desktop() as home, sound_server() as server:
        with App(home / "data", SETTINGS) as app:
            app.expect("Face 6")
            check_each_sound(home)
            keys("n")
            sounds = record(home, *"12354687")[2]
            assert sounds == 8, f"8 quick marks gave {sounds} sounds"
            record(home, "9")
            assert not run("pactl", "list", "short", "sink-inputs"), "the idle app holds the device"
            assert "Pig-Tac-Toe" not in run("pactl", "list", "clients"), "the idle app stays connected"

            app.press("Mute")
            keys("n")
            assert record(home, "5")[1] == 0, "the muted app makes a sound"
            app.press("Mute")

            for trouble, digit in [(signal.SIGSTOP, "7"), (signal.SIGKILL, "9")]:
                server.send_signal(trouble)
                keys(digit)
                wait_for(
                    f"a move after {trouble.name} to the sound server",
                    lambda: saved_game(home / "data", "tictactoe")["moves"].endswith(digit),  # noqa: B023
                    seconds=1,
                )
    print("Silent when muted, off the device when idle, and playing on with the server hung or gone.")


if __name__ == "__main__":
    main()
