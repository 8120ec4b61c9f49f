#!/usr/bin/python3
"""Packages a built binary into `dist`. Needs cargo-packager.

Usage: package.py FOLDER_OF_THE_BINARY FORMATS [TARGET_TRIPLE]
For example: package.py target/dist deb,appimage
"""

import gzip
import json
import os
import re
import string
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from licences import ROOT, third_party

DIST = ROOT / "dist"
DOCS = "usr/share/doc/pig-tac-toe"
PROMISED_GLIBC = 35  # 2.35, as the README says


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, encoding="utf-8", stdout=subprocess.PIPE).stdout.strip()


def read(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")


def last_commit(fields: str) -> str:
    return output("git", "log", "-1", f"--format={fields}")


def linux_files(staging: Path, version: str) -> dict[str, str]:
    """Writes the files that Debian and AppStream expect. Returns where each one is installed."""
    server, repository = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_REPOSITORY")
    homepage = f'<url type="homepage">{server}/{repository}</url>' if server and repository else ""
    metainfo = string.Template(read("packaging/metainfo.xml"))
    apache = "You may instead use it under the Apache License 2.0: see /usr/share/common-licenses/Apache-2.0."
    contents = {
        "usr/share/metainfo/app.pigtactoe.PigTacToe.metainfo.xml": metainfo.substitute(
            version=version, date=last_commit("%cs"), homepage=homepage
        ),
        "usr/share/man/man1/pig-tac-toe.1.gz": read("packaging/pig-tac-toe.1"),
        f"{DOCS}/copyright": f"{read('LICENSE-MIT')}\n{apache}\nTHIRD-PARTY.txt.gz covers the fonts and libraries.\n",
        f"{DOCS}/THIRD-PARTY.txt.gz": (DIST / "THIRD-PARTY.txt").read_text(encoding="utf-8"),
        f"{DOCS}/changelog.gz": f"pig-tac-toe ({version}) unstable; urgency=medium\n\n  * Version {version}.\n\n"
        f" -- {last_commit('%an <%ae>  %cD')}\n",
    }
    files = {}
    for installed, text in contents.items():
        path = staging / Path(installed).name
        path.write_bytes(gzip.compress(text.encode(), mtime=0) if path.suffix == ".gz" else text.encode())
        files[str(path)] = installed
    return files


def libc_dependency(binary: Path) -> str:
    needed = max(map(int, re.findall(r"GLIBC_2\.(\d+)", output("objdump", "-p", str(binary)))))
    if needed > PROMISED_GLIBC:
        sys.exit(f"The binary needs glibc 2.{needed}. Build it on an older system.")
    return f"libc6 (>= 2.{needed})"


def unsigned_disk_image(version: str) -> None:
    """cargo-packager would sign the image ad hoc too, which Gatekeeper can refuse to open."""
    with tempfile.TemporaryDirectory() as volume:
        output("ditto", str(DIST / "Pig-Tac-Toe.app"), f"{volume}/Pig-Tac-Toe.app")
        Path(volume, "Applications").symlink_to("/Applications")
        Path(volume).chmod(0o755)
        image = str(DIST / f"Pig-Tac-Toe_{version}_universal.dmg")
        output("hdiutil", "create", "-ov", "-fs", "HFS+", "-volname", "Pig-Tac-Toe", "-srcfolder", volume, image)


def main(binaries: Path, formats: list[str], triple: str | None) -> None:
    version = tomllib.loads(read("Cargo.toml"))["package"]["version"]
    DIST.mkdir(exist_ok=True)
    (DIST / "THIRD-PARTY.txt").write_text(third_party(), encoding="utf-8")
    config: dict[str, Any] = tomllib.loads(read("packaging/packager.toml"))
    config |= {"version": version, "formats": formats, "binaries-dir": str(binaries), "out-dir": str(DIST)}
    config |= {"authors": [last_commit("%an <%ae>")], "target-triple": triple}
    if identity := os.environ.get("APPLE_SIGNING_IDENTITY"):
        config["macos"]["signing-identity"] = identity
    elif "dmg" in formats:
        config["formats"] = ["app"]

    with tempfile.TemporaryDirectory() as staging:
        if {"deb", "appimage"} & set(formats):
            config["appimage"]["files"] = linux_files(Path(staging), version)
            config["deb"]["files"] |= config["appimage"]["files"]
            config["deb"]["depends"].insert(0, libc_dependency(binaries / "pig-tac-toe"))
        else:
            config["resources"] = ["LICENSE-MIT", "LICENSE-APACHE", "dist/THIRD-PARTY.txt"]
        # A secret that the repository lacks arrives empty, and the packager would try to use it.
        environment = {name: value for name, value in os.environ.items() if value or not name.startswith("APPLE_")}
        subprocess.run(["cargo", "packager", "--config", json.dumps(config)], cwd=ROOT, env=environment, check=True)
    if "dmg" in formats and not identity:
        unsigned_disk_image(version)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2].split(","), sys.argv[3] if len(sys.argv) > 3 else None)
