"""A small picture of each generated set, to pick from."""

from functools import cache, partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolButton

from ...files.sources import GENERATED_NAMES
from ...model.analysis.describe import choice_name
from ...model.data.generators import generate
from ...model.data.recipe import Recipe
from ...plots.drawing.markers import CIRCLE, Marker
from ...plots.theme import Theme
from ...state.session import Session
from ..widgets.layouts import described, row
from ..widgets.store_panel import StorePanel

ICON_SIZE, PIXELS = 25, 96
REACH = 5.2
POINTS = 70


class Gallery(StorePanel):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session)
        self._buttons = {name: self._button(name, theme) for name in GENERATED_NAMES}
        self.setLayout(row(*self._buttons.values(), spacing=0, margins=(8, 10, 8, 0)))
        self.keep(self._mark_chosen)

    def _button(self, name: str, theme: Theme) -> QToolButton:
        button = described(QToolButton(), choice_name("name", name))
        button.setProperty("kind", "slim")
        button.setCheckable(True)
        button.setIcon(_picture(name, theme))
        button.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(partial(self._choose, name))
        return button

    def _choose(self, name: str, _checked: bool = False) -> None:
        self.session.choose_data(name)
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        recipe = self.store.experiment.recipe
        for name, button in self._buttons.items():
            button.setChecked(recipe is not None and recipe.name == name)


@cache
def _picture(name: str, theme: Theme) -> QIcon:
    data = generate(Recipe(name, POINTS, 0.2 if name in ("blobs", "imbalanced") else 0.05), 2, 0)  # type: ignore[arg-type]
    places = (data.x * (1, -1) / REACH + 1) * PIXELS / 2
    pixmap = QPixmap(PIXELS, PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for label in (0, 1):
            dot = Marker(CIRCLE, 9, theme.classes[label], None)
            dot.paint(painter, places[data.y == label].tolist())
    return QIcon(pixmap)
