#!/usr/bin/python3
"""Prints THIRD-PARTY.txt: the licences of the fonts, and of all libraries on any platform, each text once."""

import json
import re
import subprocess
import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
STANDARD_TEXTS = {"MIT": "LICENSE-MIT", "Apache-2.0": "LICENSE-APACHE", "BSL-1.0": "packaging/BSL-1.0.txt"}
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=ROOT, check=True, encoding="utf-8", stdout=subprocess.PIPE).stdout


def libraries() -> list[dict[str, Any]]:
    """Those that are linked into the app."""
    targets = tomllib.loads((ROOT / "deny.toml").read_text(encoding="utf-8"))["graph"]["targets"]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *(f"--target={name}" for name in targets))
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [found for found in packages if found["source"] and (found["name"], f"v{found['version']}") in linked]


def texts(library: dict[str, Any]) -> list[str]:
    """What the crate ships, or else the standard text of a licence that it offers."""
    named = [path for path in sorted(Path(library["manifest_path"]).parent.iterdir()) if LICENCE_FILE.match(path.name)]
    files = [file for path in named for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    if files:
        return [file.read_text(encoding="utf-8", errors="replace") for file in files]
    offered = [name for name in re.split(r" OR |/", library["license"]) if name in STANDARD_TEXTS]
    if not offered or " AND " in library["license"]:
        sys.exit(f"{library['name']} ships no text of {library['license']}. Add it to STANDARD_TEXTS.")
    authors = ", ".join(author.split(" <")[0] for author in library["authors"]) or f"The authors of {library['name']}"
    text = (ROOT / STANDARD_TEXTS[offered[0]]).read_text(encoding="utf-8")
    return [text.replace("2026 The Pig-Tac-Toe authors", authors)]


def third_party() -> str:
    users: dict[str, list[str]] = defaultdict(list)
    users[(ROOT / "assets/fonts/OFL.txt").read_text(encoding="utf-8")].append("The typefaces Inter and Noto Sans SC")
    for library in libraries():
        for text in texts(library):
            users[text.strip()].append(f"{library['name']} {library['version']} ({library['license']})")
    return "".join(f"{'=' * 78}\n" + "\n".join(names) + f"\n\n{text.strip()}\n\n" for text, names in users.items())


if __name__ == "__main__":
    sys.stdout.buffer.write(third_party().encode())
