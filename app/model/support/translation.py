"""Words for people. The window plugs in a translator; without one they are English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill in its `{name}` fields."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
