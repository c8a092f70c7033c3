"""What is remembered between starts, apart from the work itself."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

MOST_RECENT = 10


def home_folder() -> Path:
    """Holds the preferences, the autosaved work and the log."""
    chosen = os.environ.get("LOGITLAB_HOME")
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(chosen) if chosen else Path(shared, "logitlab")


class Preferences:
    def __init__(self, folder: Path) -> None:
        self._values = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)

    def keep(self, name: str, value: object) -> None:
        self._values.setValue(name, value)
        self._values.sync()

    def text(self, name: str) -> str:
        return str(self._values.value(name, "", str))

    def blob(self, name: str) -> QByteArray:
        value = self._values.value(name)
        return value if isinstance(value, QByteArray) else QByteArray()

    def folder(self) -> Path:
        """Where file dialogs start. Started from an icon, the working folder may be / or ours."""
        place = QStandardPaths.StandardLocation.DocumentsLocation
        names = (self.text("folder"), QStandardPaths.writableLocation(place))
        return next((Path(name) for name in names if name and Path(name).is_dir()), Path.home())

    def recent(self) -> list[Path]:
        return [Path(line) for line in self.text("recent").splitlines()]

    def add_recent(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent()])
        self.keep("recent", "\n".join(map(str, list(paths)[:MOST_RECENT])))
