"""Setting up a comparison, and picking a set by its picture."""

import pytest

from logitlab.model.training.comparison import COMPARABLE


def values(user, name):
    return [getattr(side.settings, name) for side in user.store.frame.sides]


@pytest.fixture
def comparer(user):
    user.unfold("compare")
    return user


def test_every_setting_can_be_compared_with_one_choice(comparer):
    for place, name in enumerate(COMPARABLE, 1):
        comparer.choose("compared", place)
        assert len(set(values(comparer, name))) > 1
        comparer.keys("Ctrl+Z")
    assert comparer.store.frame.rivals == ()


def test_numbers_are_typed_and_choices_ticked(comparer):
    comparer.choose("compared", 1)
    comparer.type("Values", "0.5, 7")
    assert values(comparer, "lam") == [0.5, 7]
    comparer.type("Values", "1")
    assert "two to 4" in comparer.troubles[0]
    comparer.choose("compared", 1 + COMPARABLE.index("optimizer"))
    comparer.press("Adam")
    comparer.press("Gradient descent")
    assert values(comparer, "optimizer") == ["momentum", "newton", "adam"]
    comparer.press("overlaid")
    assert len(comparer.canvas.plot.picture.pins) == 2


def test_the_status_line_names_the_side_in_trouble(user):
    user.session.compare("rate", [0.1, 100])
    user.keys(*"........")
    assert user.status.text.startswith("α = 100: The loss is")
    assert not user.status.remedy.isVisible()


def test_a_set_is_picked_by_its_picture(user):
    user.press("Spirals")
    assert user.store.experiment.recipe.name == "spirals"
    assert (user.find("Spirals").isChecked(), user.find("Moons").isChecked()) == (True, False)
