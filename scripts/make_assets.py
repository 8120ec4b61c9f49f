#!/usr/bin/python3
"""Makes the bundled fonts and icons afresh. With `fonts` as its argument, only those.

Needs Debian's fonts-inter, fonts-noto-cjk, python3-fonttools, librsvg2-bin and imagemagick.
"""

import subprocess
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).resolve().parent.parent / "assets"
INTER = Path("/usr/share/fonts/opentype/inter")
NOTO = Path("/usr/share/fonts/opentype/noto")
SIMPLIFIED_CHINESE = 2  # Its place in Noto's collection
# Latin, Cyrillic, punctuation, the narrow space in French numbers, and the signs for what is missing.
ALPHABETS = {*range(0x20, 0x180), *range(0x400, 0x460), *range(0x2010, 0x2027), 0x202F, 0x2212, 0x25A1, 0xFFFD}
# The further letters that names use. Whole blocks would bring hundreds of phonetic and ancient ones.
NAME_LETTERS = {
    *range(0x386, 0x3CF),  # Greek
    *range(0x1EA0, 0x1EFA),  # Vietnamese
    *map(ord, "ƠơƯư"),
    *range(0x1CD, 0x1DD),  # Pinyin
    *map(ord, "ȘșȚțƏəẞẀẁẂẃẄẅǼǽǾǿ"),  # Romanian, Azerbaijani, German, Welsh and Danish
    *map(ord, "ǤǥǦǧǨǩƷʒǮǯǪǫȲȳẐẑ"),  # Sami and others of the north
    *map(ord, "ƁɓƆɔƉɖƊɗƎǝƐɛƑƒƔɣƖɩƗɨƘƙƝɲƲʋƱʊɄʉƳƴǸǹḾḿḒḓḼḽṊṋṰṱ"),  # The languages of Africa
    *map(ord, "ḌḍḎḏḠḡḤḥḪḫḲḳḴḵḶḷḺḻṀṁṂṃṄṅṆṇṈṉṚṛṞṟṢṣṬṭṮṯẒẓẔẕʾʿ"),  # Arabic and Indian names in Latin letters
    *map(ord, "ʻʼ"),  # Hawaiian and Uzbek
    # The accents of those letters, for a keyboard that types them apart.
    *range(0x300, 0x305),
    *range(0x306, 0x30D),
    *(0x31B, 0x323, 0x326, 0x327, 0x328, 0x32D, 0x32E, 0x331),
}
# Dates, and the digits that input methods type.
CHINESE_EXTRAS = "年月日周一二三四五六上下午" + "".join(map(chr, range(0xFF10, 0xFF1A)))
FIRST_CHINESE = 0x2E80


def characters_used() -> set[int]:
    files = [*(ASSETS / "languages").glob("*/*.ftl"), ASSETS.parent / "src" / "language.rs"]
    return set(map(ord, CHINESE_EXTRAS + "".join(file.read_text(encoding="utf-8") for file in files)))


def save(font: TTFont, name: str, characters: set[int], features: list[str]) -> None:
    options = subset.Options(layout_features=features, name_IDs=["*"], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / f"{name}.otf")


def make_noto(weight: str, characters: set[int]) -> None:
    font = TTFont(NOTO / f"NotoSansCJK-{weight}.ttc", fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
    save(font, f"NotoSansSC-{weight}", characters, [])


def make_inter(weight: str, characters: set[int]) -> None:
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
    save(font, f"Inter-{weight}", characters, ["kern", "mark"])


def make_icons() -> None:
    folder = ASSETS / "icon"
    for size in map(str, (32, 128, 256, 512)):
        subprocess.run(["rsvg-convert", "-w", size, "-o", f"{size}x{size}.png", "icon.svg"], cwd=folder, check=True)
    sizes = "icon:auto-resize=256,48,32,24,16"
    subprocess.run(["convert", "256x256.png", "-define", sizes, "icon.ico"], cwd=folder, check=True)


if __name__ == "__main__":
    used = characters_used()
    chinese = {character for character in used if character >= FIRST_CHINESE}
    for inter_weight in ("Regular", "SemiBold", "Bold"):
        make_inter(inter_weight, ALPHABETS | NAME_LETTERS | used - chinese)
    for noto_weight in ("Regular", "Bold"):
        make_noto(noto_weight, chinese)
    if sys.argv[1:] != ["fonts"]:
        make_icons()
