"""What the audience sees."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtWidgets import QAbstractSlider, QComboBox, QLineEdit, QWidget
from sklearn import metrics

from logitlab.files.document import format_1
from logitlab.model.support.numbers import percent, steady
from logitlab.model.training.staging import CONTROLS, READOUTS
from logitlab.state import deck
from logitlab.ui.stage import stage as stage_module
from tests.state.waiting import wait_until
from tests.ui.stage.talks import present, scene, talk

SCREENS = [(1024, 768), (1280, 720), (1366, 768), (1920, 1080), (3840, 2160)]
CAPTIONS = [
    "",
    "The boundary is where the model is undecided.",
    r"The boundary is where $\theta^\top x = 0$, so that $h = \frac{1}{1+e^{-z}}$ is one half.",
    "At degree 10 with almost no penalty, the boundary twists to fit the noise in the training "
    "points, and so it does far worse on the hollow test points, which it has never seen.",
]


def readings(stage):
    return dict(pair for each in stage.strip.readouts for pair in each.values)


def inputs(stage):
    kinds = QAbstractSlider | QComboBox | QLineEdit
    found = stage.strip.findChildren(QWidget)
    return {w.objectName() for w in found if isinstance(w, kinds) and w.isVisible()}


def data_share(user):
    area = user.canvas.mapFromScene(user.canvas.plot.chart.area).boundingRect()
    stage = user.window.stage
    return area.width() * area.height() / (stage.width() * stage.height())


@pytest.mark.parametrize("size", SCREENS)
def test_one_pane_gives_the_data_seventy_percent_of_the_screen(start, size):
    user = start(talk(scene()))
    present(user, size)
    for caption in CAPTIONS:
        deck.rewrite(user.store, caption=caption)
        user.settle()
        assert data_share(user) >= 0.7, caption


def test_presenting_builds_one_board(start, monkeypatch):
    user, made, board = start(talk(scene())), [], stage_module.BoardView
    monkeypatch.setattr(stage_module, "BoardView", lambda *a, **k: made.append(a) or board(*a, **k))
    present(user)
    assert len(made) == 1


def test_the_stage_follows_its_size_down_from_4k(start):
    user = start(talk(scene(staging={"controls": ("lam",)})))
    stage = present(user, (3840, 2160))
    large = user.canvas.plot.extent
    user.window.resize(1280, 720)
    user.settle()
    assert stage.size().toTuple() == (1280, 720)
    assert user.canvas.plot.extent == pytest.approx(large, rel=0.02)
    assert user.canvas.hasFocus()
    user.window.resize(800, 600)  # narrower than the desk can be
    user.settle()
    assert stage.size().toTuple() == (800, 600)


def test_more_plots_are_magnified_less(start):
    four = scene(board=("canvas", "loss", "weights", "sigmoid"))
    compared = scene(board=("canvas", "loss"))
    compared = replace(compared, experiment=compared.experiment.comparing("lam", [0, 1, 100]))
    user = start(talk(scene(), four, compared))
    present(user, (1920, 1080))
    zooms = []
    for key in ("Home", "PgDown", "Z", "PgDown"):
        user.keys(key)
        zooms.append(user.canvas.transform().m11())
    assert zooms == [1.8, 1.52, 1.8, 1.52]


def test_read_outs_and_controls_come_and_go_with_their_scene(start):
    asking = scene(staging={"readouts": ("step", "recall"), "controls": ("threshold", "optimizer")})
    user = start(talk(scene(), asking, replace(scene(), staging=format_1.STAGING)))
    stage = present(user)
    assert stage.strip.height() == 0
    user.keys("PgDown")
    assert list(readings(stage)) == ["step", "train recall"]
    assert inputs(stage) == {"threshold-box", "threshold-slider", "optimizer"}
    user.type("threshold-box", "0.2")
    user.choose("optimizer", 4)
    assert (user.store.settings.threshold, user.store.settings.optimizer) == (0.2, "newton")
    user.keys("PgDown")
    assert list(readings(stage)) == ["step", "loss J", "train accuracy"]
    assert {name.split("-")[0] for name in inputs(stage)} == {"rate", "lam", "degree", "classes"}


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_everything_at_once_fits_without_overlap(start, size):
    staging = {"readouts": READOUTS, "controls": CONTROLS}
    strip = present(start(talk(scene(staging=staging, test_fraction=0.3))), size).strip
    tiles = [each.geometry() for each in strip.children() if isinstance(each, QWidget)]
    assert len(tiles) == len(READOUTS) + len(CONTROLS)
    assert all(strip.rect().contains(tile) for tile in tiles)
    assert not any(one.intersects(other) for one, other in combinations(tiles, 2))


@pytest.mark.parametrize(("classes", "mean", "average"), [(2, "", "binary"), (3, "mean ", "macro")])
def test_scores_are_those_of_the_test_points(start, classes, mean, average):
    settings = {"name": "spirals", "classes": classes, "degree": 1, "test_fraction": 0.4}
    user = start(talk(scene(staging={"readouts": READOUTS}, **settings)))
    user.keys("S")
    shown, frame = readings(present(user)), user.store.frame
    y, predicted = frame.design.y[frame.design.test], frame.predicted[frame.design.test]
    for name in ("precision", "recall", "F1"):
        score = getattr(metrics, f"{name.lower()}_score")(y, predicted, average=average)
        assert shown[f"test {mean}{name}"] == percent(score)


def test_a_comparison_reads_out_every_side(start):
    user = start(talk(scene(staging={"readouts": ("loss",)})))
    user.session.compare("lam", [0.1, 100])
    user.keys("S")
    first, second = (steady(side.loss) for side in user.store.frame.sides)
    on_desk = dict(user.window.desk.transport.readouts.values)
    assert (on_desk["numbers for"], on_desk["loss J"]) == ("λ = 0.1", first)
    assert readings(present(user)) == {"loss J for λ = 0.1 | λ = 100": f"{first} | {second}"}


def test_a_changed_setting_and_trouble_show_briefly_and_move_nothing(start):
    user = start(talk(scene(), scene(degree=5)))
    stage = present(user, (1024, 768))
    board = stage.board.geometry()
    user.keys("W")
    user.store.set(degree=99)
    user.settle()
    assert stage.change.text() == "λ = 0.3"
    assert "cannot be 99" in stage.status.text
    for flash in (stage.change, stage.status):
        assert flash.isVisible()
        assert board.contains(flash.geometry())
        assert flash.expiry.isActive()
        flash.expiry.start(0)
        wait_until(flash.isHidden)
    user.keys("PgDown")
    assert stage.change.isHidden()
    assert stage.board.geometry() == board


def test_the_stage_frames_drawn_points_and_holds_still_as_more_are_placed(start):
    user = start(talk(scene(), scene(name="circles")))
    present(user, (1920, 1080))
    before = user.canvas.plot.chart.viewport
    assert np.ptp(before.across(user.data.x[:, 0])) > 0.6 * before.width
    user.click(0.98 * before.right, 0.9 * before.top)
    assert (len(user.data), user.canvas.plot.chart.viewport) == (61, before)
    user.keys("Ctrl+Z")
    assert (user.canvas.plot.chart.viewport, user.store.view.window) == (before, None)
    user.keys("PgDown")
    after = user.canvas.plot.chart.viewport
    assert 0.85 < np.ptp(after.down(user.data.x[:, 1])) / after.height < 1


def test_a_point_placed_beside_the_frame_stays_in_sight_when_the_other_panes_come_back(start):
    user = start(talk(scene(board=("canvas", "loss"))))
    present(user, (1920, 1080))
    user.store.enlarge(0)
    user.settle()
    user.click(0.98 * user.canvas.plot.chart.viewport.right, 0)
    user.store.enlarge(None)
    user.settle()
    assert 5.5 < user.data.x[:, 0].max() < user.canvas.plot.chart.viewport.right


def test_the_stage_leaves_room_round_the_first_points_of_a_drawing(start):
    user = start(talk(scene()))
    present(user, (1920, 1080))
    user.keys("Ctrl+N")
    before = user.canvas.plot.chart.viewport
    for x in range(-6, 6):
        user.click(x / 4, 0)
    assert (len(user.data), user.canvas.plot.chart.viewport) == (12, before)
