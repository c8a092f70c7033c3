"""Trackpads, touch screens and pens, through Qt's own events."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import (
    QInputDevice,
    QNativeGestureEvent,
    QPointingDevice,
    QTabletEvent,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.user import CONTROL, LEFT, PLAIN, generated

NO_BUTTON, PHASE = Qt.MouseButton.NoButton, Qt.ScrollPhase
A_PIXEL = 0.05


def scroll(view, across, down, times=1, phase=PHASE.ScrollUpdate, keys=PLAIN):
    """In a burst, with no frame between."""
    at, move = QPointF(view.rect().center()), QPoint(across, down)
    for _ in range(times):
        event = QWheelEvent(at, at, move, 2 * move, NO_BUTTON, keys, phase, False)
        QApplication.sendEvent(view.viewport(), event)


def span(user):
    return np.ptp(user.canvas.plot.chart.viewport.window[:2])


@pytest.fixture(scope="module")
def touch_screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(drawer, touch_screen):
    def fingers(*steps):
        """Each step gives the place of every finger."""
        canvas = drawer.canvas.viewport()
        pixels = [[drawer.pixel(*place) for place in step] for step in steps]
        verbs = ["press", *["move"] * (len(steps) - 1), "release"]
        for verb, step in zip(verbs, [*pixels, pixels[-1]], strict=True):
            sequence = QTest.touchEvent(canvas, touch_screen, False)
            for finger, pixel in enumerate(step):
                getattr(sequence, verb)(finger, pixel, canvas)
            sequence.commit()
            drawer.settle()

    return fingers


def test_two_fingers_on_a_trackpad_pan(user):
    origin, before = user.pixel(0, 0), span(user)
    scroll(user.canvas, 3, -2, times=10)
    user.settle()
    assert (user.pixel(0, 0) - origin - QPoint(30, -20)).manhattanLength() <= 2
    assert span(user) == pytest.approx(before)


@pytest.mark.parametrize("phase", [PHASE.ScrollBegin, PHASE.ScrollEnd, PHASE.NoScrollPhase])
def test_a_zero_delta_leaves_the_view_fitted(user, phase):
    scroll(user.canvas, 0, 0, phase=phase)
    assert user.store.view.window is None


def test_a_wheel_pans_sideways_and_zooms_with_control(user):
    origin, before = user.pixel(0, 0), span(user)
    scroll(user.canvas, 60, 0, phase=PHASE.NoScrollPhase)
    user.settle()
    assert user.pixel(0, 0).x() > origin.x() and span(user) == pytest.approx(before)
    scroll(user.canvas, 0, 6, times=10, keys=CONTROL)
    user.settle()
    assert span(user) == pytest.approx(before / 1.2)


def test_a_pinch_zooms_about_the_pointer(user):
    held, before = user.pixel(2, 1), span(user)
    kind, device, at = (
        Qt.NativeGestureType.ZoomNativeGesture,
        QPointingDevice.primaryPointingDevice(),
        QPointF(held),
    )
    for _ in range(3):
        event = QNativeGestureEvent(kind, device, 2, at, at, at, 0.1, QPointF())
        QApplication.sendEvent(user.canvas.viewport(), event)
    user.settle()
    assert span(user) == pytest.approx(before / 1.1**3)
    assert (user.pixel(2, 1) - held).manhattanLength() <= 2


def test_gentle_scrolling_adds_up_to_rows(start):
    user = start(generated(degree=10))
    view = user.put_on_board("canvas", "step")
    scroll(view, 0, -2, times=19)
    assert view.plot.scrolled == 2
    scroll(view, -50, 0)
    assert view.plot.scrolled == 2
    user.wheel(view.viewport(), view.rect().center(), -1)
    assert view.plot.scrolled == 5


def test_a_finger_places_drags_and_draws(drawer, touch):
    touch([(1, 1)])
    np.testing.assert_allclose(drawer.data.x, [(1, 1)], atol=A_PIXEL)
    drawer.keys("M")
    touch([(1, 1)], [(2, 2)], [(3, 2)])
    np.testing.assert_allclose(drawer.data.x, [(3, 2)], atol=A_PIXEL)
    drawer.keys("I")
    touch([(0, 0)], [(1, -1)], [(2, 0)])
    assert len(drawer.store.view.annotations[0].places) == 3


def test_two_fingers_on_the_screen_zoom_and_place_nothing(drawer, touch):
    before = span(drawer)
    touch([(-1, 0), (1, 0)], [(-2, 0), (2, 0)])
    assert span(drawer) == pytest.approx(before / 2, rel=0.03)
    assert not len(drawer.data)


def test_a_stylus_places_with_its_tip_and_erases_with_its_end(drawer):
    def tap(end):
        kind, able = QInputDevice.DeviceType.Stylus, QInputDevice.Capability.Position
        device, at = QPointingDevice("pen", 1, kind, end, able, 1, 1), QPointF(drawer.pixel(1, 2))
        for step, held in ((QEvent.Type.TabletPress, LEFT), (QEvent.Type.TabletRelease, NO_BUTTON)):
            event = QTabletEvent(step, device, at, at, 1, 0, 0, 0, 0, 0, PLAIN, LEFT, held)
            QApplication.sendEvent(drawer.canvas.viewport(), event)
        drawer.settle()

    tap(QPointingDevice.PointerType.Pen)
    np.testing.assert_allclose(drawer.data.x, [(1, 2)], atol=A_PIXEL)
    tap(QPointingDevice.PointerType.Eraser)
    assert not len(drawer.data)
