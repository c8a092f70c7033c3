"""The widgets' look, from a plot theme."""

import re
from functools import cache
from string import Template

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from ...files.resources import resource
from ...plots.drawing.markers import class_marker
from ...plots.theme import Theme, colour, font, mixed

ICON_PIXELS = 96


def apply_theme(theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    role, palette = QPalette.ColorRole, QPalette(colour(theme.panel), colour(theme.panel))
    for roles, code in (
        ((role.Base, role.ToolTipBase), theme.paper),
        ((role.AlternateBase,), theme.panel),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.ink),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight, role.Accent, role.Link), theme.accent),
        ((role.HighlightedText,), theme.paper),
    ):
        for each in roles:
            palette.setColor(each, colour(code))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour(faint(theme)))
    application.setFont(font())
    application.setPalette(palette)


def faint(theme: Theme) -> str:
    return mixed(theme.panel, theme.ink, 0.42)


def style_sheet(theme: Theme, zoom: float = 1) -> str:
    """resources/style.qss with its colours filled in and its sizes magnified."""
    sheet = Template(resource("style.qss").read_text(encoding="utf-8")).substitute(
        vars(theme),
        faint=faint(theme),
        hover=mixed(theme.panel, theme.ink, 0.08),
        chosen=mixed(theme.panel, theme.accent, 0.17),
        track=mixed(theme.panel, theme.ink, 0.2),
        icons=resource("icons").as_posix(),
    )

    def magnified(size: re.Match[str]) -> str:
        # Lengths go up by halves, so that radii stay half of the sizes that they round.
        pixels = round(int(size[2]) * zoom) if size[1] else int(size[2]) * round(zoom * 2) // 2
        return f"{size[1] or ''}{pixels}px"

    return re.sub(r"(font-size: )?(\d+)px", magnified, sheet)


def _canvas() -> QPixmap:
    pixmap = QPixmap(ICON_PIXELS, ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@cache
def icon(name: str, ink: str) -> QIcon:
    drawing = resource("icons", f"{name}.svg").read_bytes().replace(b'"black"', f'"{ink}"'.encode())
    normal, disabled = _canvas(), _canvas()
    with QPainter(normal) as painter:
        QSvgRenderer(drawing).render(painter, QRectF(normal.rect()))
    with QPainter(disabled) as painter:
        painter.setOpacity(0.3)
        painter.drawPixmap(0, 0, normal)
    made = QIcon(normal)
    made.addPixmap(disabled, QIcon.Mode.Disabled)
    return made


@cache
def class_icon(theme: Theme, label: int) -> QIcon:
    pixmap = _canvas()
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ICON_PIXELS / 20, ICON_PIXELS / 20)
        class_marker(theme, label, 13).paint(painter, [(10, 10.5)])
    return QIcon(pixmap)
