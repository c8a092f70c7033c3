"""Equations are read back from their text, as someone with a calculator would."""

import re
from dataclasses import replace

import numpy as np
import pytest

from logitlab.model.analysis.describe import caption, equation_text, summands
from logitlab.model.analysis.equation import Equation
from logitlab.model.training.problem import Problem
from logitlab.model.training.transfer import typed_start
from tests.model.making import generated, given, solved, trained

RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")


def evaluated(line, x):
    text = line.split(" = ")[1].replace("−", "-").replace("·", "*")
    text = re.sub("×10([⁰¹²³⁴-⁹⁻]+)", lambda power: "e" + power[1].translate(RAISED), text)
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda power: "**" + power[0].translate(RAISED), text)
    return eval(re.sub(r"(\d) ([x(])", r"\1*\2", text), {"x1": x[:, 0], "x2": x[:, 1]})


def far_from_zero(offset, unit=1, **settings):
    random = np.random.default_rng(0)
    u = random.normal(size=(150, 2))
    y = u[:, 0] ** 2 + u[:, 1] + random.normal(size=150) > 1
    return solved(given((u * 5 + [offset, -50]) * unit, y, scale="standard", **settings))


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize(
    ("offset", "unit", "degree"),
    [(0, 1, 3), (2010, 1, 1), (2010, 1, 2), (2010, 1, 6), (1.7e9, 1, 3), (3, 1e60, 5)],
)
def test_a_written_equation_gives_the_model_s_predictions(offset, unit, degree, penalty):
    frame = far_from_zero(offset, unit, degree=degree, penalty=penalty)
    equation = Equation.of(frame)
    on_screen = " ".join(summands(equation, 0, equation.digits(4)))
    for text, error in ((equation_text(frame), 1e-5), (on_screen, 0.02)):
        z = evaluated(text, frame.design.x)
        np.testing.assert_allclose(z, frame.z[0], atol=error)
        np.testing.assert_array_equal(z >= 0, frame.predicted)


def test_each_of_several_classes_gets_a_line():
    frame = solved(generated("blobs", classes=3, degree=2))
    z = [evaluated(line, frame.design.x) for line in equation_text(frame).splitlines()]
    np.testing.assert_allclose(z, frame.z, atol=1e-5)


def test_under_l1_the_equation_has_only_the_survivors():
    frame = far_from_zero(20, degree=3, penalty="l1", lam=15)
    assert Equation.own(frame).nonzero > frame.nonzero
    assert len(summands(Equation.of(frame), 0, 4)) == 2 + frame.nonzero


def test_a_moved_threshold_is_copied_with_the_equation():
    last = equation_text(solved(generated(threshold=0.8))).splitlines()[-1]
    assert last.startswith("Predict class 1 where z ≥ 1.386294")


def test_an_untrained_model_is_zero():
    assert equation_text(trained(generated(), 0).frame()) == "z = 0"


def test_a_caption_says_what_its_numbers_are():
    text = caption(solved(generated(test_fraction=0.2)))
    assert all(words in text for words in ("solved", "train accuracy", "test accuracy", "scaling"))
    assert "step" not in text


def test_a_coefficient_of_one_is_left_out_and_only_the_screen_has_subscripts():
    experiment = generated(degree=1)
    start = typed_start(Problem(experiment), [-1, 1, -1])
    frame = trained(replace(experiment, start=start), 0).frame()
    assert " ".join(summands(Equation.of(frame), 0, 4, on_screen=True)) == "z = −1 + x₁ − x₂"
    assert equation_text(frame) == "z = −1 + x1 − x2"
