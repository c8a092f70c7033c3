"""Which language the window speaks."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ...files.resources import resource
from ...model.support.translation import use_translator

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "logitlab"

_qt_words: list[QTranslator] = []


def system_language() -> str:
    preferred = QLocale(next(iter(QLocale.system().uiLanguages()), "en"))
    return "zh_CN" if preferred.language() == QLocale.Language.Chinese else "en"


def speak(language: str) -> None:
    """An unknown or empty `language` follows the system."""
    language = language if language in LANGUAGES else system_language()
    while _qt_words:
        QCoreApplication.removeTranslator(_qt_words.pop())
    if language == "en":
        use_translator(str)
        return
    ours, qt = QTranslator(), QTranslator()
    ours.load(str(resource("translations", f"{language}.qm")))
    use_translator(cache(lambda text: ours.translate(CONTEXT, text) or text))
    if qt.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(qt)
        _qt_words.append(qt)
