"""Puts the table of coefficients on the clipboard."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from ...model.analysis.coefficients import Coefficients, coefficients
from ...model.support.translation import tr
from ...state.session import Session


def copy_table(session: Session, write: Callable[[Coefficients], str]) -> None:
    def done(text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        session.store.say(tr("The coefficients are on the clipboard."))

    frame = session.store.frame
    if frame and frame.problem.trainable:
        session.start(tr("Working…"), lambda: write(coefficients(frame)), done, vital=True)
