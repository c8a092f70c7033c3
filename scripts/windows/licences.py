"""Gathers the licence of everything that the packages hold, into a folder for each."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from .runtime import SITE

IS_LICENCE = re.compile(r"licen[cs]e|copying|notice|ofl", re.IGNORECASE)
NOT_SHIPPED = ("ca-certificates", "libsqlite", "python_abi", "tk", "tzdata", "ucrt", "vc")
# Qt's wheels name the LGPL, but hold neither it nor the GPL, which it adds to.
GNU_TEXTS = [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")]
INTRODUCTION = f"""\
Logit Lab comes with the software below. Each one's licence is in the folder of its name,
and those of the fonts are under logitlab.

Qt, PySide6 and Shiboken are used unchanged under the LGPL, version 3. They are separate files in
{SITE.as_posix()}, which you may replace with builds of your own. Their source, and the notices
of the libraries inside Qt, are at https://code.qt.io and https://doc.qt.io/qt-6/licensing.html.

"""


class Part(NamedTuple):
    name: str
    version: str
    texts: list[Path]


def collect(conda_packages: Path, site: Path, target: Path) -> None:
    parts = [*conda_parts(conda_packages), *wheel_parts(site)]
    for part in parts:
        copy_texts(part.texts, target / part.name)
    lines = sorted((f"{part.name} {part.version}\n" for part in parts), key=str.lower)
    (target / "README.txt").write_text(INTRODUCTION + "".join(lines), "utf-8", newline="\r\n")


def conda_parts(packages: Path) -> Iterator[Part]:
    for index in packages.rglob("info/index.json"):
        package = json.loads(index.read_bytes())
        if package["name"] not in NOT_SHIPPED:
            texts = [path for path in index.parent.glob("licenses/**/*") if path.is_file()]
            yield Part(package["name"], package["version"], texts)


def wheel_parts(site: Path) -> Iterator[Part]:
    for wheel in distributions(path=[str(site)]):
        named = [site / file for file in wheel.files or () if IS_LICENCE.search(str(file))]
        texts = [path for path in named if path.is_file() and path.suffix not in (".py", ".pyd")]
        if "LGPL-3" in wheel.metadata.get("License-Expression", ""):
            texts = GNU_TEXTS
        # A wheel with no text still names its licence and its author.
        metadata = [site / file for file in wheel.files or () if file.name == "METADATA"]
        yield Part(wheel.name, wheel.version, texts or metadata)


def copy_texts(texts: Iterable[Path], folder: Path) -> None:
    """Numbered, since a library's texts often share a name, and with endings that Windows knows."""
    folder.mkdir(parents=True)
    for number, text in enumerate(sorted(texts), 1):
        ending = "" if text.suffix.lower() in (".txt", ".rtf", ".docx") else ".txt"
        shutil.copyfile(text, folder / f"{number}-{text.name}{ending}")
