"""Make every picture in docs/pictures, from the real window and the real export."""

import os
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PIL import Image
from PySide6.QtCore import QSize

from logitlab.cli import main as command_line
from logitlab.ui.launch import first_document, prepare_process
from logitlab.ui.window import Window

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = QSize(1440, 810)


def settle(window: Window) -> None:
    application = prepare_process()
    for _ in range(5):
        application.processEvents()
        while not window.session.settled:
            application.processEvents()


def photograph(window: Window, name: str) -> None:
    settle(window)
    path = PICTURES / name
    window.grab().save(str(path))
    Image.open(path).convert("RGB").save(path, optimize=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    prepare_process()
    with tempfile.TemporaryDirectory() as home:
        window = Window(first_document(), Path(home))
        window.set_language("en")
        window.resize(SIZE)
        window.show()
        for _ in range(400):
            window.session.player.step()
        window.desk.sidebar.folds["data"].header.setChecked(True)
        photograph(window, "window.png")
        window.close()
    run = "spirals --classes 3 --points 300 --degree 5 --optimizer momentum --rate 0.2 --steps 600"
    figure = ["--content", "canvas-loss", "--size", "832x468", "-o", str(PICTURES / "training.gif")]
    assert command_line(["export", *run.split(), *figure]) == 0


if __name__ == "__main__":
    main()
