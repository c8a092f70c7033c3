"""Leaves out of CPython and the libraries what Logit Lab never loads: over half of their size."""

import re
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

import pefile

from .runtime import SITE

UNUSED_ANYWHERE = ("__pycache__", "tests", "*.pyi", "*.pyx", "*.pxd", "*.c", "*.h", "*.lib", "*.a")
UNUSED = (
    *(f"Lib/{name}" for name in ("test", "tkinter", "idlelib", "turtledemo", "ensurepip", "venv")),
    *(f"DLLs/{name}" for name in ("_sqlite3.pyd", "_tkinter.pyd", "*test*", "xx*", "*.ico")),
    f"{SITE}/bin",  # commands with this machine's paths in them
    f"{SITE}/*.dist-info/direct_url.json",
    f"{SITE}/PIL/_avif*",
    f"{SITE}/pyqtgraph/examples",
    f"{SITE}/PySide6",  # copy_qt brings back a part
)
QT_FOR_PYQTGRAPH = ("QtOpenGL", "QtOpenGLWidgets", "QtSvg", "QtTest")
QT_FILES = (
    "*.py",
    "support/*.py",
    "translations/qtbase_*.qm",
    "plugins/platforms/qwindows.dll",
    "plugins/platforms/qoffscreen.dll",
    "plugins/iconengines/qsvgicon.dll",
    *(f"plugins/imageformats/q{kind}.dll" for kind in ("gif", "ico", "jpeg", "svg")),
)


def copy_what_runs(source: Path, target: Path) -> None:
    unused = {path for pattern in UNUSED for path in source.glob(pattern)}
    unused_anywhere = shutil.ignore_patterns(*UNUSED_ANYWHERE)

    def left_out(folder: str, names: list[str]) -> set[str]:
        return unused_anywhere(folder, names) | {n for n in names if Path(folder, n) in unused}

    for name in ("Lib", "DLLs"):
        shutil.copytree(source / name, target / name, ignore=left_out)
    copy_qt(source / SITE, target / SITE)
    for name in ("python.exe", "pythonw.exe"):
        shutil.copy(source / name, target)
    # Windows looks beside python.exe for what any module needs, such as the C++ runtime.
    offered = [*source.glob("Library/bin/*.dll"), *source.glob("*.dll")]
    for library in linked_libraries(target.rglob("*"), offered):
        shutil.copy(library, target)


def copy_qt(source: Path, target: Path) -> None:
    """The modules that Logit Lab's source names, and the libraries that those link to."""
    qt, modules = source / "PySide6", set(QT_FOR_PYQTGRAPH)
    for path in (source / "logitlab").rglob("*.py"):
        modules.update(re.findall(r"PySide6\.(Qt\w+)", path.read_text(encoding="utf-8")))
    files = [qt / f"{module}.pyd" for module in modules]
    files += [path for pattern in QT_FILES for path in qt.glob(pattern)]
    for path in (*files, *linked_libraries(files, qt.glob("*.dll"))):
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)


def linked_libraries(files: Iterable[Path], offered: Iterable[Path]) -> set[Path]:
    """Those of `offered` that the files load, directly or through each other."""
    # The universal C runtime is a part of Windows 10.
    by_name = {p.name.lower(): p for p in offered if not p.name.startswith(("api-ms-", "ucrtbase"))}
    waiting = [path for path in files if path.suffix in (".exe", ".dll", ".pyd")]
    found = set()
    while waiting:
        for name in imported_names(waiting.pop()):
            if library := by_name.pop(name, None):
                found.add(library)
                waiting.append(library)
    return found


def imported_names(binary: Path) -> Iterator[str]:
    with pefile.PE(binary, fast_load=True) as parsed:
        table = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        parsed.parse_data_directories([table], import_dllnames_only=True)
        for entry in getattr(parsed, "DIRECTORY_ENTRY_IMPORT", ()):
            yield entry.dll.decode().lower()
