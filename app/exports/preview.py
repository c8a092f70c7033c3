"""A small picture of a scene, for the speaker who is about to show it."""

from PySide6.QtGui import QImage

from ..model.support.declarations import changed
from ..model.training.scene import Scene
from ..plots.picture import Picture
from .figure import page_image, prepare_page
from .options import FigureOptions
from .subject import OnGui


def preview(scene: Scene, width: int, height: int, theme: str, on_gui: OnGui) -> QImage:
    """As it will open, which for a scene that has not started is at step 0."""
    options = changed(FigureOptions(width=width, height=height, caption=False), theme=theme)
    picture = Picture(scene.as_opened().run().frame(), scene.view, scene.pins)
    return page_image(prepare_page([picture], options, scene.title, scene.caption), options, on_gui)
