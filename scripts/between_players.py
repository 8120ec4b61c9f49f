"""What the kill tests share: setting up games between players, and checking that each player has them."""

import csv
import json
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from desktop import BINARY, App, run, wait_for

Game = dict[str, Any]


def person_id(folder: Path) -> str:
    """The id by which games name the player of this folder."""
    file = folder / "player.json"
    return str(json.loads(file.read_text())["id"]) if file.exists() else folder.name


def players_in(game: Game) -> list[str]:
    return [entry["id"] for entry in game.get("players", []) if entry["kind"] == "player"]


def set_the_table(folder: Path, shown: str, racers: list[str], others: list[str], friend: str | None) -> None:
    """No key leads to the race or chooses a player, so the state file is made to say so.

    `shown` is solo, race or tictactoe. The next race is against the players in `racers` and the computers in `others`,
    and the next game of tic-tac-toe against `friend`, if the settings have `opponent = "friend"` for both.
    """
    file = folder / "state.json"
    state = json.loads(file.read_text()) if file.exists() else {"v": 3, "games": []}
    state["tab"] = "tictactoe" if shown == "tictactoe" else "pig"
    state["race_chosen"] = shown == "race"
    state["racers"] = {"players": racers, "others": others}
    state["friend"] = friend
    file.write_text(json.dumps(state))


def export(folder: Path, ending: str) -> list[str]:
    with tempfile.TemporaryDirectory() as place:
        file = Path(place) / f"export.{ending}"
        run(BINARY, "--data-dir", folder, "--export", file)
        return file.read_text(encoding="utf-8-sig").splitlines()


def exported(folder: Path) -> dict[str, Game]:
    """The finished games by id, as the app itself finds them."""
    games = [json.loads(line) for line in export(folder, "jsonl")]
    by_id = {game["id"]: game for game in games}
    assert len(by_id) == len(games), "a game was exported twice"
    return by_id


def results(folder: Path) -> list[tuple[Game, str]]:
    """Each game with the player's own result. Only the spreadsheet has that, and its rows are oldest first."""
    games = sorted(exported(folder).values(), key=lambda game: str(game["time"]))
    rows = list(csv.DictReader(export(folder, "csv")))
    assert len(rows) == len(games), "the spreadsheet and the backup disagree"
    return [(game, row["result"]) for game, row in zip(games, rows, strict=True)]


def all_have_arrived(folders: list[Path]) -> bool:
    games = {person_id(folder): exported(folder) for folder in folders}
    return all(key in games[player] for own in games.values() for key in own for player in players_in(own[key]))


def check_after_a_start(data: Path, name: str, folders: list[Path]) -> Counter[str]:
    """Starts the app as the player `name`, and checks every game between players. Returns their number by kind."""
    with App(data, flags=["--player", name]):
        wait_for("each game to reach all its players", lambda: all_have_arrived(folders))

    games: dict[str, Game] = {}
    results_of: dict[str, dict[str, str]] = defaultdict(dict)
    for folder in folders:
        for game, result in results(folder):
            if len(players_in(game)) > 1:
                assert games.setdefault(game["id"], game)["moves"] == game["moves"], "two players' moves differ"
                assert game["players"][game["you"]]["id"] == person_id(folder), "a player has another's game"
                results_of[game["id"]][person_id(folder)] = result
    for key, game in games.items():
        assert sorted(results_of[key]) == sorted(players_in(game)), f"not just its players have {game}"
        check_the_winner(game, Counter(results_of[key].values()))
    return Counter(game["game"] for game in games.values())


def check_the_winner(game: Game, found: Counter[str]) -> None:
    players = len(players_in(game))
    allowed = [Counter(won=1, lost=players - 1)]
    if game["game"] == "tictactoe":
        allowed.append(Counter(drawn=players))
    if players < len(game["players"]):
        # The winner may be a guest or a computer.
        allowed.append(Counter(lost=players))
    assert found in allowed, f"{dict(found)} are the results of {game}"
