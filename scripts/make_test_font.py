#!/usr/bin/python3
"""Makes the tests' font for Hebrew and Arabic, so that they need none installed. Each letter is a block.

Needs Debian's python3-fonttools.
"""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

FONT = Path(__file__).resolve().parent.parent / "tests/fixtures/right-to-left.ttf"
LETTERS = [*range(0x5D0, 0x5EB), *range(0x621, 0x64B), *range(0x660, 0x66A)]
VOWEL_MARKS = range(0x5B0, 0x5BD)

if __name__ == "__main__":
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for corner in (50, 600), (450, 600), (450, 0):
        pen.lineTo(corner)
    pen.closePath()
    block = pen.glyph()

    names = {code: f"uni{code:04X}" for code in [*LETTERS, *VOWEL_MARKS]}
    glyphs = [".notdef", *names.values(), "lam_alef"]
    marks = {names[code] for code in VOWEL_MARKS}
    font = FontBuilder(1000)
    font.updateHead(created=0, modified=0)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(glyphs)
    font.setupCharacterMap(names)
    font.setupGlyf(dict.fromkeys(glyphs, block))
    font.setupHorizontalMetrics({name: (0 if name in marks else 500, 50) for name in glyphs})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.addOpenTypeFeatures("languagesystem arab dflt; feature rlig { sub uni0644 uni0627 by lam_alef; } rlig;")
    font.save(FONT)
