"""The Weights view where a figure leaves it little room."""

from itertools import pairwise

import pytest

from logitlab.plots.drawing.sketch import LEFT, Sketch
from logitlab.plots.drawing.text_fit import text_width
from logitlab.plots.views.weight_bars import WeightBars
from tests.exports.test_pictures import svg_texts


@pytest.fixture
def under_the_bars(monkeypatch):
    """The left edge, right edge and text of each label along the axis."""
    found, draw_scale = [], WeightBars._draw_scale

    def record(bars, sketch):
        def text(_, x, middle, words, ink, face, align=LEFT, room=None):
            if middle > bars._grid.per_column * bars._grid.pitch:
                width = text_width(words, face)
                found.append((x - align * width, x + (1 - align) * width, words))

        found.clear()
        with monkeypatch.context() as patch:
            patch.setattr(Sketch, "text", text)
            draw_scale(bars, sketch)

    monkeypatch.setattr(WeightBars, "_draw_scale", record)
    return found


@pytest.mark.parametrize("size", ["column", "page", "3x2in"])
@pytest.mark.parametrize("degree", [1, 3, 6])
def test_labels_under_the_bars_stand_apart(export, under_the_bars, size, degree):
    export("moons", "x.svg", "--content", "canvas,loss,weights", "--size", size, "--degree", degree)
    assert under_the_bars
    for before, after in pairwise(sorted(under_the_bars)):
        assert after[0] - before[1] >= 6, (before, after)


def test_a_journal_column_has_the_whole_heading_and_count(export):
    options = ("--content", "canvas,loss,weights", "--size", "column", "--degree", 6)
    words = " ".join(svg_texts(export("moons", "x.svg", *options)))
    assert "27 of 27 terms are non-zero" in words
    assert " more" in words and "…" not in words


@pytest.mark.parametrize("weight", [2.5, 3.3, 330])
@pytest.mark.parametrize("size", ["1.8x2in", "2x2in"])
def test_a_short_axis_still_has_a_scale(export, under_the_bars, weight, size):
    options = ("--degree", 1, "--scale", "none", "--start", f"0,{weight},0", "--steps", 0)
    export("moons", "x.svg", "--content", "weights", "--size", size, *options)
    low, zero, high = (words for _, _, words in under_the_bars)
    assert (low, zero) == (f"−{high}", "0")
