"""Writes a variable font whose only character, 树, is a bar as wide as its weight.

Its default is a hairline.
"""

import sys

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

pen = TTGlyphPen(None)
pen.moveTo((0, 0))
for corner in [(0, 700), (100, 700), (100, 0)]:
    pen.lineTo(corner)
pen.closePath()

font = FontBuilder(1000)
font.setupGlyphOrder([".notdef", "bar"])
font.setupCharacterMap({ord("树"): "bar"})
font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
font.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
font.setupHorizontalHeader(ascent=800, descent=-200)
font.setupNameTable({"familyName": "Noto Sans SC", "styleName": "Thin", "psName": "Bar-Thin"})
font.setupOS2(usWeightClass=100)
font.setupPost()
font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
widening = [(0, 0), (0, 0), (800, 0), (800, 0)] + [(0, 0)] * 4
font.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, widening)]})
font.save(sys.argv[1])
