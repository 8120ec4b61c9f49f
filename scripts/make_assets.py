#!/usr/bin/python3
"""Makes the bundled fonts and icons afresh.

Needs Debian's fonts-inter, python3-fonttools, librsvg2-bin and imagemagick.
"""

import subprocess
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).resolve().parent.parent / "assets"
INTER = Path("/usr/share/fonts/opentype/inter")
INTERFACE = [*range(0x20, 0x100), *range(0x2010, 0x2027), 0x2212, 0x25A1, 0xFFFD]
# File names, which appear only in the regular weight, add the rest of Latin, Greek and Cyrillic.
FILE_NAMES = [*range(0x100, 0x180), *range(0x384, 0x3CF), *range(0x400, 0x492)]


def make_font(weight: str, characters: list[int]) -> None:
    font = TTFont(INTER / f"Inter-{weight}.otf", recalcTimestamp=False)
    # egui cannot switch on a font feature, so the digits of equal width become the only ones.
    gsub = font["GSUB"].table
    feature = next(f.Feature for f in gsub.FeatureList.FeatureRecord if f.FeatureTag == "tnum")
    lookup = gsub.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    tabular = getattr(lookup, "ExtSubTable", lookup).mapping
    for table in font["cmap"].tables:
        for digit in b"0123456789":
            if digit in table.cmap:
                table.cmap[digit] = tabular.get(table.cmap[digit], table.cmap[digit])

    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"], notdef_outline=True))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / f"Inter-{weight}.otf")


def make_icons() -> None:
    folder = ASSETS / "icon"
    for size in map(str, (32, 128, 256, 512)):
        subprocess.run(["rsvg-convert", "-w", size, "-o", f"{size}x{size}.png", "icon.svg"], cwd=folder, check=True)
    sizes = "icon:auto-resize=256,48,32,24,16"
    subprocess.run(["convert", "256x256.png", "-define", sizes, "icon.ico"], cwd=folder, check=True)


if __name__ == "__main__":
    make_font("Regular", INTERFACE + FILE_NAMES)
    make_font("SemiBold", INTERFACE)
    make_font("Bold", INTERFACE)
    make_icons()
