#!/usr/bin/python3
"""Kills the real app at random moments of fast play, and checks its files after each kill.

Usage: kill_at_random.py [ROUNDS]
"""

import json
import random
import sys
import time
from pathlib import Path
from typing import Any

from desktop import BINARY, App, background, desktop, run, saved_game, slow_disk

# Short games, so that many of the kills fall on the end of one.
SETTINGS = """
[pig]
goal = 2
turns = 1
[duel]
goal = 10
[tictactoe]
opponent = 'friend'
[app]
motion = 'reduced'
sound = false
"""
# Esc answers the question that N asks in a game under way.
KEYS = "ctrl+1 r h n Escape r h n Escape ctrl+2 1 4 2 5 3 n Escape i i Escape".split()
# Enter rolls, holds on a win, and skips the computer's turn.
DUEL_KEYS = "ctrl+1 Return Return Return Return Return Return n Escape".split()


def exported(folder: Path) -> dict[str, dict[str, Any]]:
    """The finished games by id, as the app itself finds them."""
    backup = folder.parent / "backup.jsonl"
    run(BINARY, "--data-dir", folder, "--export", backup)
    return {game["id"]: game for game in map(json.loads, backup.read_text().splitlines())}


def check(folder: Path, earlier: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    games = exported(folder)
    assert all(games.get(key) == game for key, game in earlier.items()), "a finished game is gone or has changed"
    assert "goal = 2\n" in run(BINARY, "--data-dir", folder, "--print-settings"), "the settings are gone"
    assert not list(folder.glob("*damaged*")), "a file was damaged"

    history = folder / "history.jsonl"
    lines = history.read_text().splitlines() if history.exists() else []
    ids = [json.loads(line)["id"] for line in lines if line.endswith("}")]
    assert len(ids) == len(set(ids)), "a game was written twice"

    if (folder / "state.json").exists():
        duel = saved_game(folder, "duel")
        if duel["id"] in games:
            assert duel["moves"] == games[duel["id"]]["moves"], "the duel and the history disagree"
        pig = saved_game(folder, "pig")
        assert pig["moves"].endswith(("1", "h", "g")) == (pig["id"] in games), "the table and the history disagree"
    return games


def choose_duel(folder: Path, is_chosen: bool) -> None:
    """No key leads to the duel, so the state file is made to say which game of Pig was shown."""
    file = folder / "state.json"
    if file.exists():
        file.write_text(json.dumps(json.loads(file.read_text()) | {"duel_chosen": is_chosen}))


def main(rounds: int) -> None:
    dice = random.Random(1)
    games: dict[str, dict[str, Any]] = {}
    mid_write = 0
    with desktop(accessible=False) as home:
        folder = home / "data"
        for number in range(rounds):
            is_duel = number % 2 == 1
            presses = DUEL_KEYS if is_duel else KEYS
            choose_duel(folder, is_duel)
            # A sync as slow as a hard disk's puts many of the kills inside a save.
            with App(folder, SETTINGS if number == 0 else None, slow_disk("10ms")) as app:
                with background("xdotool", "key", "--repeat", "50", "--delay", "12", *presses):
                    time.sleep(dice.uniform(0.05, 0.8))
                    app.process.kill()
            run("xdotool", "keyup", "ctrl", *(key for key in set(presses) if "+" not in key))
            state = folder / "state.json"
            saved = json.loads(state.read_text()) if state.exists() else {}
            mid_write += any(folder.glob("*draft")) or bool(saved.get("unsaved"))
            games = check(folder, games)
    duels = sum(game["game"] == "duel" for game in games.values())
    assert min(duels, len(games) - duels) >= rounds // 8, "too few games were played for the kills to prove anything"
    print(f"{rounds} kills, {mid_write} in a save; {len(games)} games, {duels} of them duels, none lost or doubled")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
