"""The commands that the wheel declares, as Windows programs, and the icon."""

import io
import zipfile
from importlib.metadata import Distribution
from importlib.resources import files
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

# pip's own launchers. Each runs the zip at its end, with the Python that the line before it names.
LAUNCHERS = {"console_scripts": ("t64.exe", "python"), "gui_scripts": ("w64.exe", "pythonw")}
ICON_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)


def write_commands(program: Distribution, folder: Path) -> None:
    """In bin/, so that putting them on the PATH does not put our python.exe there too."""
    (folder / "bin").mkdir()
    for entry in program.entry_points:
        launcher, python = LAUNCHERS[entry.group]
        # -I keeps out the modules of any other Python on the machine, and of the working folder.
        first_line = f"#!<launcher_dir>\\..\\{python}.exe -I\n"
        code = f"from {entry.module} import {entry.attr}\n\nraise SystemExit({entry.attr}())\n"
        script = io.BytesIO()
        with zipfile.ZipFile(script, "w") as archive:
            archive.writestr("__main__.py", code)
        parts = (files("distlib") / launcher).read_bytes(), first_line.encode(), script.getvalue()
        (folder / "bin" / f"{entry.name}.exe").write_bytes(b"".join(parts))


def write_icon(drawing: Path, path: Path) -> None:
    side = max(ICON_SIZES)
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    picture = Image.frombytes("RGBA", (side, side), bytes(image.constBits()))
    picture.save(path, sizes=[(size, size) for size in ICON_SIZES])
