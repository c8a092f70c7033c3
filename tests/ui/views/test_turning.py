"""Turning the views in three dimensions."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.ui.user import LEFT


def angle(view):
    return view.azimuth, view.elevation


def test_a_drag_turns_every_pane_and_prepares_nothing_again(user):
    user.put_on_board("canvas", "probability-3d", "score-3d", "loss-3d")
    plots = [view.plot for view in user.window.page.board.views]
    prepared, flat, changes = [plot.prepared for plot in plots], plots[0].picture, []
    user.store.changed.connect(lambda: changes.append(1))
    user.drag_over(user.view("score-3d").viewport(), [QPoint(150, 80), QPoint(100, 105)])
    assert [angle(plot.picture.view) for plot in plots[1:]] == [(-10, 36)] * 3
    assert angle(user.store.scene.view) == (-10, 36)
    assert all(plot.prepared is before for plot, before in zip(plots, prepared, strict=True))
    assert plots[0].picture is flat and not changes


def test_keys_turn_it_all_the_way_round_and_a_double_click_brings_it_back(user):
    view = user.put_on_board("loss-3d")
    view.setFocus()
    user.keys(*["Shift+Right"] * 11, *["Up"] * 6)
    assert angle(view.plot.picture.view) == (165, 0)
    QTest.mouseDClick(view.viewport(), LEFT)
    user.settle()
    assert angle(view.plot.picture.view) == (-30, 26)


def test_sides_share_one_box_and_rivals_race_on_one_bowl(user):
    user.put_on_board("score-3d", "loss-3d")
    user.session.compare("rate", [0.1, 1, 3])
    user.keys(".", ".", ".")
    scores, bowl = (pane.body.views for pane in user.window.page.board.shown)
    assert len(scores) == 3 and len({view.plot.space for view in scores}) == 1
    (only,) = bowl
    slow, quicker, quickest = (path[2, -1] for path in only.plot.prepared.paths)
    assert slow > quicker > quickest
