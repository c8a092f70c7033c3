import pytest

from tests.lessons.presenting import Lesson


@pytest.fixture
def lesson(request, qapp):
    """The one that `of_lesson` names. No number in its words may go unchecked."""
    opened = Lesson(request.param)
    yield opened
    assert not opened.unchecked_numbers
