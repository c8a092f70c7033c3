import pytest

from logitlab.ui.widgets.controls import parse_number, parse_numbers


@pytest.mark.parametrize(
    ("text", "value"),
    [("0。5", 0.5), ("－1", -1), ("１２．５", 12.5), ("＋1ｅ－3", 0.001), ("0，25", 0.25)],
)
def test_a_chinese_keyboard_types_numbers(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize("text", ["10²", "½", "1，000", "。"])
def test_what_only_looks_like_a_number_is_not_read_as_another(text):
    assert parse_number(text) == text


def test_a_chinese_keyboard_types_lists():
    assert parse_numbers("【－1，0。5、2；（3）】") == [-1, 0.5, 2, 3]
