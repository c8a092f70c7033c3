"""Numbered pictures in rows, under headings. The arrow keys move among them."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ...plots.theme import Theme, colour, font
from .layouts import tooltip

PICTURE, PADDING, HEADING_HEIGHT = QSize(248, 140), 8, 38
CARD = PICTURE + QSize(2 * PADDING, 2 * PADDING + 24)
_POSITION, _IMAGE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class CardList(QListWidget):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.cards: list[QListWidgetItem] = []
        self.headings: list[QListWidgetItem] = []
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self, theme))
        self.setStyleSheet(
            f"QListWidget {{ background: {theme.panel}; border: none; padding-left: 12px; }}"
        )
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.setMouseTracking(True)

    def fill(self, entries: Sequence[tuple[str, str]]) -> None:
        """Each is a card's title, after the heading that begins there, if one does."""
        self.cards, self.headings = [], []
        self.clear()
        for position, (heading, title) in enumerate(entries):
            if heading:
                self.headings.append(QListWidgetItem(heading, self))
                self.headings[-1].setFlags(Qt.ItemFlag.NoItemFlags)
            card = QListWidgetItem(f"{position + 1}. {title}", self)
            card.setData(_POSITION, position)
            card.setToolTip(tooltip(title))
            card.setSizeHint(CARD)
            self.cards.append(card)
        self._widen_headings()

    def set_picture(self, position: int, image: QImage | None) -> None:
        if image is not None and self.cards[position].data(_IMAGE) is None:
            self.cards[position].setData(_IMAGE, image)

    def point_at(self, position: int) -> None:
        card = self.cards[min(max(position, 0), len(self.cards) - 1)]
        self.setCurrentItem(card)
        self.scrollToItem(self.item(max(self.row(card) - 1, 0)))  # which may be its heading
        self.scrollToItem(card)

    def is_in_sight(self, position: int) -> bool:
        return self.visualItemRect(self.cards[position]).intersects(self.viewport().rect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right go on from the end of a row, as reading does."""
        here = self.currentItem().data(_POSITION)
        places = {
            Qt.Key.Key_Left: here - 1,
            Qt.Key.Key_Right: here + 1,
            Qt.Key.Key_Up: self._rows_away(here, -1),
            Qt.Key.Key_Down: self._rows_away(here, 1),
            Qt.Key.Key_PageUp: self._rows_away(here, -3),
            Qt.Key.Key_PageDown: self._rows_away(here, 3),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(self.cards),
        }
        if event.key() in places:
            self.point_at(places[Qt.Key(event.key())])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.itemActivated.emit(self.currentItem())  # on a Mac, Return alone would not
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._widen_headings()
        super().resizeEvent(event)

    def _rows_away(self, position: int, by: int) -> int:
        """The nearest card in that row, which may be a short one."""
        corners = [self.visualItemRect(card).topLeft() for card in self.cards]
        tops, here = sorted({corner.y() for corner in corners}), corners[position]
        top = tops[min(max(tops.index(here.y()) + by, 0), len(tops) - 1)]
        row = (k for k, corner in enumerate(corners) if corner.y() == top)
        return min(row, key=lambda k: abs(corners[k].x() - here.x()))

    def _widen_headings(self) -> None:
        """So that each has a row to itself."""
        for heading in self.headings:
            heading.setSizeHint(QSize(self.viewport().width() - PADDING, HEADING_HEIGHT))


class _Painter(QStyledItemDelegate):
    def __init__(self, parent: CardList, theme: Theme) -> None:
        super().__init__(parent)
        self._theme = theme

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        inner = option.rect.adjusted(PADDING, PADDING, -PADDING, 0)
        is_card = index.data(_POSITION) is not None
        painter.save()
        if is_card:
            self._picture(painter, QRect(inner.topLeft(), PICTURE), index.data(_IMAGE), option)
            inner.adjust(0, PICTURE.height(), 0, -PADDING // 2)
        painter.setPen(colour(self._theme.ink))
        painter.setFont(font(13) if is_card else font(16, True))
        text = painter.fontMetrics().elidedText(
            index.data(), Qt.TextElideMode.ElideRight, inner.width()
        )
        painter.drawText(inner, Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()

    def _picture(
        self, painter: QPainter, place: QRect, image: QImage | None, option: QStyleOptionViewItem
    ) -> None:
        theme, chosen = self._theme, bool(option.state & QStyle.StateFlag.State_Selected)
        lit = chosen or option.state & QStyle.StateFlag.State_MouseOver
        painter.fillRect(place, colour(theme.paper))
        if image is not None:
            painter.drawImage(place, image)
        painter.setPen(QPen(colour(theme.accent if lit else theme.border), 3 if chosen else 1))
        painter.drawRect(place)
