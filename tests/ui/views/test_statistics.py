"""The statistician's views and panels, as someone at the window meets them."""

import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from logitlab.files.document import decode_document, encode_document
from logitlab.model.analysis import refits
from logitlab.model.analysis.inference import Inference, infer
from logitlab.model.analysis.sweep import cross_validate_lambda
from logitlab.model.data.category import Category
from logitlab.model.data.dataset import Dataset
from logitlab.model.support.tasks import check_in
from logitlab.model.training.experiment import Experiment, table_settings
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.view import View
from logitlab.plots.views.canvas_card import place_card
from logitlab.plots.views.canvas_legend import canvas_entries
from logitlab.plots.views.uncertainty import band_of, refits_of
from tests.state.waiting import wait_until
from tests.ui.user import generated


def clinic():
    random = np.random.default_rng(0)
    site = random.integers(3, size=200)
    x = np.column_stack([random.normal(5, 2, (200, 3)), site == 1, site == 2])
    y = random.logistic(size=200) < (x - x.mean(axis=0)) @ [0.5, -0.4, 0.3, 1, 2]
    columns = ("dose", "age", "weight", "site=B", "site=C")
    sites = (Category("site", "A", ("B", "C"), (3, 4)),)
    data = Dataset(x, y.astype(np.int8), columns, ("ill", "well"), origin="table", categories=sites)
    return Document(Scene(Experiment.of(data, table_settings(data))))


def showing(document, **view):
    return Document(replace(document.current, view=View(**view)))


def legend(user):
    plot = user.canvas.plot
    return [entry.text for entry in canvas_entries(plot.picture, plot.projection, plot.theme)]


def test_clicking_on_each_remedy_leads_to_the_standard_errors(start):
    user = start(showing(generated(degree=1), board=("coefficients",)))
    view = user.window.page.board.views[0]
    for kind in ("penalty", "unfinished"):
        assert view.plot.prepared.numbers.found.kind == kind
        place = view.mapFromScene(view.plot._notes.sceneBoundingRect().center())
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
        user.settle()
    found = view.plot.prepared.numbers.found
    assert isinstance(found, Inference)
    user.menu("copy-table")
    cells = [line.split("\t") for line in QGuiApplication.clipboard().text().splitlines()]
    assert [float(row[2]) for row in cells[1:4]] == pytest.approx(found.standard_errors)


def test_a_typed_case_is_predicted_moves_the_slice_and_is_saved(start):
    user = start(clinic())
    user.menu("solve")
    user.unfold("predict")
    for name, value in {"dose": "6", "age": "4", "weight": "9"}.items():
        user.type(name, value)
    assert "A slice at weight = 9; the other columns are at their means." in legend(user)
    user.choose("site", 3)
    frame, plot = user.store.frame, user.canvas.plot
    z = frame.coefficients[0] @ [1, 6, 4, 9, 0, 1]
    assert f"P(well):  {1 / (1 + np.exp(-z)):.4f}" in user.find("chances").text()
    plane = plot.projection.plane(frame, frame.classifier)
    assert plane.at(np.array([6.0]), np.array([4.0]))[0, 0] == pytest.approx(z)
    assert "A slice at weight = 9, site = C." in legend(user)
    assert (None, "site", "C") in place_card(frame, plot.projection, plot.theme, 6, 4)

    user.type("weight", "heavy")
    assert "needs a number" in user.troubles[-1]
    saved = decode_document(b"".join(encode_document(user.store.captured())))
    assert saved.current.view.case == ((0, 6), (1, 4), (2, 9), (3, 0), (4, 1))
    user.type("weight", "")
    assert 2 not in dict(user.store.view.case)
    user.session.choose_data("moons")
    user.settle()
    assert user.store.view.case == ()
    assert user.find("x1").text() == ""


def test_cv_in_the_lambda_box_picks_the_best_and_can_be_undone(start):
    user = start(generated(degree=6, lam=7))
    user.type("lam-box", "CV")
    best = cross_validate_lambda(user.store.frame.problem).best_value
    assert user.store.settings.lam == float(user.find("lam-box").text()) == best != 7
    user.menu("undo")
    assert user.store.settings.lam == 7


def test_the_band_shows_only_where_it_is_valid(start):
    user = start(generated(degree=1))
    user.menu("band")
    assert any(text.startswith("No band: the penalty") for text in legend(user))
    user.type("lam-box", "0")
    assert band_of(user.canvas.plot.picture).kind == "unfinished"
    user.menu("solve")
    assert band_of(user.canvas.plot.picture) is infer(user.store.frame)
    assert "95% band" in legend(user)


def test_refits_run_off_the_gui_thread_and_an_edit_cancels_them(user, monkeypatch):
    asked, on_rows = [], refits.on_rows

    def watched(problem, points):
        asked.append((problem.settings.lam, threading.current_thread()))
        while problem.settings.lam == 0.1:  # until it is cancelled
            check_in()
            threading.Event().wait(0.001)
        return on_rows(problem, points)

    monkeypatch.setattr(refits, "on_rows", watched)
    user.store.look(bootstrap=True)
    wait_until(lambda: asked)
    user.store.set(lam=2)
    user.settle()
    found = refits_of(user.canvas.plot.picture)
    user.menu("step")
    user.store.set(rate=0.2)
    user.settle()
    assert refits_of(user.canvas.plot.picture) is found
    assert [lam for lam, _ in asked] == [0.1] + [2] * refits.REFITS
    assert threading.main_thread() not in {thread for _, thread in asked}
