"""Textbook files give the textbooks' numbers. They are not ours to copy: set LOGITLAB_DATA."""

import json
import os
from pathlib import Path

import numpy as np
import pytest

if not os.environ.get("LOGITLAB_DATA"):
    pytest.skip("LOGITLAB_DATA is not set", allow_module_level=True)

FOLDER = Path(os.environ["LOGITLAB_DATA"]).resolve()
CASES = json.loads((FOLDER / "published.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_published_answer(fit, case):
    found = fit(FOLDER / case["file"], *case["options"])
    found["train_accuracy"] = found["train"]["accuracy"]
    for key, expected in case["expect"].items():
        if key in ("intercept", "coefficients"):
            np.testing.assert_allclose(found[key], expected, rtol=1e-4)
        elif key == "status":
            assert found[key] == expected
        else:
            assert found[key] == pytest.approx(expected, rel=1e-6), key
