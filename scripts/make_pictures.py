#!/usr/bin/python3
"""Makes the README's pictures afresh from the real app."""

import json
import subprocess
import time
from pathlib import Path

from desktop import ROOT, App, desktop, run

PICTURES = ROOT / "docs" / "pictures"


def picture(folder: Path, name: str, theme: str, game: dict[str, object], presses: list[str]) -> None:
    """Opens the app on a saved game of Pig, presses some buttons and takes its picture."""
    folder.mkdir()
    saved = {"v": 1, "id": "1", "game": "pig", "standing": "counted", "seed": 1} | game
    (folder / "state.json").write_text(json.dumps({"v": 1, "pig": {"begun": True, "game": saved}}))
    with App(folder, f"[app]\ntheme = '{theme}'\n") as app:
        run("xdotool", "mousemove", 0, 0)
        app.expect("No best score yet")
        for button in presses:
            app.press(button)
        time.sleep(1)
        app.screenshot(PICTURES / f"{name}.png")


def main() -> None:
    subprocess.run(["cargo", "build"], cwd=ROOT, check=True)
    PICTURES.mkdir(exist_ok=True)
    moves = "34326h 331 32525h 3261 1 21 5456h 351 25523h 521"
    lost: dict[str, object] = {"goal": 100, "turns": 10, "seed": 2785019083, "moves": moves}
    with desktop() as home:
        picture(home / "a", "pig", "light", {"goal": 100, "turns": 10, "moves": "66523h 6531 66543h 441 645"}, [])
        picture(home / "b", "review", "dark", lost, ["Review"])


if __name__ == "__main__":
    main()
