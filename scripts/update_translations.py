"""Bring resources/translations up to date with the program's words, and compile them.

New strings are marked unfinished: fill them in with Qt Linguist and run this again.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from logitlab.files.lessons import lesson_words, lessons
from logitlab.files.resources import resource
from logitlab.model.data.builtin import BUILTIN_NAMES, load_builtin
from logitlab.model.data.names import NO_NAMES
from logitlab.ui.text.language import CONTEXT, LANGUAGES

SOURCE = Path(__file__).parents[1] / "app"


def english_strings() -> list[str]:
    """Every literal given to tr(), the lessons, and the names in built-in data.

    lupdate can see none of them.
    """
    found = []
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="tr"), args=[ast.Constant(value=str(text))]):
                    found.append(text)
    return list(dict.fromkeys([*found, *lesson_words(), *built_in_names()]))


def built_in_names() -> list[str]:
    """Those with a word in them. A lesson's data counts if its origin is "builtin"."""
    sets = [*map(load_builtin, BUILTIN_NAMES), *(each.experiment.data for each in lessons().deck)]
    own = (data.named(NO_NAMES) for data in sets if data.origin == "builtin")
    names = (name for data in own for name in (*data.columns, *data.classes, data.label))
    return [name for name in names if re.search("[a-z]{2}", name)]


def translations(path: Path) -> dict[str, str]:
    """The finished ones."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in (ElementTree.parse(path).iter("message") if path.exists() else ())
        if message.find("translation[@type='unfinished']") is None
    }


def write(path: Path, known: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in english_strings():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), path], check=True)


def main() -> None:
    for language in LANGUAGES.keys() - {"en"}:
        path = resource("translations", f"{language}.ts")
        write(path, translations(path))


if __name__ == "__main__":
    main()
