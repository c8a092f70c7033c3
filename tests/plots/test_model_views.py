"""What the Surface, Sigmoid and Step views show."""

from itertools import product

import numpy as np
import pytest
from PySide6.QtWidgets import QGraphicsScene

from logitlab.files.resources import resource
from logitlab.model.geometry.viewport import Viewport
from logitlab.model.training.problem import Problem
from logitlab.model.training.race import Race
from logitlab.model.training.settings import Settings, conflict
from logitlab.model.training.view import View
from logitlab.plots.board import pictures_in
from logitlab.plots.drawing.contours import Contours
from logitlab.plots.picture import Picture
from logitlab.plots.theme import LIGHT
from logitlab.plots.views.canvas_legend import pin_entries
from logitlab.plots.views.formulas import likelihood_lines, step_lines
from logitlab.plots.views.sigmoid import SigmoidPlot
from logitlab.plots.views.step import StepPlot
from logitlab.plots.views.surface import heading, surface_of, tracks
from tests.model.making import KINDS, generated, given, overlapping


def picture_of(experiment, steps=5, **view):
    race = Race.start(experiment)
    race.advance(steps)
    return Picture(race.frame(), View(**view))


def test_rivals_race_in_one_bowl_in_the_colours_of_their_loss_curves():
    whole = picture_of(generated().comparing("optimizer", ["gd", "sgd", "momentum"]), 100)
    (picture,) = pictures_in("surface", whole)
    found = surface_of(picture)
    own, *rivals = tracks(picture, found, LIGHT)
    assert (own.name, own.ink, heading(picture, found)) == (picture.label, LIGHT.accent, "Loss J")
    curves = [(entry.text, entry.line) for entry in pin_entries(picture, LIGHT)]
    assert [(track.name, track.ink) for track in rivals] == curves
    for track, side in zip(rivals, whole.frame.rivals, strict=True):
        assert len(track.places) == 101
        np.testing.assert_allclose(track.places[-1], found.bowl.plane.places_of(side.weights))


def test_the_heading_says_whose_bowl_it_is():
    (picture,) = pictures_in("surface", picture_of(generated().comparing("lam", [1, 10])))
    assert heading(picture, surface_of(picture)) == "Loss J for λ = 1"


@pytest.mark.parametrize(
    ("setting", "values"),
    [("scale", ["none", "standard"]), ("degree", [1, 3]), ("penalty", ["l2", "l1"])],
)
def test_sides_that_cannot_share_a_bowl_each_have_their_own(setting, values):
    pictures = pictures_in("surface", picture_of(generated(lam=3).comparing(setting, values)))
    assert len(pictures) == 2
    for picture in pictures:
        bowl = surface_of(picture).bowl
        least = picture.frame.with_optimum().optimum.loss
        assert bowl.heights_at(bowl.optimum) == pytest.approx(least)


def test_the_circle_and_the_diamond_share_their_axes():
    experiment = generated(lam=9, degree=1).comparing("penalty", ["l2", "l1"])
    circle, diamond = pictures_in("surface", picture_of(experiment, surface_ball=True))
    assert surface_of(circle).bowl.window == surface_of(diamond).bowl.window


def test_contours_lie_at_their_levels_in_a_very_narrow_valley():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(60, 2))
    y = x[:, 0] + rng.logistic(size=60) > 0
    experiment = given(x @ [[1, 1], [20, -20]], y, degree=1, intercept=False, scale="none")
    bowl = surface_of(picture_of(experiment)).bowl
    viewport = Viewport(*bowl.window, 600, 400).with_equal_axes()
    contours = Contours(*bowl.web, viewport)
    assert len(contours.levels) > 6
    for level in contours.levels:
        across, down = np.vstack(contours.lines(level)).T
        places = np.column_stack([viewport.x_at(across), viewport.y_at(down)])
        np.testing.assert_allclose(bowl.heights_at(places), level, rtol=0.01)


@pytest.mark.parametrize("against_h", [False, True])
def test_points_sit_on_their_own_cost_curve(against_h):
    picture = picture_of(overlapping("binary"), 30, cost_curves=True, costs_against_h=against_h)
    frame, places = picture.frame, SigmoidPlot.prepare(picture)
    np.testing.assert_allclose(places.up, frame.costs)
    np.testing.assert_allclose(places.across, frame.probabilities[1] if against_h else frame.z[0])
    assert places.highest >= frame.costs.max()


@pytest.mark.parametrize("kind", [*KINDS.values(), {"loss": "squared"}])
def test_every_model_has_its_formulas(kind):
    optimisers = ["gd", "sgd", "momentum", "adam", "newton", "lbfgs"]
    for choices in product(["l2", "l1", "elastic"], optimisers, ["none", "weights", "threshold"]):
        settings = kind | dict(zip(("penalty", "optimizer", "balance"), choices, strict=True))
        if conflict(Settings(**settings)):
            continue
        problem = Problem(generated("blobs", 30, degree=1, **settings))
        lines = [line for _, line in step_lines(problem)]
        lines += likelihood_lines(problem) if problem.loss.gives_probabilities else []
        names = [name for line in lines for name in line]
        assert all(resource("formulas", f"{name}.svg").exists() for name in names)
        topics = {name.split("-")[0] for name in names}
        assert "gradient" in topics
        assert ("hessian" in topics) == ("newton" in choices)
        assert ("rescaling" in topics) == ("threshold" in choices)


@pytest.mark.parametrize("shows", ["formulas", "equation", "likelihood"])
def test_one_part_of_the_step_view_fills_its_pane(qapp, shows):
    picture, scene = picture_of(generated(degree=1), step_shows=shows), QGraphicsScene()
    plot = StepPlot(LIGHT)
    scene.addItem(plot)
    plot.present(picture, plot.prepare(picture))
    plot.fit(700, 400)
    places = [layer.sceneBoundingRect() for layer in plot.childItems() if layer.isVisible()]
    assert len(places) == 1 + (shows == "likelihood")
    assert all(place.right() <= 700 and place.bottom() <= 400 for place in places)
    assert max(place.width() for place in places) > 600
