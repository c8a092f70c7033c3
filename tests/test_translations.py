import ast
import runpy
from pathlib import Path
from string import Formatter

import pytest

from logitlab.files.resources import resource
from logitlab.model.support.translation import tr
from logitlab.ui.text.language import speak

ROOT = Path(__file__).parents[1]
SCRIPT = runpy.run_path(str(ROOT / "scripts/update_translations.py"))


@pytest.fixture(scope="module")
def chinese():
    return SCRIPT["translations"](resource("translations", "zh_CN.ts"))


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}


def test_every_string_is_translated_and_none_is_left_over(chinese):
    assert {text for text, translated in chinese.items() if translated} == set(
        SCRIPT["english_strings"]()
    )


def test_translations_keep_their_fields(chinese):
    assert [text for text, ours in chinese.items() if fields(text) != fields(ours)] == []


def test_the_compiled_file_is_up_to_date(qapp, chinese):
    speak("zh_CN")
    try:
        assert {text: tr(text) for text in chinese} == chinese
    finally:
        speak("en")
    assert tr("Save") == "Save"


def test_tr_is_given_literals_so_that_they_can_be_found():
    computed = {
        path.name
        for path in (ROOT / "app").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
        if not isinstance(node.args[0], ast.Constant)
    }
    assert computed == {"lessons.py", "glossary.py"}  # whose words are read from the deck and data


@pytest.mark.parametrize(
    "wrong", ["几率各半", "就是似然", "完全可分", "斜率", "拉力", "固定训练", "正则化 λ", "优势比"]
)
def test_the_textbooks_terms_are_used(chinese, wrong):
    assert [text for text in chinese.values() if wrong in text] == []
