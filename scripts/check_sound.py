#!/usr/bin/python3
"""Records the real app from a PulseAudio null sink. Needs Debian's pulseaudio and pulseaudio-utils."""

import array
import json
import signal
import subprocess
import time
from pathlib import Path

from desktop import App, background, desktop, keys, run, wait_for

RATE = 44_100
SETTINGS = "[pig]\ngoal = 20\nturns = 2\nown_die = true\n[tictactoe]\nopponent = 'friend'\n"
SERVER = ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix", "-L", "module-null-sink"]


def record(home: Path, key: str) -> tuple[float, float]:
    """Presses a key. Returns for how many seconds there was sound, and its peak."""
    path = home / "sound.raw"
    options = ["--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=20", "--raw"]
    with background("parec", "--device=null.monitor", *options, str(path)):
        wait_for("the recording to start", lambda: path.exists() and path.stat().st_size)
        keys(key)
        time.sleep(1.5)
    samples = array.array("h", path.read_bytes())
    path.unlink()
    loud = [index for index, sample in enumerate(samples) if abs(sample) > 30]
    return ((loud[-1] - loud[0]) / RATE if loud else 0, max(map(abs, samples)) / 32768)


def check_each_sound(home: Path) -> None:
    steps = [("roll", "6"), ("hold", "h"), ("loss", "1"), (None, "n"), ("bust", "1"), (None, "ctrl+2"), ("mark", "1")]
    for name, key in [*steps, ("mark", "4"), ("mark", "2"), ("mark", "5"), ("win", "3")]:
        seconds, peak = record(home, key)
        print(f"{name or 'silence':8} {seconds:.2f} s, peak {peak:.2f}")
        assert (0 < seconds < 1 and 0.03 < peak < 0.4) if name else peak == 0


def main() -> None:
    with desktop() as home, background(*SERVER) as server:
        wait_for("the sound server", lambda: subprocess.run(["pactl", "info"], capture_output=True).returncode == 0)
        with App(home / "data", SETTINGS) as app:
            app.expect("Face 6")
            check_each_sound(home)
            assert not run("pactl", "list", "short", "sink-inputs"), "the idle app holds the device"
            assert "Pig-Tac-Toe" not in run("pactl", "list", "clients"), "the idle app stays connected"

            app.press("Mute")
            keys("n")
            assert record(home, "5")[1] == 0, "the muted app makes a sound"
            app.press("Mute")

            for trouble, digit in [(signal.SIGSTOP, "7"), (signal.SIGKILL, "9")]:
                server.send_signal(trouble)
                keys(digit)
                state = home / "data" / "state.json"
                wait_for(
                    f"a move after {trouble.name} to the sound server",
                    lambda: json.loads(state.read_text())["tictactoe"]["game"]["moves"].endswith(digit),  # noqa: B023
                    seconds=1,
                )
    print("Silent when muted, off the device when idle, and playing on with the server hung or gone.")


if __name__ == "__main__":
    main()
