"""What a wheel event means. A mouse sends a few whole notches, and a trackpad many small moves."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent

NOTCH = 120  # Qt's eighths of a degree
PIXELS_PER_NOTCH = 57  # three rows of a list


def is_from_trackpad(event: QWheelEvent) -> bool:
    """Deltas in pixels do not tell, since macOS gives them for a mouse too."""
    has_phases = event.phase() != Qt.ScrollPhase.NoScrollPhase
    return has_phases or event.deviceType() == QInputDevice.DeviceType.TouchPad


def notches(event: QWheelEvent) -> float:
    return event.angleDelta().y() / NOTCH


def scrolled_pixels(event: QWheelEvent, zoom: float) -> QPointF:
    """How far the content should move, in the units of a plot that is magnified by `zoom`."""
    if is_from_trackpad(event) and not event.pixelDelta().isNull():
        return QPointF(event.pixelDelta()) / zoom
    return QPointF(event.angleDelta()) * (PIXELS_PER_NOTCH / NOTCH)
