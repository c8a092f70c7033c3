from pathlib import Path

import pytest
from PySide6.QtGui import QFontMetricsF, QTextLayout

from logitlab.files.resources import resource
from logitlab.plots.drawing.text_fit import text_width
from logitlab.plots.theme import digits_font, font

pytestmark = pytest.mark.usefixtures("qapp")
FIRST_CHINESE = "\u2e80"


def fonts_that_draw(text, face):
    layout = QTextLayout(text, face)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    runs = layout.glyphRuns(0, len(text))
    assert all(0 not in run.glyphIndexes() for run in runs), "a letter has no glyph"
    return [run.rawFont() for run in runs]


@pytest.mark.parametrize("bold", [False, True])
def test_our_own_fonts_draw_every_symbol_in_the_program(bold):
    sources = [*(Path(__file__).parents[2] / "app").rglob("*.py"), resource("lessons.logitlab")]
    letters = {letter for path in sources for letter in path.read_text("utf-8")} | set("ℓ‖≈ᵀ∇")
    text = " ".join(each for each in sorted(letters) if each.isprintable() and each < FIRST_CHINESE)
    used = {raw.familyName() for raw in fonts_that_draw(text, font(13, bold))}
    assert used == {"Logit Sans", "Logit Symbols"}


def test_bold_is_the_semibold_that_we_ship_and_not_a_thickened_regular():
    tables = [fonts_that_draw("Loss", font(13, bold))[0].fontTable("OS/2") for bold in (0, 1)]
    assert [int.from_bytes(table.data()[4:6]) for table in tables] == [400, 600]


def test_digits_can_be_all_one_width():
    assert text_width("111", font(100)) < text_width("000", font(100))
    metrics = QFontMetricsF(digits_font(100))
    assert len({metrics.horizontalAdvance(digit * 3) for digit in "0123456789"}) == 1


def test_the_fonts_are_small_and_come_with_their_licences():
    files = list(resource("fonts").iterdir())
    assert sum(file.stat().st_size for file in files) < 700_000
    assert {"LICENSE-Inter.txt", "LICENSE-DejaVu.txt"} <= {file.name for file in files}
