"""What commands may ask of the window. The window imports them, and they know it only as this."""

from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QMainWindow

from ...plots.theme import Theme
from ...state.session import Session
from ..desk import Desk
from ..preferences import Preferences
from ..stage import Stage
from ..widgets.spotlight import Spotlight


class Shell(QMainWindow):
    session: Session
    preferences: Preferences
    theme: Theme
    spotlight: Spotlight
    desk: Desk
    stage: Stage | None

    @property
    def presenting(self) -> bool:
        return self.stage is not None

    @property
    def page(self) -> Desk | Stage:
        return self.stage or self.desk

    def stage_screen(self) -> QScreen:
        raise NotImplementedError

    def present(self, presenting: bool = True) -> None:
        raise NotImplementedError

    def set_theme(self, name: str) -> None:
        raise NotImplementedError

    def set_language(self, code: str) -> None:
        raise NotImplementedError
