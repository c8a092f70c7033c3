"""The band's geometry, the table's layout, and every statistical view on awkward models."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from logitlab.exports.figure import page_image, prepare_page
from logitlab.exports.options import FigureOptions
from logitlab.model.analysis.inference import infer
from logitlab.model.analysis.sweep import sweep
from logitlab.model.geometry.viewport import Viewport
from logitlab.model.training.problem import Problem
from logitlab.model.training.view import View
from logitlab.plots.drawing.table import TableColumn, table_lines
from logitlab.plots.picture import Picture
from logitlab.plots.views.uncertainty import boundary_band
from logitlab.plots.views.validation import loss_range
from tests.model.making import generated, given, overlapping, solved, trained

pytestmark = pytest.mark.usefixtures("qapp")
HOURS = np.arange(12.0)[:, None], [0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1]


def image(frame, content, size=(640, 400), **view):
    options = FigureOptions(content, width=size[0], height=size[1], legend=content != ("canvas",))
    return page_image(prepare_page([Picture(frame, View(**view))], options), options)


@pytest.mark.parametrize("degree", [1, 3])
def test_at_the_bands_edge_the_interval_of_z_just_reaches_the_cut(degree):
    frame = solved(generated(noise=0.4, degree=degree, lam=0, threshold=0.3))
    found, viewport = infer(frame), Viewport(-5, 5, -5, 5, 600, 600)
    pixels = np.vstack(boundary_band(found, Picture(frame), viewport, 2))
    pixels = pixels[(abs(pixels - 300) < 300).all(axis=1)]
    edge = np.column_stack([viewport.x_at(pixels[:, 0]), viewport.y_at(pixels[:, 1])])
    ends = found.score_interval(edge) - frame.classifier.cut
    assert len(edge) > 300
    assert (abs(ends).min(axis=0) < 0.002 * (ends[1] - ends[0])).all()


@pytest.mark.parametrize(
    "switch", [{"band": True}, {"bootstrap": True}, {"case": ((0, 2), (1, 1))}]
)
def test_an_export_draws_the_uncertainty_and_the_case(switch):
    for experiment in (generated(degree=1, lam=0), given(*HOURS, degree=1, lam=0)):
        frame = solved(experiment)
        assert image(frame, ("canvas",), **switch) != image(frame, ("canvas",))


@pytest.mark.parametrize("room", [260, 500, 1200])
def test_a_table_cuts_no_name_and_drops_no_column(room):
    names = ["age", "number_of_visits_to_a_doctor_in_the_year_before_the_interview <b>"]
    columns = [TableColumn(f"heading {k}", ["−0.001234", "1.0"]) for k in range(7)]
    lines = table_lines(names, columns, 12, room)
    blocks = [line.cells for line in lines if line.row is None]
    assert [cell.column for cells in blocks for cell in cells] == columns
    assert all(cell.right <= room for cells in blocks for cell in cells)
    written = "".join(line.name for line in lines if line.row == 1)
    assert written.replace(" ", "") == names[1].replace(" ", "") * len(blocks)


def test_the_loss_axis_shows_the_dip_however_bad_the_overfit():
    found = sweep(Problem(generated(points=60, noise=0.4, degree=10)), "lambda")
    mean, (bottom, top) = found.validation.mean, loss_range(found)
    assert bottom < mean.min() < top < mean.max() / 2
    assert mean[-1] - mean.min() > 0.15 * (top - bottom)


@pytest.mark.parametrize(
    "make",
    [
        lambda: trained(generated(), 0).frame(),
        lambda: trained(generated(points=12, lam=100), 500).frame(),
        lambda: solved(given([[0], [1]], [0, 1], degree=1, lam=0)),
        lambda: solved(given(*HOURS, degree=1, lam=0, intercept=False, test_fraction=0.2)),
        lambda: solved(given(HOURS[0] * 1e-30, HOURS[1], degree=2, lam=0)),
        lambda: solved(given(HOURS[0] * 1e30, HOURS[1], degree=1, lam=0)),
        lambda: solved(generated(loss="squared", degree=6)),
        lambda: solved(overlapping("ovr", test_fraction=0.3)),
        lambda: trained(generated().cleared(), 0).frame(),
    ],
)
def test_every_view_paints_an_awkward_model(make):
    frame, switches = make(), {"band": True, "bootstrap": True, "sweep": "lambda"}
    for content in (
        ("coefficients", "precision-recall", "calibration", "learning-curve"),
        ("canvas", "weights", "scores", "roc"),
    ):
        for size in ((900, 600), (320, 900)):
            painted = image(frame, content, size, case=((0, 1e99), (1, 0), (7, 1)), **switches)
            colours = {painted.pixel(x, y) for x in range(0, 320, 3) for y in range(0, 600, 3)}
            assert colours - {QColor("white").rgb()}
