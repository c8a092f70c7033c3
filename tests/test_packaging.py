"""The parts of `./run package` that need neither the network nor NSIS."""

import pytest

from scripts.windows.user_path import edited

OURS = r"C:\Users\李\Logit Lab\bin"


@pytest.mark.parametrize(
    "path", ["", r"%A%\b", r"C:\a;;C:\b;", ";".join([r"C:\long"] * 500)], ids=len
)
def test_installing_twice_and_uninstalling_leaves_the_path_as_it_was(path):
    installed = edited(edited(path, OURS, present=True), OURS, present=True)
    assert installed.split(";").count(OURS) == 1
    assert edited(installed, OURS.upper(), present=False) == path
