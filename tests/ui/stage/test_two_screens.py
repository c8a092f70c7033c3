import json
import os
import subprocess
import sys
from pathlib import Path

SCREENS = [
    {"name": "laptop", "x": 0, "y": 0, "width": 1440, "height": 900},
    {"name": "projector", "x": 1440, "y": 0, "width": 1024, "height": 768},
]


def test_with_a_laptop_and_a_projector(tmp_path):
    """Qt reads its screens once, as it starts."""
    (tmp_path / "screens.json").write_text(json.dumps({"screens": SCREENS}))
    tests = Path(__file__).with_name("two_screens.py")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", tests],
        cwd=tmp_path,  # a full path on Windows would have a colon, which ends Qt's option
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
