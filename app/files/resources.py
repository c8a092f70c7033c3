"""Where the icons, formulas, lessons and translations are."""

from pathlib import Path


def resource(*parts: str) -> Path:
    package = Path(__file__).parent.parent
    # Inside the package once installed, beside it in a checkout.
    folder = package / "resources"
    return (folder if folder.is_dir() else package.parent / "resources").joinpath(*parts)
