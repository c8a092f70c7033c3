"""Names, typed ranges, annotations and probes in the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from logitlab.files.builtin_name import builtin_name
from logitlab.files.document import open_document, save_document
from logitlab.plots.drawing.sketch import Sketch
from logitlab.plots.views.canvas_annotations import text_box
from tests.ui.user import LEFT, RIGHT

A_PIXEL = 0.05


def type_at(user, box, text, view=None, then="Return"):
    view = view or user.canvas
    pixel = view.mapFromScene(box.center())
    QTest.mouseClick(view.viewport(), LEFT, pos=pixel)
    QTest.mouseDClick(view.viewport(), LEFT, pos=pixel)
    user.type("in-place", text, then)


def name_class(user, label, text, then="Return"):
    type_at(user, user.canvas.plot.legend.class_boxes()[label], text, then=then)


def kinds(user):
    return [each.kind for each in user.store.view.annotations]


@pytest.mark.parametrize("keys", [(".", ".", "."), (".", "S"), (".", ".", ".", ",")], ids=str)
def test_naming_leaves_training_and_the_points_alone(user, keys):
    user.keys(*keys)
    before = user.store.frame
    name_class(user, 0, "benign")
    type_at(user, user.canvas.plot.chart.margins()["x title"], "size")
    after = user.store.frame
    assert (user.data.classes, user.data.columns) == (("benign", "1"), ("size", "x2"))
    assert user.window.commands.by_name["class-0"].text() == "benign"
    assert (after.step, after.timeline[:3]) == (before.step, before.timeline[:3])
    assert after.state is before.state and after.design is before.design
    assert after.experiment.recipe and not user.data.edited
    assert user.store.work.is_unsaved(user.store.document)
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert (user.data.classes, user.data.columns) == (("0", "1"), ("x1", "x2"))
    assert user.store.frame.state is before.state


def test_names_outlive_new_noise_but_not_another_set(user):
    name_class(user, 1, "ill")
    user.session.change_recipe(noise=0.5)
    user.store.set(seed=5)
    user.settle()
    assert user.data.classes == ("0", "ill")
    user.menu("data-xor")
    assert user.data.classes == ("0", "1")


def test_a_taken_name_is_refused_escape_abandons_and_empty_restores(user):
    name_class(user, 0, "well")
    name_class(user, 1, "well")
    assert "taken" in user.troubles[-1]
    name_class(user, 0, "other", then="Esc")
    assert user.data.classes == ("well", "1")
    name_class(user, 0, "")
    assert user.data.classes == ("0", "1")


def test_a_named_built_in_set_is_still_that_set(user, tmp_path):
    user.menu("data-iris")
    user.keys("F2")
    user.type("in-place", "small")
    save_document(tmp_path / "x.logitlab", user.store.whole_work())
    data = open_document(tmp_path / "x.logitlab").current.experiment.data
    assert (builtin_name(data), data.classes[0]) == ("iris", "small")


def test_the_shared_legend_names_every_side(user):
    user.session.compare("lam", [0, 1])
    user.settle()
    body = user.window.page.board.panes[0].body
    type_at(user, body._surround.legend.class_boxes()[0], "benign", body._behind)
    assert [side.experiment.class_names[0] for side in user.store.frame.sides] == ["benign"] * 2


def test_a_typed_range_is_exact_until_the_view_is_reset(user):
    chart = user.canvas.plot.chart
    type_at(user, chart.margins()["x numbers"], "-1, 20")
    type_at(user, chart.margins()["y numbers"], "0 0.5")
    assert chart.viewport.window == (-1, 20, 0, 0.5)
    type_at(user, chart.margins()["y numbers"], "3, 1")
    assert user.troubles and chart.viewport.window == (-1, 20, 0, 0.5)
    user.keys("Shift+F", "+")
    assert chart.scales.equal


def test_an_export_has_the_range_that_was_on_screen(user):
    assert (
        user.window.exporting._moment().picture.view.window
        == user.canvas.plot.chart.viewport.window
    )


@pytest.mark.parametrize("place", ["desk", "stage"])
def test_annotations_are_drawn_undone_saved_and_wiped(user, place, tmp_path):
    if place == "stage":
        user.keys("F5")
        user.come_back()
    before = user.store.experiment
    user.keys("I")
    user.drag((0, 0), (1, 1), (2, 0))
    user.keys("U")
    user.drag((-3, 3), (-2, 2), (-1, 1))
    user.keys("N")
    user.click(1, 3)
    user.type("in-place", "a box of text")
    user.keys("O")
    user.drag((2, -2), (3, -3))
    made = user.store.view.annotations
    assert kinds(user) == ["pen", "arrow", "text", "probe"] and made[2].text == "a box of text"
    np.testing.assert_allclose(
        made[1].places + made[3].places, [(-3, 3), (-1, 1), (3, -3)], atol=A_PIXEL
    )
    assert user.store.experiment is before and user.store.work.is_unsaved(user.store.document)
    save_document(tmp_path / "x.logitlab", user.store.whole_work())
    assert open_document(tmp_path / "x.logitlab").current.view.annotations == made
    user.keys("X")
    assert not kinds(user)
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.store.view.annotations == made[:3]


def test_a_probe_is_moved_and_removed_and_no_point_is(user):
    user.keys("O")
    user.click(4, 4)
    user.click(*user.data.x[0], RIGHT)
    user.keys("M")
    user.drag((4, 4), (3, 3), (-4, 4))
    np.testing.assert_allclose(user.store.view.annotations[0].places, [(-4, 4)], atol=A_PIXEL)
    user.click(-4, 4, RIGHT)
    assert not kinds(user) and not user.data.edited


def test_other_data_drops_the_annotations_and_undo_brings_them_back(user):
    user.keys("O")
    user.click(0, 0)
    user.menu("data-iris")
    assert not kinds(user)
    user.keys("Ctrl+Z")
    assert kinds(user) == ["probe"]


def test_names_and_annotations_are_edits_to_a_scene(user):
    user.keys("Ctrl+K")
    name_class(user, 0, "benign")
    assert user.store.document.has_loose_edits
    user.menu("revert")
    user.menu("probe")
    assert not user.store.document.has_loose_edits
    user.click(0, 0)
    assert user.store.document.has_loose_edits


def test_the_hover_card_keeps_off_the_boundary(drawer, monkeypatch):
    drawer.click(-2, 2)
    drawer.keys("2")
    drawer.click(2, -1)
    drawer.keys("S")
    cards, callout, plot = [], Sketch.callout, drawer.canvas.plot
    monkeypatch.setattr(Sketch, "callout", lambda *given: cards.append(callout(*given)))
    viewport, classifier = plot.chart.viewport, drawer.store.frame.classifier
    for x in np.linspace(-4, 4, 17):
        plot.point_at(QPointF(drawer.pixel(x, 0.5)))
        drawer.canvas.grab()
        left, top, right, bottom = cards[-1].getCoords()
        corners = [
            (viewport.x_at(a), viewport.y_at(b)) for a in (left, right) for b in (top, bottom)
        ]
        assert len(set(classifier.predict(classifier.scores(np.array(corners))))) == 1


def test_a_label_near_the_edge_keeps_its_words_in_view(user):
    viewport = user.canvas.plot.chart.viewport
    user.keys("N")
    user.click(viewport.x_at(viewport.width - 8), viewport.y_at(4))
    user.type("in-place", "a long label at the corner")
    box = text_box(user.store.view.annotations[0], viewport)
    assert (box.right(), box.top()) == pytest.approx((viewport.width, 0))
