#!/usr/bin/python3
"""Kills the real app while players are added, switched and removed, and checks every folder after each kill.

Usage: kill_among_players.py [ROUNDS]
"""

import json
import random
import sys
import time
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from between_players import check_after_a_start, exported, person_id, players_in, set_the_table
from desktop import App, background, desktop, run, slow_disk

SETTINGS = """
[pig]
goal = 100
turns = 10
[duel]
goal = 10
opponent = 'friend'
[tictactoe]
opponent = 'friend'
[app]
motion = 'reduced'
sound = false
[player]
name = 'first'
colour = 1
"""
DEFAULT_GOAL = 100
# Esc answers the question that N asks in a game under way. The last game ends just before the change.
PLAY = {
    "solo": "n Escape r h n Escape r h".split(),
    "race": "n Escape r r r r h n Escape r r r r h".split(),
    "tictactoe": "n Escape 1 4 2 5 3 6 7 8 9".split(),
}
# The focus moves once a frame, so each key needs a frame of its own.
KEY_SECONDS = 0.08
MOST_PLAYERS = 5

Games = dict[str, dict[str, Any]]


class Folders:
    """The folders of all players. Each player gets a goal of their own, which marks their games."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.goals: dict[str, int] = {}

    def settings(self, folder: Path) -> dict[str, Any]:
        return tomllib.loads((folder / "settings.toml").read_text())

    def listed(self) -> list[Path]:
        """In the order of the app's list."""
        others = sorted(self.data.glob("players/[!.]*"), key=lambda folder: self.settings(folder)["player"]["colour"])
        return [self.data, *others]

    def removed(self) -> list[Path]:
        return list(self.data.glob("removed-players/*"))

    def mark_newcomers(self) -> None:
        for folder in self.listed():
            if folder.name not in self.goals:
                self.goals[folder.name] = DEFAULT_GOAL + 1 + len(self.goals)
                file = folder / "settings.toml"
                rules = f"goal = {self.goals[folder.name]}\nturns = 1\n"
                text = file.read_text().replace(f"goal = {DEFAULT_GOAL}\nturns = 10\n", rules)
                # What is left of the defaults is the goal of a race, and the opponents.
                text = text.replace(f"goal = {DEFAULT_GOAL}\n", "goal = 10\n")
                file.write_text(text.replace('opponent = "classic"', 'opponent = "friend"'))

    def games_of(self, folder: Path) -> Games:
        """The finished games by id, as the app itself finds them."""
        games = exported(folder)
        history = folder / "history.jsonl"
        lines = history.read_text().splitlines() if history.exists() else []
        ids = [json.loads(line)["id"] for line in lines if line.endswith("}")]
        assert len(ids) == len(set(ids)), "a game was written twice"
        own_goals = (DEFAULT_GOAL, self.goals.get(folder.name))
        solo_goals = [game["goal"] for game in games.values() if game["game"] == "pig"]
        assert all(goal in own_goals for goal in solo_goals), "a game is in another player's history"
        assert self.settings(folder)["player"]["name"], "a player has lost their name"
        return games

    def check(self, earlier: dict[str, Games]) -> dict[str, Games]:
        """Returns the games of each player, which have to include the `earlier` ones."""
        folders = self.listed() + self.removed()
        found = {folder.name: self.games_of(folder) for folder in folders}
        assert len(found) == len(folders), "a player is both listed and removed"
        assert not list(self.data.rglob("*damaged*")), "a file was damaged"
        for player, games in earlier.items():
            assert player in found, "a player is gone"
            assert games.items() <= found[player].items(), "a finished game is gone or has changed"
        ids = [game for games in found.values() for game in games if not players_in(games[game])]
        assert len(ids) == len(set(ids)), "a game of one player is in two histories"
        return found


def keys_to_card(start: int, card: int) -> list[str]:
    """From the games of the player at `start` to pressing a card, or the button after the cards."""
    steps = ["Tab"] * (card - start) + ["shift+Tab"] * (start - card)
    return ["ctrl+p", *steps, "Return"]


def keys_for_a_change(dice: random.Random, players: int, current: int, new_name: str) -> list[str]:
    """The last key makes the change."""
    choice = dice.choice(["add", "switch", "remove"])
    if players == 1 or (choice == "add" and players < MOST_PLAYERS):
        return [*keys_to_card(current, players), *new_name, "Return"]
    if choice == "remove" and players > 2:
        remove_the_last = ["shift+Tab", "Return", "shift+Tab", "Return"]
        return keys_to_card(current, players + 1) + remove_the_last
    return keys_to_card(current, dice.choice([card for card in range(players) if card != current]))


def last_player(data: Path) -> str:
    file = data / "computer.json"
    return str(json.loads(file.read_text())["last_player"]) if file.exists() else "first"


def main(rounds: int) -> None:
    dice = random.Random(1)
    games: dict[str, Games] = {}
    seen: Counter[str] = Counter()
    shared: Counter[str] = Counter()
    with desktop(accessible=False) as home:
        folders = Folders(home / "first")
        folders.data.mkdir()
        (folders.data / "settings.toml").write_text(SETTINGS)
        for number in range(rounds):
            folders.mark_newcomers()
            listed = folders.listed()
            current = dice.randrange(len(listed))
            name = folders.settings(listed[current])["player"]["name"]
            game = dice.choice(list(PLAY))
            for folder in listed:
                rivals = [person_id(other) for other in listed if other != folder]
                racers = dice.sample(rivals, min(len(rivals), dice.randint(1, 2)))
                set_the_table(folder, game, racers, [], racers[0] if racers else None)
            before_the_kill = PLAY[game] + keys_for_a_change(dice, len(listed), current, str(number))

            # A sync as slow as a hard disk's puts many of the kills inside a change.
            with App(folders.data, wrapper=slow_disk("30ms"), flags=["--player", name]) as app:
                time.sleep(0.3)
                run("xdotool", "key", "--delay", int(1000 * KEY_SECONDS), *before_the_kill)
                with background("xdotool", "key", "--delay", "30", "Return", *PLAY[game]):
                    time.sleep(dice.choice([0.1, 0.5]) * dice.random())
                    app.process.kill()
            run("xdotool", "keyup", "Return", *set(PLAY[game]))

            games = folders.check(games)
            seen["added"] += len(folders.listed()) > len(listed)
            seen["removed"] += len(folders.listed()) < len(listed)
            seen["switched"] += last_player(folders.data) != listed[current].name
            seen["killed in a write"] += any(folders.data.rglob("*draft"))
            for draft in folders.data.rglob("*.pig-tac-toe-draft"):
                draft.unlink()
            # Otherwise the next kill may fall while the games of this round are passed on.
            if dice.random() < 0.5 or number == rounds - 1:
                starter = folders.settings(dice.choice(folders.listed()))["player"]["name"]
                shared = check_after_a_start(folders.data, starter, folders.listed() + folders.removed())

    count = len({game for own in games.values() for game in own})
    assert min(shared["race"], shared["tictactoe"]) >= rounds // 20, f"too few games between players: {shared}"
    assert count >= rounds // 2 and min(seen.values()) >= rounds // 20, f"too little happened: {count} games, {seen}"
    print(f"{rounds} kills, {dict(seen)}; {count} games, between players {dict(shared)}, none lost, doubled or moved")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
