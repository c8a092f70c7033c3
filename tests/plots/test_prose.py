"""Text with mathematics in it."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QImage, QPainter

from logitlab.model.geometry.viewport import Viewport
from logitlab.plots.drawing.maths import pieces
from logitlab.plots.drawing.prose import Prose
from logitlab.plots.drawing.sketch import Sketch
from logitlab.plots.theme import DARK, font

ROOM, EDGE = 200, 30


def inked(prose):
    """Light type on black, with a border round the room that it was given."""
    image = QImage(ROOM + 2 * EDGE, prose.height + 2 * EDGE, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        prose.draw(Sketch(painter, DARK, Viewport(0, 1, 0, 1, 1, 1)), EDGE, EDGE)
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[..., 1] > 100


@pytest.mark.parametrize(
    "text",
    [
        "$5 or $6",
        "$5-$6, or US$7/US$8",
        "5$ or 6$",
        "It costs $5 and earns 6$",
        "每件$5，两件$9",
        "$ x $",
        r"$\frac{1$",
        r"$\frac{1}$",
        r"$\tehta$",
        "$a_$ and $x}$",
        r"$\text{损失}$",
        r"$\def\a{\a}\a$",
        "$$",
    ],
)
def test_prices_and_bad_latex_stay_as_typed(text):
    assert pieces(text) == [text]


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("so $z<0$.", "so □."),
        ("$5 buys $x^2$ and $2 x$", "$5 buys □ and □"),
        (r"当$\lambda = 0$时", "当□时"),
        (r"$$\sum_i y_i$$ at \$3", "□ at $3"),
        (r"$y \in \{0, 1\}$", "□"),
    ],
)
def test_formulas_are_found(text, outline):
    assert "".join(each if isinstance(each, str) else "□" for each in pieces(text)) == outline


def test_a_formula_takes_the_themes_ink_and_its_line_makes_room_for_it(qapp):
    plain, tall = (Prose(t, font(16), ROOM) for t in ("a/b", r"$\frac{\sum_i a^2}{\sum_j b_j}$"))
    assert tall.height > plain.height
    assert np.ptp(np.flatnonzero(inked(tall).any(axis=1))) > plain.height


def test_text_that_is_too_long_is_cut(qapp):
    line = Prose("word", font(16), ROOM).height
    assert Prose("word " * 100, font(16), ROOM, 3).height == 3 * line


WORDS = ["so", "boundary", "😀", "\n", "$", "$x_1^2$,", r"$\frac{1}{m}$", "$" + "a+" * 30 + "b$"]


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(words=st.lists(st.sampled_from(WORDS), max_size=25), most=st.sampled_from([None, 1, 3]))
def test_nothing_is_drawn_outside_its_room(qapp, words, most):
    ink = inked(Prose(" ".join(words), font(16), ROOM, most))
    assert ink.sum() == ink[EDGE - 2 : 2 - EDGE, EDGE - 2 : 2 - EDGE].sum()


def test_an_export_typesets_its_title(export):
    drawing = export("moons", "x.svg", "--title", r"Large $\lambda$ for $5").read_text("utf-8")
    shown = drawing.partition("</title>")[2]
    assert "lambda" not in shown
    assert "for $5" in shown


def test_ziamath_loads_only_for_a_formula():
    code = (
        "import sys, logitlab.ui.launch; from logitlab.plots.drawing.maths import pieces;"
        "pieces('$5 or $6'); assert 'ziamath' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
