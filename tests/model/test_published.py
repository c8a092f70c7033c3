"""Textbook results. The data is not ours to ship, so a variable names its folder."""

import json
import os
from pathlib import Path

import numpy as np
import pytest

from tests.model.making import given, solved

FOLDER = os.environ.get("LOGITLAB_DATA")


@pytest.mark.skipif(not FOLDER, reason="LOGITLAB_DATA is not set")
@pytest.mark.parametrize(
    ("case", "degree", "lam"), [("ng_ex2data1", 1, 0), ("ng_ex2data2_deg6", 6, 1)]
)
def test_coursework_matches_the_published_numbers(case, degree, lam):
    cases = json.loads((Path(FOLDER) / "published.json").read_text(encoding="utf-8"))
    published = next(one for one in cases if one["id"] == case)
    table, expect = np.loadtxt(Path(FOLDER) / published["file"], delimiter=","), published["expect"]
    frame = solved(given(table[:, :2], table[:, 2], degree=degree, lam=lam, scale="none"))
    assert frame.status == "converged"
    assert frame.loss == pytest.approx(expect["loss"], abs=1e-9)
    assert frame.accuracy(frame.design.train) == pytest.approx(expect["train_accuracy"])
    expected = expect["intercept"] + expect["coefficients"][0]
    np.testing.assert_allclose(frame.coefficients[0], expected, atol=1e-4)
