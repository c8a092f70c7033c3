"""Small pictures of a scene, for the speaker who is about to show it or is looking for it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from ..model.support.declarations import changed
from ..model.training.scene import Scene
from ..plots.picture import Picture
from .figure import page_image, prepare_page
from .options import FigureOptions
from .storyboard import played
from .subject import OnGui


def preview(scene: Scene, width: int, height: int, theme: str, on_gui: OnGui) -> QImage:
    """As it will open, which for a scene that has not started is at step 0."""
    options = changed(FigureOptions(width=width, height=height, caption=False), theme=theme)
    picture = Picture(scene.as_opened().run().frame(), scene.view, scene.pins)
    return page_image(prepare_page([picture], options, scene.title, scene.caption), options, on_gui)


def thumbnail(scene: Scene, width: int, height: int, theme: str, on_gui: OnGui) -> QImage:
    """Its board alone, at the end of its run. It is drawn larger, so that thin lines survive."""
    options = FigureOptions(width=3 * width, height=3 * height, caption=False, legend=False)
    options, frame = changed(options, theme=theme), scene.run().frame()
    if not frame.step and (scene.progress is None or scene.staging.waits):
        frame = played(frame, scene.staging.speed).frame()
    page = prepare_page([Picture(frame, scene.view, scene.pins)], options)
    smoothly = Qt.TransformationMode.SmoothTransformation
    return page_image(page, options, on_gui).scaled(width, height, mode=smoothly)
