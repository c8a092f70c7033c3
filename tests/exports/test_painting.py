import pytest
from PySide6.QtGui import QImage, QPainter

from logitlab.exports.figure import painting
from logitlab.model.support.tasks import Cancelled


def test_a_painter_ends_even_if_the_window_closes_in_mid_picture(qapp):
    image, painter = QImage(8, 8, QImage.Format.Format_RGB32), QPainter()

    def on_gui(work):
        if painter.isActive():
            raise Cancelled
        return work()

    with pytest.raises(Cancelled), painting(image, painter, on_gui):
        on_gui(painter.save)
    assert not painter.isActive()
