#!/usr/bin/python3
"""Kills the real app at random moments of fast play, and checks its files after each kill.

Usage: kill_at_random.py [ROUNDS]
"""

import json
import random
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from between_players import check_after_a_start, exported, person_id, set_the_table
from desktop import BINARY, App, background, desktop, run, saved_game, slow_disk, wait_for

# Short games, so that many of the kills fall on the end of one.
SETTINGS = """
[pig]
goal = 2
turns = 1
[duel]
goal = 10
opponent = 'friend'
[tictactoe]
opponent = 'friend'
[app]
motion = 'reduced'
sound = false
"""
# Esc answers the question that N asks in a game under way.
KEYS = "ctrl+1 r h n Escape r h n Escape ctrl+2 1 4 2 5 3 n Escape i i Escape".split()
# Enter rolls, holds on a win, and skips the computer's turn.
RACE_KEYS = "ctrl+1 Return Return Return Return Return Return n Escape".split()
NAMES = ["A", "B", "C"]
# What each round plays in turn: the keys, how many of the other players race, and who else does.
ROUNDS: list[tuple[list[str], int, list[str]]] = [
    (KEYS, 1, []),
    (RACE_KEYS, 0, ["classic"]),
    (RACE_KEYS, 1, []),
    (RACE_KEYS, 2, ["easy"]),
]


def check(folder: Path, earlier: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    games = exported(folder)
    assert all(games.get(key) == game for key, game in earlier.items()), "a finished game is gone or has changed"
    assert "goal = 2\n" in run(BINARY, "--data-dir", folder, "--print-settings"), "the settings are gone"
    assert not list(folder.glob("*damaged*")), "a file was damaged"

    history = folder / "history.jsonl"
    lines = history.read_text().splitlines() if history.exists() else []
    ids = [json.loads(line)["id"] for line in lines if line.endswith("}")]
    assert len(ids) == len(set(ids)), "a game was written twice"

    state = folder / "state.json"
    if state.exists() and json.loads(state.read_text()).get("games"):
        race = saved_game(folder, "duel", "race")
        if race["id"] in games:
            assert race["moves"] == games[race["id"]]["moves"], "the race and the history disagree"
        pig = saved_game(folder, "pig")
        assert pig["moves"].endswith(("1", "h", "g")) == (pig["id"] in games), "the table and the history disagree"
    return games


def make_players(first: Path) -> list[Path]:
    folders = [first, *(first / "players" / name.lower() for name in NAMES[1:])]
    for colour, (folder, name) in enumerate(zip(folders, NAMES, strict=True), 1):
        folder.mkdir(parents=True)
        (folder / "settings.toml").write_text(f"{SETTINGS}[player]\nname = '{name}'\ncolour = {colour}\n")
    return folders


def main(rounds: int) -> None:
    dice = random.Random(1)
    mid_write = 0
    shared: Counter[str] = Counter()
    with desktop(accessible=False) as home:
        data = home / "data"
        folders = make_players(data)
        games: dict[Path, dict[str, dict[str, Any]]] = {folder: {} for folder in folders}
        # The first start gives the first player an id.
        with App(data, flags=["--player", NAMES[0]]):
            wait_for("the first player's id", (data / "player.json").exists)
        for number in range(rounds):
            presses, players, others = ROUNDS[number % len(ROUNDS)]
            current = dice.randrange(len(folders))
            folder = folders[current]
            rivals = [person_id(other) for other in folders if other != folder]
            set_the_table(
                folder,
                "race" if presses is RACE_KEYS else "solo",
                dice.sample(rivals, players),
                others,
                dice.choice(rivals),
            )
            # A sync as slow as a hard disk's puts many of the kills inside a save.
            with App(data, wrapper=slow_disk("10ms"), flags=["--player", NAMES[current]]) as app:
                with background("xdotool", "key", "--repeat", "50", "--delay", "12", *presses):
                    # The buttons rest between two people's turns, so their races take longer.
                    time.sleep(dice.uniform(0.05, 0.8) * (1 if presses is KEYS else 1 + players))
                    app.process.kill()
            run("xdotool", "keyup", "ctrl", *(key for key in set(presses) if "+" not in key))
            saved = json.loads((folder / "state.json").read_text())
            mid_write += any(data.rglob("*draft")) or bool(saved.get("unsaved") or saved.get("to_pass_on"))
            games = {folder: check(folder, games[folder]) for folder in folders}
            # Otherwise the next kill may fall while the games of this round are passed on.
            if dice.random() < 0.5 or number == rounds - 1:
                shared = check_after_a_start(data, dice.choice(NAMES), folders)
    kinds = Counter({key: game["game"] for own in games.values() for key, game in own.items()}.values())
    least = min(kinds["pig"], kinds["duel"], shared["race"], shared["tictactoe"])
    assert least >= rounds // 16, f"too few games were played for the kills to prove anything: {kinds}, {shared}"
    print(f"{rounds} kills, {mid_write} in a save; {dict(kinds)}, between players {dict(shared)}, none lost or doubled")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
