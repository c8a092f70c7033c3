"""Make every picture in docs/pictures, from the real window and the real exports.

The web page is photographed by Chromium, which `./run test` installs.
"""

import os
import shutil
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PIL import Image
from playwright.sync_api import sync_playwright
from PySide6.QtCore import QSize

from logitlab.cli import main as command_line
from logitlab.ui.launch import first_document, prepare_process
from logitlab.ui.window import Window

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
WINDOW_SIZE = QSize(1440, 810)
OVERFIT = "moons --points 60 --noise 0.35 --degree 6"
FIGURES = {
    "paper.png": "circles --classes 3 --degree 2 --theme print --size 4x3in --dpi 200",
    "slide.png": "moons --content probability-3d --theme dark --size 800x600",
    "training.gif": "spirals --classes 3 --points 300 --degree 5 --optimizer momentum "
    "--rate 0.2 --steps 600 --size 640x480",
    "comparison.png": f"{OVERFIT} --compare lambda=0,0.1,10 --size 1200x420",
    "surface.png": "moons --degree 2 --compare optimizer=gd,momentum,newton --steps 60 "
    "--content surface,loss-3d --size 1200x520",
    "statistics.png": "blobs --noise 0.7 --points 60 --degree 1 --lambda 0 --band "
    "--content canvas,coefficients --size 1200x460",
}


def export(options: str, path: Path) -> None:
    assert command_line(["export", *options.split(), "--no-caption", "-o", str(path)]) == 0


def compress(path: Path) -> None:
    """Also drops the scene that an exported PNG carries."""
    Image.open(path).convert("RGB").save(path, optimize=True)


def photograph_window(home: Path) -> None:
    application = prepare_process()
    window = Window(first_document(), home)
    window.set_language("en")
    window.resize(WINDOW_SIZE)
    window.show()
    for _ in range(400):
        window.session.player.step()
    for _ in range(5):
        application.processEvents()
        while not window.session.settled:
            application.processEvents()
    window.grab().save(str(PICTURES / "window.png"))
    window.close()


def photograph_page(page: Path) -> None:
    export(f"{OVERFIT} --compare lambda=0,0.01,0.1,1,10,100 --content canvas", page)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 800, "height": 600})
        tab.goto(page.as_uri())
        tab.get_by_role("slider").last.fill("2")
        tab.screenshot(path=PICTURES / "page.png")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        photograph_window(Path(home))
        photograph_page(Path(home) / "page.html")
    for name, options in FIGURES.items():
        export(options, PICTURES / name)
    for path in PICTURES.glob("*.png"):
        compress(path)


if __name__ == "__main__":
    main()
