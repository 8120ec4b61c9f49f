#!/usr/bin/python3
"""Makes the README's pictures afresh from the real app."""

import json
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from desktop import ROOT, App, desktop, keys, run

PICTURES = ROOT / "docs" / "pictures"
MIA = "[player]\nname = 'Mia'\n"
RACE_MOVES = "66523h 5456h 31 65343h 5645h 41 6654h 25346h 4626h 3365h 5356h 21 46h 3451 264"


def in_pig(moves: str, seed: int = 1) -> dict[str, object]:
    """The state of an app that was closed after these moves."""
    game = {"v": 1, "id": "1", "game": "pig", "standing": "counted", "goal": 100, "turns": 10}
    return {"games": [{"begun": True, "game": game | {"seed": seed, "moves": moves}}]}


def in_a_race() -> dict[str, object]:
    players = [{"kind": "player", "id": name.lower(), "name": name} for name in ["Mia", "Dad", "Sam"]]
    game = {"v": 3, "id": "1", "game": "race", "standing": "counted", "goal": 100, "you": 0, "opener": 0}
    game |= {"players": [*players, {"kind": "classic"}], "seed": 1, "moves": RACE_MOVES}
    racers = {"players": ["dad", "sam"], "others": ["classic"]}
    return {"race_chosen": True, "racers": racers, "games": [{"begun": True, "game": game}]}


def add_players(folder: Path) -> None:
    for colour, name in [(2, "Dad"), (3, "Sam")]:
        own = folder / "players" / name.lower()
        own.mkdir(parents=True)
        (own / "settings.toml").write_text(f"[player]\nname = '{name}'\ncolour = {colour}\n")
    (folder / "player.json").write_text(json.dumps({"v": 3, "id": "mia", "upgraded": True}))


@contextmanager
def picture(home: Path, name: str, settings: str, state: dict[str, object], flags: Sequence[str] = ()) -> Iterator[App]:
    """Opens the app, and takes its picture at the end of the `with` block."""
    folder = home / name
    folder.mkdir(exist_ok=True)
    (folder / "state.json").write_text(json.dumps({"v": 3} | state))
    with App(folder, settings, flags=flags) as app:
        run("xdotool", "mousemove", 0, 0)
        yield app
        time.sleep(1)
        app.screenshot(PICTURES / f"{name}.png")


def main() -> None:
    subprocess.run(["cargo", "build"], cwd=ROOT, check=True)
    PICTURES.mkdir(exist_ok=True)
    light, dark = "[app]\ntheme = 'light'\n", "[app]\ntheme = 'dark'\n"
    with desktop() as home:
        with picture(home, "pig", light, in_pig("66523h 6531 66543h 441 645")) as app:
            app.expect("Turn 5 of 10")
        lost = in_pig("34326h 331 32525h 3261 1 21 5456h 351 25523h 521", seed=2785019083)
        with picture(home, "review", dark, lost) as app:
            app.press("Review")
        add_players(home / "race")
        with picture(
            home, "race", light + MIA + "[duel]\nopponent = 'friend'\n", in_a_race(), flags=["--player", "Mia"]
        ) as app:
            app.expect("Turn: Sam")
        with picture(home, "learn", dark, {"tab": "learn"}) as app:
            app.expect("Learn")
        german = light + "language = 'de'\n[tictactoe]\nhints = true\nopponent = 'friend'\n"
        with picture(home, "tictactoe", german, {"tab": "tictactoe"}) as app:
            app.expect("Lernen")
            keys(*"5871")
        add_players(home / "players")
        with picture(home, "players", dark + MIA, {}) as app:
            app.expect("Play as Mia")


if __name__ == "__main__":
    main()
