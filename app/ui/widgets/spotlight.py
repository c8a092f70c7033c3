"""Dims the window except round the pointer."""

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QCursor,
    QHideEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

RADIUS_SHARE = 0.13


class Spotlight(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._centre = QPointF()
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._follow)
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        radius, shade = RADIUS_SHARE * self.height(), QPainterPath()
        shade.addRect(self.rect())
        shade.addEllipse(self._centre, radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shade, QColor(0, 0, 0, 135))

    def _follow(self) -> None:
        self.setGeometry(self.window().rect())
        self.raise_()
        centre = QPointF(self.mapFromGlobal(QCursor.pos()))
        if centre != self._centre:
            self._centre = centre
            self.update()
