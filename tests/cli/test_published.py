"""Textbook files give the textbooks' numbers. They are not ours to copy: set LOGITLAB_DATA."""

import json
import os
from pathlib import Path

import numpy as np
import pytest

if not os.environ.get("LOGITLAB_DATA"):
    pytest.skip("LOGITLAB_DATA is not set", allow_module_level=True)

FOLDER = Path(os.environ["LOGITLAB_DATA"]).resolve()
# The second list holds files that were once misread, and is in a folder beside the first.
LISTS = [FOLDER / "published.json", *FOLDER.parent.glob("cases/cases.json")]
CASES = [
    case | {"file": path.parent / case["file"]}
    for path in LISTS
    for case in json.loads(path.read_text(encoding="utf-8"))
]
ESTIMATES = ("intercept", "coefficients", "standard_errors", "p", "probability")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_published_answer(fit, case):
    found = fit(case["file"], *case["options"])
    found |= found["inference"] or {}
    found["train_accuracy"] = found["train"]["accuracy"]
    for prediction in found.get("predictions") or ():
        found["probability"] = prediction["probabilities"][1]
    for key, expected in case["expect"].items():
        if key in ESTIMATES:
            np.testing.assert_allclose(found[key], expected, rtol=1e-4, err_msg=key)
        elif key in ("status", "classes", "terms"):
            assert found[key] == expected
        else:
            assert found[key] == pytest.approx(expected, rel=1e-6), key
