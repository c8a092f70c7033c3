"""What commands may ask of the window. The window imports them, and they know it only as this."""

from PySide6.QtWidgets import QMainWindow

from ...plots.theme import Theme
from ...state.session import Session
from ..desk import Desk
from ..preferences import Preferences
from ..stage.presenter import Presenter
from ..stage.stage import Stage
from ..widgets.spotlight import Spotlight


class Shell(QMainWindow):
    session: Session
    preferences: Preferences
    theme: Theme
    presenter: Presenter
    desk: Desk

    @property
    def spotlight(self) -> Spotlight:
        return self.presenter.spotlight

    @property
    def stage(self) -> Stage | None:
        return self.presenter.stage

    @property
    def presenting(self) -> bool:
        return self.stage is not None

    @property
    def page(self) -> Desk | Stage:
        """With both in sight, the one under the pointer, or else the one with the keyboard."""
        stage = self.stage
        if stage and self.presenter.is_apart:
            in_use = stage.underMouse() or (stage.isActiveWindow() and not self.underMouse())
            return stage if in_use else self.desk
        return stage or self.desk

    def present(self, presenting: bool = True) -> None:
        raise NotImplementedError

    def set_theme(self, name: str) -> None:
        raise NotImplementedError

    def set_language(self, code: str) -> None:
        raise NotImplementedError
