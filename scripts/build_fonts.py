"""Makes resources/fonts from Debian's fonts-inter and fonts-dejavu-core.

The copies get names of their own, so that no installed version can be used in their place.
"""

from collections.abc import Iterable
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

INTER = Path("/usr/share/fonts/opentype/inter")
DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
TARGET = Path(__file__).parent.parent / "resources" / "fonts"
BEFORE_PRIVATE_USE = range(0xE000)
BESIDE_NUMBERS = {*range(0x0100), *range(0x0370, 0x0400), *range(0x2000, 0x2300)}
SYMBOLS = {
    *range(0x02B0, 0x0400),  # modifier letters, accents and Greek
    *range(0x1D00, 0x1DC0),  # raised and lowered letters
    *range(0x2000, 0x2400),  # punctuation, indices, letter-like signs, arrows and operators
    *range(0x25A0, 0x2600),  # shapes
    *range(0x27E6, 0x27EC),  # brackets
    *map(ord, "★☆✓✗ⱼ"),
}
# Without "calt", which would turn the x of "2 x1" into a times sign.
FEATURES = ["ccmp", "kern", "locl", "mark", "mkmk"]
BOLD, REGULAR = 1 << 5, 1 << 6  # bits of OS/2.fsSelection


def use_tabular_digits(font: TTFont) -> None:
    """As the font's own digits: those that a feature swaps in cannot be copied out of Qt's PDF."""
    table, swaps = font["GSUB"].table, {}
    feature = next(each for each in table.FeatureList.FeatureRecord if each.FeatureTag == "tnum")
    for index in feature.Feature.LookupListIndex:
        for part in table.LookupList.Lookup[index].SubTable:
            swaps |= getattr(part, "ExtSubTable", part).mapping
    for letters in font["cmap"].tables:
        letters.cmap = {code: swaps.get(glyph, glyph) for code, glyph in letters.cmap.items()}


def build(source: Path, family: str, style: str, letters: Iterable[int]) -> None:
    font = TTFont(source, recalcTimestamp=False)
    if family == "Logit Digits":
        use_tabular_digits(font)
    subsetter = Subsetter(Options(layout_features=FEATURES, name_IDs=[0, 5, 13, 14]))
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)
    name = f"{family.replace(' ', '')}-{style}"
    for number, text in {1: family, 2: style, 3: name, 4: f"{family} {style}", 6: name}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    if "CFF " in font:
        font["CFF "].cff.fontNames = [name]
        outlines = font["CFF "].cff.topDictIndex[0]
        outlines.FamilyName, outlines.FullName = family, f"{family} {style}"
    # Windows finds a second weight in a family only if that is marked as its bold.
    flags = font["OS/2"].fsSelection & ~(BOLD | REGULAR)
    font["OS/2"].fsSelection = flags | (BOLD if style == "Bold" else REGULAR)
    font["head"].macStyle = int(style == "Bold")
    font.save(TARGET / (name + source.suffix))


def main() -> None:
    for style, file in (("Regular", "Inter-Regular.otf"), ("Bold", "Inter-SemiBold.otf")):
        build(INTER / file, "Logit Sans", style, BEFORE_PRIVATE_USE)
        build(INTER / file, "Logit Digits", style, BESIDE_NUMBERS)
    missing = SYMBOLS - TTFont(INTER / "Inter-Regular.otf").getBestCmap().keys()
    build(DEJAVU / "DejaVuSans.ttf", "Logit Symbols", "Regular", missing)


if __name__ == "__main__":
    main()
