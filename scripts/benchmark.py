#!/usr/bin/python3
"""Measures the app beside an empty eframe window and GNOME's Tali, and prints the results as Markdown.

Needs the packages that `.ci/run` installs, and Debian's tali, strace and time. Run it on a quiet machine.
With the argument `builds` it times two builds from nothing instead.
"""

import json
import mmap
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from desktop import (
    ROOT,
    TARGET,
    background,
    desktop,
    find_window,
    first_line,
    history,
    keys,
    run,
    slow_disk,
    wait_for,
    wake_ups,
)

APP, FLOOR, MEASURE = (str(TARGET / "dist" / name) for name in ("pig-tac-toe", "floor", "measure"))
TALI = "/usr/games/tali"
RUNS = 31
IDLE_SECONDS = 3
PLAYERS = 8
SETTINGS = "[app]\ntheme = 'light'\n[tictactoe]\nopponent = 'friend'\n"
# Places in the default window: on any card, on the first card of Stats, and on the die.
ANYWHERE, STATS_CARD, DIE = (100, 100), (30, 200), (190, 345)
WHITE = 0xFFFFFF


def medians(runs: int, **measures: Callable[[], float]) -> dict[str, float]:
    """Takes the measures in turn, so that a change in the machine's pace hits all alike."""
    rounds = [{name: measure() for name, measure in measures.items()} for _ in range(runs + 1)]
    return {name: statistics.median(found[name] for found in rounds[1:]) for name in measures}


def inside(*arguments: object) -> dict[str, float]:
    times: dict[str, float] = json.loads(run(MEASURE, *arguments))
    return times


def row(measure: str, figures: str, value: float, most: float, unit: str = " ×") -> None:
    verdict = "met" if value <= most else "**missed**"
    print(f"| {measure} | {figures} | {value:.2f}{unit} | at most {most:g}{unit} | {verdict} |", flush=True)


def ratio(measure: str, ours: float, other: float, most: float, unit: str = "ms") -> None:
    digits = 0 if min(ours, other) >= 100 else 1 if min(ours, other) >= 1 else 3
    row(measure, f"{ours:.{digits}f} against {other:.{digits}f} {unit}", ours / other, most)


class Folders:
    """Data folders with so many games in them, each fresh when asked for."""

    def __init__(self, home: Path) -> None:
        self.home = home
        for games in (25_000, 100_000, 300_000):
            self.history(games).write_text(run(MEASURE, "history", games) + "\n")

    def history(self, games: int) -> Path:
        return self.home / f"{games}.jsonl"

    def fresh(self, games: int, tab: str = "pig") -> Path:
        folder = self.home / "data"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / "settings.toml").write_text(SETTINGS)
        (folder / "state.json").write_text(json.dumps({"v": 1, "tab": tab}))
        if games:
            shutil.copy(self.history(games), folder / "history.jsonl")
        os.sync()
        return folder

    def app(self, games: int, tab: str = "pig") -> list[str]:
        return [APP, "--data-dir", str(self.fresh(games, tab))]

    def family(self, games: int, players: int = PLAYERS) -> list[str]:
        """The command for a folder in which each of several players has so many games."""
        folder = self.fresh(games)
        for number in range(2, players + 1):
            player = folder / "players" / str(number)
            player.mkdir(parents=True)
            (player / "settings.toml").write_text(f"{SETTINGS}[player]\nname = 'P{number}'\ncolour = {number}\n")
            if games:
                shutil.copy(self.history(games), player / "history.jsonl")
        os.sync()
        return [APP, "--data-dir", str(folder)]


class Screen:
    """An X server without a window manager, whose pixels can be watched at no cost to it."""

    def __init__(self, dump: mmap.mmap) -> None:
        header = struct.unpack(">25I", dump[:100])
        self.dump, self.start, self.stride = dump, header[0] + 12 * header[19], header[12]

    def pixel(self, place: tuple[int, int]) -> int:
        at = self.start + place[1] * self.stride + 4 * place[0]
        return int.from_bytes(self.dump[at : at + 3], "little")

    def time_until(self, start: float, shown: Callable[[], bool]) -> float:
        while not shown():
            assert time.perf_counter() < start + 30, "nothing was drawn"
            time.sleep(0.0005)
        return 1000 * (time.perf_counter() - start)

    def start_until(self, command: list[str], shown: Callable[[], bool]) -> float:
        wait_for("an empty screen", lambda: self.pixel(ANYWHERE) == 0)
        start = time.perf_counter()
        with background(*command):
            return self.time_until(start, shown)

    def first_frame(self, command: list[str]) -> float:
        return self.start_until(command, lambda: self.pixel(ANYWHERE) != 0)

    def switch_to_first_frame(self, command: list[str]) -> float:
        """From pressing another player's card to their scoreboard, once the first player's history is read."""
        with background(*command, "--player", "Player 1"):
            wait_for("the window", lambda: self.pixel(ANYWHERE) == WHITE)
            run("xdotool", "mousemove", 100, 100)
            run("xdotool", "search", "--onlyvisible", "--name", "Pig-Tac-Toe", "windowfocus", "--sync")
            time.sleep(1)
            for key in ("ctrl+p", "Tab"):
                keys(key)
                time.sleep(0.2)
            assert self.pixel(ANYWHERE) != WHITE, "the app does not ask who is playing"
            start = time.perf_counter()
            with background("xdotool", "key", "--delay", "0", "Return"):
                return self.time_until(start, lambda: self.pixel(ANYWHERE) == WHITE)

    def key_to_pixel(self, command: list[str], settle: float) -> float:
        """From a press of R to a change of the die. The keyboard follows the pointer here."""
        with background(*command):
            wait_for("the window", lambda: self.pixel(ANYWHERE) != 0)
            run("xdotool", "mousemove", 100, 100)
            time.sleep(settle)
            run("xdotool", "search", "--onlyvisible", "--name", "Pig-Tac-Toe", "windowfocus", "--sync")
            time.sleep(settle)
            patch = [(DIE[0] + step, DIE[1]) for step in range(0, 80, 4)]
            before, start = list(map(self.pixel, patch)), time.perf_counter()
            with background("xdotool", "key", "--delay", "0", "r"):
                return self.time_until(start, lambda: list(map(self.pixel, patch)) != before)


@contextmanager
def bare_screen(home: Path) -> Iterator[Screen]:
    managed = os.environ["DISPLAY"]
    with background("Xvfb", "-displayfd", "1", "-noreset", "-fbdir", str(home), "-screen", "0", "1400x1000x24") as x:
        os.environ["DISPLAY"] = ":" + first_line(x)
        with (home / "Xvfb_screen0").open("rb") as file:
            yield Screen(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    os.environ["DISPLAY"] = managed


def start_up(screen: Screen, folders: Folders) -> None:
    def complete_stats() -> float:
        return screen.start_until(folders.app(100_000, "stats"), lambda: screen.pixel(STATS_CARD) == WHITE)

    def family_again() -> float:
        command = folders.family(100_000)
        screen.first_frame(command)
        return screen.first_frame(command)

    found = medians(
        RUNS,
        floor=lambda: screen.first_frame([FLOOR]),
        tali=lambda: screen.first_frame([TALI]),
        empty=lambda: screen.first_frame(folders.app(0)),
        chinese=lambda: screen.first_frame(["env", "LANGUAGE=zh_CN", *folders.app(0)]),
        full=lambda: screen.first_frame(folders.app(100_000)),
        family=lambda: screen.first_frame(folders.family(100_000)),
        family_again=family_again,
        stats=complete_stats,
        parse=lambda: inside("parse", folders.history(100_000))["parse"],
    )
    ratio("Start to first frame, against the floor", found["empty"], found["floor"], 1.2)
    ratio("The same in Chinese", found["chinese"], found["floor"], 1.3)
    ratio("The same, against Tali", found["empty"], found["tali"], 1)
    ratio("The same with 100,000 games, against none", found["full"], found["empty"], 1.15)
    ratio("The same with eight such players, against an empty folder", found["family"], found["empty"], 1.15)
    ratio("Their next start, once the folders are upgraded", found["family_again"], found["empty"], 1.15)
    ratio("Start to complete stats on screen, against parsing the file", found["stats"], found["parse"], 4)


def switch(screen: Screen, folders: Folders) -> None:
    found = medians(
        15,
        empty=lambda: screen.switch_to_first_frame(folders.family(0)),
        full=lambda: screen.switch_to_first_frame(folders.family(100_000)),
    )
    ratio("A switch among eight such players, against players with no games", found["full"], found["empty"], 1.15)


def standings(folders: Folders) -> None:
    folder = folders.family(100_000, players=6)[-1]
    found = medians(
        7,
        standings=lambda: inside("standings", folder)["standings"],
        parse=lambda: sum(inside("parse", path)["parse"] for path in Path(folder).rglob("history.jsonl")),
    )
    ratio("Standings of six such players, against parsing their files", found["standings"], found["parse"], 4)


def solvers() -> None:
    found = medians(RUNS, pig=lambda: inside("solve", "pig")["solve"], duel=lambda: inside("solve", "duel")["solve"])
    ratio("Solving the duel, against solving the solitaire", found["duel"], found["pig"], 5)


def key_press(screen: Screen, folders: Folders) -> None:
    found = medians(
        7,
        fast=lambda: screen.key_to_pixel(folders.app(0), 0.3),
        slow=lambda: screen.key_to_pixel(slow_disk("1s") + folders.app(0), 0.3),
    )
    figures = f"{found['slow']:.0f} against {found['fast']:.0f} ms"
    row("Key to first pixel, a second a sync against a fast disk", figures, found["slow"] - found["fast"], 16.7, " ms")


def megabytes(command: list[str], play: Callable[[], None]) -> float:
    with background(*command) as process:
        find_window("--pid", process.pid)
        time.sleep(1)
        play()
        status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def memory(folders: Folders) -> None:
    def play() -> None:
        keys(*"rrh" * 12, "ctrl+2", *"14253", "ctrl+3")
        time.sleep(1.5)
        keys("ctrl+4", "r", "Return", "h")
        time.sleep(0.5)

    def app(games: int) -> float:
        used = megabytes(folders.app(games), play)
        assert len(history(folders.home / "data")) == games + 2, "both games were played to the end"
        return used

    found = medians(5, floor=partial(megabytes, [FLOOR], play), empty=partial(app, 0), full=partial(app, 100_000))
    ratio("Memory after using every tab, against the floor", found["empty"], found["floor"], 1.15, "MB")
    more = found["full"] - found["empty"]
    row("The same with 100,000 games, more than with none", f"{found['full']:.0f} MB", more, 30, " MB")


def family_memory(folders: Folders) -> None:
    def play_the_daily_game() -> None:
        """Its result has every other player's history read."""
        time.sleep(1)
        keys("d", *"rh" * 15)
        time.sleep(3)

    def take_turns() -> None:
        keys("Return")
        for _ in range(PLAYERS - 1):
            time.sleep(1)
            for key in ("ctrl+p", "Tab", "Return"):
                keys(key)
                time.sleep(0.2)
        play_the_daily_game()
        assert "daily" in history(folders.home / "data" / "players" / str(PLAYERS))[-1], "the last player has played"

    found = medians(
        3,
        one=lambda: megabytes(folders.app(100_000), play_the_daily_game),
        eight=lambda: megabytes(folders.family(100_000), take_turns),
    )
    figures = f"{found['eight']:.0f} against {found['one']:.0f} MB"
    row(
        "Memory after eight such players in turn, more than with one", figures, found["eight"] - found["one"], 10, " MB"
    )


def cost_of(folders: Folders, *command: object) -> tuple[float, float]:
    """The peak memory in MB, and the seconds."""
    report = folders.home / "cost"
    # GNU time measures this, since a child of this script would start with the script's own peak.
    run("/usr/bin/time", "-f", "%M %e", "-o", report, *command)
    kilobytes, seconds = report.read_text().split()
    return int(kilobytes) / 1024, float(seconds)


def import_memory(folders: Folders) -> None:
    """Guards the limit that reading a file takes no more memory than a few times its size."""
    backup = folders.history(300_000)
    peak, _ = cost_of(folders, *folders.app(0), "--import", backup)
    ratio("Peak memory of an import, against its file", peak, backup.stat().st_size / 2**20, 2, "MB")


def transfers(folders: Folders) -> None:
    def costs(games: int) -> dict[str, tuple[float, float]]:
        backup, sheet = folders.home / f"{games}.zip", folders.home / f"{games}.xlsx"
        family = folders.family(games, players=6)
        return {
            "A backup": cost_of(folders, *family, "--export", backup),
            "A spreadsheet": cost_of(folders, *family, "--export", sheet),
            "An import": cost_of(folders, *folders.app(0), "--import", backup),
        }

    none, quarter, full = costs(0), costs(25_000), costs(100_000)
    for job, (peak, seconds) in full.items():
        row(
            f"{job} of six such players, memory more than with no games",
            f"{peak:.0f} MB",
            peak - none[job][0],
            30,
            " MB",
        )
        ratio("Its time, against four times that for a quarter of the games", seconds, 4 * quarter[job][1], 1.25, "s")
    frames = inside("transfers", folders.family(100_000, players=6)[-1])
    time_taken, slowest = max((taken, job) for job, taken in frames.items())
    row("The slowest frame during any of those", slowest, time_taken, 100, " ms")


def idle(folders: Folders) -> None:
    def count(command: list[str]) -> int:
        with background(FLOOR) as other:
            elsewhere = find_window("--pid", other.pid)
            with background(*command) as process:
                window, woken = find_window("--pid", process.pid), 0
                for step in (["windowactivate", window], ["windowactivate", elsewhere], ["windowminimize", window]):
                    run("xdotool", *step)
                    time.sleep(2)
                    before = wake_ups(process.pid)
                    time.sleep(IDLE_SECONDS)
                    woken += wake_ups(process.pid) - before
                return woken

    tabs = ("pig", "tictactoe", "stats", "learn")
    most = max(count(folders.app(100_000, tab)) for tab in tabs)
    row("Wake-ups while idle, unfocused and minimised, worst tab", f"{most} in {3 * IDLE_SECONDS} s", most, 0, "")


def frame_times(folders: Folders) -> dict[str, float]:
    rounds = [inside("frames", folders.fresh(100_000)) for _ in range(5)]
    frames = {screen: statistics.median(found[screen] for found in rounds) for screen in rounds[0]}
    time_taken, slowest = max((taken, screen) for screen, taken in frames.items() if not screen.startswith("first"))
    row("Our share of a frame, slowest screen", slowest, time_taken, 2, " ms")
    time_taken, slowest = max((taken, screen) for screen, taken in frames.items() if screen.startswith("first"))
    row("The slowest frame that opens a screen", slowest.removeprefix("first: "), time_taken, 8, " ms")
    return frames


def binary_size() -> None:
    assert ".symtab" not in run("readelf", "--sections", APP, FLOOR), "the binaries are not stripped"
    ratio("Stripped binary, against the floor", os.path.getsize(APP) / 1e6, os.path.getsize(FLOOR) / 1e6, 2, "MB")


def builds() -> None:
    def seconds(profile: str) -> float:
        with tempfile.TemporaryDirectory() as target:
            start = time.perf_counter()
            subprocess.run(["cargo", "build", f"--profile={profile}", f"--target-dir={target}"], cwd=ROOT, check=True)
            return time.perf_counter() - start

    subprocess.run(["cargo", "fetch"], cwd=ROOT, check=True)
    release = seconds("release")
    dist = seconds("dist")
    print(f"Building from nothing takes {release:.0f} s for `release` and {dist:.0f} s for `dist`.")


def main() -> None:
    subprocess.run(["cargo", "build", "--profile=dist", "--features=bench", "--bins"], cwd=ROOT, check=True)
    print("| Measure | Figures | Result | Target | |\n| --- | --- | --- | --- | --- |")
    with desktop(accessible=False) as home:
        folders = Folders(home)
        with bare_screen(home) as screen:
            start_up(screen, folders)
            switch(screen, folders)
            key_press(screen, folders)
        standings(folders)
        memory(folders)
        family_memory(folders)
        import_memory(folders)
        transfers(folders)
        idle(folders)
        frames = frame_times(folders)
    solvers()
    binary_size()
    print("\n| Screen | A frame, ms | The frame that opens it, ms |\n| --- | --- | --- |")
    for screen_name in (name for name in frames if not name.startswith("first")):
        print(f"| {screen_name} | {frames[screen_name]:.2f} | {frames['first: ' + screen_name]:.1f} |")


if __name__ == "__main__":
    if sys.argv[1:] == ["builds"]:
        builds()
    else:
        main()
