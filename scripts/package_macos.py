"""The macOS bundle, which any system can put together, and its signed disk image, which takes a Mac."""

import base64
import json
import os
import plistlib
import secrets
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from licences import ROOT
from package_common import DIST, LICENCES, VERSION, empty_folder, run

HDIUTIL = ROOT / "scripts/retry_hdiutil.sh"
# The size in pixels of the PNG that each kind of entry in an .icns file holds.
ICON_ENTRIES = {b"ic11": 32, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}


def icns() -> bytes:
    def entry(kind: bytes, data: bytes) -> bytes:
        return kind + (8 + len(data)).to_bytes(4, "big") + data

    pictures = {kind: ROOT / f"assets/icon/{size}x{size}.png" for kind, size in ICON_ENTRIES.items()}
    return entry(b"icns", b"".join(entry(kind, path.read_bytes()) for kind, path in pictures.items()))


def app(binaries: Path) -> Path:
    bundle = empty_folder(DIST / "Pig-Tac-Toe.app")
    programs, resources = bundle / "Contents/MacOS", bundle / "Contents/Resources"
    programs.mkdir(parents=True)
    resources.mkdir()
    info = plistlib.loads((ROOT / "packaging/Info.plist").read_bytes())
    info["CFBundleVersion"] = info["CFBundleShortVersionString"] = VERSION
    # macOS shows its own dialogs only in a language that the app declares.
    info["CFBundleLocalizations"] = sorted(folder.name for folder in (ROOT / "assets/languages").glob("*/"))
    (bundle / "Contents/Info.plist").write_bytes(plistlib.dumps(info))
    shutil.copy(binaries / info["CFBundleExecutable"], programs)
    (resources / info["CFBundleIconFile"]).write_bytes(icns())
    for licence in LICENCES:
        shutil.copy(licence, resources)
    return bundle


@contextmanager
def certificate_in_keychain(staging: Path) -> Iterator[None]:
    """Lets codesign find APPLE_CERTIFICATE, if that is set, without asking for a password."""
    if not (encoded := os.environ.get("APPLE_CERTIFICATE")):
        yield
        return
    certificate, keychain, password = staging / "certificate.p12", staging / "signing.keychain-db", secrets.token_hex()
    certificate.write_bytes(base64.b64decode(encoded))
    others = shlex.split(run("security", "list-keychains", "-d", "user"))
    run("security", "create-keychain", "-p", password, keychain)
    try:
        # With no options, it does not lock itself while notarising takes its time.
        run("security", "set-keychain-settings", keychain)
        run("security", "unlock-keychain", "-p", password, keychain)
        passphrase = os.environ.get("APPLE_CERTIFICATE_PASSWORD", "")
        run("security", "import", certificate, "-k", keychain, "-P", passphrase, "-T", "/usr/bin/codesign")
        run("security", "set-key-partition-list", "-S", "apple-tool:,apple:,codesign:", "-s", "-k", password, keychain)
        run("security", "list-keychains", "-d", "user", "-s", keychain, *others)
        yield
    finally:
        run("security", "delete-keychain", keychain)


def notarise(bundle: Path, staging: Path) -> None:
    account = ["--apple-id", os.environ["APPLE_ID"], "--team-id", os.environ["APPLE_TEAM_ID"]]
    account += ["--password", os.environ["APPLE_PASSWORD"]]
    archive = staging / "app.zip"
    run("ditto", "-c", "-k", "--keepParent", bundle, archive)
    verdict = json.loads(run("xcrun", "notarytool", "submit", archive, "--wait", "--output-format", "json", *account))
    if verdict["status"] != "Accepted":
        sys.exit(f"Apple did not notarise the app:\n{run('xcrun', 'notarytool', 'log', verdict['id'], *account)}")
    run("xcrun", "stapler", "staple", bundle)


def dmg(binaries: Path) -> Path:
    bundle, image = app(binaries), DIST / f"Pig-Tac-Toe_{VERSION}_universal.dmg"
    # A secret that the repository lacks arrives empty.
    identity = os.environ.get("APPLE_SIGNING_IDENTITY")
    with tempfile.TemporaryDirectory() as staging, certificate_in_keychain(Path(staging)):
        run("xattr", "-cr", bundle)
        run("codesign", "--force", "--options", "runtime", "--timestamp", "--sign", identity or "-", bundle)
        if identity and os.environ.get("APPLE_ID"):
            notarise(bundle, Path(staging))
        volume = empty_folder(Path(staging, "volume"))
        run("ditto", bundle, volume / bundle.name)
        (volume / "Applications").symlink_to("/Applications")
        run(HDIUTIL, "create", "-ov", "-fs", "HFS+", "-volname", "Pig-Tac-Toe", "-srcfolder", volume, image)
        # Gatekeeper can refuse to open an image that is signed ad hoc.
        if identity:
            run("codesign", "--timestamp", "--sign", identity, image)
    return image
